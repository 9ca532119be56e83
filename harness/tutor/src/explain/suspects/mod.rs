//! The single edits that might mend a solver, each with what it would prove.
//!
//! They are made from the words alone, with no types, so many will not compile or will fail at once.

mod memo;
mod results;
mod sharing;
mod slips;
mod undo;

use std::cmp::Reverse;
use std::collections::HashSet;

use backtrack_model::report::CauseKind;

use crate::code::Code;
use backtrack_grader::language::probing::Edit;

/// The most edits in one build.
const MAX_EDITS: usize = 900;

/// Makes the suspects for these functions.
type Wave = fn(&Code, &[usize]) -> Vec<Suspect>;

/// The second wave is large, and is tried only if the first proves nothing.
pub(super) const WAVES: [Wave; 2] = [
    |code, functions| {
        gathered(
            code,
            functions,
            &[results::dropped, sharing::shared, memo::lookups, undo::missing, slips::common],
        )
    },
    |code, functions| {
        gathered(code, functions, &[slips::structural, sharing::passed, slips::names])
    },
];

/// An edit, and the mistake that there is if it passes.
#[derive(Clone)]
pub(super) struct Suspect {
    pub edit: Edit,
    pub kind: CauseKind,
    pub line: usize,
    /// Of several that pass, the lowest is believed. The others may only make up for the mistake.
    pub rank: u8,
    /// What the code alone shows, given that the edit passes. It may be empty.
    pub fact: String,
    /// The variables that the edit restores.
    pub leaked: Vec<String>,
}

/// The ranks. Restoring state or ignoring a memo mends many things, so they follow what is more exact.
mod rank {
    pub const DROPPED: u8 = 1;
    pub const SHARED: u8 = 2;
    pub const WRONG_UNDO: u8 = 3;
    pub const MEMO: u8 = 4;
    pub const UNDO: u8 = 5;
    pub const WRONG_WORD: u8 = 6;
    pub const MISSING_WORD: u8 = 7;
    pub const STRUCTURE: u8 = 8;
    pub const MOVE: u8 = 9;
}

impl Suspect {
    fn new(edit: Edit, kind: CauseKind, line: usize, rank: u8) -> Self {
        Self { edit, kind, line, rank, fact: String::new(), leaked: Vec::new() }
    }

    fn showing(self, fact: impl Into<String>) -> Self {
        Self { fact: fact.into(), ..self }
    }
}

/// Puts edits, counted from 1, in order of belief. Among slips, the line that `led` there is first,
/// and then the line that can be mended in most ways: one that only makes up for another has few.
pub(super) fn rank(edits: &mut [usize], suspects: &[Suspect], led: Option<usize>) {
    let lines = Vec::from_iter(edits.iter().map(|&edit| suspects[edit - 1].line));
    edits.sort_by_key(|&edit| {
        let Suspect { rank, line, .. } = suspects[edit - 1];
        let is_slip = rank >= rank::WRONG_WORD;
        let ways = lines.iter().filter(|&&other| is_slip && other == line).count();
        (rank.min(rank::WRONG_WORD), led != Some(line), rank == rank::MOVE, Reverse(ways), rank)
    });
}

fn gathered(
    code: &Code,
    functions: &[usize],
    makers: &[fn(&Code, usize) -> Vec<Suspect>],
) -> Vec<Suspect> {
    let all = makers.iter().flat_map(|make| functions.iter().flat_map(move |&one| make(code, one)));
    let mut seen = HashSet::new();
    all.filter(|suspect| seen.insert(suspect.edit.clone())).take(MAX_EDITS).collect()
}

/// An idiom with the learner's words in it.
fn filled(idiom: &str, name: &str, x: &str) -> String {
    idiom.replace("{name}", name).replace("{x}", x)
}
