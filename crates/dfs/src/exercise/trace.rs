//! The searches, drawn with the path of open calls and the vertices that are finished.

use backtrack_model::inputs::graphs::Lists;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::packed;
use crate::{Aim, Dfs, Explorer};

pub fn preorder(lists: &Lists, start: usize, tracer: &mut Tracer) -> Traced {
    let order = Visitor::new(lists, true).visit(start, tracer)?;
    tracer.remark(format!("The order is {order:?}."));
    Ok(())
}

pub fn components(lists: &Lists, tracer: &mut Tracer) -> Traced {
    let (mut visitor, mut found) = (Visitor::new(lists, false), Vec::new());
    for start in 0..lists.len() {
        if !visitor.seen[start] {
            found.push(visitor.visit(start, tracer)?);
        }
    }
    tracer.remark(format!("The components are {found:?}."));
    Ok(())
}

pub fn find_cycle(lists: &Lists, directed: bool, tracer: &mut Tracer) -> Traced {
    let graph = packed(lists, directed);
    let scene = Scene::<Explorer> {
        label: &|explorer, next| match explorer.path().last() {
            Some(from) => format!("{from} → {next}"),
            None => format!("begin at {next}"),
        },
        draw: &|explorer, refused| {
            draw(lists, directed, explorer.path(), &|v| explorer.is_finished(v), refused)
        },
        stuck: "no edge leads on",
    };
    let cycle = |explorer: &Explorer| format!("{:?}", explorer.cycle());
    tracer.search_listing(Dfs::new(&graph).problem(Aim::Cycle), Until::First, scene, &cycle)
}

struct Visitor<'a> {
    lists: &'a Lists,
    directed: bool,
    path: Vec<usize>,
    seen: Vec<bool>,
}

impl<'a> Visitor<'a> {
    fn new(lists: &'a Lists, directed: bool) -> Self {
        Self { lists, directed, path: Vec::new(), seen: vec![false; lists.len()] }
    }

    /// Returns the vertices that it reached, in order.
    fn visit(&mut self, vertex: usize, tracer: &mut Tracer) -> Traced<Vec<usize>> {
        self.seen[vertex] = true;
        self.path.push(vertex);
        tracer.enter(format!("visit {vertex}"), self.draw(None))?;
        let mut order = vec![vertex];
        for &next in &self.lists[vertex] {
            if self.seen[next] {
                tracer.cut(format!("visit {next}"), "already visited", self.draw(Some(next)))?;
            } else {
                order.extend(self.visit(next, tracer)?);
            }
        }
        self.path.pop();
        tracer.redraw(self.draw(None));
        tracer.leave();
        Ok(order)
    }

    fn draw(&self, refused: Option<usize>) -> Picture {
        draw(self.lists, self.directed, &self.path, &|v| self.seen[v], refused)
    }
}

fn draw(
    lists: &Lists,
    directed: bool,
    path: &[usize],
    is_finished: &dyn Fn(usize) -> bool,
    refused: Option<usize>,
) -> Picture {
    let vertex = |vertex| match vertex {
        _ if path.last() == Some(&vertex) => Mark::Current,
        _ if path.contains(&vertex) => Mark::Chosen,
        _ if is_finished(vertex) => Mark::Spent,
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
}
