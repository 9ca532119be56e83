//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_tic_tac_toe::reference;

use super::input::{Board, picture};
use super::{mistakes, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Limit, Task, rules};
use crate::trace::{Traced, Tracer};

pub struct Value;

impl Task for Value {
    const NAME: &str = "value";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Board;
    type Answer = i8;

    fn reference(input: &Board) -> i8 {
        reference::value(&input.board)
    }

    fn library(input: &Board, _: &Budget) -> anyhow::Result<i8> {
        Ok(input.position().value())
    }

    fn trace(input: &Board, tracer: &mut Tracer) -> Traced {
        trace::minimax(input.position(), tracer)
    }

    fn judge(_: &Board, expected: &i8, got: &i8) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Board>> {
        Vec::new()
    }

    fn work(input: &Board, _: usize) -> usize {
        input.work()
    }

    fn diagnose(input: &Board, _: &i8, got: &i8) -> Option<&'static str> {
        mistakes::behind_value(input.position(), *got)
    }
}

pub struct BestMove;

impl Task for BestMove {
    const NAME: &str = "best_move";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Board;
    type Answer = Option<usize>;

    fn reference(input: &Board) -> Self::Answer {
        reference::best_move(&input.board)
    }

    fn library(input: &Board, _: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(input.position().best_moves().next())
    }

    fn trace(input: &Board, tracer: &mut Tracer) -> Traced {
        trace::best_move(input.position(), tracer)
    }

    fn judge(input: &Board, _: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        input.position().verify(*got).map_err(|broken| broken.to_string())
    }

    fn limits() -> Vec<Limit<Board>> {
        Vec::new()
    }

    fn work(input: &Board, _: usize) -> usize {
        input.work()
    }

    fn diagnose(input: &Board, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        mistakes::behind_move(input.position(), *got)
    }

    fn draw(input: &Board, got: &Self::Answer) -> Option<Picture> {
        Some(picture(input.position(), got.map(|cell| (cell, Mark::Wrong))))
    }

    fn alternatives(input: &Board) -> Option<Vec<Self::Answer>> {
        Some(input.position().best_moves().map(Some).collect())
    }
}

pub struct Games;

impl Task for Games {
    const NAME: &str = "games";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Board;
    type Answer = u64;

    fn reference(input: &Board) -> u64 {
        reference::games(&input.board)
    }

    fn library(input: &Board, _: &Budget) -> anyhow::Result<u64> {
        Ok(input.position().count())
    }

    fn trace(input: &Board, tracer: &mut Tracer) -> Traced {
        trace::games(input.position(), tracer)
    }

    fn judge(_: &Board, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Board>> {
        Vec::new()
    }

    fn work(input: &Board, _: usize) -> usize {
        input.work()
    }

    fn diagnose(input: &Board, _: &u64, got: &u64) -> Option<&'static str> {
        mistakes::behind_count(input.position(), *got)
    }
}
