//! `trace`: draw the recursion of the model answer, or of the learner's own code.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::ValueEnum;
use clap::builder::RangedU64ValueParser;

use crate::text::{printable, shell_quote};
use crate::trace::{DEFAULT_LIMIT, Trace, Untraced, has_trace_line};
use crate::{Language, Source, exercise};

/// The nodes that text and DOT show, unless more are asked for.
const SHOWN: usize = 120;
const MAX_LIMIT: u64 = 100_000;
const HOW_TO_TRACE: &str = "\
This is the model's trace. To see your own, start your recursive function
with this line, naming the values that you want to watch:

    #[cfg(trace)] trace!(row, board);";

#[derive(clap::Args)]
pub struct Arguments {
    /// The exercise, such as n-queens
    exercise: String,
    /// The task [default: the exercise's first]
    #[arg(long)]
    task: Option<String>,
    /// The task's arguments, as a JSON object [default: a small example]
    #[arg(long, value_name = "JSON")]
    input: Option<String>,
    /// Trace this .rs file, if it has a `#[cfg(trace)] trace!(…);` line [default: your exercise]
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Trace the model, even if your code has a trace line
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

pub fn run(arguments: Arguments) -> anyhow::Result<bool> {
    let Arguments { exercise, task, input, file, model, format, limit, out } = arguments;
    let exercise = exercise::find(&exercise)?;
    let task = task.map_or(Ok(&exercise.tasks()[0]), |name| exercise.task(&name))?;
    let example = task.traced_example();
    let case = task.case(input.as_deref().unwrap_or(example)).map_err(|cause| {
        let (name, example) = (task.name(), shell_quote(example));
        anyhow!("`{name}` does not take this input: {cause}. Write it like --input {example}")
    })?;

    let recorded = limit
        .filter(|&limit| format == Drawing::Html || limit > DEFAULT_LIMIT)
        .unwrap_or(DEFAULT_LIMIT);
    let own = file.filter(|_| !model).map(|path| Source::read(&path)).transpose()?;
    let trace = match own.as_ref().filter(|source| has_trace_line(source)) {
        None => Trace::of_model(exercise, task, &case, recorded),
        Some(source) => match Trace::of_source(exercise, task, &case, source, recorded) {
            Err(Untraced::Refused(reason)) => {
                eprintln!("Your code cannot be traced yet:\n{}", printable(&reason));
                return Ok(false);
            }
            traced => traced?,
        },
    };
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
    match own.filter(|_| trace.model.is_none()).map(|source| source.language) {
        Some(Language::Rust) => eprintln!("\n{HOW_TO_TRACE}"),
        Some(Language::Python) => {
            eprintln!("\nThis is the model's trace. Only Rust code can be traced.")
        }
        None => {}
    }
    Ok(true)
}
