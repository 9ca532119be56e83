//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::{Answers, Oracle};
use backtrack_model::picture::Picture;
use backtrack_model::task::Task;
use backtrack_model::task::rules::sole;

use super::input::{OneMove, Puzzle, any_move, near_a_large_disk};
use super::{MAX_DISKS, SCALE_DISKS, trace};
use crate::{Move, reference};

const FEW_DISKS: &str = "there are at most {} disks";

pub fn moves() -> impl Oracle {
    Task::judged(
        Answers::Unique,
        |puzzle: &Puzzle| reference::moves(puzzle.disks, puzzle.source, puzzle.destination),
        |puzzle, _, got| puzzle.tower().verify(got),
    )
    .with_limit(FEW_DISKS, MAX_DISKS as usize, |puzzle| puzzle.disks as usize)
    .with_work(|puzzle, _| 2 << puzzle.disks)
    .with_diagnosis(|input, expected, got| mistake_in_moves(input, expected, got))
    .with_drawing(|input, got| drawing_of_moves(input, got))
    .with_trace(trace::moves)
    .with_library(|puzzle, _| Ok(puzzle.tower().moves().collect()))
}

fn mistake_in_moves(puzzle: &Puzzle, expected: &[Move], got: &[Move]) -> Option<&'static str> {
    let Puzzle { disks, source, destination } = *puzzle;
    if disks == 0 {
        return Some("The base case is missed. A tower of no disks needs no moves.");
    }
    let gives_it =
        |change: fn(Move) -> Move| expected.iter().copied().map(change).eq(got.iter().copied());
    let spare = 3 - source - destination;
    sole([
        (
            gives_it(|(from, to)| (to, from)),
            "Every move is the wrong way round. A move is (from, to).",
        ),
        (
            gives_it(|(from, to)| (from + 1, to + 1)),
            "The pegs are numbered 0, 1 and 2, not 1, 2 and 3.",
        ),
        (
            *got == reference::moves(disks, source, spare),
            "These moves carry the tower to the spare peg. Check which peg each call is given \
                 as its destination.",
        ),
        (
            got.len() == expected.len() / 2 && disks == 1,
            "The smallest disk never moves. The recursion ends at 0 disks; if yours ends at 1, \
                 it must move that disk first.",
        ),
    ])
}

/// The position in which the moves end, or in which the first illegal one is tried.
fn drawing_of_moves(puzzle: &Puzzle, got: &[Move]) -> Option<Picture> {
    (puzzle.disks > 0).then(|| Picture::Pegs { pegs: puzzle.tower().play(got).0.into() })
}

pub fn move_at() -> impl Oracle {
    Task::unique(|wanted: &OneMove| {
        reference::move_at(wanted.disks, wanted.source, wanted.destination, wanted.index)
    })
    .with_limit(FEW_DISKS, MAX_DISKS as usize, |wanted| wanted.disks as usize)
    .with_work(|wanted, _| 1 << wanted.disks)
    .with_scale(large_inputs_of_move_at)
    .with_beyond(input_beyond_move_at)
    .with_trace(trace::move_at)
    .with_library(|wanted, _| {
        Ok(wanted.puzzle().tower().move_at(wanted.index).expect("the input was checked"))
    })
}

/// There are only six moves, so a guess is right too often for a few cases to be enough.
fn large_inputs_of_move_at(rng: &mut SeededRng) -> Vec<OneMove> {
    let heights = [SCALE_DISKS - 1, SCALE_DISKS].into_iter().flat_map(|disks| [disks; 50]);
    heights.flat_map(|disks| [any_move(disks, rng), near_a_large_disk(disks, rng)]).collect()
}

fn input_beyond_move_at(rng: &mut SeededRng) -> Option<OneMove> {
    let disks = rng.size(MAX_DISKS as usize + 1..=SCALE_DISKS as usize) as u32;
    Some(rng.pick(&[any_move, near_a_large_disk])(disks, rng))
}
