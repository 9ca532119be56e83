//! One exercise's results as text for a learner: a line for each task, then the evidence.
//!
//! The text carries colours; print it through `anstream`, which drops them where they do not belong.
//! Whatever came from the solver is made printable and stands behind a bar, so that it cannot pass
//! for our words or for a command to a CI system.

mod commands;

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use backtrack_model::report::{
    Cause, CauseKind, ExerciseReport, Failure, TaskReport, Tier, Verdict,
};
use backtrack_model::text;

use crate::language::Language;

pub use self::commands::{Commands, Line, Replay};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NEUTRAL: Style = AnsiColor::Yellow.on_default();
const LABEL: Style = Style::new().bold();
/// The room for a field's text, so that a line fits 80 columns.
const FIELD_WIDTH: usize = 66;
const MAX_WARNINGS: usize = 5;

/// The whole result. The first failure is shown in full, and later ones briefly.
pub fn exercise(report: &ExerciseReport, replay: Replay) -> String {
    format!("{LABEL}{}{LABEL:#}\n{}", report.name, tasks(report, &replay.commands(&report.name)))
}

/// The start of [`exercise`] that no cause or note changes: the verdicts, and
/// the first failure as far as the rule that it breaks.
pub fn opening(report: &ExerciseReport, replay: Replay) -> String {
    let mut marked = report.clone();
    for task in &mut marked.tasks {
        task.notes = vec!["?".into()];
        task.failure.iter_mut().for_each(|failure| failure.diagnosis = Some("?".into()));
    }
    let (whole, marked) = (exercise(report, replay), exercise(&marked, replay));
    let lines = whole.split_inclusive('\n').zip(marked.split_inclusive('\n'));
    lines.take_while(|(line, other)| line == other).map(|(line, _)| line).collect()
}

/// For a small screen: only the evidence of the first failure, with no commands and no blank lines.
pub fn compact(report: &ExerciseReport, replay: Replay) -> String {
    let commands = replay.commands(&report.name).silent();
    let first = failures(report).first().map(|task| details(task, &commands, true));
    let text = format!("{LABEL}{}{LABEL:#} {}", report.name, first.unwrap_or_default());
    text.split_inclusive('\n').filter(|line| *line != "\n").collect()
}

/// The whole result of `replay`, whose reader has the command already.
pub fn replayed(report: &ExerciseReport, program: &str, language: Language) -> String {
    let commands = Commands::for_tracing(program, &report.name, Some(language));
    format!("{LABEL}{}{LABEL:#}\n{}", report.name, tasks(report, &commands))
}

/// The whole result without its title.
pub fn tasks(report: &ExerciseReport, commands: &Commands) -> String {
    let mut out = String::new();
    for task in &report.tasks {
        let _ = writeln!(out, "  {}", summary(task));
    }
    for (index, task) in failures(report).into_iter().enumerate() {
        let _ = write!(out, "\n{}", details(task, commands, index == 0));
    }
    let noted = report.tasks.iter().filter(|task| task.verdict == Verdict::Pass);
    for (index, note) in noted.flat_map(|task| &task.notes).enumerate() {
        out.extend((index == 0).then_some('\n'));
        field(&mut out, "note", note);
    }
    out
}

/// The tasks whose evidence is worth showing, in order.
fn failures(report: &ExerciseReport) -> Vec<&TaskReport> {
    let failed = report
        .tasks
        .iter()
        .filter(|task| !matches!(task.verdict, Verdict::Pass | Verdict::Skipped));
    let mut failed: Vec<&TaskReport> = failed.collect();
    failed.sort_by_key(|task| task.tier == Tier::Scale);
    // Work that was begun matters more than work that was not, and a shared complaint is said once.
    if failed.iter().any(|task| task.verdict != Verdict::NotImplemented) {
        failed.retain(|task| task.verdict != Verdict::NotImplemented);
    }
    failed.dedup_by(|a, b| {
        a.verdict == b.verdict && (a.failure == b.failure || a.verdict == Verdict::NotImplemented)
    });
    failed
}

/// A task's verdict on one line.
pub fn summary(task: &TaskReport) -> String {
    let (mark, style) = look(task);
    let note = match (task.verdict, &task.failure) {
        (Verdict::Pass, _) => text::counted(task.cases, "case"),
        (Verdict::Skipped, Some(failure)) => text::one_line(&failure.reason),
        _ if task.is_missed_bonus() => "only a bonus".into(),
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
    details(task, &replay.commands(exercise), true)
}

/// A verdict in plain words.
pub fn words(verdict: Verdict) -> String {
    match verdict {
        Verdict::NotImplemented => "not started".into(),
        _ => verdict.to_string().replace('-', " "),
    }
}

/// The sign and colour of a task. Only a required one that was tried looks like a failure.
fn look(task: &TaskReport) -> (char, Style) {
    match task.verdict {
        Verdict::Pass => ('✓', GOOD),
        _ if task.score.is_none() => ('?', NEUTRAL),
        Verdict::NotImplemented => ('·', NEUTRAL),
        _ if task.is_failure() => ('✗', BAD),
        _ => ('·', NEUTRAL),
    }
}

fn title(task: &TaskReport) -> String {
    if task.tier == Tier::Scale { format!("{} (scale)", task.name) } else { task.name.clone() }
}

/// The evidence against one task. It is empty for a pass.
pub fn details(task: &TaskReport, commands: &Commands, in_full: bool) -> String {
    let Some(failure) = &task.failure else { return String::new() };
    let (name, exercise) = (&task.name, commands.exercise);
    let style = if task.tier == Tier::Scale { NEUTRAL } else { BAD };
    let mut out = format!("{style}{}: {}{style:#}\n", title(task), words(task.verdict));
    let is_about_source = matches!(task.verdict, Verdict::CompileError | Verdict::Missing);
    if task.verdict == Verdict::NotImplemented {
        field(&mut out, "why", &failure.reason);
        if !commands.is_from_class {
            field(&mut out, "next", &format!("Write `{name}` there, save, and check again."));
            field(&mut out, "stuck?", &format!("{} hint {exercise}", commands.program));
            return out;
        }
    } else if is_about_source || failure.input.is_null() && task.cases == 0 {
        quoted(&mut out, &failure.reason);
        if !commands.is_from_class || task.verdict == Verdict::Skipped {
            return out;
        }
    } else {
        failing_case(&mut out, failure, &task.notes, commands, in_full);
    }
    for (label, command) in commands.replays(task).chain(commands.trace(task).filter(|_| in_full)) {
        let _ = writeln!(out, "  {LABEL}{label:<9}{LABEL:#}  {command}");
    }
    out
}

/// The input on which a task failed, and what became of it.
fn failing_case(
    out: &mut String,
    failure: &Failure,
    notes: &[String],
    commands: &Commands,
    in_full: bool,
) {
    if let Some(picture) = failure.picture.as_ref().filter(|_| in_full) {
        out.push('\n');
        for line in picture.to_string().lines() {
            let _ = writeln!(out, "{}", format!("    {line}").trim_end());
        }
        out.push('\n');
    }
    let (call, got) = in_source(failure, commands.language);
    field(out, "input", &call);
    if failure.answered {
        field(out, "answered", &got);
    }
    field(out, if failure.answered { "but" } else { "why" }, &failure.reason);
    if let Some(cause) = &failure.cause {
        show_cause(out, cause);
    }
    notes.iter().for_each(|note| field(out, "note", note));
    if let Some(diagnosis) = &failure.diagnosis {
        field(out, "diagnosis", diagnosis);
    }
    if in_full && !failure.warnings.is_empty() {
        let _ = writeln!(out, "\n  {LABEL}The compiler warns:{LABEL:#}");
        quoted(out, &failure.warnings[..failure.warnings.len().min(MAX_WARNINGS)].join("\n"));
    }
    if in_full && !failure.printed.is_empty() {
        let _ = writeln!(out, "\n  {LABEL}It printed:{LABEL:#}");
        quoted(out, &failure.printed);
    }
    if let Some(test) = failure.test.as_ref().filter(|_| in_full) {
        let _ = writeln!(out, "\n  {LABEL}A test to paste:{LABEL:#}\n");
        for line in text::printable(test).lines() {
            let _ = writeln!(out, "    {}", line.replace("##[", "##\\x5b"));
        }
        out.push('\n');
    }
}

/// The line, what was seen there, and a question.
fn show_cause(out: &mut String, cause: &Cause) {
    let Cause { kind, file, line, code, fact, .. } = cause;
    let place = format!("{}:{line}", text::short_line(file, 60));
    let kind = if *kind == CauseKind::Other { String::new() } else { format!(": {}", kind.name()) };
    field(out, "cause", &format!("{place}{kind}"));
    let _ = writeln!(out, "{:13}│ {}", "", text::short_line(code, FIELD_WIDTH - 3));
    field(out, "", fact);
    field(out, "", &cause.prompt());
}

/// The call and the answer, written as in the solver's own language.
fn in_source(failure: &Failure, language: Option<Language>) -> (String, String) {
    let (call, got) = match (&failure.signature, language.map(Language::writing)) {
        (Some(signature), Some(code)) => {
            let got = code.plain_value(&signature.answer, &failure.got);
            let shortened = failure.got.as_str().filter(|got| got.ends_with('…'));
            (code.call(signature, &failure.input), shortened.map_or(got, Into::into))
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
