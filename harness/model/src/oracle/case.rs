//! One input of one task, without its type.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// One input that its task's oracle has allowed.
#[derive(Clone)]
pub struct Case {
    json: Arc<str>,
    /// The same arguments as a compiled oracle has them, so that it need not read them again.
    typed: Option<Arc<dyn Any + Send + Sync>>,
}

/// A case with its model answer.
#[derive(Clone)]
pub struct SolvedCase {
    /// The input.
    pub case: Case,
    /// The model answer, as JSON.
    pub expected: Arc<str>,
}

impl Case {
    /// The case whose arguments are this JSON object, in the order of the signature.
    pub fn new(json: &str) -> Self {
        Self { json: json.into(), typed: None }
    }

    /// The arguments as they travel: one JSON object.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The arguments by name.
    pub fn input(&self) -> Value {
        from_own_json(&self.json)
    }

    pub(crate) fn keeping(self, typed: impl Any + Send + Sync) -> Self {
        Self { typed: Some(Arc::new(typed)), ..self }
    }

    pub(crate) fn typed<I: DeserializeOwned + Any + Send + Sync>(&self) -> Arc<I> {
        let kept = self.typed.clone().and_then(|typed| typed.downcast().ok());
        kept.unwrap_or_else(|| Arc::new(from_own_json(&self.json)))
    }
}

impl SolvedCase {
    /// It keeps only text, since starting a solver costs time in proportion to our own memory.
    pub fn new(case: Case, expected: &str) -> Self {
        Self { case: Case { typed: None, ..case }, expected: expected.into() }
    }

    /// The model answer.
    pub fn expected<A: DeserializeOwned>(&self) -> A {
        from_own_json(&self.expected)
    }
}

/// Two cases of a task are the same if their arguments are.
impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.json.hash(hasher);
    }
}

fn from_own_json<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("we wrote this JSON")
}

/// Whether `json` has a whole number that cannot be read exactly.
pub fn has_a_huge_integer(json: &str) -> bool {
    let is_huge = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_whole && word.parse::<u64>().is_err() && word.parse::<i64>().is_err()
    };
    json.split([',', '[', ']', ' ']).any(is_huge)
}
