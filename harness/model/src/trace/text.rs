//! A trace as a tree of text.

use super::model::{Node, NodeKind, Trace};
use crate::text::wrap;

/// Below this depth a line gives its depth as a number, and the indentation starts again.
const MAX_INDENT: usize = 16;

impl Trace {
    /// The first picture, the first `most` nodes, the first solution, and the totals.
    pub fn to_text(&self, most: usize) -> String {
        let picture = |node: &Node| self.picture(node).to_string();
        let mut parts = vec![format!("{}\n", self.title)];
        parts.extend(self.nodes.first().map(picture));
        parts.push(self.tree(most));
        if let Some(solved) = self.nodes.iter().find(|node| node.kind == NodeKind::Solution) {
            parts.push(format!("The first solution:\n{}", picture(solved)));
        }
        let summary = self.summary(most).into_iter().flat_map(|sentence| wrap(&sentence, 80));
        parts.push(summary.map(|line| line + "\n").collect());
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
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
            None => vec![format!("{}.", self.totals())],
        };
        hidden.into_iter().chain(cut_off).chain(self.remarks.clone()).chain(totals).collect()
    }

    fn tree(&self, most: usize) -> String {
        let mut tree = String::new();
        // Whether the latest node at each depth has a sibling still to come.
        let mut continues = Vec::new();
        for (node, has_sibling) in self.nodes.iter().zip(self.has_later_sibling()).take(most) {
            continues.truncate(node.depth);
            let skipped = node.depth.saturating_sub(1) / MAX_INDENT * MAX_INDENT;
            let mut line = if skipped > 0 { format!("+{skipped} ") } else { String::new() };
            let rails = continues.iter().skip(skipped + 1);
            line.extend(rails.map(|&more| if more { "│ " } else { "  " }));
            if node.depth > 0 {
                line += if has_sibling { "├ " } else { "└ " };
            }
            continues.push(has_sibling);
            tree += format!("{line}{}  {}", node.label, node.outcome()).trim_end();
            tree.push('\n');
        }
        if self.nodes.len() > most || self.cut_off.is_some() {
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
