//! A trace in Graphviz's DOT language.

use super::model::{NodeKind, Trace};

impl Trace {
    /// A directed graph of the first `most` nodes, and of the way to the first fault.
    pub fn to_dot(&self, most: usize) -> String {
        let fault = self.fault.iter().map(|(_, why)| format!("First fault: {why}"));
        let heading = [self.title.clone()].into_iter().chain(fault);
        let caption = quoted(heading.chain(self.listing()).chain(self.summary(most)));
        let mut lines = vec![
            format!(
                "graph [label={caption}, labelloc=t, fontname=Helvetica, rankdir=LR, ordering=out]"
            ),
            "node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica]"
                .into(),
        ];
        let mut callers = Vec::new();
        for id in self.shown(most) {
            let node = &self.nodes[id];
            let look = match node.kind {
                NodeKind::Call => "",
                NodeKind::Solution => ", fillcolor=palegreen, peripheries=2",
                NodeKind::DeadEnd(_) => ", fillcolor=mistyrose",
                NodeKind::Cut(_) => ", style=dashed, color=gray50, fontcolor=gray40",
                NodeKind::Action => ", shape=note, style=filled, fillcolor=lightyellow",
            };
            let border = match node.leaks[..] {
                _ if self.is_faulty(id) => ", color=red3, penwidth=4",
                [_, ..] => ", color=darkorange, penwidth=2",
                [] => "",
            };
            let label = quoted([node.label.clone()].into_iter().chain(self.outcomes(id)));
            lines.push(format!("{id} [label={label}{look}{border}]"));
            callers.truncate(node.depth);
            lines.extend(callers.last().map(|caller| format!("{caller} -> {id}")));
            callers.push(id);
        }
        format!("digraph trace {{\n  {};\n}}\n", lines.join(";\n  "))
    }
}

/// One string of these lines. Graphviz reads HTML entities in labels, so `&` is escaped too.
fn quoted(lines: impl Iterator<Item = String>) -> String {
    let escape =
        |line: String| line.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(escape).collect();
    format!("\"{}\"", lines.join(r"\n"))
}
