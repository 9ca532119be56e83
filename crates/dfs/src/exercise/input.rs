//! The arguments of the three tasks: which are allowed, and how they shrink.

use backtrack_core::Graph;
use backtrack_model::inputs::graphs::{self, EdgeKind, Lists};
use backtrack_model::inputs::simpler::{renumbered, smaller_graphs};
use backtrack_model::inputs::{SeededRng, built_by, require};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::Input;
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::{MAX_VERTICES, makers};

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

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let graphs = [true, false].map(|directed| graphs::plainest(MAX_VERTICES, directed, rng));
        let from_each = |graph: Lists| {
            [0, MAX_VERTICES - 1].map(move |start| Self { graph: graph.clone(), start })
        };
        graphs.into_iter().flatten().flat_map(from_each).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![built_by(|rng| Self::any(makers::size(rng), rng))]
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
        let numbered = (1..=4).flat_map(|n| graphs::every(n, false));
        let shapes = (5..=7).flat_map(|n| graphs::every_shape(n, EdgeKind::Undirected));
        numbered.chain(shapes).map(|graph| Self { graph }).collect()
    }

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        graphs::plainest(MAX_VERTICES, false, rng).into_iter().map(|graph| Self { graph }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![built_by(|rng| Self {
            graph: graphs::shaped(makers::size(rng), EdgeKind::Undirected, rng),
        })]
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
        let shapes = [
            (4, EdgeKind::Directed),
            (5, EdgeKind::Acyclic),
            (5, EdgeKind::Undirected),
            (6, EdgeKind::Undirected),
        ];
        let shapes = shapes.into_iter().flat_map(|(n, kind)| {
            graphs::every_shape(n, kind).into_iter().map(move |graph| Self::of(graph, kind))
        });
        kinds.flat_map(every).chain(shapes).collect()
    }

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let plainest = |directed| {
            let graphs = graphs::plainest(MAX_VERTICES, directed, rng);
            graphs.into_iter().map(move |graph| Self { graph, directed })
        };
        let plainest = [true, false].map(plainest).into_iter().flatten();
        let shapes = graphs::every_shape(7, EdgeKind::Undirected).into_iter();
        plainest.chain(shapes.map(|graph| Self { graph, directed: false })).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            built_by(|rng| Self { graph: makers::barely_cyclic(true, rng), directed: true }),
            built_by(|rng| Self { graph: makers::barely_cyclic(false, rng), directed: false }),
            built_by(|rng| Self::any(makers::size(rng), rng)),
            built_by(|rng| Self::any(makers::size(rng), rng)),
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

impl Rooted {
    pub fn any(n: usize, rng: &mut SeededRng) -> Self {
        let kind = rng.pick(&[EdgeKind::Undirected, EdgeKind::Directed]);
        Self { graph: graphs::shaped(n, kind, rng), start: rng.below(n) }
    }
}

impl EitherKind {
    pub fn any(n: usize, rng: &mut SeededRng) -> Self {
        let kind = rng.pick(&[EdgeKind::Undirected, EdgeKind::Directed, EdgeKind::Acyclic]);
        Self::of(graphs::shaped(n, kind, rng), kind)
    }

    fn of(graph: Lists, kind: EdgeKind) -> Self {
        Self { graph, directed: kind != EdgeKind::Undirected }
    }

    /// The paths from every vertex, counted until there are over `most`.
    pub fn paths(&self, most: usize) -> usize {
        graphs::paths_from(&self.graph, 0..self.graph.len(), most)
    }
}

/// Checked lists as the library takes them.
pub fn packed(lists: &Lists, directed: bool) -> Graph {
    Graph::from_lists(lists, directed).expect("the input was checked")
}

pub fn picture(lists: &Lists, directed: bool, mark: impl Fn(usize) -> Mark) -> Picture {
    Picture::graph(lists, directed, |vertex| Item::new(vertex, mark(vertex)), |_, _| Mark::Plain)
}
