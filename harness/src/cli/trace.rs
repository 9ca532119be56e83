//! `trace`: draw the recursion of the model answer, or of the learner's own code.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use backtrack_grader::{Language, Source};
use backtrack_model::exercise::{Catalog, TaskEntry};
use backtrack_model::oracle::Case;
use backtrack_model::text::{printable, shell_quote};
use backtrack_model::trace::DEFAULT_LIMIT;
use backtrack_tutor::own_trace::{self, Untraced};
use clap::ValueEnum;
use clap::builder::RangedU64ValueParser;

use crate::workspace::Workspace;

/// The nodes that text and DOT show, unless more are asked for.
const SHOWN: usize = 120;
const MAX_LIMIT: u64 = 100_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The exercise, such as n-queens [default: the one that you are working on]
    exercise: Option<String>,
    /// The task [default: the first that takes the input, and that you have started]
    #[arg(long)]
    task: Option<String>,
    /// The task's arguments, as a JSON object [default: a small example]
    #[arg(long, value_name = "JSON")]
    input: Option<String>,
    /// Trace this .rs or .py file [default: your exercise]
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Trace the model, and not your own code
    #[arg(long)]
    model: bool,
    /// How to draw it
    #[arg(long, value_enum, default_value_t)]
    format: Drawing,
    /// Show at most this many nodes [default: 120, or 10000 in a page]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_LIMIT))]
    limit: Option<usize>,
    /// Write to this file [default: standard output; for a page at a terminal, EXERCISE-trace.html]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Drawing {
    /// A tree for the terminal
    #[default]
    Text,
    /// A graph for Graphviz
    Dot,
    /// A page to step through in a browser
    Html,
}

pub fn run(catalog: Catalog, arguments: Arguments) -> anyhow::Result<bool> {
    let Arguments { exercise, task, input, file, model, format, limit, out } = arguments;
    let workspace = Workspace::find(catalog).ok();
    let exercise = match (exercise, &workspace) {
        (Some(name), _) => catalog.find(&name)?,
        (None, Some(workspace)) if file.is_none() => workspace.current(),
        (None, _) => bail!("name the exercise, as in `trace n-queens`"),
    };
    let tasks = match task {
        Some(name) => std::slice::from_ref(exercise.task(&name)?),
        None => exercise.tasks(),
    };
    let choices = cases(tasks, input.as_deref())?;
    if let Some(out) = out.as_deref().filter(|out| is_a_solver(out)) {
        bail!("--out would overwrite the code in {}. Name another file", out.display());
    }
    let own = match file {
        _ if model => None,
        Some(path) => Some(Source::read(&path)?),
        None => workspace.and_then(|workspace| workspace.source(exercise).ok()),
    };

    // Text and DOT record more than they show, so that their totals are those of the whole tree.
    let recorded = match (format, limit) {
        (Drawing::Html, Some(limit)) => limit,
        _ => limit.unwrap_or(0).max(DEFAULT_LIMIT),
    };
    let attempts = own.iter().flat_map(|source| {
        choices
            .iter()
            .map(move |(task, case)| own_trace::record(exercise, task, case, source, recorded))
    });
    let (mut trace, mut refusal) = (None, None);
    for attempt in attempts {
        match attempt {
            Ok(own) => {
                trace = Some(own);
                break;
            }
            Err(Untraced::NotStarted) => {}
            Err(Untraced::Refused(reason)) => refusal = refusal.or(Some(reason)),
            Err(Untraced::Failed(error)) => return Err(error.into()),
        }
    }
    if let (None, Some(reason)) = (&trace, refusal) {
        eprintln!("Your code cannot be traced yet:\n{}", printable(&reason));
        return Ok(false);
    }
    let is_unwritten = own.is_some() && trace.is_none();
    let trace = trace.unwrap_or_else(|| exercise.trace(choices[0].0, &choices[0].1, recorded));
    let drawing = match format {
        Drawing::Text => trace.to_text(limit.unwrap_or(SHOWN)),
        Drawing::Dot => trace.to_dot(limit.unwrap_or(SHOWN)),
        Drawing::Html => trace.to_html(),
    };

    let unreadable = format == Drawing::Html && io::stdout().is_terminal();
    match out.or_else(|| unreadable.then(|| format!("{}-trace.html", exercise.name).into())) {
        Some(path) => {
            fs::write(&path, drawing)
                .with_context(|| format!("cannot write {}", path.display()))?;
            eprintln!("Wrote {}", std::path::absolute(path)?.display());
        }
        None => super::show(&drawing)?,
    }
    if is_unwritten {
        eprintln!(
            "\nThis is the model's trace. Once you have written the task, `trace` draws yours."
        );
    }
    Ok(true)
}

/// Each of `tasks` that takes `input`, with its case. There is at least one.
fn cases<'a>(
    tasks: &'a [TaskEntry],
    input: Option<&str>,
) -> anyhow::Result<Vec<(&'a TaskEntry, Case)>> {
    let case = |task: &TaskEntry| task.case(input.unwrap_or(task.traced_example()));
    let cases: Vec<_> = tasks.iter().filter_map(|task| Some((task, case(task).ok()?))).collect();
    if cases.is_empty()
        && let Err(cause) = case(&tasks[0])
    {
        let (name, example) = (tasks[0].name(), shell_quote(tasks[0].traced_example()));
        bail!("`{name}` does not take this input: {cause}.\nWrite it like --input {example}");
    }
    Ok(cases)
}

/// Whether `path` is, or links to, a file of code. The traced file and its modules are among those.
fn is_a_solver(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|target| Language::of(&target).or(Language::of(path)).is_some())
}
