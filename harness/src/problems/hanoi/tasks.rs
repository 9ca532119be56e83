//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_hanoi::{Move, reference};

use super::input::{OneMove, Puzzle, any_move, near_a_large_disk};
use super::{MAX_DISKS, SCALE_DISKS, trace};
use crate::picture::Picture;
use crate::task::rules::{exactly, sole};
use crate::task::{Answers, Dice, Limit, Task};
use crate::trace::{Traced, Tracer};

const FEW_DISKS: &str = "there are at most {} disks";

pub struct Moves;

impl Task for Moves {
    const NAME: &str = "moves";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = Vec<Move>;

    fn reference(puzzle: &Puzzle) -> Vec<Move> {
        reference::moves(puzzle.disks, puzzle.source, puzzle.destination)
    }

    fn library(puzzle: &Puzzle, _: &Budget) -> anyhow::Result<Vec<Move>> {
        Ok(puzzle.tower().moves().collect())
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::moves(input, tracer)
    }

    fn judge(puzzle: &Puzzle, _: &Vec<Move>, got: &Vec<Move>) -> Result<(), String> {
        puzzle.tower().verify(got).map_err(|broken| broken.to_string())
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        vec![Limit::new(FEW_DISKS, MAX_DISKS as usize, |puzzle| puzzle.disks as usize)]
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        2 << puzzle.disks
    }

    fn diagnose(puzzle: &Puzzle, expected: &Vec<Move>, got: &Vec<Move>) -> Option<&'static str> {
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
    fn draw(puzzle: &Puzzle, got: &Vec<Move>) -> Option<Picture> {
        (puzzle.disks > 0).then(|| Picture::Pegs { pegs: puzzle.tower().play(got).0.into() })
    }
}

pub struct MoveAt;

impl Task for MoveAt {
    const NAME: &str = "move_at";
    const ANSWERS: Answers = Answers::Unique;
    type Input = OneMove;
    type Answer = Move;

    fn reference(wanted: &OneMove) -> Move {
        reference::move_at(wanted.disks, wanted.source, wanted.destination, wanted.index)
    }

    fn library(wanted: &OneMove, _: &Budget) -> anyhow::Result<Move> {
        Ok(wanted.puzzle().tower().move_at(wanted.index).expect("the input was checked"))
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::move_at(input, tracer)
    }

    fn judge(_: &OneMove, expected: &Move, got: &Move) -> Result<(), String> {
        exactly(expected, got)
    }

    fn limits() -> Vec<Limit<OneMove>> {
        vec![Limit::new(FEW_DISKS, MAX_DISKS as usize, |wanted| wanted.disks as usize)]
    }

    fn work(wanted: &OneMove, _: usize) -> usize {
        1 << wanted.disks
    }

    /// There are only six moves, so a guess is right too often for a few cases to be enough.
    fn scale(dice: &mut Dice) -> Vec<OneMove> {
        let heights = [SCALE_DISKS - 1, SCALE_DISKS].into_iter().flat_map(|disks| [disks; 50]);
        heights.flat_map(|disks| [any_move(disks, dice), near_a_large_disk(disks, dice)]).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<OneMove> {
        let disks = dice.size(MAX_DISKS as usize + 1..=SCALE_DISKS as usize) as u32;
        Some(dice.pick(&[any_move, near_a_large_disk])(disks, dice))
    }
}
