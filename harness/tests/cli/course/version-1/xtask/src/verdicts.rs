//! What every exercise's tests share: they ask `backtrack` once, and each reads its own verdict.
//!
//! The reply has a line `TASK VERDICT` for each task, and then the explanation with each line
//! indented by a space. So nothing that a solver prints can look like a verdict.

use std::process::Stdio;
use std::sync::LazyLock;

use crate::program;

static REPLY: LazyLock<Result<String, String>> = LazyLock::new(|| {
    let mut command = program::backtrack();
    command.args(["verdicts", env!("CARGO_PKG_NAME")]).stderr(Stdio::inherit());
    let output = command.output().map_err(|error| program::not_found(&error))?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
});

/// Fails the test, with the grader's explanation, unless `task` passes.
pub fn expect_pass(task: &str) {
    let reply = REPLY.as_ref().unwrap_or_else(|why| fail(why));
    let mut lines = reply.lines();
    match lines.find_map(|line| line.strip_prefix(task)?.strip_prefix(' ')) {
        Some("pass") => {}
        Some(_) => {
            let explanation: Vec<_> = lines.map_while(|line| line.strip_prefix(' ')).collect();
            fail(&explanation.join("\n"))
        }
        None => fail("`backtrack` gave no verdict. Its own message is above."),
    }
}

/// Fails without a panic message or a backtrace, which would only point into this file.
fn fail(why: &str) -> ! {
    println!("{why}");
    std::panic::resume_unwind(Box::new(()))
}
