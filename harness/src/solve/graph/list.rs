//! Lists of edges: two names a line, as `tsort`, NetworkX and spreadsheets write them.
//!
//! | Line | Meaning |
//! |---|---|
//! | `a b`, `a,b`, `a;b`, or with a tab | an edge |
//! | `a a` | a vertex and no edge, as in `tsort` |
//! | `a -> b -> c`, `a -- b` | edges that say whether they have a direction |
//! | `a b 2.5`, `a b {…}` | an edge, whose weight or attributes are skipped |
//! | `a b c d` | two edges, as in `tsort` |
//! | `source,target,…` at the top | a header that says which columns hold the names |
//!
//! A line that could mean two things is refused.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};

use super::builder::Builder;
use super::first_line::FirstLine;
use super::{NamedGraph, at_line, is_number, lines, quoted};

/// The first of these that most of the opening lines hold is the file's. The last resort is blanks.
const SEPARATORS: [&str; 5] = ["->", " -- ", "\t", ";", ","];
/// How many lines are looked at to choose a separator, and to find a header or a title.
const OPENING: usize = 20;
const HEADERS: [[&str; 2]; 11] = [
    ["source", "target"],
    ["source", "destination"],
    ["src", "dst"],
    ["src", "dest"],
    ["from", "to"],
    ["fromnodeid", "tonodeid"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["id1", "id2"],
    ["parent", "child"],
    ["before", "after"],
];

type Fields<'a> = Vec<Cow<'a, str>>;

pub fn read(text: &str, pairs_are_directed: bool) -> Result<NamedGraph> {
    let rows = lines(text).filter(|(_, line)| !is_empty_row(line));
    let separator = SEPARATORS.into_iter().find(|separator| {
        let opening = rows.clone().take(OPENING);
        2 * opening.clone().filter(|(_, line)| line.contains(separator)).count() > opening.count()
    });
    let (builder, first_line) = (Builder::new(text), FirstLine::default());
    let mut list = List { separator, columns: None, width: 0, weighted: None, builder, first_line };
    let opening: Vec<_> = rows.clone().take(OPENING).map(|(_, line)| list.fields(line)).collect();
    let header = opening.iter().take(4).position(|fields| header_columns(fields).is_some());
    // Only lines that cannot be edges, such as a title, may come before a header.
    let header = header.filter(|&header| opening[..header].iter().all(|fields| fields.len() < 2));
    list.columns = header.and_then(|header| header_columns(&opening[header]));
    list.width = header.map_or(0, |header| opening[header].len());

    let mut fields = Vec::new();
    for (number, line) in rows.clone().skip(header.map_or(0, |header| header + 1)) {
        at_line(number, list.split(line, &mut fields).and_then(|()| list.add(&mut fields)))?;
    }
    if let Some((number, line)) = rows.clone().nth(header.unwrap_or(0)) {
        let (List { builder, first_line, .. }, fields) = (&list, list.fields(line));
        let checked = match header {
            Some(_) => FirstLine::check_is_a_header(line, &fields, builder),
            None if list.has_arrows() => Ok(()),
            None => first_line.check_is_an_edge(line, &fields, builder),
        };
        at_line(number, checked)?;
    }
    list.builder.finish(separator == Some("->") || separator != Some(" -- ") && pairs_are_directed)
}

/// The columns that hold an edge's two ends, if these fields are a header.
fn header_columns(fields: &Fields) -> Option<[usize; 2]> {
    let plain = |field: &str| field.to_ascii_lowercase().replace([' ', '_'], "");
    let column = |wanted| fields.iter().position(|field| plain(field) == wanted);
    HEADERS.into_iter().find_map(|[from, to]| Some([column(from)?, column(to)?]))
}

/// Whether a line is what a spreadsheet writes for a row with nothing in it.
fn is_empty_row(line: &str) -> bool {
    let mut fields = line.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    fields.all(|field| matches!(field, "" | "\"\""))
}

struct List<'a> {
    separator: Option<&'static str>,
    /// The columns of an edge's two ends, if a header gave them.
    columns: Option<[usize; 2]>,
    /// The number of columns in the header.
    width: usize,
    /// Whether the first edge had a weight.
    weighted: Option<bool>,
    builder: Builder<'a>,
    first_line: FirstLine,
}

impl<'a> List<'a> {
    fn has_arrows(&self) -> bool {
        matches!(self.separator, Some("->" | " -- "))
    }

    fn add(&mut self, fields: &mut Fields<'a>) -> Result<()> {
        if let Some(columns) = self.columns {
            ensure!(
                fields.iter().skip(self.width).all(|field| is_number(field)),
                "this line has more fields than the header. Put a name that holds the separator in double quotes"
            );
            *fields = columns.map(|column| fields.get(column).cloned().unwrap_or_default()).into();
        } else if let Some(arrow @ ("->" | " -- ")) = self.separator {
            ensure!(
                fields.len() > 1,
                "this line has no `{}` between two names. Start it with # to skip it",
                arrow.trim()
            );
        } else {
            let weighted = fields.len() == 3 && is_number(&fields[2]);
            ensure!(
                *self.weighted.get_or_insert(weighted) == weighted,
                "this line has {} fields, unlike the first. Give one edge a line, all with a weight or none",
                fields.len()
            );
            fields.truncate(fields.len() - usize::from(weighted));
            ensure!(
                fields.len() > 1,
                "an edge needs two names, but this is only {}. Write the name twice for a vertex with no edge, or start the line with # to skip it",
                quoted(&fields.concat())
            );
            let are_pairs = self.separator.is_none() && fields.len().is_multiple_of(2);
            ensure!(
                fields.len() == 2 || are_pairs && !is_number(&fields[2]),
                "an edge is two names, but this line has {} fields. Put a name with blanks in double quotes, name the columns in a first line such as `source,target,label`, or start the line with # to skip it",
                fields.len()
            );
        }
        let (mut previous, chained) = (None, self.has_arrows());
        for name in fields.drain(..) {
            ensure!(!name.is_empty(), "the name of a vertex is missing");
            let vertex = self.builder.named(name)?;
            self.first_line.meet(vertex);
            if let Some(from) = previous.filter(|&from| chained || from != vertex) {
                self.builder.join(&[from], &[vertex])?;
            }
            previous = (chained || previous.is_none()).then_some(vertex);
        }
        self.first_line.end_line();
        Ok(())
    }

    /// The fields of a line, or as many as can be read.
    fn fields(&self, line: &'a str) -> Fields<'a> {
        let mut fields = Vec::new();
        self.split(line, &mut fields).ok();
        fields
    }

    /// Appends the fields of a line, without empty ones at its end.
    fn split(&self, mut rest: &'a str, fields: &mut Fields<'a>) -> Result<()> {
        if self.has_arrows() {
            rest = rest.trim_end_matches(';');
        }
        let begins_remark = |rest: &str| rest.starts_with(['{', '#']);
        while !(rest.is_empty() || fields.len() >= 2 && begins_remark(rest)) {
            let inside = rest.starts_with('"').then(|| unquote(&mut rest)).transpose()?;
            let (field, after) = match self.separator {
                Some(separator @ ("->" | " -- ")) => rest.split_once(separator),
                Some(separator) => rest.split_once(char::from(separator.as_bytes()[0])),
                None => rest.split_once(char::is_whitespace),
            }
            .unwrap_or((rest, ""));
            let field = field.trim_end();
            if self.has_arrows() && field.contains(['{', '}', '[', ']']) {
                bail!("this looks like DOT, which must start with `digraph {{` or `graph {{`");
            }
            ensure!(
                inside.is_none() || field.is_empty(),
                "{} follows a quoted name",
                quoted(field)
            );
            fields.push(inside.unwrap_or(field.into()));
            rest = after.trim_start_matches(|c: char| {
                c.is_whitespace() && (c != '\t' || self.columns.is_none())
            });
        }
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        Ok(())
    }
}

/// Takes a quoted name off the front of `rest`. Inside it, two quotation marks stand for one.
fn unquote<'a>(rest: &mut &'a str) -> Result<Cow<'a, str>> {
    let mut name = Cow::Borrowed("");
    loop {
        let piece;
        (piece, *rest) = rest[1..].split_once('"').context("a quotation mark is never closed")?;
        name += piece;
        if !rest.starts_with('"') {
            return Ok(name);
        }
        name += "\"";
    }
}
