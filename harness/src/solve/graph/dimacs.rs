//! DIMACS: `c` comments, `p edge VERTICES EDGES`, then `e U V` for an edge or `a U V` for an arc.

use anyhow::{Context, Result, bail, ensure};

use super::builder::Builder;
use super::{NamedGraph, at_line, lines, quoted};

/// The number of lines, such as a title, that may come before the `p` line.
const TITLE_LINES: usize = 3;

/// A file that has lost its `p` line is recognised too, so that it is not misread as a list.
pub fn recognises(text: &str) -> bool {
    let shaped_like = |(_, line): (usize, &str), kind: &str| {
        let mut words = line.split_whitespace();
        words.next().is_some_and(|first| first.eq_ignore_ascii_case(kind))
            && words.rev().take(2).filter(|word| word.parse::<u128>().is_ok()).count() == 2
    };
    let mut opening = statements(text).take(TITLE_LINES + 1);
    opening.clone().filter(|&line| shaped_like(line, "e")).count() > 1
        || opening.any(|line| shaped_like(line, "p"))
}

pub fn read(text: &str) -> Result<NamedGraph> {
    let mut reader = Reader::default();
    for (index, (number, line)) in statements(text).enumerate() {
        at_line(number, reader.read_line(line, number, index < TITLE_LINES))?;
    }
    let builder = reader.builder.context("the line `p edge VERTICES EDGES` is missing")?;
    // Files differ on whether an edge counts once or at both ends, so only a shortfall is suspect.
    let ((number, promised), listed) = (reader.promise, builder.edge_count());
    ensure!(
        listed >= promised || 2 * listed == promised,
        "line {number}: {promised} edges are announced, but {listed} follow. If the file is not cut short, correct the number"
    );
    builder.finish(reader.directed == Some(true))
}

fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).filter(|(_, line)| !line.starts_with(['c', 'C']))
}

#[derive(Default)]
struct Reader {
    builder: Option<Builder<'static>>,
    /// The number of the `p` line, and the edges that it announces.
    promise: (usize, usize),
    directed: Option<bool>,
}

impl Reader {
    fn read_line(&mut self, line: &str, number: usize, may_be_title: bool) -> Result<()> {
        let mut words = line.split_whitespace();
        match (words.next().unwrap_or_default(), &mut self.builder) {
            (kind @ ("e" | "E" | "a" | "A"), Some(builder)) => {
                let directed = matches!(kind, "a" | "A");
                let mixed = *self.directed.get_or_insert(directed) != directed;
                ensure!(!mixed, "a file may have `e` edges or `a` arcs, but not both");
                // One more word is a weight.
                let (Some(from), Some(to), None) = (words.next(), words.next(), words.nth(1))
                else {
                    bail!("an edge is written `{kind} U V`, not {}", quoted(line));
                };
                builder.join(&[builder.numbered(from)?], &[builder.numbered(to)?])?;
            }
            ("e" | "E", None) => bail!("`p edge VERTICES EDGES` must come before the first edge"),
            ("p" | "P", Some(_)) => bail!("this is a second `p` line; a file holds one graph"),
            ("p" | "P", None) => {
                let words: Vec<&str> = words.collect();
                let ([vertices, edges]
                | ["edge" | "edges" | "col" | "sp" | "EDGE", vertices, edges]) = words[..]
                else {
                    bail!("expected `p edge VERTICES EDGES`, not {}", quoted(line));
                };
                let edges = edges
                    .parse()
                    .ok()
                    .with_context(|| format!("{} is not a number of edges", quoted(edges)))?;
                (self.builder, self.promise) =
                    (Some(Builder::with_vertices(vertices)?), (number, edges));
            }
            // The weight of a vertex.
            ("n" | "N", Some(_)) => {}
            (_, None) if may_be_title => {}
            _ => bail!("a DIMACS line starts with `c`, `p` or `e`, but this is {}", quoted(line)),
        }
        Ok(())
    }
}
