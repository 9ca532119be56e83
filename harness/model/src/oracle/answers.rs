//! How much freedom a right answer has, and what follows from that for any task.

use serde_json::Value;

/// A snapshot holds a longer list as its length alone.
const MAX_LISTED: usize = 240;

/// Which answers to one input are right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    /// Exactly one.
    Unique,
    /// One list of solutions, in any order.
    AnyOrder,
    /// One list of lists, with the order free at both levels.
    AnyOrderInsideAndOut,
    /// An `Option` that holds any valid solution, and is `None` only if there is none.
    AnyValid,
}

impl Answers {
    /// `answer` with every free order sorted.
    pub fn canonical(self, mut answer: Value) -> Value {
        if let (Self::AnyOrder | Self::AnyOrderInsideAndOut, Value::Array(list)) =
            (self, &mut answer)
        {
            if self == Self::AnyOrderInsideAndOut {
                let inner = list.iter_mut().filter_map(Value::as_array_mut);
                inner.for_each(|inner| inner.sort_by_cached_key(Value::to_string));
            }
            list.sort_by_cached_key(Value::to_string);
        }
        answer
    }

    /// What every valid answer has in common with this one.
    pub fn facts(self, answer: Value) -> String {
        let length = answer.as_array().map_or(0, Vec::len);
        let text = self.canonical(answer).to_string();
        match self {
            Self::AnyValid if text == "null" => "none".into(),
            Self::AnyValid => "a solution".into(),
            Self::AnyOrder | Self::AnyOrderInsideAndOut if text.len() > MAX_LISTED => {
                format!("{length} solutions")
            }
            _ => text,
        }
    }

    /// The words that introduce the model's `answer` in a statement.
    pub fn caption(self, answer: &Value) -> &'static str {
        match self {
            Self::AnyValid if !answer.is_null() => "one right answer",
            Self::AnyOrder | Self::AnyOrderInsideAndOut => "in any order",
            _ => "gives",
        }
    }

    /// What a wrong list shows by its shape alone.
    pub fn diagnose(self, expected: Value, got: Value) -> Option<&'static str> {
        if !matches!(self, Self::AnyOrder | Self::AnyOrderInsideAndOut) {
            return None;
        }
        let entries = |answer| -> Option<Vec<String>> {
            Some(self.canonical(answer).as_array()?.iter().map(Value::to_string).collect())
        };
        let (expected, got) = (entries(expected)?, entries(got)?);
        let within = |some: &[String], all: &[String]| {
            some.iter().all(|entry| all.binary_search(entry).is_ok())
        };
        let varied = |list: &[String]| list.first() != list.last();
        if got.len() == expected.len() && varied(&expected) && !varied(&got) {
            Some("The list has the right length, but every entry is the same.")
        } else if !within(&got, &expected) {
            None
        } else if within(&expected, &got) && got.len() > expected.len() {
            Some("Every solution is there, but some are repeated.")
        } else if !got.is_empty() && got.len() < expected.len() {
            Some("Every solution listed is valid, but some are missing.")
        } else {
            None
        }
    }
}
