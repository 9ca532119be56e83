//! Gradescope's `results.json`.

use serde_json::{Value, json};

use super::letter;
use crate::report::{SubmissionReport, Verdict};

/// One learner's results. While any mark is undecided there is no score at all, which Gradescope
/// shows as a failure of the autograder instead of a zero.
pub fn results(learner: &SubmissionReport, seed: u64) -> Value {
    let mut results = json!({
        "output": letter::heading(learner, seed),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
    });
    let Some(score) = learner.mark() else {
        results["output"] = letter::whole(learner, seed).into();
        return results;
    };
    let tests = learner.tasks().map(|(exercise, task)| {
        json!({
            "name": task.title(exercise),
            "score": task.score,
            "max_score": task.max_score,
            "status": if task.verdict == Verdict::Pass { "passed" } else { "failed" },
            "output": letter::evidence(learner, exercise, task, seed),
            "visibility": "visible",
        })
    });
    results["score"] = score.into();
    results["tests"] = tests.collect();
    results
}
