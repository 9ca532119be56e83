//! Recording a plain recursion, call by call.

use std::fmt::Display;

use super::model::{Exit, Node, NodeKind, Trace};
use super::pictures::PictureId;
use crate::picture::Picture;
use crate::text::short_line;

/// The most calls that a trace follows on the stack at once.
pub const MAX_DEPTH: usize = 1000;
const MAX_PICTURE_BYTES: usize = 12 << 20;
const MAX_LABEL: usize = 100;
const MAX_SENTENCE: usize = 400;

/// The recording is over. Pass it up with `?`, which ends the recursion.
#[derive(Debug)]
pub struct CutOff(());

/// What a traced function returns.
pub type Traced<T = ()> = Result<T, CutOff>;

/// Builds a [`Trace`] of bounded size.
///
/// ```
/// use backtrack_model::picture::Picture;
/// use backtrack_model::trace::{Trace, Traced, Tracer};
///
/// fn triangle(tracer: &mut Tracer, n: u32) -> Traced<u32> {
///     tracer.enter(format!("triangle({n})"), Picture::Lists { lists: vec![] })?;
///     let sum = if n == 0 { 0 } else { n + triangle(tracer, n - 1)? };
///     Ok(tracer.give(sum))
/// }
///
/// let trace = Trace::record("A sum", 100, |tracer| triangle(tracer, 3).map(drop));
/// assert_eq!(trace.totals().to_string(), "4 calls, 4 deep");
/// ```
#[derive(Debug)]
pub struct Tracer {
    trace: Trace,
    /// The nodes of the calls that have not ended.
    stack: Vec<usize>,
    pub(super) limit: usize,
}

impl Trace {
    /// Records at most `limit` nodes of `run`.
    pub fn record(title: &str, limit: usize, run: impl FnOnce(&mut Tracer) -> Traced) -> Self {
        let trace = Self { title: short_line(title, 2 * MAX_LABEL), ..Self::default() };
        let mut tracer = Tracer { trace, stack: Vec::new(), limit };
        // A `CutOff` has already left its reason in the trace.
        let (Ok(()) | Err(CutOff(()))) = run(&mut tracer);
        tracer.trace
    }
}

impl Tracer {
    /// Starts a call, at the state in `picture`. End it with [`leave`](Self::leave),
    /// [`give`](Self::give), [`keep`](Self::keep) or [`undo`](Self::undo).
    pub fn enter(&mut self, label: impl Display, picture: Picture) -> Traced {
        if self.stack.len() == MAX_DEPTH {
            return self.stop(format!("the recursion is more than {MAX_DEPTH} calls deep."));
        }
        self.add(&label, NodeKind::Call, &picture)?;
        self.stack.push(self.trace.nodes.len() - 1);
        Ok(())
    }

    /// Notes a branch that the current call does not take, and why.
    pub fn cut(&mut self, label: impl Display, reason: impl Display, picture: Picture) -> Traced {
        self.add(&label, NodeKind::Cut(shown(&reason)), &picture)
    }

    /// Notes a branch that is not taken because its `solutions` have been counted before.
    pub fn recall(&mut self, label: impl Display, solutions: u64, picture: Picture) -> Traced {
        self.cut(label, format!("already counted: {solutions}"), picture)?;
        self.trace.nodes.last_mut().expect("the cut was added").remembered = Some(solutions);
        Ok(())
    }

    /// Notes work that the current call does itself, such as moving a disk.
    pub fn act(&mut self, label: impl Display, picture: Picture) -> Traced {
        self.add(&label, NodeKind::Action, &picture)
    }

    /// Marks the current call as a solution.
    pub fn solution(&mut self) {
        self.current().kind = NodeKind::Solution;
    }

    /// Marks the current call as a dead end.
    pub fn dead_end(&mut self, reason: impl Display) {
        self.current().kind = NodeKind::DeadEnd(shown(&reason));
    }

    /// Notes that the current call returns with state changed, as in "`depth` was 2, and is 3".
    pub fn leak(&mut self, what: impl Display) {
        self.current().leaks.push(said(&what));
    }

    /// Marks the current call as the first faulty one, with a sentence. Only the first mark counts.
    pub fn fault(&mut self, why: impl Display) {
        let call = *self.stack.last().expect("a call has been entered");
        self.trace.fault.get_or_insert_with(|| (call, said(&why)));
    }

    /// Adds to the run's list of results.
    pub fn listed(&mut self, item: impl Display) {
        let moment = 2 * self.trace.nodes.len() - self.stack.len();
        self.trace.results.push((moment, said(&item)));
    }

    /// Sets the picture for the end of the current call, where that differs from its start.
    pub fn redraw(&mut self, picture: Picture) {
        self.current().exit_picture = Some(self.trace.pictures.add(&picture));
    }

    /// Ends the current call.
    pub fn leave(&mut self) {
        self.exit(Exit::Left);
    }

    /// Ends the current call with a return value, and hands that back.
    pub fn give<T: Display>(&mut self, value: T) -> T {
        self.exit(Exit::Gave(shown(&value)));
        value
    }

    /// Ends the current call with its choice left in place, so its caller ends on the same picture.
    pub fn keep(&mut self) {
        let call = self.current();
        let picture = call.exit_picture.unwrap_or(call.picture);
        self.exit(if self.stack.len() > 1 { Exit::Kept } else { Exit::Left });
        self.hand_up(picture);
    }

    /// Ends the current call by taking its choice back, which restores its caller's picture.
    pub fn undo(&mut self) {
        if let [.., caller, _] = self.stack[..] {
            self.current().exit_picture = Some(self.trace.nodes[caller].picture);
        }
        self.exit(Exit::Undone);
    }

    /// Like [`undo`](Self::undo), for a search that may keep marks: `picture` is the state after.
    pub(super) fn undo_to(&mut self, picture: &Picture) {
        let caller = self.stack[self.stack.len() - 2];
        let after = self.trace.pictures.add_or_reuse(picture, self.trace.nodes[caller].picture);
        self.current().exit_picture = Some(after);
        self.exit(Exit::Undone);
        self.hand_up(after);
    }

    /// Says something about the whole run, in a sentence.
    pub fn remark(&mut self, sentence: impl Display) {
        self.trace.remarks.push(said(&sentence));
    }

    /// Ends the recording early. `reason` completes the sentence "Cut off: …".
    pub fn stop<T>(&mut self, reason: impl Display) -> Traced<T> {
        self.trace.cut_off.get_or_insert_with(|| said(&reason));
        Err(CutOff(()))
    }

    /// The number of calls that have not ended.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    fn add(&mut self, label: &dyn Display, kind: NodeKind, picture: &Picture) -> Traced {
        let count = self.trace.nodes.len();
        if count == self.limit {
            return self
                .stop(format!("the tree has more than {count} nodes. Try a smaller input."));
        }
        if self.trace.pictures.size() > MAX_PICTURE_BYTES {
            return self.stop(format!("there is room for only {count} pictures of this size."));
        }
        self.trace.nodes.push(Node {
            depth: self.stack.len(),
            label: shown(label),
            exit: (kind != NodeKind::Call).then_some(Exit::Left),
            kind,
            leaks: Vec::new(),
            remembered: None,
            picture: self.trace.pictures.add(picture),
            exit_picture: None,
        });
        Ok(())
    }

    fn exit(&mut self, exit: Exit) {
        self.current().exit = Some(exit);
        self.stack.pop();
    }

    /// Passes the state that a call has left on to its caller.
    fn hand_up(&mut self, picture: PictureId) {
        if !self.stack.is_empty() {
            self.current().exit_picture = Some(picture);
        }
    }

    fn current(&mut self) -> &mut Node {
        &mut self.trace.nodes[*self.stack.last().expect("a call has been entered")]
    }
}

fn said(text: &dyn Display) -> String {
    short_line(&text.to_string(), MAX_SENTENCE)
}

fn shown(text: &dyn Display) -> String {
    short_line(&text.to_string(), MAX_LABEL)
}
