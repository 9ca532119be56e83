//! One exercise's results as text for a learner: a line for each task, then the evidence.
//!
//! The text carries colours; print it through `anstream`, which drops them where they do not belong.
//! Whatever came from the solver is made printable and stands behind a bar, so that it cannot pass
//! for our words or for a command to a CI system.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::{ExerciseReport, Failure, TaskReport, Tier, Verdict};
use crate::solver::Language;
use crate::task::literal;
use crate::{exercise, text};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NEUTRAL: Style = AnsiColor::Yellow.on_default();
const LABEL: Style = Style::new().bold();
/// The room for a field's text, so that a line fits 80 columns.
const FIELD_WIDTH: usize = 66;

/// What a reader needs to run the same check again.
#[derive(Debug, Clone, Copy)]
pub struct Replay<'a> {
    /// How the reader starts us: `backtrack` or `cargo xtask`.
    pub program: &'a str,
    /// The arguments that name the solver, such as ` --file a.rs`. Empty for the learner's own.
    pub solver: &'a str,
    /// The solver's language, unless it is a command.
    pub language: Option<Language>,
    /// The seed of the run.
    pub seed: u64,
}

/// The whole result. The first failure is shown in full, and later ones briefly.
pub fn exercise(report: &ExerciseReport, replay: Replay) -> String {
    let mut out = format!("{LABEL}{}{LABEL:#}\n", report.name);
    for task in &report.tasks {
        let _ = writeln!(out, "  {}", summary(task));
    }
    let failed = report
        .tasks
        .iter()
        .filter(|task| !matches!(task.verdict, Verdict::Pass | Verdict::Skipped));
    let mut failed: Vec<&TaskReport> = failed.collect();
    // Work that was begun matters more than work that was not, and a shared complaint is said once.
    if failed.iter().any(|task| task.verdict != Verdict::NotImplemented) {
        failed.retain(|task| task.verdict != Verdict::NotImplemented);
    }
    failed.dedup_by(|a, b| {
        a.verdict == b.verdict && (a.failure == b.failure || a.verdict == Verdict::NotImplemented)
    });
    for (index, task) in failed.into_iter().enumerate() {
        let _ = write!(out, "\n{}", details(&report.name, task, replay, index == 0));
    }
    out
}

/// A task's verdict on one line.
pub fn summary(task: &TaskReport) -> String {
    let (mark, style) = match task.verdict {
        Verdict::Pass => ('✓', GOOD),
        Verdict::Skipped | Verdict::NotImplemented => ('·', NEUTRAL),
        _ => ('✗', BAD),
    };
    let note = match (task.verdict, &task.failure) {
        (Verdict::Pass, _) => text::counted(task.cases, "case"),
        (Verdict::Skipped, Some(failure)) => text::printable(&failure.reason),
        _ => String::new(),
    };
    let line = format!(
        "{style}{mark}{style:#} {:<18} {style}{}{style:#}  {note}",
        title(task),
        words(task.verdict)
    );
    line.trim_end().to_owned()
}

/// Everything known about one task that did not pass.
pub fn task(exercise: &str, task: &TaskReport, replay: Replay) -> String {
    details(exercise, task, replay, true)
}

/// A verdict in plain words.
pub fn words(verdict: Verdict) -> String {
    match verdict {
        Verdict::NotImplemented => "not started".into(),
        _ => verdict.to_string().replace('-', " "),
    }
}

fn title(task: &TaskReport) -> String {
    if task.tier == Tier::Scale { format!("{} (scale)", task.name) } else { task.name.clone() }
}

fn details(exercise: &str, task: &TaskReport, replay: Replay, in_full: bool) -> String {
    let Some(failure) = &task.failure else { return String::new() };
    let (name, Replay { program, solver, seed, .. }) = (&task.name, replay);
    let mut out = format!("{BAD}{}: {}{BAD:#}\n", title(task), words(task.verdict));
    if task.verdict == Verdict::NotImplemented {
        field(&mut out, "why", &failure.reason);
        field(&mut out, "next", &format!("Write `{name}` there, save, and check again."));
        field(&mut out, "stuck?", &format!("{program} hint {exercise}"));
        return out;
    }
    if failure.input.is_null() && task.cases == 0 || task.verdict == Verdict::CompileError {
        quoted(&mut out, &failure.reason);
        return out;
    }

    if let Some(picture) = failure.picture.as_ref().filter(|_| in_full) {
        out.push('\n');
        for line in picture.to_string().lines() {
            let _ = writeln!(out, "{}", format!("    {line}").trim_end());
        }
        out.push('\n');
    }
    let (call, got) = in_source(exercise, name, failure, replay.language);
    field(&mut out, "input", &call);
    if failure.answered {
        field(&mut out, "answered", &got);
    }
    field(&mut out, if failure.answered { "but" } else { "why" }, &failure.reason);
    if let Some(diagnosis) = &failure.diagnosis {
        field(&mut out, "diagnosis", diagnosis);
    }
    if in_full && !failure.printed.is_empty() {
        let _ = writeln!(out, "\n  {LABEL}It printed:{LABEL:#}");
        quoted(&mut out, &failure.printed);
    }
    if let Some(test) = failure.test.as_ref().filter(|_| in_full) {
        let _ = writeln!(out, "\n  {LABEL}A test to paste:{LABEL:#}\n");
        for line in text::printable(test).lines() {
            let _ = writeln!(out, "    {}", line.replace("##[", "##\\x5b"));
        }
        out.push('\n');
    }

    let tier = if task.tier == Tier::Scale { " --scale" } else { "" };
    let _ = writeln!(
        out,
        "  {LABEL}replay{LABEL:#}     {program} check {exercise}{solver} --task {name}{tier} --seed {seed}"
    );
    if in_full && task.tier == Tier::Correct && !failure.input.is_null() {
        let own = if replay.language == Some(Language::Rust) { solver } else { "" };
        let input = text::shell_quote(&failure.input.to_string());
        let _ = writeln!(
            out,
            "  {LABEL}trace{LABEL:#}      {program} trace {exercise}{own} --task {name} --input {input}"
        );
    }
    out
}

/// The call and the answer, written as in the solver's own language.
pub fn in_source(
    exercise: &str,
    task: &str,
    failure: &Failure,
    language: Option<Language>,
) -> (String, String) {
    let task = exercise::find(exercise).and_then(|exercise| exercise.task(task));
    let (call, got) = match (task, language) {
        (Ok(task), Some(language)) => {
            let signature = &task.spec.signature;
            let got =
                literal::value(language, &signature.answer, &failure.got).replace("vec![", "[");
            let shortened = failure.got.as_str().filter(|got| got.ends_with('…'));
            (literal::call(language, signature, &failure.input), shortened.map_or(got, Into::into))
        }
        _ => (failure.input.to_string(), failure.got.to_string()),
    };
    let call = if failure.input.is_null() { "too large to show".into() } else { call };
    (text::shorten(&call, 400), text::shorten(&got, 600))
}

/// A label, and beside it wrapped text.
fn field(out: &mut String, label: &str, value: &str) {
    let value = text::inert(value);
    let lines = value.lines().flat_map(|line| text::wrap(line, FIELD_WIDTH));
    for (index, line) in lines.enumerate() {
        let label = if index == 0 { label } else { "" };
        let bar = if index > 0 && line.trim_start().starts_with("::") { "│" } else { " " };
        let _ = writeln!(out, "  {LABEL}{label:<9}{LABEL:#} {bar}{line}");
    }
}

fn quoted(out: &mut String, value: &str) {
    for line in text::inert(value).lines() {
        let _ = writeln!(out, "{}", format!("  │ {line}").trim_end());
    }
}
