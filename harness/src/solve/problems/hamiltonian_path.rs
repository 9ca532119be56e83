//! `solve hamiltonian-path`.

use backtrack_hamiltonian_path::{Shape, Tour};
use backtrack_model::picture::Mark;

use crate::solve::graph::GraphFile;
use crate::solve::{Job, Solve, Style};

/// Visit every vertex of a graph once. An answer is the vertices in order
///
/// A path and its reverse are two answers. A cycle is one, and its first vertex is not repeated.
/// The FIXED_EDGES of a TSPLIB file are always used.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: GraphFile,
    /// End next to the start
    #[arg(long)]
    cycle: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let named = self.file.open()?;
        let directed = named.graph.is_directed();
        let shape = if self.cycle { Shape::Cycle } else { Shape::Path };
        let tour = Tour::new(&named.graph, shape)?.through(&named.fixed_edges)?;
        let style = Style::<Vec<usize>> {
            line: &|route, line| named.write_names(route, line),
            json: &|route| named.json(route),
            draw: &|route| {
                let nexts = route[1..].iter().chain(route.first().filter(|_| self.cycle));
                let steps = |u, v| route.iter().zip(nexts.clone()).any(|step| step == (&u, &v));
                let used = |u, v| steps(u, v) || !directed && steps(v, u);
                named.draw(&|_| Mark::Plain, &|u, v| {
                    if used(u, v) { Mark::Chosen } else { Mark::Plain }
                })
            },
        };
        let mut all = None;
        job.answer(
            &style,
            |budget| tour.first(budget),
            |budget| all.get_or_insert_with(|| tour.all()).next_within(budget),
            |budget| tour.count(budget),
        )
    }
}
