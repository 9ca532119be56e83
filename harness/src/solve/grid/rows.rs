//! Finding a maze's rows in its file, under any header and between any separators.

use anyhow::{Result, ensure};

use super::{Document, tile};

/// One row of the grid: a symbol for each cell.
pub struct Row {
    pub line: usize,
    pub symbols: String,
}

impl Row {
    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }
}

type Line<'a> = (usize, &'a str);

/// The rows, and whether the file is a MovingAI map. Only rows that end in floor may be short.
pub fn split(document: &Document, walls: &str) -> Result<(Vec<Row>, bool)> {
    let numbered = (1..).zip(document.text.lines().flat_map(|line| line.split('\r')));
    let lines: Vec<Line> = numbered.filter(|(_, line)| !line.starts_with("```")).collect();
    let is_text = |(_, line): &&Line| is_words(line, walls) || line.trim().is_empty();
    let header = &lines[..lines.iter().take_while(is_text).count()];
    let field = |name: &str| {
        let value =
            |(_, line): &Line| line.trim().to_lowercase().strip_prefix(name)?.trim().parse().ok();
        header.iter().find_map(value)
    };
    let map_size: Option<(usize, usize)> = field("height").zip(field("width"));
    let map_line = lines.iter().position(|(_, line)| line.trim().eq_ignore_ascii_case("map"));
    let last_words = header.iter().rposition(|(_, line)| !line.trim().is_empty());
    let mut body =
        &lines[map_line.filter(|_| map_size.is_some()).or(last_words).map_or(0, |at| at + 1)..];

    let mut size = map_size;
    if let Some(first) = body.iter().position(|(_, line)| !line.trim().is_empty())
        && let Some(stated) = stated_size(body[first].1)
    {
        (size, body) = (Some(stated), &body[first + 1..]);
    }
    let rows =
        if has_space_for_floor(body) { drawn(document, body)? } else { listed(document, body)? };
    if let Some((height, width)) = size {
        let found = (rows.len(), rows.iter().map(Row::width).max().unwrap_or(0));
        ensure!(
            found == (height, width) || found == (width, height),
            "{} states a size of {height} by {width}, but holds {} rows of {} cells",
            document.name,
            found.0,
            found.1
        );
    }
    Ok((rows, map_size.is_some()))
}

/// Whether a line is a title or comment: it has a word, and most of it could not be cells.
fn is_words(line: &str, walls: &str) -> bool {
    let is_foreign = |&c: &char| !matches!(c, '0' | '1') && tile(c, walls, false).is_err();
    let symbols = line.chars().filter(|&c| !is_separator(c));
    let foreign = symbols.clone().filter(is_foreign);
    let digits = || line.split(is_separator).filter(|&field| matches!(plain(field), "0" | "1"));
    foreign.clone().any(char::is_alphabetic)
        && digits().count() < 2
        && 5 * foreign.count() >= 2 * symbols.count()
}

/// A line such as `5 7`, unless it could be a row of two cells.
fn stated_size(line: &str) -> Option<(usize, usize)> {
    let (rows, cols) = line.trim().split_once([' ', '\t', ',', 'x'])?;
    let size = (rows.parse().ok()?, cols.trim().parse().ok()?);
    line.contains(|digit| ('2'..='9').contains(&digit)).then_some(size)
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'' | '[' | ']')
}

/// Between `.` and `#`, spaces only set cells apart if they follow every cell or none.
fn has_space_for_floor(body: &[Line]) -> bool {
    let any_line = |test: fn(&str) -> bool| body.iter().any(|(_, line)| test(line.trim()));
    let is_packed = |line: &str| line.split(is_separator).any(|run| run.chars().nth(1).is_some());
    let is_table =
        ['0', '1', ',', ';'].iter().any(|&sign| body.iter().any(|(_, line)| line.contains(sign)));
    !is_table
        && (!any_line(|line| line.contains('.'))
            || any_line(|line| line.contains(' ')) && any_line(is_packed))
}

/// A field of a table, with `1.0` and the like written as one digit.
fn plain(field: &str) -> &str {
    match field.contains(['.', '+']).then(|| field.parse()) {
        Some(Ok(0.0f64)) => "0",
        Some(Ok(1.0)) => "1",
        _ => field,
    }
}

/// Rows whose separators mean nothing. They must all be as wide as the first.
fn listed(document: &Document, body: &[Line]) -> Result<Vec<Row>> {
    // Most rows have no separators, and searching for them a character at a time is slow.
    let is_cell: [bool; 256] =
        std::array::from_fn(|byte| byte < 128 && !is_separator(byte as u8 as char));
    let symbols = |text: &str| match text.bytes().all(|byte| is_cell[usize::from(byte)]) {
        true => plain(text).into(),
        false => text.split(is_separator).map(plain).collect(),
    };
    let row = |&(line, text): &Line| Row { line, symbols: symbols(text) };
    let rows: Vec<Row> = body.iter().map(row).filter(|row| !row.symbols.is_empty()).collect();
    let width = rows.first().map_or(0, Row::width);
    let Some(odd) = rows.iter().find(|row| row.width() != width) else { return Ok(rows) };
    let (found, first) = (odd.width(), rows[0].line);
    Err(document
        .error(odd.line, format!("this row has {found} cells, but line {first} has {width}")))
}

/// Rows in which a space is floor. Editors add and remove spaces at the ends of lines, so those
/// count only if all the lines are equally long.
fn drawn(document: &Document, body: &[Line]) -> Result<Vec<Row>> {
    let row = |&(line, text): &Line| Row { line, symbols: text.into() };
    let mut rows: Vec<Row> = body.iter().map(row).collect();
    let filled = || rows.iter().filter(|row| !row.symbols.trim().is_empty());
    let width = filled().next().map(Row::width);
    let is_even = filled().all(|row| Some(row.width()) == width);
    let is_padding =
        |row: &Row| row.symbols.trim().is_empty() && !(is_even && Some(row.width()) == width);
    rows.truncate(rows.iter().rposition(|row| !is_padding(row)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| is_padding(row)).count());
    if let Some(blank) = rows.iter().find(|row| is_padding(row)) {
        let cause = "this blank line could be a row of floor. Remove it, or fill it with `.`";
        return Err(document.error(blank.line, cause));
    }
    if !is_even {
        rows.iter_mut().for_each(|row| row.symbols.truncate(row.symbols.trim_end().len()));
    }
    Ok(rows)
}
