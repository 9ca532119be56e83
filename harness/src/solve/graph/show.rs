//! Showing answers in the names that the file gave.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::text::short_line;
use serde_json::Value;

use super::NamedGraph;

/// A larger graph is not drawn.
const MAX_DRAWN: usize = 40;

impl NamedGraph {
    /// Appends the name of `vertex`. One that is not a single plain word is put in double quotes.
    pub fn write_name(&self, vertex: usize, line: &mut String) {
        let name = self.name(vertex);
        let is_plain = |c: char| c.is_alphanumeric() || c.is_ascii_graphic() && c != '"';
        if !name.is_empty() && name.chars().all(is_plain) {
            line.push_str(name);
        } else {
            *line += &format!("{name:?}");
        }
    }

    /// Appends the names of `vertices`, with a space between them.
    pub fn write_names(&self, vertices: &[usize], line: &mut String) {
        for (index, &vertex) in vertices.iter().enumerate() {
            line.extend((index > 0).then_some(' '));
            self.write_name(vertex, line);
        }
    }

    /// The names of `vertices`, as an array of strings.
    pub fn json(&self, vertices: &[usize]) -> Value {
        vertices.iter().map(|&vertex| self.name(vertex)).collect()
    }

    /// The graph with these marks on its vertices and edges, unless it is too large to help.
    pub fn draw(
        &self,
        vertex: &dyn Fn(usize) -> Mark,
        edge: &dyn Fn(usize, usize) -> Mark,
    ) -> Option<Picture> {
        let vertices = Some(self.graph.vertex_count()).filter(|&count| count <= MAX_DRAWN)?;
        let lists: Vec<_> = (0..vertices).map(|v| self.graph.neighbours(v).collect()).collect();
        let item = |v| Item::new(short_line(self.name(v), 20), vertex(v));
        Some(Picture::graph(&lists, self.graph.is_directed(), item, edge))
    }
}
