//! Counting tours of up to 64 squares, with a set of squares in one word.
//!
//! This file decides which searches to run, and [`counter`] runs them. With a free start, one
//! square stands for all its images under the board's symmetries: its kind. A tour backwards is a
//! tour too, so a search leaves out the tours that end on a kind that was already a start, and
//! counts twice those that end on a kind still to come.
//!
//! ```text
//! a b b a    From one a, a tour ends on an a and another on a c:    4 × (1 + 2) = 12
//! c d d c    From one c, leaving out ends on an a, two end on c:    2 × 2       =  4
//! a b b a    None starts on b or d, so there are 16 tours.
//! ```

mod counter;

use backtrack_core::{Bits, Budget, Cell, GaveUp, split};
use rayon::prelude::*;

use crate::Board;
use crate::obstacle::colour;
use counter::{Counter, Jumps, Scoring, State};

/// The numbers of open squares that the kernel takes.
pub(crate) const LENGTHS: std::ops::RangeInclusive<usize> = 3..=64;

/// Searches differ widely in size, so each thread gets many.
const SEARCHES_PER_THREAD: usize = 128;

#[derive(Clone, Copy)]
struct Job {
    from: State,
    scoring: Scoring,
    /// The number of starts that this one stands for.
    weight: u64,
}

pub(crate) fn tours(board: &Board, budget: &Budget) -> Result<u64, GaveUp> {
    let squares: Vec<_> = board.open_squares().collect();
    let mut jumps = [0; 64];
    for (jumps, &square) in jumps.iter_mut().zip(&squares) {
        *jumps = set_of(&squares, board.neighbours(square));
    }
    let starts = first_jobs(board, &squares, &jumps);
    // Each level makes one more jump, and the last is left to the counter.
    let jobs = split(starts, SEARCHES_PER_THREAD, squares.len() - 3, |mut job, next| {
        let options = Bits(job.from.options(&jumps));
        next.extend(options.map(|to| Job { from: job.from.jump(to, &jumps), ..job }));
        Ok(())
    })?;

    let counter = || Counter::new(&jumps, squares.len(), budget);
    let count = |counter: &mut Counter, job: Job| {
        Ok(u128::from(job.weight) * counter.count(job.from, job.scoring)?)
    };
    let total: Result<u128, GaveUp> = jobs.into_iter().par_bridge().map_init(counter, count).sum();
    Ok(total?.try_into().expect("a search that ends has counted fewer than 2^64 tours"))
}

fn first_jobs(board: &Board, squares: &[Cell], jumps: &Jumps) -> Vec<Job> {
    let all = Bits::below(squares.len()).0;
    let job = |start: usize, ends: u64| {
        let end_colour = colour(squares[start]) * if squares.len() % 2 == 1 { 1 } else { -1 };
        let coloured =
            set_of(squares, board.open_squares().filter(|&end| colour(end) == end_colour));
        Job {
            from: State::new(all, ends & coloured, jumps).jump(start, jumps),
            scoring: Scoring { family: start as u8, doubled: 0 },
            weight: 1,
        }
    };
    if let Some(start) = board.fixed_start().and_then(|start| squares.binary_search(&start).ok()) {
        if !board.closed {
            return vec![job(start, all)];
        }
        // A loop is counted in the direction in which its second square is less than its last.
        let by_way_of = |second: usize| {
            let job = job(start, jumps[start] & !Bits::below(second + 1).0);
            let scoring = Scoring { family: second as u8, doubled: 0 };
            Job { from: job.from.jump(second, jumps), scoring, ..job }
        };
        return Bits(jumps[start]).map(by_way_of).collect();
    }
    let (mut jobs, mut unused) = (Vec::new(), all);
    while let Some(start) = Bits(unused).min_by_key(|&square| jumps[square].count_ones()) {
        let kind = set_of(squares, images(board, squares[start]));
        let weight = kind.count_ones().into();
        let scoring = Scoring { family: start as u8, doubled: unused & !kind };
        jobs.push(Job { scoring, weight, ..job(start, unused) });
        unused &= !kind;
    }
    jobs
}

/// The places of `members` in the sorted list `squares`.
fn set_of(squares: &[Cell], members: impl Iterator<Item = Cell>) -> u64 {
    let places = members.filter_map(|member| squares.binary_search(&member).ok());
    places.fold(0, |set, place| set | 1 << place)
}

/// Where `square` goes under each turn and reflection that keeps the open squares open.
fn images(board: &Board, square: Cell) -> impl Iterator<Item = Cell> {
    let image = move |symmetry: u8, (row, col): Cell| {
        let row = if symmetry & 1 == 0 { row } else { board.open.rows() - 1 - row };
        let col = if symmetry & 2 == 0 { col } else { board.open.cols() - 1 - col };
        if symmetry & 4 == 0 { (row, col) } else { (col, row) }
    };
    let keeps = move |&symmetry: &u8| {
        board.open_squares().all(|open| board.open.get(image(symmetry, open)) == Some(&true))
    };
    let symmetries = if board.open.rows() == board.open.cols() { 8 } else { 4 };
    (0..symmetries).filter(keeps).map(move |symmetry| image(symmetry, square))
}
