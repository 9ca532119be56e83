//! Collecting the vertices and edges that a reader meets, within the size limits.

use std::borrow::Cow;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use backtrack_core::Graph;
use rustc_hash::FxHashMap;

use super::{MAX_EDGES, MAX_VERTICES, NamedGraph, quoted};

pub struct Builder<'a> {
    edges: Vec<(usize, usize)>,
    names: String,
    bounds: Vec<usize>,
    by_name: FxHashMap<Cow<'a, str>, u32>,
    /// One more than the vertex that each number names, or 0. Big files mostly use numbers, and
    /// this is several times quicker than hashing them.
    by_number: Vec<u32>,
}

impl<'a> Builder<'a> {
    /// No vertices yet; they come from [`named`](Self::named).
    pub fn new(text: &str) -> Self {
        Self {
            edges: Vec::new(),
            names: String::new(),
            bounds: vec![0],
            by_name: FxHashMap::default(),
            by_number: vec![0; text.len().min(MAX_VERTICES)],
        }
    }

    /// Vertices named 1 to `count`, to be looked up with [`numbered`](Self::numbered).
    pub fn with_vertices(count: &str) -> Result<Self> {
        let valid = count.parse().ok().filter(|count| (1..=MAX_VERTICES).contains(count));
        let count = valid.with_context(|| {
            format!("the number of vertices must be 1 to {MAX_VERTICES}, not {}", quoted(count))
        })?;
        let mut builder = Self::new("");
        for number in 1..=count {
            write!(builder.names, "{number}")?;
            builder.bounds.push(builder.names.len());
        }
        Ok(builder)
    }

    pub fn numbered(&self, word: &str) -> Result<usize> {
        let count = self.vertex_count();
        let vertex = word.parse().ok().and_then(|number: usize| number.checked_sub(1));
        vertex.filter(|&vertex| vertex < count).with_context(|| {
            format!("{} is not a vertex: they are numbered 1 to {count}", quoted(word))
        })
    }

    /// The vertex of this name, which is added if it is new.
    pub fn named(&mut self, name: Cow<'a, str>) -> Result<usize> {
        let count = self.vertex_count();
        // `007` and `+7` are other names than `7`.
        let number = name.parse::<usize>().ok().filter(|_| name.as_bytes()[0] > b'0');
        let known = match number.and_then(|number| self.by_number.get_mut(number)) {
            Some(known) => known,
            None => self.by_name.entry(name.clone()).or_default(),
        };
        if *known == 0 {
            ensure!(count < MAX_VERTICES, "a graph may have at most {MAX_VERTICES} vertices");
            *known = count as u32 + 1;
            self.names.push_str(&name);
            self.bounds.push(self.names.len());
        }
        Ok(*known as usize - 1)
    }

    /// Adds an edge from each vertex of `from` to each of `to`.
    pub fn join(&mut self, from: &[usize], to: &[usize]) -> Result<()> {
        let total = from.len().saturating_mul(to.len()).saturating_add(self.edges.len());
        ensure!(total <= MAX_EDGES, "a graph may have at most {MAX_EDGES} edges");
        for &from in from {
            self.edges.extend(to.iter().map(|&to| (from, to)));
        }
        Ok(())
    }

    /// The name of each vertex in turn.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.bounds.windows(2).map(|ends| &self.names[ends[0]..ends[1]])
    }

    pub fn vertex_count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn finish(self, directed: bool) -> Result<NamedGraph> {
        ensure!(
            self.vertex_count() > 0,
            "there is no graph here: give one edge a line, such as `a b`, or a DOT, DIMACS or TSPLIB file"
        );
        let build = if directed { Graph::directed } else { Graph::undirected };
        let graph = build(self.vertex_count(), &self.edges)?.without_repeats();
        Ok(NamedGraph { graph, fixed_edges: Vec::new(), names: self.names, bounds: self.bounds })
    }
}
