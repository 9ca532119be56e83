//! Whether a list's first line is an edge. A header, a title and a graph's size have the same shape,
//! so the rest of the file must settle it, or else the user.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::builder::Builder;
use super::{is_number, quoted};

/// How the names on the first line of edges are used. They are the first vertices.
#[derive(Default)]
pub struct FirstLine {
    vertices: usize,
    lines_read: usize,
    /// Those that were named a second time.
    repeated: BTreeSet<usize>,
}

impl FirstLine {
    /// Hears each vertex as the file names it.
    pub fn meet(&mut self, vertex: usize) {
        if vertex < self.vertices {
            self.repeated.insert(vertex);
        } else if self.lines_read == 0 {
            self.vertices += 1;
        }
    }

    pub fn end_line(&mut self) {
        self.lines_read += 1;
    }

    /// Refuses a line that fits the others too badly, or too well, to be taken for an edge.
    pub fn check_is_an_edge(&self, line: &str, fields: &[Cow<str>], graph: &Builder) -> Result<()> {
        let line = quoted(line);
        let advice = "Start it with # to skip it or, if it is an edge, write it twice";
        let number = |name: &str| name.parse::<usize>().ok();
        let mut later_names = graph.names().skip(self.vertices);

        if let [Some(vertices), Some(edges)] = [0, 1].map(|field| number(&fields[field]))
            && edges > 1
            && edges + 1 == graph.edge_count()
        {
            ensure!(
                !later_names.clone().all(|name| number(name).is_some_and(|v| v <= vertices)),
                "{line} may be the numbers of vertices and edges. {advice}"
            );
        }
        let has_weight = fields.len() == 3;
        let is_lettered = fields[0].eq_ignore_ascii_case("a")
            && graph.names().all(|name| name.chars().count() == 1);
        let fits =
            self.lines_read == 1 || has_weight || is_lettered || graph.names().all(is_number);
        // `Graph 1` shares a name with the numbers below it, but only by chance.
        let is_numbered = later_names.clone().next().is_some() && later_names.all(is_number);
        let is_known = (0..).zip(graph.names().take(self.vertices)).any(|(vertex, name)| {
            self.repeated.contains(&vertex) && !(is_numbered && is_number(name))
        });
        ensure!(
            fits || is_known,
            "{line} may be a title or a header, since no other line has its words. {advice}"
        );
        Ok(())
    }

    /// Refuses a header such as `node1 node2` if its words are vertices too.
    pub fn check_is_a_header(line: &str, fields: &[Cow<str>], graph: &Builder) -> Result<()> {
        let could_be_an_edge = fields[2..].iter().all(|field| is_number(field));
        ensure!(
            !could_be_an_edge || !graph.names().any(|name| fields[..2].contains(&name.into())),
            "{} may be a header or an edge. Start it with # to skip it or, if it is an edge, move it further down",
            quoted(line)
        );
        Ok(())
    }
}
