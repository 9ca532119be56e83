//! Graph files: DIMACS, TSPLIB, DOT, and lists of edges as `tsort` and spreadsheets write them.
//!
//! The format is told from the content, so a file's name does not matter.

mod builder;
mod dimacs;
mod dot;
mod dot_tokens;
mod first_line;
mod list;
mod show;
#[cfg(test)]
mod tests;
mod tsplib;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use backtrack_core::Graph;
use backtrack_model::text::short_line;

/// The size of the largest file, in MiB.
pub const MAX_MEBIBYTES: u64 = 1024;
/// The most vertices that a file may have.
pub const MAX_VERTICES: usize = 20_000_000;
/// The most edges that a file may list, counting repeats.
pub const MAX_EDGES: usize = 50_000_000;

/// A graph whose vertices have the names that its file gave them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedGraph {
    /// It has at least one vertex and no repeated edge, but may have loops. Vertices and
    /// neighbours are in the order of the file.
    pub graph: Graph,
    /// The edges that a TSPLIB file says every tour must use.
    pub fixed_edges: Vec<(usize, usize)>,
    /// All the names end to end, and where each begins and ends.
    names: String,
    bounds: Vec<usize>,
}

/// The arguments of a problem that takes graphs with or without directions.
#[derive(clap::Args)]
pub(crate) struct GraphFile {
    /// A DOT, DIMACS or TSPLIB file, or a list of edges [default: standard input]
    file: Option<PathBuf>,
    /// Read a line `a b` as an edge from a to b only
    #[arg(long)]
    directed: bool,
}

impl GraphFile {
    pub fn open(&self) -> Result<NamedGraph> {
        let named = NamedGraph::open(self.file.as_deref(), self.directed)?;
        ensure!(
            named.graph.is_directed() || !self.directed,
            "the file says that its edges have no direction. Leave out --directed"
        );
        Ok(named)
    }
}

impl NamedGraph {
    /// Does [`read`](Self::read) on a file, or on standard input if there is none.
    pub fn open(path: Option<&Path>, pairs_are_directed: bool) -> Result<Self> {
        let super::Document { name, text } = super::read(path, MAX_MEBIBYTES)?;
        Self::read(&text, pairs_are_directed).map_err(|error| {
            let joint = if error.to_string().starts_with("line ") { ',' } else { ':' };
            anyhow!("{name}{joint} {error}")
        })
    }

    /// Reads a graph in any of the formats. Bare pairs such as `a b` do not say whether they have
    /// a direction, so `pairs_are_directed` does.
    pub fn read(text: &str, pairs_are_directed: bool) -> Result<Self> {
        let mut text = Cow::Borrowed(text);
        for (variant, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " ")] {
            if text.contains(variant) {
                text = text.replace(variant, plain).into();
            }
        }
        let text = &*text;
        if dot::recognises(text) {
            dot::read(text)
        } else if tsplib::recognises(text) {
            tsplib::read(text)
        } else if dimacs::recognises(text) {
            dimacs::read(text)
        } else {
            list::read(text, pairs_are_directed)
        }
    }

    /// The name of `vertex`, which may hold any characters.
    pub fn name(&self, vertex: usize) -> &str {
        &self.names[self.bounds[vertex]..self.bounds[vertex + 1]]
    }

    /// The vertex of this name.
    pub fn vertex(&self, name: &str) -> Result<usize> {
        let found = (0..self.graph.vertex_count()).find(|&vertex| self.name(vertex) == name);
        found.ok_or_else(|| anyhow!("the graph has no vertex named {}", quoted(name)))
    }
}

/// The lines that hold more than blanks or a comment, trimmed, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_comment = |line: &str| line.starts_with(['#', '%']) || line.starts_with("// ");
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(move |(_, line)| !line.is_empty() && !is_comment(line))
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && field.replace(',', ".").parse::<f64>().is_ok()
}

/// Puts the line's number in front of an error.
fn at_line<T>(number: usize, result: Result<T>) -> Result<T> {
    result.map_err(|error| anyhow!("line {number}: {error}"))
}

/// A piece of the file, made fit for a message.
fn quoted(text: &str) -> String {
    format!("`{}`", short_line(text, 40))
}
