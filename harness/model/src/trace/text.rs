//! A trace as a tree of text.

use super::model::{Node, NodeKind, Trace};
use crate::text::wrap;

/// Below this depth a line gives its depth as a number, and the indentation starts again.
const MAX_INDENT: usize = 16;
const MAX_RESULTS: usize = 10;

impl Trace {
    /// The first picture, the first `most` nodes, the first solution, the results, the first
    /// fault, and the totals.
    pub fn to_text(&self, most: usize) -> String {
        let picture = |node: &Node| self.picture(node).to_string();
        let mut parts = vec![format!("{}\n", self.title)];
        parts.extend(self.nodes.first().map(picture));
        parts.push(self.tree(most));
        if let Some(solved) = self.nodes.iter().find(|node| node.kind == NodeKind::Solution) {
            parts.push(format!("The first solution:\n{}", picture(solved)));
        }
        let lines = |lines: Vec<String>| lines.into_iter().map(|line| line + "\n").collect();
        parts.push(lines(self.listing()));
        if let Some((call, why)) = &self.fault {
            let call = &self.nodes[*call];
            let heading: String =
                lines(wrap(&format!("The first fault is in {}:", call.label), 80));
            parts.push(heading + &lines(wrap(why, 80)) + &self.exit_picture(call).to_string());
        }
        parts.push(lines(self.summary(most).iter().flat_map(|line| wrap(line, 80)).collect()));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// The first results, one to a line, under a heading.
    pub(super) fn listing(&self) -> Vec<String> {
        let heading = match self.results.len() {
            0 => return Vec::new(),
            1 => return vec![format!("Result: {}", self.results[0].1)],
            2..=MAX_RESULTS => "Results:".into(),
            count => format!("The first {MAX_RESULTS} of {count} results:"),
        };
        let entries = self.results.iter().take(MAX_RESULTS).map(|(_, text)| format!("  {text}"));
        [heading].into_iter().chain(entries).collect()
    }

    /// The indices of the first `most` nodes, and of the way from there to the first fault.
    pub(super) fn shown(&self, most: usize) -> Vec<usize> {
        let mut shown = Vec::new();
        let mut depth = usize::MAX;
        for id in (most..self.fault.as_ref().map_or(0, |(call, _)| call + 1)).rev() {
            if self.nodes[id].depth < depth {
                depth = self.nodes[id].depth;
                shown.push(id);
            }
        }
        (0..most.min(self.nodes.len())).chain(shown.into_iter().rev()).collect()
    }

    /// The sentences that close a drawing of the first `most` nodes.
    pub(super) fn summary(&self, most: usize) -> Vec<String> {
        let count = self.nodes.len();
        let hidden = (count > most).then(|| {
            format!("The first {most} of {count} nodes are shown. --format html shows them all.")
        });
        let cut_off = self.cut_off.iter().map(|reason| format!("Cut off: {reason}"));
        let totals = match self.model {
            Some(model) => vec![format!("Yours: {}.", self.totals()), format!("Model: {model}.")],
            None if self.nodes.is_empty() => Vec::new(),
            None => vec![format!("{}.", self.totals())],
        };
        hidden.into_iter().chain(cut_off).chain(self.remarks.clone()).chain(totals).collect()
    }

    fn tree(&self, most: usize) -> String {
        let mut tree = String::new();
        // Whether the latest node at each depth has a sibling still to come.
        let mut continues = Vec::new();
        let (has_later_sibling, mut next) = (self.has_later_sibling(), 0);
        for id in self.shown(most) {
            let (node, has_sibling) = (&self.nodes[id], has_later_sibling[id]);
            if id > next {
                tree += "…\n";
            }
            next = id + 1;
            continues.truncate(node.depth);
            let skipped = node.depth.saturating_sub(1) / MAX_INDENT * MAX_INDENT;
            let mut line = if skipped > 0 { format!("+{skipped} ") } else { String::new() };
            let rails = continues.iter().skip(skipped + 1);
            line.extend(rails.map(|&more| if more { "│ " } else { "  " }));
            if node.depth > 0 {
                line += if has_sibling { "├ " } else { "└ " };
            }
            continues.push(has_sibling);
            tree += format!("{line}{}  {}", node.label, self.outcomes(id).join("  ")).trim_end();
            tree.push('\n');
        }
        if self.nodes.len() > next || self.cut_off.is_some() {
            tree += "…\n";
        }
        tree
    }

    fn has_later_sibling(&self) -> Vec<bool> {
        let mut seen = Vec::new();
        let backwards = self.nodes.iter().rev().map(|node| {
            seen.resize(node.depth + 1, false);
            std::mem::replace(&mut seen[node.depth], true)
        });
        let mut answers: Vec<bool> = backwards.collect();
        answers.reverse();
        answers
    }
}
