//! Diagnosis by imitation: make each classic mistake on the failing graph, and name one only if it
//! alone gives the learner's answer.

use backtrack_model::task::rules::sole;

use super::input::Puzzle;
use crate::{colors_used, reference};

type Coloring = Vec<usize>;

/// With more vertices or colours there are too many colourings to list.
const MAX_IMITATED: usize = 5;

/// The mistake behind colourings that break a rule.
pub fn behind_invalid(puzzle: &Puzzle, got: &[Coloring]) -> Option<&'static str> {
    let map = puzzle.map();
    let is_one_too_high = |coloring: &Coloring| {
        let lowered: Option<Coloring> = coloring.iter().map(|color| color.checked_sub(1)).collect();
        lowered.is_some_and(|lowered| map.verify(&lowered).is_ok())
    };
    (!got.is_empty() && got.iter().all(is_one_too_high))
        .then_some("Every colour is one too high. They are numbered from 0 to k - 1.")
}

/// The mistake behind a `None` for a graph that can be coloured.
pub fn behind_none(puzzle: &Puzzle) -> Option<&'static str> {
    if puzzle.k > puzzle.graph.len() {
        return Some("There are more colours than vertices here. Not all of them need be used.");
    }
    let mut greedy = Vec::new();
    for neighbours in &puzzle.graph {
        let is_free = |color: &usize| neighbours.iter().all(|&v| greedy.get(v) != Some(color));
        greedy.push((0..puzzle.k).find(is_free).unwrap_or(puzzle.k));
    }
    greedy.contains(&puzzle.k).then_some(
        "Here the lowest free colour is not always the right one. When a vertex has no colour \
         left, go back, clear the colour of the one before it, and try its next.",
    )
}

/// The mistake behind a list or a count. `fits` says whether these colourings give it.
pub fn behind_all(puzzle: &Puzzle, fits: &dyn Fn(&[Coloring]) -> bool) -> Option<&'static str> {
    if puzzle.k == 0 {
        return Some("With no colours, not even the first vertex can be coloured.");
    }
    if puzzle.graph.len().max(puzzle.k) > MAX_IMITATED {
        return None;
    }
    let right = reference::find_all(&puzzle.graph, puzzle.k);
    let only = |keep: &dyn Fn(&Coloring, usize) -> bool| {
        fits(&Vec::from_iter(right.iter().filter(|one| keep(one, puzzle.k)).cloned()))
    };
    sole([
        (
            only(&|one, k| (0..k).all(|color| one.contains(&color))),
            "This is the answer if every colour must be used. Some may be left over.",
        ),
        (
            only(&|one, _| (0..one.len()).all(|v| one[v] <= colors_used(&one[..v])))
                || only(&|one, _| one[0] == 0),
            "Colourings that differ only in the names of their colours are missing. Colours are \
             labelled, so try every free one on every vertex, and carry on after a success.",
        ),
    ])
}
