//! TSPLIB's Hamiltonian cycle problems: `KEY : value` lines, then sections of vertex numbers.

use anyhow::{Context, Result, bail, ensure};

use super::builder::Builder;
use super::{NamedGraph, at_line, lines, quoted};

pub fn recognises(text: &str) -> bool {
    let keys = ["NAME", "TYPE", "COMMENT", "DIMENSION", "EDGE_DATA_FORMAT"];
    let mut opening = lines(text).take(4).filter_map(|(_, line)| line.split_once(':'));
    opening.any(|(key, _)| keys.iter().any(|known| key.trim().eq_ignore_ascii_case(known)))
}

pub fn read(text: &str) -> Result<NamedGraph> {
    let mut reader = Reader::default();
    let mut last = 0;
    for (number, line) in lines(text) {
        last = number;
        at_line(number, reader.read_line(line, number))?;
    }
    at_line(last, reader.no_list_is_open())?;
    ensure!(reader.has_edges, "the line `EDGE_DATA_SECTION` is missing");
    let mut named = reader.builder.context("the line `DIMENSION` is missing")?.finish(false)?;
    for (number, (from, to)) in reader.fixed_edges {
        let exists = from != to && named.graph.has_edge(from, to);
        ensure!(exists, "line {number}: this fixed edge is not one of the graph's edges");
        named.fixed_edges.push((from, to));
    }
    Ok(named)
}

#[derive(Default)]
struct Reader {
    builder: Option<Builder<'static>>,
    /// Whether edges come as lists of neighbours, each ended by -1, rather than as pairs.
    has_lists: bool,
    has_edges: bool,
    section: Option<Section>,
    /// The vertex whose partner or neighbours come next.
    from: Option<usize>,
    /// Each with the number of its line.
    fixed_edges: Vec<(usize, (usize, usize))>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Edges,
    FixedEdges,
}

impl Reader {
    fn read_line(&mut self, line: &str, number: usize) -> Result<()> {
        if line.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            line.split_whitespace().try_for_each(|word| self.read_number(word, number))?;
            let is_pair = !self.has_lists || self.section == Some(Section::FixedEdges);
            ensure!(
                !is_pair || self.from.is_none(),
                "an edge is two numbers, not {}",
                quoted(line)
            );
            return Ok(());
        }
        let (key, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.trim();
        self.no_list_is_open()?;
        match (key.trim().to_ascii_uppercase().as_str(), value.to_ascii_uppercase().as_str()) {
            ("NAME" | "COMMENT" | "EOF", _) | ("TYPE", "HCP") => {}
            ("TYPE", _) => {
                bail!("only TSPLIB files of type HCP can be read, not {}", quoted(value))
            }
            ("DIMENSION", _) => {
                ensure!(
                    self.builder.is_none(),
                    "this is a second DIMENSION; a file holds one graph"
                );
                self.builder = Some(Builder::with_vertices(value)?);
            }
            ("EDGE_DATA_FORMAT", format @ ("EDGE_LIST" | "ADJ_LIST")) => {
                self.has_lists = format == "ADJ_LIST"
            }
            ("EDGE_DATA_FORMAT", _) => {
                bail!("the format must be EDGE_LIST or ADJ_LIST, not {}", quoted(value))
            }
            ("EDGE_DATA_SECTION", "") => {
                (self.section, self.has_edges) = (Some(Section::Edges), true)
            }
            ("FIXED_EDGES" | "FIXED_EDGES_SECTION", "") => self.section = Some(Section::FixedEdges),
            // A title, or a key that says nothing about the edges.
            _ if !self.has_edges && self.fixed_edges.is_empty() => {}
            _ => bail!("expected an edge, `FIXED_EDGES` or `EOF`, not {}", quoted(line)),
        }
        Ok(())
    }

    fn read_number(&mut self, word: &str, line: usize) -> Result<()> {
        let section = self.section.context("these numbers are outside any section: they must follow `EDGE_DATA_SECTION`, and -1 ends it")?;
        let builder =
            self.builder.as_mut().context("`DIMENSION : VERTICES` must come before the edges")?;
        let in_list = self.has_lists && section == Section::Edges;
        match (self.from, word) {
            (None, "-1") => self.section = None,
            (None, _) => self.from = Some(builder.numbered(word)?),
            (Some(_), "-1") if in_list => self.from = None,
            (Some(from), _) => {
                let to = builder.numbered(word)?;
                self.from = in_list.then_some(from);
                match section {
                    Section::Edges => builder.join(&[from], &[to])?,
                    Section::FixedEdges => self.fixed_edges.push((line, (from, to))),
                }
            }
        }
        Ok(())
    }

    /// Real files often leave out the -1 that ends a section, but a list needs its own.
    fn no_list_is_open(&self) -> Result<()> {
        ensure!(self.from.is_none(), "the last list of neighbours is not ended by -1");
        Ok(())
    }
}
