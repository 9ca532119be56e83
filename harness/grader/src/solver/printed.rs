//! What a solver prints: counted in full, and kept only at its start and end.

use backtrack_model::text;

/// How many bytes are kept at each end.
const KEPT: usize = 2048;
/// How many lines are shown at each end.
const SHOWN_LINES: usize = 6;
/// How much of one line is shown.
const SHOWN_WIDTH: usize = 160;

#[derive(Default)]
pub(super) struct Printed {
    start: Vec<u8>,
    end: Vec<u8>,
    pub bytes: u64,
}

impl Printed {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        let (start, rest) = bytes.split_at(bytes.len().min(KEPT - self.start.len()));
        self.start.extend(start);
        self.end.extend(&rest[rest.len().saturating_sub(KEPT)..]);
        self.end.drain(..self.end.len().saturating_sub(KEPT));
    }

    /// All that was kept.
    fn text(&self) -> String {
        let gap: &[u8] = if self.bytes > 2 * KEPT as u64 { b"\n" } else { b"" };
        text::decode(&[&self.start, gap, &self.end].concat()).into_owned()
    }

    /// The first and last few lines, without any that `is_noise` names.
    pub fn excerpt(&self, is_noise: impl Fn(&str) -> bool) -> String {
        let text = self.text();
        let lines = text.lines().filter(|line| !is_noise(line));
        let mut lines: Vec<String> = lines.map(|line| text::shorten(line, SHOWN_WIDTH)).collect();
        if lines.len() > 2 * SHOWN_LINES + 1 {
            let gap = format!("… ({} bytes in all)", self.bytes);
            lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, [gap]);
        }
        lines.join("\n").trim_matches('\n').to_owned()
    }
}
