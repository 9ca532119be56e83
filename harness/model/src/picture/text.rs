//! Pictures as plain text, at most 76 columns wide so that they can be indented.
//!
//! Brackets stand in for colour, and a last line explains those that were used. Of a picture too
//! big to show, the part around the broken rule is drawn.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Edge, Item, Mark, Picture};
use crate::text::short_line;

const WIDTH: usize = 76;
const MAX_ROWS: usize = 32;
/// The most lines that one sequence may wrap over.
const MAX_WRAPS: usize = 4;
/// Larger disks are listed by number.
const MAX_DRAWN_DISK: u32 = 9;

const BRACKETS: [(Mark, char, char, &str); 4] = [
    (Mark::Chosen, '(', ')', "chosen"),
    (Mark::Current, '<', '>', "current"),
    (Mark::Spent, '~', '~', "used"),
    (Mark::Wrong, '[', ']', "breaks a rule"),
];

impl fmt::Display for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sheet = Sheet::default();
        match self {
            Self::Grid { rows, boxes } => sheet.grid(rows, *boxes),
            Self::Graph { vertices, edges, directed } => sheet.graph(vertices, edges, *directed),
            Self::Pegs { pegs } => sheet.pegs(pegs),
            Self::Lists { lists } => sheet.lists(lists),
        }
        sheet.legend();
        sheet.lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

/// The lines drawn so far, and the marks in them.
#[derive(Default)]
struct Sheet {
    lines: Vec<String>,
    marks: Vec<Mark>,
}

impl Sheet {
    fn grid(&mut self, rows: &[Vec<Item>], boxes: usize) {
        let col_count = rows.iter().map(Vec::len).max().unwrap_or(0);
        if col_count == 0 {
            return self.lines.push("(no squares)".into());
        }
        let focus_row = focus(rows.iter().map(|row| row.iter().map(urgency).max().unwrap_or(0)));
        let shown_rows = window(rows.len(), MAX_ROWS, focus_row);
        let text = |item: &Item| if item.text.is_empty() { ".".into() } else { label(item, 6) };
        let widest = rows[shown_rows.clone()].iter().flatten().map(|item| text(item).width()).max();
        let step = widest.unwrap_or(1).max(digits(col_count - 1).saturating_sub(1)) + 2;
        let margin = digits(rows.len() - 1);
        let room = WIDTH - margin - 1 - col_count.checked_div(boxes).unwrap_or(0).min(WIDTH / 2);
        let cols = window(col_count, room / step, focus(rows[focus_row].iter().map(urgency)));

        let starts_box = |at: usize, first| at > first && at.is_multiple_of(boxes);
        let line = |head: &str, bar: &str, square: &mut dyn FnMut(usize) -> String| {
            let bar = |col| if starts_box(col, cols.start) { bar } else { "" };
            let squares = cols.clone().map(|col| bar(col).to_owned() + &pad(&square(col), step));
            format!("{head:>margin$} {}", squares.collect::<String>())
        };
        self.lines.push(line("", " ", &mut |col| format!("{col} ")));
        for row in shown_rows.clone() {
            if starts_box(row, shown_rows.start) {
                self.lines.push(line("", "+", &mut |_| "-".repeat(step)));
            }
            let drawn = line(&row.to_string(), "|", &mut |col| match rows[row].get(col) {
                Some(Item { text, mark: Mark::Spent }) if text.is_empty() => " x ".into(),
                Some(item) => self.bracket(&text(item), item.mark),
                None => String::new(),
            });
            self.lines.push(drawn);
        }
        self.note_cut("rows", shown_rows, rows.len());
        self.note_cut("columns", cols, col_count);
    }

    /// A line for each vertex, with its neighbours. A neighbour carries the mark of the edge.
    fn graph(&mut self, vertices: &[Item], edges: &[Edge], directed: bool) {
        let shown = window(vertices.len(), MAX_ROWS, focus(vertices.iter().map(urgency)));
        let name = |v: usize| match vertices.get(v) {
            Some(item) if !item.text.is_empty() => short_line(&item.text, 12),
            _ => v.to_string(),
        };
        let named = shown.clone().any(|v| name(v) != v.to_string());
        let mut rows = Vec::new();
        for v in shown.clone() {
            let mut head = if named { pad(&v.to_string(), digits(shown.end)) } else { "".into() };
            head += &pad(&self.bracket(&name(v), vertices[v].mark), digits(shown.end - 1) + 2);
            if let Mark::Colour(colour) = vertices[v].mark {
                head += &format!("colour {colour}");
            }
            let neighbours = edges.iter().filter_map(|edge| match edge {
                Edge { from, to, mark } if *from == v => Some(Item::new(name(*to), *mark)),
                Edge { from, to, mark } if *to == v && !directed => {
                    Some(Item::new(name(*from), *mark))
                }
                _ => None,
            });
            rows.push((head, neighbours.collect()));
        }
        self.sequences(&rows, if directed { " ->" } else { " --" }, "");
        self.note_cut("vertices", shown, vertices.len());
    }

    fn pegs(&mut self, pegs: &[Vec<u32>]) {
        let largest = pegs.iter().flatten().copied().max().unwrap_or(1);
        let tallest = pegs.iter().map(Vec::len).max().unwrap_or(0);
        let step = 2 * largest as usize + 3;
        if largest > MAX_DRAWN_DISK || tallest > MAX_ROWS || step * pegs.len() > WIDTH {
            let disks = |peg: &[u32]| peg.iter().map(|disk| Item::new(disk, Mark::Plain)).collect();
            let list = |(at, peg): (usize, &Vec<u32>)| (format!("peg {at}"), disks(peg));
            return self.lists(&pegs.iter().enumerate().map(list).collect::<Vec<_>>());
        }
        for level in (0..=tallest).rev() {
            let slice = |peg: &Vec<u32>| match peg.get(level) {
                Some(&disk) => format!("{0}{disk}{0}", "=".repeat(disk as usize)),
                None => "|".into(),
            };
            self.lines.push(pegs.iter().map(|peg| format!("{:^step$}", slice(peg))).collect());
        }
        self.lines
            .push((0..pegs.len()).map(|at| format!("{:-^step$}", format!(" {at} "))).collect());
    }

    fn lists(&mut self, lists: &[(String, Vec<Item>)]) {
        let shown = window(lists.len(), MAX_ROWS, 0);
        let named = |(name, items): &(String, Vec<Item>)| (short_line(name, 20), items.clone());
        let rows: Vec<_> = lists[shown.clone()].iter().map(named).collect();
        self.sequences(&rows, " :", " (empty)");
        self.note_cut("lists", shown, lists.len());
    }

    /// Each sequence after its heading, wrapped.
    fn sequences(&mut self, rows: &[(String, Vec<Item>)], separator: &str, if_empty: &str) {
        let margin = rows.iter().map(|(head, _)| head.width()).max().unwrap_or(0);
        let room = WIDTH.saturating_sub(margin + separator.len());
        for (head, items) in rows {
            let mut head = format!("{head}{}{separator}", " ".repeat(margin - head.width()));
            let text = |item: &Item| match item.text.trim() {
                "" => label(&Item::new(format!("{:?}", item.text), item.mark), 8),
                _ => label(item, room.saturating_sub(3)),
            };
            let step = items.iter().map(|item| text(item).width()).max().unwrap_or(0) + 2;
            let per_line = (room / step).max(1);
            let shown = window(items.len(), per_line * MAX_WRAPS, focus(items.iter().map(urgency)));
            if items.is_empty() {
                self.lines.push(format!("{head}{if_empty}"));
            }
            for chunk in items[shown.clone()].chunks(per_line) {
                let drawn: String =
                    chunk.iter().map(|it| self.bracket(&text(it), it.mark)).collect();
                self.lines.push(format!("{head}{drawn}"));
                head = " ".repeat(head.width());
            }
            self.note_cut(&format!("{head} entries"), shown, items.len());
        }
    }

    fn bracket(&mut self, text: &str, mark: Mark) -> String {
        self.marks.push(mark);
        match BRACKETS.iter().find(|brackets| brackets.0 == mark) {
            Some((_, open, close, _)) => format!("{open}{text}{close}"),
            None => format!(" {text} "),
        }
    }

    fn legend(&mut self) {
        let used = BRACKETS.iter().filter(|(mark, ..)| self.marks.contains(mark));
        let keys: Vec<_> =
            used.map(|(_, open, close, says)| format!("{open} {close} {says}")).collect();
        if !keys.is_empty() {
            self.lines.push(keys.join("   "));
        }
    }

    fn note_cut(&mut self, things: &str, shown: Range<usize>, total: usize) {
        if shown.len() < total {
            let (first, last) = (shown.start, shown.end - 1);
            self.lines.push(format!("{things} {first} to {last} of {total} shown"));
        }
    }
}

fn label(item: &Item, most: usize) -> String {
    match item.mark {
        Mark::Colour(colour) => format!("{}:c{colour}", short_line(&item.text, most)),
        _ => short_line(&item.text, most),
    }
}

/// How much an item deserves to stay in view.
fn urgency(item: &Item) -> u8 {
    match item.mark {
        Mark::Wrong => 2,
        Mark::Current => 1,
        _ => 0,
    }
}

/// The position of the first of the greatest urgencies.
fn focus(urgencies: impl Iterator<Item = u8>) -> usize {
    urgencies.enumerate().min_by_key(|&(_, urgency)| !urgency).map_or(0, |(at, _)| at)
}

/// At most `most` of `0..len`, centred on `focus` as far as the ends allow.
fn window(len: usize, most: usize, focus: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}

fn pad(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
