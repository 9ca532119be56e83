//! The three tasks, and how their answers are judged.

use backtrack_model::oracle::{Answers, Oracle};
use backtrack_model::picture::Mark;
use backtrack_model::task::Task;

use super::input::{Board, picture};
use super::{mistakes, trace};
use crate::reference;

pub fn value() -> impl Oracle {
    Task::unique(|input: &Board| reference::value(&input.board))
        .with_work(|input, _| input.work())
        .with_diagnosis(|input, _, got| mistakes::behind_value(input.position(), *got))
        .with_trace(|input, tracer| trace::minimax(input.position(), tracer))
        .with_library(|input, _| Ok(input.position().value()))
}

pub fn best_move() -> impl Oracle {
    Task::judged(
        Answers::AnyValid,
        |input: &Board| reference::best_move(&input.board),
        |input, _, got| input.position().verify(*got),
    )
    .with_work(|input, _| input.work())
    .with_diagnosis(|input, _, got| mistakes::behind_move(input.position(), *got))
    .with_drawing(|input, got| Some(picture(input.position(), got.map(|cell| (cell, Mark::Wrong)))))
    .with_alternatives(|input| Some(input.position().best_moves().collect()))
    .with_trace(|input, tracer| trace::best_move(input.position(), tracer))
    .with_library(|input, _| Ok(input.position().best_moves().next()))
}

pub fn games() -> impl Oracle {
    Task::unique(|input: &Board| reference::games(&input.board))
        .with_work(|input, _| input.work())
        .with_diagnosis(|input, _, got| mistakes::behind_count(input.position(), *got))
        .with_trace(|input, tracer| trace::games(input.position(), tracer))
        .with_library(|input, _| Ok(input.position().count()))
}
