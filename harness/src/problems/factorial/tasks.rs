//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_factorial::reference;

use super::input::UpTo;
use super::{MAX_DIGITS_N, MAX_N, trace};
use crate::task::rules::{exactly, sole};
use crate::task::{Answers, Limit, Task};
use crate::trace::{Traced, Tracer};

const BASE_CASE: &str = "The base case is missed. 0! is the product of no numbers, which is 1, and \
                         every other answer is built on it.";

pub struct InAWord;

impl Task for InAWord {
    const NAME: &str = "factorial";
    const ANSWERS: Answers = Answers::Unique;
    type Input = UpTo<MAX_N>;
    type Answer = Option<u64>;

    fn reference(input: &Self::Input) -> Self::Answer {
        reference::factorial(input.n)
    }

    fn library(input: &Self::Input, _: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(input.factorial().to_u64())
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::factorial(input, tracer)
    }

    fn judge(
        input: &Self::Input,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String> {
        match (expected, got) {
            (None, Some(_)) => {
                Err(format!("{}! does not fit in 64 bits, so the answer is None", input.n))
            }
            _ => exactly(expected, got),
        }
    }

    fn limits() -> Vec<Limit<Self::Input>> {
        Vec::new()
    }

    fn work(input: &Self::Input, _: usize) -> usize {
        input.n as usize
    }

    fn diagnose(
        input: &Self::Input,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        let Some(previous) = input.n.checked_sub(1) else { return Some(BASE_CASE) };
        let wrapped = (1..=u64::from(input.n)).fold(1, u64::wrapping_mul);
        sole([
            (
                expected.is_none() && [Some(wrapped), Some(u64::MAX)].contains(got),
                "The product overflowed and was returned anyway. `checked_mul` gives None instead.",
            ),
            (
                got.is_some() && *got == reference::factorial(previous),
                "This is (n - 1)!, so the last factor is missing. `1..n` leaves n out, and `1..=n` does not.",
            ),
            (
                got.is_none() && expected.is_some_and(|value| value > i32::MAX as u64),
                "It gives up too early. A u64 holds every factorial up to 20!, so do all the \
                 arithmetic in u64.",
            ),
        ])
    }
}

pub struct Digits;

impl Task for Digits {
    const NAME: &str = "digits";
    const ANSWERS: Answers = Answers::Unique;
    type Input = UpTo<MAX_DIGITS_N>;
    type Answer = String;

    fn reference(input: &Self::Input) -> String {
        reference::digits(input.n)
    }

    fn library(input: &Self::Input, budget: &Budget) -> anyhow::Result<String> {
        Ok(input.factorial().exact(budget)?.to_string())
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::digits(input, tracer)
    }

    fn judge(_: &Self::Input, expected: &String, got: &String) -> Result<(), String> {
        exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Self::Input>> {
        Vec::new()
    }

    fn work(input: &Self::Input, _: usize) -> usize {
        (input.n * input.n / 5) as usize
    }

    fn diagnose(input: &Self::Input, expected: &String, got: &String) -> Option<&'static str> {
        if input.n == 0 && !got.contains('1') {
            return Some(BASE_CASE);
        }
        let shorter = !got.is_empty() && got.len() < expected.len();
        sole([
            (
                got.chars().rev().eq(expected.chars()),
                "The digits are in reverse order. If you keep the ones first, turn the list round at the end.",
            ),
            (
                shorter && expected.ends_with(got),
                "The leading digits are lost. What is still carried after the last digit becomes new \
                 digits, and there may be several.",
            ),
            (
                shorter && got.replace('0', "") == expected.replace('0', ""),
                "Only zeros are missing. If one number holds several digits, pad every one but the \
                 leading number with zeros.",
            ),
        ])
    }
}
