//! The function that hands a Rust solver's tasks to the runner.
//!
//! Each task is called on a line of its own, so an error on that line is about that task. The next
//! way to call it is then tried, and when there is none, that task alone is refused.

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::report::Verdict;

use crate::language::{Language, Refusal, Source, tokens};

/// The file that holds the function.
pub(super) const FILE: &str = "backtrack-main.rs";
/// What may come before a task's name: it is a function, or it is in `impl Solution`.
const PREFIXES: [&str; 5] =
    ["", "Solution::", "Solution {}.", "Solution::new().", "Solution::default()."];
/// The errors that say that a name is not defined.
const UNDEFINED: [&str; 4] = ["error[E0423]", "error[E0425]", "error[E0433]", "error[E0599]"];

#[derive(Default)]
pub(super) struct Calls {
    calls: Vec<Call>,
    pub refusals: Vec<Refusal>,
}

struct Call {
    task: &'static TaskEntry,
    /// The prefixes that may yet work, of which the first is being tried.
    prefixes: &'static [&'static str],
    /// Whether something of the task's name has been seen.
    is_defined: bool,
    /// Whether the source has such a function anywhere, even where it cannot be called.
    is_written: bool,
}

impl Calls {
    pub fn new(exercise: &'static Exercise, source: &Source) -> Self {
        let has_methods = source.files.values().any(|text| text.contains("Solution"));
        let prefixes = if has_methods { &PREFIXES[..] } else { &PREFIXES[..1] };
        let tokens = tokens::split(Language::Rust, source.root_text());
        let calls = exercise.tasks().iter().map(|task| {
            let is_written =
                tokens.windows(2).any(|two| [two[0].text, two[1].text] == ["fn", task.name()]);
            Call { task, prefixes, is_defined: false, is_written }
        });
        Self { calls: calls.collect(), refusals: Vec::new() }
    }

    /// The text of [`FILE`], for a solver whose root is named `root`.
    pub fn text(&self, root: &str) -> String {
        let mut text = format!(
            "#[unsafe(no_mangle)] fn backtrack_main() {{ ::backtrack_runner::serve({root:?}, &[\n"
        );
        for Call { task, prefixes, .. } in &self.calls {
            let (name, prefix) = (task.name(), prefixes[0]);
            let mut function = format!("crate::{prefix}{name}");
            if prefix.ends_with('.') {
                let count = task.spec.signature.arguments.len();
                let arguments: String = (0..count).map(|at| format!("__{at}, ")).collect();
                function = format!("|{arguments}| {function}({arguments})");
            }
            text += &format!(
                "({name:?}, |__r, __l| ::backtrack_runner::call_{name}({function}, __r, __l)),\n"
            );
        }
        text + "]) }\n"
    }

    /// Gives up on each call that `complaint` is about, and says whether there was one.
    pub fn mend(&mut self, complaint: &str) -> bool {
        let mut mended = false;
        for (index, mut call) in std::mem::take(&mut self.calls).into_iter().enumerate() {
            let place = format!("{FILE}:{}:", index + 2);
            let mut lines = complaint.lines();
            if let Some(error) =
                lines.find(|line| line.contains(&place) && line.contains(": error"))
            {
                mended = true;
                call.is_defined |= !UNDEFINED.iter().any(|code| error.contains(code));
                call.prefixes = &call.prefixes[1..];
            }
            match call.prefixes.first() {
                Some(prefix) if call.is_defined || !prefix.ends_with('.') => self.calls.push(call),
                _ => self.refusals.push(call.refusal()),
            }
        }
        mended
    }

    /// Refuses every task that is left, since the source does not compile.
    pub fn refuse_all(&mut self, reason: &str) {
        self.refusals.extend(self.calls.drain(..).map(|call| Refusal {
            task: call.task.name(),
            verdict: Verdict::CompileError,
            reason: reason.into(),
        }));
    }

    /// What comes before each task's name, to call it.
    pub fn prefixes(&self) -> Vec<(&'static str, &'static str)> {
        self.calls.iter().map(|call| (call.task.name(), call.prefixes[0])).collect()
    }
}

impl Call {
    fn refusal(&self) -> Refusal {
        let (task, wanted) = (self.task.name(), format!("pub fn {}", self.task.spec.signature));
        let (verdict, reason) = match self.is_defined {
            true => (Verdict::CompileError, format!("`{task}` must have exactly this signature:")),
            false if self.is_written => (
                Verdict::Missing,
                format!("`{task}` is not built at the top level. Move it there, as:"),
            ),
            false => (Verdict::Missing, format!("there is no function `{task}`. Add this one:")),
        };
        Refusal { task, verdict, reason: format!("{reason}\n{wanted}") }
    }
}
