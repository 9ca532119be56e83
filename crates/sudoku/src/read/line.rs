//! Telling what one line is, and reading its cells.

use super::Fault;

/// The sides that a text may hold.
const SIDES: [usize; 4] = [4, 9, 16, 25];
/// Room for a whole 25×25 puzzle with generous spacing.
pub const LONGEST_LINE: usize = 10_000;

/// The kinds of line.
pub enum Line {
    /// Nothing, a comment, or a rule of a frame.
    Decoration,
    /// Words.
    Title,
    /// A whole puzzle.
    Puzzle,
    /// One row of a grid. Its `fields` include padding, and `blank` says that one is written out.
    Row { fields: usize, blank: bool },
    /// Nothing but empty fields.
    Separators { fields: usize },
}

/// Reads a line, leaving its digits in `cells`.
pub fn parse(line: &str, cells: &mut Vec<u8>) -> Result<Line, Fault> {
    if is_classic(line) {
        return Ok(classic(line, cells));
    }
    let line = line.split('#').next().unwrap_or(line);
    let line = line.split("//").next().unwrap_or(line);
    if let Some(puzzle) = puzzle_field(line)? {
        return Ok(classic(puzzle, cells));
    }
    if is_title(line) {
        return Ok(Line::Title);
    }
    if line.len() > LONGEST_LINE {
        return Err(Fault::TooLong);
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
    cells.clear();
    for field in &fields {
        cells.push(cell(field)?);
    }
    // Sixteen cells with nothing between them cannot be a row of numbers up to 16.
    let is_packed = line.trim_matches(is_gap).bytes().all(is_cell);
    if count == 16 && is_packed || SIDES[1..].iter().any(|side| side * side == count) {
        return Ok(Line::Puzzle);
    }
    // A spreadsheet may pad every row with empty fields.
    match SIDES.into_iter().rfind(|&side| side <= count) {
        Some(side) if last_written < side => cells.truncate(side),
        _ => return Err(Fault::Width(count)),
    }
    let blank = fields.iter().zip(&*cells).any(|(field, &digit)| digit == 0 && !field.is_empty());
    Ok(Line::Row { fields: count, blank })
}

/// Whether the line is a heading such as `[Puzzle]`.
pub fn is_section(line: &str) -> bool {
    let name = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    name.is_some_and(|name| name.len() > 1 && name.chars().all(char::is_alphabetic))
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.') | (byte == b'_') | (byte.eq_ignore_ascii_case(&b'x'))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "|+-*![]\"'".contains(c) || ('─'..='╿').contains(&c)
}

/// Whether the text is 81 cells and nothing else. With no early exit, the test is vectorised.
fn is_classic(text: &str) -> bool {
    let bytes = text.as_bytes().as_array::<81>();
    bytes.is_some_and(|bytes| bytes.iter().fold(true, |all, &byte| all & is_cell(byte)))
}

fn classic(text: &str, cells: &mut Vec<u8>) -> Line {
    cells.clear();
    cells.extend(text.bytes().map(|byte| if byte.is_ascii_digit() { byte - b'0' } else { 0 }));
    Line::Puzzle
}

/// The 81-cell field among others, such as an index, a rating or the solution.
fn puzzle_field(line: &str) -> Result<Option<&str>, Fault> {
    let (mut puzzle, mut solution, mut damaged) = (None, None, None);
    for field in line.split([',', ';', ':', '|', '"', '\'', ' ', '\t']) {
        if !is_classic(field) {
            damaged = damaged.or(is_too_long(field).then_some(field));
        } else if field.bytes().all(|byte| matches!(byte, b'1'..=b'9')) {
            solution = Some(field);
        } else if puzzle.replace(field).is_some() {
            return Err(Fault::TwoPuzzles);
        }
    }
    let is_rounded = |pair: &[u8]| matches!(pair, [b'0'..=b'9', b'e' | b'E', b'+', b'0'..=b'9']);
    if puzzle.is_none() && line.as_bytes().windows(4).any(is_rounded) {
        return Err(Fault::Rounded);
    }
    // A solution must not stand in for its damaged puzzle.
    match (puzzle, solution, damaged) {
        (None, Some(_), Some(field)) => {
            characters(field).try_for_each(|text| cell(text).map(drop))?;
            Err(Fault::Width(field.len()))
        }
        _ => Ok(puzzle.or(solution)),
    }
}

/// Whether the line has a word, or is short with no fewer letters than cells, like `c1,c2,c3`.
fn is_title(line: &str) -> bool {
    let is_cell = |c: char| c.is_ascii() && is_cell(c as u8);
    let is_letter = |c: char| c.is_alphabetic() && !is_cell(c);
    let letters = line.matches(is_letter).count();
    let has_word = line.split(|c| !is_letter(c)).any(|word| word.chars().count() >= 3);
    letters > 0
        && (has_word || line.len() < 81 && letters >= line.matches(is_cell).count())
        && !line.split(|c| !is_cell(c) && !c.is_ascii_alphabetic()).any(is_too_long)
}

/// Whether a stretch with no gap is a damaged puzzle, rather than part of a title.
fn is_too_long(stretch: &str) -> bool {
    stretch.len() > 40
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
        // Tabs and bars may instead lie between groups of cells.
        let one_cell_each = || fields.len() >= 4 && fields.iter().all(|field| field.len() <= 2);
        if fields.len() > 1 && (matches!(separator, ';' | ',') || one_cell_each()) {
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
