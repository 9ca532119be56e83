//! A recorded recursion: its calls in the order they were made.

use std::fmt;

use serde::Serialize;

use super::pictures::{PictureId, PictureStore};
use crate::picture::Picture;
use crate::text::counted;

/// The tree of one run, with a picture of the state at each node.
#[derive(Debug, Default, Serialize)]
pub struct Trace {
    /// What was run, on what.
    pub title: String,
    /// The nodes in preorder. Their depths give the shape, and there may be several roots.
    pub nodes: Vec<Node>,
    /// Why the recording ends before the run did, if it does.
    pub cut_off: Option<String>,
    /// What is worth saying about the whole run, such as its answer.
    pub remarks: Vec<String>,
    /// The run's list of results, each after the number of starts and ends of nodes before it.
    pub results: Vec<(usize, String)>,
    /// The index of the first faulty call, and what is wrong with it.
    pub fault: Option<(usize, String)>,
    /// In a trace of a learner's code, the size of the model's on the same input.
    #[serde(skip)]
    pub model: Option<Totals>,
    pub(super) pictures: PictureStore,
}

/// One call, refused choice or action.
#[derive(Debug, Serialize)]
pub struct Node {
    /// The number of calls above it.
    pub depth: usize,
    /// Its name in the tree.
    pub label: String,
    /// What it amounts to.
    #[serde(flatten)]
    pub kind: NodeKind,
    /// How it ended, unless it was still running when the recording stopped.
    pub exit: Option<Exit>,
    /// The state that it left changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leaks: Vec<String>,
    /// For a cut, the solutions below it that were counted earlier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remembered: Option<u64>,
    pub(super) picture: PictureId,
    pub(super) exit_picture: Option<PictureId>,
}

/// What a [`Node`] amounts to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "reason", rename_all = "kebab-case")]
pub enum NodeKind {
    /// An ordinary call.
    Call,
    /// A call that reached a solution.
    Solution,
    /// A call that could not go on, for this reason.
    DeadEnd(String),
    /// A call that was never made, for this reason.
    Cut(String),
    /// Work done between calls, such as moving a disk.
    Action,
}

/// How a call ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    /// It returned nothing worth showing.
    Left,
    /// Its choice was taken back.
    Undone,
    /// Its choice stays, as part of the answer.
    Kept,
    /// It returned this value.
    Gave(String),
}

/// The size of a [`Trace`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    /// Calls made.
    pub calls: usize,
    /// The most calls on the stack at once.
    pub depth: usize,
    /// Solutions reached or remembered.
    pub solutions: usize,
    /// Dead ends reached.
    pub dead_ends: usize,
    /// Branches cut.
    pub cuts: usize,
    /// Whether the run went on past the recording, so that these are lower bounds.
    pub partial: bool,
}

impl Trace {
    /// The state as `node` begins.
    pub fn picture(&self, node: &Node) -> Picture {
        self.pictures.get(node.picture)
    }

    /// The state as it ends.
    pub fn exit_picture(&self, node: &Node) -> Picture {
        self.pictures.get(node.exit_picture.unwrap_or(node.picture))
    }

    /// Counts the nodes.
    pub fn totals(&self) -> Totals {
        let count =
            |wanted: fn(&NodeKind) -> bool| self.nodes.iter().filter(|n| wanted(&n.kind)).count();
        let calls =
            self.nodes.iter().filter(|n| !matches!(n.kind, NodeKind::Cut(_) | NodeKind::Action));
        let remembered = self.nodes.iter().filter_map(|node| node.remembered);
        Totals {
            calls: calls.clone().count(),
            depth: calls.map(|node| node.depth + 1).max().unwrap_or(0),
            solutions: remembered
                .map(|known| usize::try_from(known).unwrap_or(usize::MAX))
                .fold(count(|kind| *kind == NodeKind::Solution), usize::saturating_add),
            dead_ends: count(|kind| matches!(kind, NodeKind::DeadEnd(_))),
            cuts: count(|kind| matches!(kind, NodeKind::Cut(_))),
            partial: self.cut_off.is_some(),
        }
    }

    pub(super) fn is_faulty(&self, id: usize) -> bool {
        self.fault.as_ref().is_some_and(|&(call, _)| call == id)
    }

    /// What came of a node, in a few words each.
    pub(super) fn outcomes(&self, id: usize) -> Vec<String> {
        let node = &self.nodes[id];
        let verdict = match &node.kind {
            NodeKind::Call | NodeKind::Action => None,
            NodeKind::Solution => Some("✓ solution".into()),
            NodeKind::DeadEnd(reason) => Some(format!("✗ dead end: {reason}")),
            NodeKind::Cut(reason) => Some(format!("✂ cut: {reason}")),
        };
        let value = match &node.exit {
            Some(Exit::Gave(value)) => Some(format!("→ {value}")),
            _ => None,
        };
        let leaks = node.leaks.iter().map(|what| format!("⚠ not restored: {what}"));
        let fault = self.is_faulty(id).then(|| "◀ first fault".into());
        value.into_iter().chain(verdict).chain(leaks).chain(fault).collect()
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {} deep", counted(self.calls, "call"), self.depth)?;
        let found =
            [(self.solutions, "solution"), (self.dead_ends, "dead end"), (self.cuts, "cut")];
        for (n, thing) in found.into_iter().filter(|&(n, _)| n > 0) {
            write!(out, ", {}", counted(n, thing))?;
        }
        out.write_str(if self.partial { ", until cut off" } else { "" })
    }
}
