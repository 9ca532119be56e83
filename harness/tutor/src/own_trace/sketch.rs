//! Guessing a picture for the values of a learner's call.
//!
//! Where their shapes and names say how, they are drawn on the puzzle's own board or graph, the
//! stage. Otherwise a table becomes a grid, and everything else a list.

use std::collections::BTreeMap;

use backtrack_model::picture::{Edge, Item, Mark, Picture};

use backtrack_grader::recording::debug::{cell, list, plain, table};
use backtrack_grader::recording::{Record, RecordedCall};

/// A name, and its value as text.
type Value<'a> = (&'a str, &'a str);

const ROW_NAMES: [&str; 3] = ["row", "r", "i"];
const DEPTH_NAMES: [&str; 4] = ["k", "depth", "level", "placed"];
const COLUMN_NAMES: [&str; 4] = ["col", "column", "c", "j"];
const VERTEX_NAMES: [&str; 7] = ["vertex", "node", "v", "u", "at", "current", "last"];
const WALK_NAMES: [&str; 4] = ["path", "order", "stack", "cycle"];

/// Draws the calls of one record.
pub(super) struct Sketcher<'a> {
    record: &'a Record,
    /// The puzzle, if the values of some call can be drawn on it.
    stage: Option<Picture>,
    /// Each value as it was first seen.
    first: BTreeMap<&'a str, &'a str>,
    /// The names of those that were ever different. The others are part of the puzzle.
    changing: Vec<&'a str>,
}

impl<'a> Sketcher<'a> {
    /// `puzzle` is the first picture of the model's trace.
    pub fn new(record: &'a Record, puzzle: Option<Picture>) -> Self {
        let (mut first, mut changing) = (BTreeMap::new(), Vec::new());
        let searching =
            record.calls.iter().filter(|call| record.is_recursive(call) || !record.has_recursion());
        for (name, text) in searching.flat_map(|call| call.values.iter().chain(&call.at_exit)) {
            let name = short_name(name);
            if *first.entry(name).or_insert(&**text) != text && !changing.contains(&name) {
                changing.push(name);
            }
        }
        let mut sketcher = Self { record, stage: puzzle.map(stage), first, changing };
        if !record.calls.iter().take(50).any(|call| sketcher.staged(&values(call, &[])).is_some()) {
            sketcher.stage = None;
        }
        sketcher
    }

    pub fn at_entry(&self, call: &RecordedCall) -> Picture {
        let callers = call.parent.map(|parent| values(&self.record.calls[parent], &[]));
        self.draw(&values(call, &[]), &callers.unwrap_or_default())
    }

    pub fn at_exit(&self, call: &RecordedCall) -> Picture {
        self.draw(&values(call, &call.at_exit), &values(call, &[]))
    }

    fn draw(&self, values: &[Value], before: &[Value]) -> Picture {
        match &self.stage {
            Some(stage) => self.staged(values).unwrap_or_else(|| stage.clone()),
            None => alone(values, before, &self.changing),
        }
    }

    fn staged<'v>(&self, values: &[Value<'v>]) -> Option<Picture> {
        let row = number(values, &ROW_NAMES).or(number(values, &DEPTH_NAMES));
        let drawable = |&(name, text): &Value<'v>| {
            // Half of a position matters even if only the other half changes.
            let is_coordinate = ROW_NAMES.contains(&name) || COLUMN_NAMES.contains(&name);
            let first =
                self.first.get(name).filter(|_| self.changing.contains(&name) || is_coordinate)?;
            // A table that starts empty is a list of results.
            if *first == "[]" && text.starts_with("[[") {
                return None;
            }
            // In a list that starts full of zeros, the places that are not reached yet hold nothing.
            let filler = list(first).filter(|entries| entries.iter().all(|&entry| entry == "0"));
            let (Some(entries), Some([_, ..])) = (list(text), filler.as_deref()) else {
                return Some((name, text.to_owned()));
            };
            let is_set = |at: usize, entry| row.map_or(entry != "0", |row| at < row);
            let is_per_row = matches!(&self.stage, Some(Picture::Grid { rows, .. }) if rows.len() == entries.len());
            let entries = entries.iter().enumerate();
            let entries = entries
                .map(|(at, &entry)| if is_set(at, entry) || !is_per_row { entry } else { "None" });
            Some((name, format!("[{}]", Vec::from_iter(entries).join(", "))))
        };
        let values = Vec::from_iter(values.iter().filter_map(drawable));
        on_stage(
            self.stage.as_ref()?,
            &Vec::from_iter(values.iter().map(|(name, text)| (*name, &**text))),
        )
    }
}

/// The values with which `call` began, but for those that `later` has anew.
fn values<'a>(call: &'a RecordedCall, later: &'a [(String, String)]) -> Vec<Value<'a>> {
    let latest = |one @ (name, _): &'a (String, String)| {
        later.iter().find(|new| new.0 == *name).unwrap_or(one)
    };
    call.values.iter().map(latest).map(|(name, text)| (short_name(name), &**text)).collect()
}

/// A field goes by its own name.
fn short_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// The puzzle in `picture`, without the marks of whoever was solving it.
fn stage(mut picture: Picture) -> Picture {
    let items: Vec<&mut Item> = match &mut picture {
        Picture::Grid { rows, .. } => rows.iter_mut().flatten().collect(),
        Picture::Graph { vertices, .. } => vertices.iter_mut().collect(),
        Picture::Pegs { .. } | Picture::Lists { .. } => Vec::new(),
    };
    items.into_iter().filter(|item| item.mark != Mark::Wall).for_each(|it| it.mark = Mark::Plain);
    picture
}

/// `stage` with `values` drawn on it, if any of them can be.
fn on_stage(stage: &Picture, values: &[Value]) -> Option<Picture> {
    let mut picture = stage.clone();
    let drawn = match &mut picture {
        Picture::Grid { rows, .. } => on_board(rows, values),
        Picture::Graph { vertices, edges, directed } => {
            on_graph(vertices, edges, *directed, values)
        }
        Picture::Pegs { .. } | Picture::Lists { .. } => false,
    };
    drawn.then_some(picture)
}

/// `values` by themselves, or the first table among those named in `changing`.
/// What differs from the caller's values is marked.
fn alone<'a>(values: &[Value<'a>], callers: &[Value<'a>], changing: &[&str]) -> Picture {
    let before = |name| callers.iter().find(|value| value.0 == name).map(|value| value.1);
    let item = |text, old: Option<Option<&&str>>| {
        let changed = old.is_some_and(|old| old != Some(&text));
        Item::new(plain(text), if changed { Mark::Current } else { Mark::Plain })
    };
    let changing_table = |&(name, text): &Value<'a>| {
        changing.contains(&name).then(|| table(text)).flatten().map(|rows| (name, rows))
    };
    if let Some((name, rows)) = values.iter().find_map(changing_table) {
        let old = before(name).and_then(table);
        return Picture::grid(rows.len(), rows[0].len(), |(row, col)| {
            item(rows[row][col], old.as_ref().map(|old| old.get(row)?.get(col)))
        });
    }
    let entries = |text| list(text).unwrap_or_else(|| vec![text]);
    let lists = values.iter().map(|&(name, text)| {
        let old = before(name).map(entries);
        let entry = |(at, text)| item(text, old.as_ref().map(|old: &Vec<_>| old.get::<usize>(at)));
        (name.to_owned(), entries(text).into_iter().enumerate().map(entry).collect())
    });
    Picture::Lists { lists: lists.collect() }
}

fn on_board(board: &mut [Vec<Item>], values: &[Value]) -> bool {
    let (height, width) = (board.len(), board.first().map_or(0, Vec::len));
    let is_bare = board.iter().flatten().all(|it| it.text.is_empty() || it.mark == Mark::Wall);
    let mut drawn = false;
    let mut put = |(row, col): (usize, usize), text: Option<&str>, mark| {
        let Some(square) = board.get_mut(row).and_then(|row| row.get_mut(col)) else { return };
        if text != Some(&square.text) && square.mark != Mark::Wall {
            *square = Item::new(text.unwrap_or(&square.text), mark);
            drawn = true;
        }
    };
    let mut has_queens = false;
    for &(_, text) in values {
        let entries = list(text).unwrap_or_default();
        if let Some(squares) = squares(text).filter(|squares| squares.len() == height * width) {
            let empty = if text.contains("-1") { "-1" } else { "0" };
            for (at, entry) in squares.into_iter().map(plain).enumerate() {
                if !["", ".", "false", "False", empty].contains(&entry) {
                    put((at / width, at % width), (!is_true(entry)).then_some(entry), Mark::Chosen);
                }
            }
        } else if let Some(cells) = entries.iter().map(|at| cell(at)).collect::<Option<Vec<_>>>() {
            for (step, at) in cells.into_iter().enumerate() {
                put(
                    at,
                    text.starts_with('[').then(|| (step + 1).to_string()).as_deref(),
                    Mark::Chosen,
                );
            }
        } else if is_bare && entries.len() <= height && text.starts_with('[') && !has_queens {
            // A column for each row is how queens are kept.
            has_queens = entries.iter().any(|col| plain(col).parse::<usize>().is_ok());
            for (row, col) in entries.iter().enumerate() {
                plain(col)
                    .parse()
                    .into_iter()
                    .for_each(|col| put((row, col), Some("Q"), Mark::Chosen));
            }
        }
    }
    let by_name = number(values, &ROW_NAMES).zip(number(values, &COLUMN_NAMES));
    if let Some(at) = by_name.or_else(|| values.iter().find_map(|value| cell(value.1))) {
        put(at, None, Mark::Current);
    }
    drawn
}

/// The entries of a table, or of one kept flat in a list or string, row by row.
fn squares(text: &str) -> Option<Vec<&str>> {
    if text.starts_with(['"', '\'']) {
        return Some(plain(text).split_inclusive(|_| true).collect());
    }
    let flat = || list(text).filter(|_| text.starts_with('[') && !text.starts_with("[("));
    table(text).map(|rows| rows.concat()).or_else(flat)
}

fn on_graph(vertices: &mut [Item], edges: &mut [Edge], directed: bool, values: &[Value]) -> bool {
    let count = vertices.len();
    let mut marks = Vec::new();
    for &(name, text) in values {
        let entries = list(text).unwrap_or_default();
        let numbers = entries.iter().map(|entry| plain(entry).parse::<usize>().ok());
        if name.contains("colo") {
            let colours = numbers.map(|colour| colour.filter(|&colour| colour <= count));
            marks.extend(colours.enumerate().filter_map(|(v, c)| Some((v, Mark::Colour(c?)))));
        } else if WALK_NAMES.iter().any(|walk| name.contains(walk))
            && numbers.clone().all(|v| v.is_some())
        {
            let walk: Vec<usize> = numbers.flatten().collect();
            marks.extend(walk.iter().map(|&v| (v, Mark::Chosen)));
            let walked = |u, v| walk.windows(2).any(|step| step == [u, v]);
            for Edge { from, to, mark } in &mut *edges {
                if walked(*from, *to) || !directed && walked(*to, *from) {
                    *mark = Mark::Chosen;
                }
            }
        } else if text.starts_with('{') {
            marks.splice(..0, numbers.flatten().map(|v| (v, Mark::Spent)));
        } else {
            let set = entries.iter().enumerate().filter(|&(_, &entry)| is_true(entry));
            marks.splice(..0, set.map(|(v, _)| (v, Mark::Spent)));
        }
    }
    marks.extend(number(values, &VERTEX_NAMES).map(|v| (v, Mark::Current)));
    marks.retain(|&(v, _)| v < count);
    marks.iter().for_each(|&(v, mark)| vertices[v].mark = mark);
    !marks.is_empty()
}

fn is_true(entry: &str) -> bool {
    entry.eq_ignore_ascii_case("true")
}

/// The number that goes by one of `names`.
fn number(values: &[Value], names: &[&str]) -> Option<usize> {
    values.iter().find(|value| names.contains(&value.0))?.1.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(picture: Option<Picture>) -> Vec<String> {
        picture.unwrap().to_string().lines().map(String::from).collect()
    }

    #[test]
    fn marks_a_path_and_a_position_go_on_a_board() {
        let board = Picture::grid(1, 4, |_| Item::default());
        let seen = ("seen", "[[true, true, false, false]]");
        let values = [seen, ("path", "[(0, 0)]"), ("r", "0"), ("c", "2")];
        assert_eq!(lines(on_stage(&board, &values))[1], "0 (1)(.)<.> .");
        assert_eq!(lines(on_stage(&board, &[("cells", "\"X..O\"")]))[1], "0 (X) .  . (O)");
        assert_eq!(on_stage(&board, &[("at", "(7, 7)"), ("depth", "3")]), None);
    }

    #[test]
    fn a_walk_goes_on_a_graph() {
        let vertex = |v| Item::new(v, Mark::Plain);
        let graph = Picture::graph(&[vec![1], vec![2], vec![]], true, vertex, |_, _| Mark::Plain);
        let values = [("path", "[0, 1]"), ("seen", "[true, true, true]"), ("v", "1")];
        assert_eq!(lines(on_stage(&graph, &values))[..3], ["(0) ->(1)", "<1> -> 2", "~2~ ->"]);
        assert_eq!(on_stage(&graph, &[("path", "[9]"), ("degrees", "[0, 1, 1]")]), None);
    }

    #[test]
    fn what_the_caller_did_not_have_stands_out() {
        let picture = alone(&[("chosen", "['a', 'b']")], &[("chosen", "['a']")], &["chosen"]);
        assert_eq!(lines(Some(picture))[0], "chosen : a <b>");
    }
}
