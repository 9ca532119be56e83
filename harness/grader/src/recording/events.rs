//! The lines that the runner's `trace!` writes: `>function⇥name⇥value…` as a call starts, and `<`
//! as it ends.

use backtrack_model::text;
use backtrack_model::trace::MAX_DEPTH;

use super::sketch::Value;
use crate::solver::Heard;

const MAX_BYTES: usize = 32 << 20;

/// The start of a call, or `None` for the end of the innermost.
pub type Event<'a> = Option<Call<'a>>;

#[derive(PartialEq)]
pub struct Call<'a> {
    pub function: &'a str,
    pub values: Vec<Value<'a>>,
}

/// The lines heard so far. Every end among them has its start.
pub struct Log {
    text: String,
    depth: usize,
    calls: usize,
    limit: usize,
}

impl Log {
    pub fn new(limit: usize) -> Self {
        Self { text: String::new(), depth: 0, calls: 0, limit }
    }

    /// Keeps `line` if it is an event. One call more than fits is enough: it cuts the trace off.
    pub fn hear(&mut self, line: &[u8]) -> Option<Heard> {
        match line.first()? {
            b'>' => (self.depth, self.calls) = (self.depth + 1, self.calls + 1),
            b'<' => self.depth = self.depth.checked_sub(1)?,
            _ => return None,
        }
        self.text += &text::decode(line);
        let is_full = self.calls > self.limit || self.depth > MAX_DEPTH || self.is_too_long();
        Some(if is_full { Heard::Enough } else { Heard::Taken })
    }

    pub fn is_empty(&self) -> bool {
        self.calls == 0
    }

    pub fn is_too_long(&self) -> bool {
        self.text.len() > MAX_BYTES
    }

    pub fn events(&self) -> Vec<Event<'_>> {
        self.text.lines().map(parse).collect()
    }
}

fn parse(line: &str) -> Event<'_> {
    let mut fields = line.strip_prefix('>')?.split('\t');
    let function = fields.next()?;
    let values = std::iter::from_fn(|| Some((fields.next()?, fields.next()?)));
    Some(Call { function, values: values.collect() })
}
