//! One number. There are so few that every one is tried, and none is drawn at random.

use backtrack_model::inputs::require;
use backtrack_model::task::{Input, Value};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Factorial;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpTo<const MAX: u32> {
    pub n: u32,
}

impl<const MAX: u32> Input for UpTo<MAX> {
    fn check(&self) -> Result<(), String> {
        require(self.n <= MAX, format!("n is at most {MAX}"))
    }

    fn small() -> Vec<Self> {
        (0..=MAX).map(|n| Self { n }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        Vec::new()
    }

    fn simpler(&self) -> Vec<Self> {
        (0..self.n).map(|n| Self { n }).collect()
    }

    fn published(_: &str, n: &Value) -> Self {
        Self { n: n.as_u64().expect("a number") as u32 }
    }
}

impl<const MAX: u32> UpTo<MAX> {
    pub fn factorial(&self) -> Factorial {
        Factorial::new(self.n).expect("the input was checked")
    }
}
