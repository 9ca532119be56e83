//! A Jupyter notebook as a Python solver: its code cells, run from the top.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use backtrack_grader::Language;
use backtrack_model::exercise::Exercise;
use serde::Deserialize;
use serde_json::{Value, json};

use super::names;
use backtrack_grader::language::outline::Outline;

/// The cell magics whose body is Python.
const PYTHON_MAGICS: &str = "time timeit capture prun writefile file python python3";

/// The code of a notebook.
#[derive(Debug)]
pub struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Debug, Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
    /// Its turn in the session that ran it last.
    execution_count: Option<u64>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

impl Notebook {
    /// # Errors
    /// If `text` is not a notebook of Python. The message is the rest of a sentence about the file.
    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stored {
            cells: Vec<Cell>,
            #[serde(default)]
            metadata: Value,
        }
        let Stored { mut cells, metadata } =
            serde_json::from_str(text).context("is not a readable notebook")?;
        let language = metadata["kernelspec"]["language"].as_str().unwrap_or("python");
        ensure!(language.to_lowercase().starts_with("python"), "is a notebook, but not of Python");
        cells.retain(|cell| cell.cell_type == "code");
        Ok(Self { cells })
    }

    /// The cells, one after another.
    pub fn code(&self) -> String {
        self.cells.iter().map(|cell| cell.code() + "\n").collect()
    }

    /// What the cells define. Each is read alone, so that a broken one hides no other.
    pub fn outline(&self) -> Outline {
        let mut whole = Outline::default();
        for part in self.cells.iter().map(Cell::outline) {
            whole.functions.extend(part.functions);
            whole.imports.extend(part.imports);
            whole.aliases.extend(part.aliases);
            whole.quoted.extend(part.quoted);
            whole.has_code |= part.has_code;
        }
        whole
    }

    /// A function whose last definition on the page is not the one that the learner ran last.
    pub fn run_out_of_order(&self) -> Option<String> {
        let mut last = BTreeMap::new();
        let mut stale = BTreeSet::new();
        for cell in &self.cells {
            for function in cell.outline().functions {
                let latest = last.entry(function.name.clone()).or_insert(cell.execution_count);
                *latest = cell.execution_count.max(*latest);
                match cell.execution_count < *latest {
                    true => stale.insert(function.name),
                    false => stale.remove(&function.name),
                };
            }
        }
        stale.pop_first()
    }

    /// The program that answers the tasks of `exercise`.
    pub fn program(&self, exercise: &Exercise) -> String {
        // A list of strings in JSON is also one in Python.
        let cells = json!(self.cells.iter().map(Cell::code).collect::<Vec<_>>());
        let tasks = json!(exercise.tasks().iter().map(|task| task.name()).collect::<Vec<_>>());
        format!("{}_run_cells({cells:#}, set({tasks}))\n", include_str!("notebook.py"))
    }
}

impl Cell {
    /// Its Python, which is none if a magic such as `%%bash` claims the cell.
    fn code(&self) -> String {
        let code = match &self.source {
            Text::Whole(text) => text.clone(),
            Text::Lines(lines) => lines.concat(),
        };
        let magic =
            code.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        match magic {
            Some(magic) if !names::is_among(PYTHON_MAGICS, magic) => String::new(),
            _ => code.replace("\r\n", "\n"),
        }
    }

    fn outline(&self) -> Outline {
        Outline::of(Language::Python, &self.code())
    }
}

/// The lines that are the same in a notebook's code and in the script that Jupyter exports from it.
pub fn exported_lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().map(str::trim_end).filter(|line| {
        let line = line.trim_start();
        !line.is_empty()
            && !["#", "%", "!", "get_ipython()"].iter().any(|start| line.starts_with(start))
    })
}
