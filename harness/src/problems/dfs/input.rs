//! The arguments of the three tasks: which are allowed, and how they shrink.

use backtrack_core::Graph;
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::makers;
use crate::picture::{Item, Mark, Picture};
use crate::task::graphs::{self, Lists};
use crate::task::simpler::{renumbered, smaller_graphs};
use crate::task::{Input, require, rolled};

/// The most simple paths in a fair graph for `find_cycle`.
const MAX_PATHS: usize = 1500;

/// A graph of either kind, and a vertex to start from.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rooted {
    pub graph: Lists,
    pub start: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Undirected {
    pub graph: Lists,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EitherKind {
    pub graph: Lists,
    pub directed: bool,
}

impl Input for Rooted {
    fn check(&self) -> Result<(), String> {
        graphs::check(&self.graph, true)?;
        require(self.start < self.graph.len(), "the start is a vertex of the graph")
    }

    fn small() -> Vec<Self> {
        let from_each =
            |graph: Lists| (0..graph.len()).map(move |start| Self { graph: graph.clone(), start });
        (1..=3).flat_map(|n| graphs::every(n, true)).flat_map(from_each).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![rolled(|dice| {
            let directed = dice.chance(60);
            let graph = makers::any(directed, dice);
            Self { start: dice.below(graph.len()), graph }
        })]
    }

    fn simpler(&self) -> Vec<Self> {
        let rooted = |(graph, gone): (_, Option<usize>)| {
            Some(Self {
                graph,
                start: gone.map_or(Some(self.start), |gone| renumbered(self.start, gone))?,
            })
        };
        smaller_graphs(&self.graph, true).into_iter().filter_map(rooted).collect()
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(
            &self.graph,
            true,
            |v| if v == self.start { Mark::Current } else { Mark::Plain },
        ))
    }
}

impl Input for Undirected {
    fn check(&self) -> Result<(), String> {
        graphs::check(&self.graph, false)
    }

    fn small() -> Vec<Self> {
        (1..=5).flat_map(|n| graphs::every(n, false)).map(|graph| Self { graph }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![rolled(|dice| Self { graph: makers::any(false, dice) })]
    }

    fn simpler(&self) -> Vec<Self> {
        smaller_graphs(&self.graph, false).into_iter().map(|(graph, _)| Self { graph }).collect()
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(&self.graph, false, |_| Mark::Plain))
    }
}

impl Input for EitherKind {
    fn check(&self) -> Result<(), String> {
        graphs::check(&self.graph, self.directed)
    }

    fn small() -> Vec<Self> {
        let every = |(n, directed)| {
            graphs::every(n, directed).into_iter().map(move |graph| Self { graph, directed })
        };
        let kinds = (1..=4).flat_map(|n| [(n, false), (n, true)]).filter(|&kind| kind != (4, true));
        kinds.flat_map(every).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            rolled(|dice| Self { graph: makers::barely_cyclic(true, dice), directed: true }),
            rolled(|dice| Self { graph: makers::barely_cyclic(false, dice), directed: false }),
            rolled(|dice| {
                let directed = dice.chance(50);
                Self { graph: makers::any(directed, dice), directed }
            }),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        smaller_graphs(&self.graph, self.directed)
            .into_iter()
            .map(|(graph, _)| Self { graph, ..*self })
            .collect()
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(&self.graph, self.directed, |_| Mark::Plain))
    }
}

impl EitherKind {
    /// Whether trying every simple path from every vertex is quick.
    pub fn has_few_paths(&self) -> bool {
        fn within(graph: &Lists, path: &mut Vec<usize>, next: usize, paths: &mut usize) -> bool {
            if path.contains(&next) {
                return true;
            }
            *paths += 1;
            path.push(next);
            let fits = *paths <= MAX_PATHS
                && graph[next].iter().all(|&after| within(graph, path, after, paths));
            path.pop();
            fits
        }
        let mut paths = 0;
        (0..self.graph.len()).all(|root| within(&self.graph, &mut Vec::new(), root, &mut paths))
    }
}

/// Checked lists as the library takes them.
pub fn packed(lists: &Lists, directed: bool) -> Graph {
    Graph::from_lists(lists, directed).expect("the input was checked")
}

pub fn picture(lists: &Lists, directed: bool, mark: impl Fn(usize) -> Mark) -> Picture {
    Picture::graph(lists, directed, |vertex| Item::new(vertex, mark(vertex)), |_, _| Mark::Plain)
}
