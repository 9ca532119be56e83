//! Measures the grader itself, on the solvers in each problem's `solvers` folder.

mod folder;
mod margins;
mod mutants;
mod verdicts;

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
    /// Check that the cases leave the promised room between right solvers and the limits
    Margins {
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

    fn print(&self, subject: &str) {
        let counts: Vec<String> =
            self.counts.iter().map(|(what, count)| format!("{count} {what}")).collect();
        let faults: String = self.faults.iter().map(|fault| format!("\n  FAULT {fault}")).collect();
        println!("{subject}: {}{faults}", counts.join(", "));
    }
}

fn main() -> anyhow::Result<ExitCode> {
    let command = Command::parse();
    let (Command::Audit { exercises, .. }
    | Command::Margins { exercises }
    | Command::Mutants { exercises }) = &command;
    let mut chosen: Vec<&Exercise> =
        exercises.iter().map(|name| exercise::find(name)).collect::<Result<_, _>>()?;
    if chosen.is_empty() {
        chosen = exercise::all().into();
    }

    let total = Mutex::new(Findings::default());
    chosen.into_iter().par_bridge().try_for_each(|exercise| {
        let folder = Folder::read(exercise)?;
        let findings = match command {
            Command::Audit { seeds, .. } => verdicts::measure(&folder, seeds)?,
            Command::Margins { .. } => margins::measure(&folder)?,
            Command::Mutants { .. } => mutants::measure(&folder)?,
        };
        findings.print(exercise.name);
        let mut total = total.lock().expect("no thread has panicked");
        findings.counts.iter().for_each(|&(what, count)| total.count(what, count));
        total.count("faults", findings.faults.len() as u64);
        anyhow::Ok(())
    })?;
    let total = total.into_inner()?;
    total.print("in all");
    Ok(if total.counts.contains(&("faults", 0)) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
