//! `solve topological-order`.

use std::path::PathBuf;

use anyhow::Context;
use backtrack_model::picture::Mark;
use backtrack_topological_order::{Cycle, Precedence};

use crate::solve::graph::NamedGraph;
use crate::solve::{Job, Solve, Style};

/// Order a graph's vertices so that every edge points forwards
///
/// A line `a b`, as for `tsort`, means that a comes before b. If a cycle leaves no order, it is
/// named on standard error.
#[derive(clap::Args)]
pub struct Arguments {
    /// A DOT digraph, or a list of pairs [default: standard input]
    file: Option<PathBuf>,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let named = NamedGraph::open(self.file.as_deref(), true)?;
        let tasks = Precedence::new(&named.graph).ok().context(
            "the file's edges have no direction. Give a DOT digraph, or pairs `before after`",
        )?;
        let order = tasks.order().inspect_err(|Cycle(cycle)| {
            let mut names = String::new();
            named.write_names(cycle, &mut names);
            eprintln!("These form a cycle: {names}");
        });
        let style = Style::<Vec<usize>> {
            line: &|order, line| named.write_names(order, line),
            json: &|order| named.json(order),
            draw: &|_| named.draw(&|_| Mark::Plain, &|_, _| Mark::Plain),
        };
        let mut all = None;
        job.answer(
            &style,
            |_| Ok(order.ok()),
            |budget| all.get_or_insert_with(|| tasks.all()).next_within(budget),
            |budget| tasks.count(budget),
        )
    }
}
