//! `solve sudoku`.

use std::path::PathBuf;

use anyhow::anyhow;
use backtrack_sudoku::exercise::picture;
use backtrack_sudoku::{Batch, Classic, Collection, Outcome, ReadError, Reader, Sudoku};

use crate::solve::{Audience, InputFile, Job, Solve, Style, Want};

/// About twelve million puzzles.
const MAX_MEBIBYTES: u64 = 1024;
/// Each thread takes this many puzzles between printings: enough to keep its lanes full, and few
/// enough to stay in its cache.
const BLOCK: usize = 2048;

/// Solve each sudoku of a file, 4×4 to 25×25. An answer is its digits, row by row
///
/// A puzzle is one line or a grid, with . 0 X _ or an empty CSV field for a blank. Frames, titles
/// and comments are skipped. To check that puzzles have one solution, use --count --limit 2.
#[derive(clap::Args)]
pub struct Arguments {
    /// A file of at most 1 GiB, or one puzzle's cells [default: standard input]
    input: Option<PathBuf>,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        if let Some(cells) = self.typed_cells() {
            return solve_each(&Collection::read(cells)?, job);
        }
        let source = InputFile::open(self.input.as_deref(), MAX_MEBIBYTES)?;
        let name = source.name.clone();
        let blame = |error| match error {
            ReadError::Line(..) => anyhow!("{name}, {error}"),
            ReadError::NoPuzzle => anyhow!("{name}: {error}"),
        };
        let mut reader = Reader::default();
        source.for_each_piece(&mut |piece| {
            reader.feed(piece).map_err(blame)?;
            if reader.puzzles().iter().len() >= BLOCK * rayon::current_num_threads() {
                solve_each(reader.puzzles(), job)?;
                reader.clear();
            }
            Ok(())
        })?;
        solve_each(&reader.finish().map_err(blame)?, job)
    }
}

impl Arguments {
    /// The argument, if it is a puzzle and not the name of a file.
    fn typed_cells(&self) -> Option<&str> {
        let text = self.input.as_ref().filter(|path| !path.exists())?.to_str()?;
        let is_cell = |c: char| c.is_ascii_digit() || ".xX_".contains(c);
        (text.len() >= 16 && text.chars().all(is_cell)).then_some(text)
    }
}

fn solve_each(puzzles: &Collection, job: &Job) -> anyhow::Result<()> {
    let in_a_batch = match job.want {
        Want::One => job.output.audience != Audience::Terminal,
        Want::Count => true,
        Want::All => false,
    };
    match puzzles.classics() {
        Some(classics) if in_a_batch && classics.len() > 1 => solve_block(classics, job),
        _ => puzzles.iter().try_for_each(|puzzle| solve_alone(&puzzle, job)),
    }
}

fn solve_alone(puzzle: &Sudoku, job: &Job) -> anyhow::Result<()> {
    if let (Audience::Terminal, Some(clash)) = (job.output.audience, puzzle.clash()) {
        job.output.write(&|text| *text += &format!("The givens clash: {clash}.\n"))?;
    }
    if let (Want::Count, Some(limit)) = (job.want, job.limit) {
        return job.number(&puzzle.count_up_to(limit, job.budget)?);
    }
    let style = Style::<Sudoku> {
        line: &|solution, line| *line += &solution.to_string(),
        json: &|solution| solution.to_rows().into(),
        draw: &|solution| Some(picture(&puzzle.to_rows(), &solution.to_rows(), &|_| None)),
    };
    let mut all = puzzle.all();
    job.answer(
        &style,
        |budget| puzzle.first(budget),
        |budget| all.next_within(budget),
        |budget| puzzle.count(budget),
    )
}

fn solve_block(puzzles: &[Classic], job: &Job) -> anyhow::Result<()> {
    let limit = if job.want == Want::One { 1 } else { job.limit.unwrap_or(u64::MAX) };
    let outcomes = Batch::new(puzzles)?.solve(limit, job.budget)?;
    if job.want == Want::Count {
        return outcomes.iter().try_for_each(|outcome| job.number(&outcome.count()));
    }
    let style = Style::<&Classic> {
        line: &|solution, line| {
            let mut text = **solution;
            text.iter_mut().for_each(|digit| *digit += b'0');
            *line += str::from_utf8(&text).expect("digits are ASCII");
        },
        json: &|solution| solution.chunks(9).collect(),
        draw: &|_| None,
    };
    outcomes.iter().map(Outcome::solution).try_for_each(|solution| job.one(&style, solution))
}
