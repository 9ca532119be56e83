//! Telling what one line is, and reading its cells.

use super::Fault;
use crate::Classic;

/// The sides that a text may hold.
const SIDES: [usize; 4] = [4, 9, 16, 25];
/// A longer stretch with no gap is a damaged puzzle.
const LONGEST_WORD: usize = 40;
/// Room for a whole 25×25 puzzle with generous spacing.
pub const LONGEST_LINE: usize = 10_000;

/// The kinds of line.
pub enum Line {
    /// Nothing, a comment, or a rule of a frame.
    Decoration,
    /// Words.
    Title,
    /// A whole puzzle.
    Puzzle(Vec<u8>),
    /// One row of a grid. Its `fields` include padding, and `blank` says that one is written out.
    Row { cells: Vec<u8>, fields: usize, blank: bool },
    /// Nothing but empty fields.
    Separators { fields: usize },
}

pub fn parse(line: &str) -> Result<Line, Fault> {
    let line = without_comment(line);
    if line.len() > LONGEST_LINE {
        return Err(Fault::TooLong);
    }
    if let Some(puzzle) = puzzle_field(line)? {
        return Ok(Line::Puzzle(puzzle.to_vec()));
    }
    if is_title(line) {
        return Ok(Line::Title);
    }
    let is_rule = line.contains(['─', '═', '━']) || line.contains("--") || line.contains("==");
    if is_rule && !line.contains(|c: char| c.is_ascii_digit()) {
        return Ok(Line::Decoration);
    }

    let fields = fields(line);
    let (count, written) = (fields.len(), fields.iter().rposition(|field| !field.is_empty()));
    let Some(last_written) = written else {
        return Ok(if count == 0 { Line::Decoration } else { Line::Separators { fields: count } });
    };
    let mut cells = fields.iter().map(|field| cell(field)).collect::<Result<Vec<u8>, _>>()?;
    // Sixteen cells with nothing between them cannot be a row of numbers up to 16.
    let is_packed = line.trim_matches(is_gap).bytes().all(is_cell);
    if count == 16 && is_packed || SIDES[1..].iter().any(|side| side * side == count) {
        return Ok(Line::Puzzle(cells));
    }
    // A spreadsheet may pad every row with empty fields.
    match SIDES.into_iter().rfind(|&side| side <= count) {
        Some(side) if last_written < side => cells.truncate(side),
        _ => return Err(Fault::Width(count)),
    }
    let blank = fields.iter().zip(&cells).any(|(field, &digit)| digit == 0 && !field.is_empty());
    Ok(Line::Row { cells, fields: count, blank })
}

/// A first line that is 81 cells and nothing else, and the text after it.
pub fn leading_classic(text: &str) -> Option<(Classic, &str)> {
    let (cells, end) = text.split_at_checked(81)?;
    let after = end.strip_prefix('\n').or_else(|| end.strip_prefix("\r\n"))?;
    Some((classic(cells)?, after))
}

/// The name in a heading such as `[Puzzle]`.
pub fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    name.filter(|name| name.len() > 1 && name.chars().all(char::is_alphabetic))
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.') | (byte == b'_') | (byte.eq_ignore_ascii_case(&b'x'))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;|+-*![]\"'`".contains(c) || ('─'..='╿').contains(&c)
}

/// The puzzle, if the text is 81 cells and nothing else. With no early exit, it is vectorised.
fn classic(text: &str) -> Option<Classic> {
    let mut grid: Classic = *text.as_bytes().as_array()?;
    let all_cells = grid.iter().fold(true, |all, &byte| all & is_cell(byte));
    for byte in &mut grid {
        *byte = if byte.is_ascii_digit() { *byte - b'0' } else { 0 };
    }
    all_cells.then_some(grid)
}

/// The line up to any `//` or `#`. A spreadsheet's error is no comment: it may hide a cell.
fn without_comment(line: &str) -> &str {
    let errors = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|&at| !errors.iter().any(|error| line[at..].starts_with(error)));
    let line = &line[..comment.unwrap_or(line.len())];
    line.split_once("//").map_or(line, |(before, _)| before)
}

/// The 81-cell field among others, such as an index, a rating or the solution.
fn puzzle_field(line: &str) -> Result<Option<Classic>, Fault> {
    let (mut puzzle, mut solution, mut damaged) = (None, None, None);
    for field in line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '_')) {
        match classic(field) {
            None => damaged = damaged.or((field.len() > LONGEST_WORD).then_some(field)),
            Some(grid) if !grid.contains(&0) => solution = Some(grid),
            Some(_) if puzzle.is_some() => return Err(Fault::TwoPuzzles),
            grid => puzzle = grid,
        }
    }
    // A damaged puzzle must not pass for a title, nor its solution for the puzzle.
    let is_rounded = |text: &[u8]| matches!(text, [b'0'..=b'9', b'e' | b'E', b'+', b'0'..=b'9']);
    match (puzzle, damaged) {
        (None, _) if line.as_bytes().windows(4).any(is_rounded) => Err(Fault::Rounded),
        (None, Some(field)) => {
            characters(field).try_for_each(|text| cell(text).map(drop))?;
            Err(Fault::Width(field.len()))
        }
        _ => Ok(puzzle.or(solution)),
    }
}

/// Whether the line has a word, or is short with no fewer letters than cells, like `c1,c2,c3`.
/// A line that is mostly separate cells is a damaged row instead.
fn is_title(line: &str) -> bool {
    let is_cell_char = |c: char| c.is_ascii() && is_cell(c as u8);
    let is_letter = |c: char| c.is_alphabetic() && !is_cell_char(c);
    let letters = line.matches(is_letter).count();
    let has_word = line.split(|c| !is_letter(c)).any(|word| word.chars().count() >= 3);
    let tokens = || line.split([',', ';', '|', ' ', '\t']).filter(|token| !token.is_empty());
    let cells = tokens().filter(|token| token.len() <= 2 && cell(token).is_ok()).count();
    letters > 0
        && (has_word || line.len() < 81 && letters >= line.matches(is_cell_char).count())
        && (cells < 3 || 2 * cells <= tokens().count())
}

/// The text of each cell.
fn fields(line: &str) -> Vec<&str> {
    // The comma after a row of a nested list starts no field.
    let line = line.rsplit_once(']').map_or(line, |(list, _)| list);
    for separator in [';', ',', '\t', '|'] {
        let mut fields: Vec<&str> = line.split(separator).map(|f| f.trim_matches(is_gap)).collect();
        if let ('|', 6 | 11 | 18 | 27, ["", inner @ .., ""]) = (separator, fields.len(), &*fields) {
            fields = inner.to_vec();
        }
        // Separators may instead lie between groups of cells.
        let one_cell_each = || fields.iter().all(|field| field.len() <= 2);
        if fields.len() >= 4 && (matches!(separator, ';' | ',') || one_cell_each()) {
            return fields;
        }
    }
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.len() > 4 && words.iter().all(|word| word.len() <= 2) {
        return words;
    }
    words.into_iter().flat_map(characters).collect()
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn cell(text: &str) -> Result<u8, Fault> {
    if text.bytes().all(|byte| is_cell(byte) && !byte.is_ascii_digit()) && text.len() <= 2 {
        return Ok(0);
    }
    let number = text.strip_suffix(".0").unwrap_or(text);
    number.parse().map_err(|_| Fault::NotACell(text.chars().take(20).collect()))
}
