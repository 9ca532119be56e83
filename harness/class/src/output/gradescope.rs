//! Gradescope's `results.json`.

use backtrack_model::report::{Report, SubmissionReport, Tier, Verdict};
use serde_json::{Value, json};

use super::feedback_text;

/// One learner's results. While the total is undecided there is no score at all, which Gradescope
/// shows as a failure of the autograder instead of a zero.
///
/// Only what makes up the total is a test. The bonus and uncounted work are told in the text above.
pub fn results(report: &Report, learner: &SubmissionReport) -> Value {
    let mut results = json!({
        "output": feedback_text::whole(report, learner),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
    });
    let Some(score) = learner.score else { return results };
    let (mut tests, mut output) = (Vec::new(), feedback_text::heading(learner));
    for (exercise, task) in learner.tasks() {
        let (title, passed) = (task.title(exercise), task.verdict == Verdict::Pass);
        let evidence = feedback_text::evidence(report, learner, exercise, task);
        match task.tier {
            Tier::Correct => tests.push(json!({
                "name": title,
                "score": task.score,
                "max_score": task.max_score,
                "status": if passed { "passed" } else { "failed" },
                "output": evidence,
                "visibility": "visible",
            })),
            Tier::Scale if passed => output += &format!("\nBonus earned: {title}\n"),
            Tier::Scale if task.verdict == Verdict::Skipped => {}
            Tier::Scale => {
                let state = if task.is_missed_bonus() { "not earned" } else { "undecided" };
                output += &format!("\nBonus {state}: {} {evidence}", exercise.name);
            }
        }
    }
    results["output"] = (output + &feedback_text::uncounted(report, learner)).into();
    results["score"] = score.into();
    results["tests"] = tests.into();
    results["extra_data"] =
        json!({ "bonus": learner.bonus, "max_bonus": learner.max_bonus, "seeds": learner.seeds });
    results
}
