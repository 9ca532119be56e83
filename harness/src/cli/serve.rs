//! `serve`: the other end of the protocol, answered by the libraries.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use backtrack_core::Budget;
use backtrack_model::exercise::Catalog;
use backtrack_model::text;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// The longest request.
const MAX_LINE_BYTES: u64 = 64 << 20;
/// The time for one request.
const MAX_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Request<'a> {
    id: Value,
    exercise: String,
    task: String,
    #[serde(borrow)]
    input: &'a RawValue,
}

/// Answers every line. A bad request gets `{"id": …, "error": …}`, and the rest are still answered.
pub fn run(catalog: Catalog) -> anyhow::Result<bool> {
    let (mut requests, mut replies) = (io::stdin().lock(), io::stdout().lock());
    let mut bytes = Vec::new();
    while requests.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? > 0 {
        ensure!(
            (bytes.len() as u64) < MAX_LINE_BYTES,
            "a request must be under {} MiB",
            MAX_LINE_BYTES >> 20
        );
        let line = text::decode(&bytes);
        match serde_json::from_str::<Request>(&line) {
            _ if line.trim().is_empty() => {}
            Ok(request) => match answer(catalog, &request) {
                Ok(answer) => writeln!(replies, r#"{{"id":{},"answer":{answer}}}"#, request.id)?,
                Err(error) => {
                    writeln!(replies, "{}", json!({"id": request.id, "error": error.to_string()}))?
                }
            },
            Err(error) => {
                let id = serde_json::from_str::<Value>(&line)
                    .map_or(Value::Null, |json| json["id"].clone());
                let error = format!(
                    "a request is a JSON object with id, exercise, task and input: {error}"
                );
                writeln!(replies, "{}", json!({"id": id, "error": error}))?;
            }
        }
        bytes.clear();
    }
    Ok(true)
}

fn answer(catalog: Catalog, request: &Request) -> anyhow::Result<String> {
    let task = catalog.find(&request.exercise)?.task(&request.task)?;
    let case = task.case(request.input.get()).map_err(|rule| anyhow!("bad input: {rule}"))?;
    let answer = task.oracle.library(&case, &Budget::unlimited().with_time(MAX_TIME));
    answer.unwrap_or_else(|| Err(anyhow!("no library solves `{}`", task.name())))
}
