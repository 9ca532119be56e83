//! What the probes in a solver call. A solver that is being graded has none.
//!
//! `recording` in the grader describes the setting, and the lines that are written. Each is written
//! at once, so that none is lost if the solver then hangs or crashes.

use std::fmt::{self, Debug, Write as _};
use std::io::Write as _;
use std::panic::{Location, resume_unwind};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How much of one value is reported.
const MAX_VALUE_BYTES: usize = 64 << 10;
/// An edit that is being tried may recurse this deep.
const MAX_DEPTH: usize = 400;

static SETTING: LazyLock<Setting> = LazyLock::new(|| {
    let setting = std::env::var("BACKTRACK_PROBE").unwrap_or_default();
    let (report, numbers) = setting.split_once(' ').unwrap_or_default();
    let mut numbers = numbers.split(' ').filter_map(|number| number.parse().ok());
    let (steps, per_edit) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(1));
    Setting { report: report.into(), steps, per_edit, edits: numbers.collect() }
});
static EDIT: AtomicUsize = AtomicUsize::new(0);
static STEPS: AtomicUsize = AtomicUsize::new(0);
static DEPTH: AtomicUsize = AtomicUsize::new(0);

struct Setting {
    report: String,
    steps: usize,
    per_edit: usize,
    edits: Vec<usize>,
}

type Values<'a> = &'a [(&'a str, Option<&'a dyn Debug>)];

/// Gets ready for the request with this `id`.
pub(crate) fn begin(id: usize) {
    EDIT.store(SETTING.edits.get(id / SETTING.per_edit).copied().unwrap_or(0), Relaxed);
    STEPS.store(0, Relaxed);
    DEPTH.store(0, Relaxed);
}

#[inline(never)]
pub fn on(edit: usize) -> bool {
    EDIT.load(Relaxed) == edit
}

/// Counts a call or a turn of a loop, and ends a run that has had too many.
#[inline(never)]
pub fn step() {
    if SETTING.steps > 0 && (STEPS.fetch_add(1, Relaxed) > SETTING.steps || DEPTH.load(Relaxed) > MAX_DEPTH) {
        resume_unwind(Box::new(()));
    }
}

/// The bound lets a function's body give away what it has captured.
pub fn once<R>(body: impl FnOnce() -> R) -> R {
    body()
}

/// A call that has begun. A panic leaves it open, so that the record ends where that happened.
pub struct Call(usize);

impl Call {
    #[inline(never)]
    #[track_caller]
    pub fn enter(name: &str, arguments: Values, state: Values) -> Self {
        let depth = DEPTH.fetch_add(1, Relaxed);
        step();
        if SETTING.report != "nothing" {
            let count = arguments.iter().filter(|(_, value)| value.is_some()).count();
            report(format!(">{name}\t{}\t{count}", Location::caller().line()), &[arguments, state].concat());
        }
        Self(depth)
    }

    #[inline(never)]
    pub fn leave(self, result: Option<&dyn Debug>, state: Values) {
        if SETTING.report != "nothing" {
            // The solver may have caught a panic.
            (self.0 + 1..DEPTH.load(Relaxed)).for_each(|_| report("<".into(), &[]));
            let result = result.filter(|_| SETTING.report == "values").map(text);
            report(format!("<{}", result.filter(|text| text != "()").unwrap_or_default()), state);
        }
        DEPTH.store(self.0, Relaxed);
    }
}

fn report(mut line: String, values: Values) {
    for (name, value) in values.iter().filter(|_| SETTING.report == "values") {
        line.extend(value.map(|value| format!("\t{name}\t{}", text(value))));
    }
    if let Some(mut answers) = crate::ANSWERS.get() {
        let _ = answers.write_all((line + "\n").as_bytes());
    }
}

fn text(value: &dyn Debug) -> String {
    /// Text that refuses to grow past its limit.
    struct Bounded(String);
    impl fmt::Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text;
            if self.0.len() > MAX_VALUE_BYTES { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut text = Bounded(String::new());
    let _ = write!(text, "{value:?}");
    text.0.replace(['\t', '\n', '\r'], " ")
}

/// `(&Shown(&value)).debug()` finds [`Debuggable`] if it can, since that needs one reference fewer.
pub struct Shown<'a, T>(pub &'a T);

pub trait Debuggable<'a> {
    fn debug(&self) -> Option<&'a dyn Debug>;
}

pub trait Opaque {
    fn debug(&self) -> Option<&'static dyn Debug> {
        None
    }
}

impl<'a, T: Debug> Debuggable<'a> for Shown<'a, T> {
    fn debug(&self) -> Option<&'a dyn Debug> {
        Some(self.0)
    }
}

impl<T> Opaque for &Shown<'_, T> {}

/// The opposite of `to_owned`.
pub trait Restore: ToOwned {
    fn restore_from(&mut self, saved: &Self::Owned);
}

impl<T: Clone> Restore for T {
    fn restore_from(&mut self, saved: &T) {
        self.clone_from(saved);
    }
}

impl<T: Clone> Restore for [T] {
    fn restore_from(&mut self, saved: &Vec<T>) {
        self.clone_from_slice(saved);
    }
}
