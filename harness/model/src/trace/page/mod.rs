//! A trace as one HTML page that needs no other file.

#[cfg(test)]
mod tests;

use serde::Serialize;

use super::Trace;
use crate::picture;

/// What the scripts read.
#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    trace: &'a Trace,
    summary: Vec<String>,
}

impl Trace {
    /// The page. All of the trace's text reaches it as JSON, and is shown through `textContent`.
    pub fn to_html(&self) -> String {
        let data = Data { trace: self, summary: self.summary(usize::MAX) };
        let json = serde_json::to_string(&data).expect("a trace is plain data");
        format!(
            include_str!("page.html"),
            style = [picture::STYLE, include_str!("page.css")].concat(),
            // With no `<`, nothing in the data can close its script element.
            data = json.replace('<', r"\u003c"),
            script = [
                picture::SCRIPT,
                include_str!("tree.js"),
                include_str!("map.js"),
                include_str!("outline.js"),
                include_str!("player.js"),
            ]
            .concat(),
        )
    }
}
