//! The two tasks, and how their answers are judged.

use backtrack_model::oracle::{Answers, Oracle};
use backtrack_model::task::Task;
use backtrack_model::task::rules::{exactly, sole};

use super::input::UpTo;
use super::{MAX_DIGITS_N, MAX_N, trace};
use crate::reference;

const BASE_CASE: &str = "The base case is missed. 0! is the product of no numbers, which is 1, and \
                         every other answer is built on it.";

pub fn factorial() -> impl Oracle {
    Task::judged(
        Answers::Unique,
        |input: &UpTo<MAX_N>| reference::factorial(input.n),
        judge_factorial,
    )
    .with_work(|input, _| input.n as usize)
    .with_diagnosis(mistake_in_factorial)
    .with_trace(trace::factorial)
    .with_library(|input, _| Ok(input.factorial().to_u64()))
}

fn judge_factorial(
    input: &UpTo<MAX_N>,
    expected: &Option<u64>,
    got: &Option<u64>,
) -> Result<(), String> {
    match (expected, got) {
        (None, Some(_)) => {
            Err(format!("{}! does not fit in 64 bits, so the answer is None", input.n))
        }
        _ => exactly(expected, got),
    }
}

fn mistake_in_factorial(
    input: &UpTo<MAX_N>,
    expected: &Option<u64>,
    got: &Option<u64>,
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

pub fn digits() -> impl Oracle {
    Task::unique(|input: &UpTo<MAX_DIGITS_N>| reference::digits(input.n))
        .with_work(|input, _| (input.n * input.n / 5) as usize)
        .with_diagnosis(|input, expected, got| mistake_in_digits(input, expected, got))
        .with_trace(trace::digits)
        .with_library(|input, budget| Ok(input.factorial().exact(budget)?.to_string()))
}

fn mistake_in_digits(
    input: &UpTo<MAX_DIGITS_N>,
    expected: &str,
    got: &str,
) -> Option<&'static str> {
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
