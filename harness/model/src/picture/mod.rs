//! What a problem's state looks like, apart from how it is drawn.
//!
//! A problem describes a board, graph or list once. Failures, reports, traces and `solve` all draw
//! that description: `Display` draws it as text, and `picture.js` draws its JSON in a page.

#[cfg(test)]
mod tests;
mod text;

use backtrack_core::Cell;
use serde::{Deserialize, Serialize};

/// Defines `drawPicture(picture)`, which turns a [`Picture`]'s parsed JSON into an element.
pub const SCRIPT: &str = include_str!("picture.js");

/// The style sheet for what [`SCRIPT`] draws. It follows the page's `color-scheme`.
pub const STYLE: &str = include_str!("picture.css");

/// A drawable state. Its parts are an [`Item`] or an [`Edge`], except where a trace stores them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Picture<I = Item, E = Edge> {
    /// A board or maze.
    Grid {
        /// Its squares, row by row.
        rows: Vec<Vec<I>>,
        /// The side of the boxes that divide it, as in sudoku, or 0.
        boxes: usize,
    },
    /// Vertices and edges.
    Graph {
        /// The vertices, in the order that the edges number them. The text is the vertex's name.
        vertices: Vec<I>,
        /// Each edge once.
        edges: Vec<E>,
        /// Whether edges are arrows.
        directed: bool,
    },
    /// Stacks of disks.
    Pegs {
        /// The sizes on each peg, from the bottom up. The smallest disk is 1.
        pegs: Vec<Vec<u32>>,
    },
    /// Named sequences, one above the other, such as the items and those chosen so far.
    Lists {
        /// Each sequence with its name.
        lists: Vec<(String, Vec<I>)>,
    },
}

/// One square, vertex or list entry.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    /// What is written on it, if anything.
    pub text: String,
    /// Its part in the story.
    pub mark: Mark,
}

/// One edge of a drawn graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edge {
    /// The index of its first vertex.
    pub from: usize,
    /// The index of its second vertex.
    pub to: usize,
    /// Its part in the story.
    pub mark: Mark,
}

/// Why an item stands out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// It does not.
    #[default]
    Plain,
    /// A wall or blocked square.
    Wall,
    /// Used up, or visited and left.
    Spent,
    /// Part of the answer so far.
    Chosen,
    /// Where the search stands now.
    Current,
    /// It breaks a rule.
    Wrong,
    /// It has this colour of a colouring.
    Colour(usize),
}

impl Item {
    /// An item that shows `text`.
    pub fn new(text: impl ToString, mark: Mark) -> Self {
        Self { text: text.to_string(), mark }
    }

    /// An item for each value, marked with `mark(index)`.
    pub fn row<T: ToString>(
        values: impl IntoIterator<Item = T>,
        mark: impl Fn(usize) -> Mark,
    ) -> Vec<Self> {
        values.into_iter().enumerate().map(|(index, value)| Self::new(value, mark(index))).collect()
    }

    /// The values that a search has `chosen`, newest last, and then one that it has `refused`.
    pub fn trail<T: ToString>(
        chosen: impl IntoIterator<Item = T>,
        refused: Option<T>,
    ) -> Vec<Self> {
        let mut items = Self::row(chosen, |_| Mark::Chosen);
        if let Some(newest) = items.last_mut() {
            newest.mark = Mark::Current;
        }
        items.extend(refused.map(|value| Self::new(value, Mark::Wrong)));
        items
    }

    /// A wall or blocked square.
    pub fn wall() -> Self {
        Self::new("#", Mark::Wall)
    }
}

impl Picture {
    /// These sequences, each after its name.
    pub fn lists<'a>(lists: impl IntoIterator<Item = (&'a str, Vec<Item>)>) -> Self {
        Self::Lists { lists: lists.into_iter().map(|(name, items)| (name.into(), items)).collect() }
    }

    /// A grid that holds `item(cell)` in each square.
    pub fn grid(rows: usize, cols: usize, mut item: impl FnMut(Cell) -> Item) -> Self {
        let rows = (0..rows).map(|row| (0..cols).map(|col| item((row, col))).collect());
        Self::Grid { rows: rows.collect(), boxes: 0 }
    }

    /// The graph of these neighbour lists, with `vertex(v)` on each vertex and `edge(u, v)` on
    /// each edge.
    pub fn graph(
        lists: &[Vec<usize>],
        directed: bool,
        vertex: impl FnMut(usize) -> Item,
        mut edge: impl FnMut(usize, usize) -> Mark,
    ) -> Self {
        let arcs = lists.iter().enumerate().flat_map(|(u, list)| list.iter().map(move |&v| (u, v)));
        let edges = arcs.filter(|(from, to)| directed || from <= to);
        let edges = edges.map(|(from, to)| Edge { from, to, mark: edge(from, to) }).collect();
        Self::Graph { vertices: (0..lists.len()).map(vertex).collect(), edges, directed }
    }
}

impl<I, E> Picture<I, E> {
    /// The same picture with each item and edge replaced.
    pub(crate) fn map<J, F>(
        &self,
        mut item: impl FnMut(&I) -> J,
        edge: impl FnMut(&E) -> F,
    ) -> Picture<J, F> {
        let mut row = |items: &Vec<I>| items.iter().map(&mut item).collect();
        match *self {
            Self::Grid { ref rows, boxes } => {
                Picture::Grid { rows: rows.iter().map(row).collect(), boxes }
            }
            Self::Graph { ref vertices, ref edges, directed } => {
                let edges = edges.iter().map(edge).collect();
                Picture::Graph { vertices: row(vertices), edges, directed }
            }
            Self::Pegs { ref pegs } => Picture::Pegs { pegs: pegs.clone() },
            Self::Lists { ref lists } => Picture::Lists {
                lists: lists.iter().map(|(name, items)| (name.clone(), row(items))).collect(),
            },
        }
    }
}
