//! Measures the grader itself, on the solvers in each problem's `solvers` folder.

mod batch;
mod causes;
mod folder;
mod margin;
mod mine;
mod mutants;
mod room;
mod verdicts;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use backtrack_harness::exercise::{self, Exercise};
use clap::Parser;
use rayon::prelude::*;

use folder::Folder;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Check that every wrong solver is caught and every right one passes, seed after seed
    Audit {
        /// The exercises [default: all]
        exercises: Vec<String>,
        /// Seeds for Rust at `correct`. Python gets a tenth, and `scale` three in a hundred
        #[arg(long, default_value_t = 100)]
        seeds: u64,
    },
    /// Grade a folder of wrong solvers, each named EXERCISE.TASK.name and with a `witness:` comment
    Batch {
        folder: PathBuf,
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
        seeds: u64,
    },
    /// Check that the cases leave the promised room between right solvers and the limits
    Margins {
        /// The exercises [default: all]
        exercises: Vec<String>,
    },
    /// Look for inputs that mislead many searches, and write them to each `mined.jsonl`
    Mine {
        /// The exercises [default: all]
        exercises: Vec<String>,
    },
    /// Grade every mutant of the model answers (needs cargo-mutants)
    Mutants {
        /// The exercises [default: all]
        exercises: Vec<String>,
    },
}

/// What was measured: counts by name, and whatever was not as it should be.
#[derive(Default)]
struct Findings {
    counts: Vec<(&'static str, u64)>,
    faults: Vec<String>,
}

impl Findings {
    fn count(&mut self, what: &'static str, more: u64) {
        match self.counts.iter_mut().find(|(name, _)| *name == what) {
            Some((_, count)) => *count += more,
            None => self.counts.push((what, more)),
        }
    }

    fn add(&mut self, other: Self) {
        other.counts.iter().for_each(|&(what, count)| self.count(what, count));
        self.faults.extend(other.faults);
    }

    fn print(&self, subject: &str) {
        let counts = self.counts.iter().map(|(what, count)| format!("{count} {what}"));
        let counts = counts.chain([format!("{} faults", self.faults.len())]);
        let faults: String = self.faults.iter().map(|fault| format!("\n  FAULT {fault}")).collect();
        println!("{subject}: {}{faults}", counts.collect::<Vec<_>>().join(", "));
    }
}

fn main() -> anyhow::Result<ExitCode> {
    let total = match Command::parse() {
        Command::Audit { exercises, seeds } => {
            for_each(&exercises, &|folder| verdicts::measure(folder, seeds))
        }
        Command::Batch { folder, seeds } => batch::measure(&folder, seeds),
        Command::Margins { exercises } => for_each(&exercises, &room::measure),
        Command::Mine { exercises } => for_each(&exercises, &mine::write),
        Command::Mutants { exercises } => for_each(&exercises, &mutants::measure),
    }?;
    total.print("in all");
    Ok(if total.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Measures the named exercises, or all of them, on every core.
fn for_each(
    names: &[String],
    measure: &(dyn Fn(&Folder) -> anyhow::Result<Findings> + Sync),
) -> anyhow::Result<Findings> {
    let mut chosen: Vec<&Exercise> =
        names.iter().map(|name| exercise::find(name)).collect::<Result<_, _>>()?;
    if chosen.is_empty() {
        chosen = exercise::all().into();
    }
    let total = Mutex::new(Findings::default());
    chosen.into_iter().par_bridge().try_for_each(|exercise| {
        let findings = measure(&Folder::read(exercise)?)?;
        let mut total = total.lock().expect("no thread has panicked");
        findings.print(exercise.name);
        total.add(findings);
        anyhow::Ok(())
    })?;
    Ok(total.into_inner()?)
}
