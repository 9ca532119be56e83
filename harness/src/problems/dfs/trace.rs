//! The search, drawn with the path of open calls and the vertices that are finished.

use backtrack_dfs::{Aim, Dfs, Explorer};

use super::input::packed;
use crate::picture::{Item, Mark, Picture};
use crate::task::graphs::Lists;
use crate::trace::{Scene, Traced, Tracer, Until};

/// From `start`, or else from each vertex in turn.
pub fn search(
    lists: &Lists,
    directed: bool,
    start: Option<usize>,
    aim: Aim,
    tracer: &mut Tracer,
) -> Traced {
    let graph = packed(lists, directed);
    let dfs = Dfs::new(&graph);
    let problem =
        start.and_then(|start| dfs.problem_from(start).ok()).unwrap_or_else(|| dfs.problem(aim));
    let label = |explorer: &Explorer, next| match explorer.path().last() {
        Some(from) => format!("{from} → {next}"),
        None => format!("begin at {next}"),
    };
    let draw = |explorer: &Explorer, refused: Option<usize>| {
        let path = explorer.path();
        let vertex = |vertex| match vertex {
            _ if path.last() == Some(&vertex) => Mark::Current,
            _ if path.contains(&vertex) => Mark::Chosen,
            _ if explorer.is_finished(vertex) => Mark::Spent,
            _ => Mark::Plain,
        };
        let edge = |u, v| {
            let is = |from, to| (from, to) == (u, v) || !directed && (from, to) == (v, u);
            match path.last().zip(refused) {
                Some((&from, to)) if is(from, to) => Mark::Wrong,
                _ if path.windows(2).any(|step| is(step[0], step[1])) => Mark::Chosen,
                _ => Mark::Plain,
            }
        };
        Picture::graph(lists, directed, |v| Item::new(v, vertex(v)), edge)
    };
    let until = if aim == Aim::Cycle { Until::First } else { Until::Exhausted };
    tracer.search(problem, until, Scene { label: &label, draw: &draw, stuck: "no edge leads on" })
}
