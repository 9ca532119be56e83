//! Lists of things, typed as arguments or kept in a file.

use std::cell::RefCell;
use std::fmt::Display;
use std::path::Path;

use anyhow::ensure;
use backtrack_core::{Budget, GaveUp, tally};
use backtrack_model::text::short_line;

use super::{Document, Job, Style, read};

/// The longest list.
pub(crate) const MAX_ITEMS: usize = 100_000;
const MAX_MEBIBYTES: u64 = 16;

/// The file that `arguments` name, or standard input if there are none. `None` means that they are
/// the list itself. What looks like a file's name is never taken for that, even if it is mistyped.
pub(crate) fn file(arguments: &[String]) -> anyhow::Result<Option<Document>> {
    let path = match arguments {
        [] => Path::new("-"),
        [only] => Path::new(only),
        _ => return Ok(None),
    };
    let extension = path.extension().and_then(|extension| extension.to_str());
    let is_named_like_one =
        extension.is_some_and(|end| ["txt", "csv", "tsv"].contains(&&*end.to_lowercase()));
    let is_file = path == "-" || is_named_like_one || path.exists() && !path.is_dir();
    is_file.then(|| read(Some(path), MAX_MEBIBYTES)).transpose()
}

/// The arguments, with each range such as `1..5` written out.
pub(crate) fn spread(arguments: &[String]) -> anyhow::Result<Vec<String>> {
    let number = |text: &str| text.trim_start_matches('=').parse::<i64>().ok();
    let mut items = Vec::new();
    for argument in arguments {
        match argument.split_once("..").and_then(|(first, last)| number(first).zip(number(last))) {
            Some((first, last)) => {
                ensure!(first <= last, "{argument} is empty. Write {last}..{first}");
                items.extend((first..=last).take(MAX_ITEMS + 1).map(|item| item.to_string()));
            }
            None => items.push(argument.clone()),
        }
        ensure!(items.len() <= MAX_ITEMS, "there are over {MAX_ITEMS} items");
    }
    Ok(items)
}

/// Text from the command line, to be read as a file would be.
pub(crate) fn typed(text: String) -> Document {
    Document { name: "the command line".into(), text }
}

/// The items to arrange or choose from.
pub(crate) struct Things {
    /// Each item in turn, as its place among the different names.
    pub ranks: Vec<usize>,
    names: Vec<String>,
    /// What stands between two names on a line.
    separator: &'static str,
}

/// Yields each answer in turn, as ranks.
type Next<'a> = &'a mut dyn FnMut(&Budget) -> Result<Option<Vec<usize>>, GaveUp>;

impl Things {
    pub fn read(arguments: &[String]) -> anyhow::Result<Self> {
        if let Some(document) = file(arguments)? {
            return Self::listed(&document.text);
        }
        let items = spread(arguments)?;
        match &items[..] {
            [word] if items == arguments && !word.contains([',', ';', ' ', '\t', '\n']) => {
                Self::of_word(word)
            }
            _ => Self::listed(&items.join("\n")),
        }
    }

    /// The letters of a word, unless it was more likely meant as something else.
    fn of_word(word: &str) -> anyhow::Result<Self> {
        ensure!(
            word.parse::<i64>().is_err(),
            "{word} could be a size or some digits. Write 1..{word}, or put commas between the items"
        );
        ensure!(
            !word.contains(['.', '/', '\\']),
            "{word} is not a file or a range of numbers. Check it, or put commas between the items"
        );
        Self::new(word.chars().map(String::from), "")
    }

    /// Lines, commas, semicolons and tabs part the items. Spaces do so only if nothing else does.
    fn listed(text: &str) -> anyhow::Result<Self> {
        let text = text.trim();
        let text = text.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(text);
        let separators = ['\n', '\r', ',', ';', '\t'];
        let is_spaced = !text.contains(separators);
        let mut is_quoted = false;
        let fields = text.split(|c| {
            is_quoted = (is_quoted != (c == '"')) && c != '\n';
            !is_quoted && (separators.contains(&c) || is_spaced && c == ' ')
        });
        let items =
            fields.map(|field| field.trim().trim_matches('"')).filter(|item| !item.is_empty());
        Self::new(items.map(String::from), " ")
    }

    fn new(items: impl Iterator<Item = String>, separator: &'static str) -> anyhow::Result<Self> {
        let items: Vec<String> = items.take(MAX_ITEMS + 1).collect();
        ensure!(!items.is_empty(), "there are no items. List them, as in `a b c` or `1..5`");
        ensure!(items.len() <= MAX_ITEMS, "there are over {MAX_ITEMS} items");
        // Numbers go in order of size, which their text does not.
        let key = |item: &String| (item.parse::<i64>().ok(), item.clone());
        let (keys, _) = tally(items.iter().map(key));
        let ranks =
            items.iter().map(key).map(|key| keys.partition_point(|other| *other < key)).collect();
        let has_spaces = !separator.is_empty() && items.iter().any(|item| item.contains(' '));
        let names = keys.into_iter().map(|(_, name)| name).collect();
        Ok(Self { ranks, names, separator: if has_spaces { ", " } else { separator } })
    }

    /// Gives `job` the answers that `next` yields, or their `count`.
    pub fn answer<N: Display>(
        &self,
        job: &Job,
        next: Next,
        count: impl FnOnce(&Budget) -> Result<N, GaveUp>,
    ) -> anyhow::Result<()> {
        let shown: Vec<String> =
            self.names.iter().map(|name| short_line(name, usize::MAX)).collect();
        let style = Style::<Vec<usize>> {
            line: &|ranks, line| {
                for (place, &rank) in ranks.iter().enumerate() {
                    *line += if place > 0 { self.separator } else { "" };
                    *line += &shown[rank];
                }
            },
            json: &|ranks| ranks.iter().map(|&rank| self.names[rank].as_str()).collect(),
            draw: &|_| None,
        };
        let next = RefCell::new(next);
        let next = |budget: &Budget| next.borrow_mut()(budget);
        job.answer(&style, next, next, count)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::testing::{config, soup};

    fn items(things: &Things) -> Vec<&str> {
        things.ranks.iter().map(|&rank| things.names[rank].as_str()).collect()
    }

    #[test]
    fn every_layout_gives_the_same_items() {
        for text in ["\"x y\" 10 9", "[x y, 10, 9]", "x y;\r\n\r\n\"10\"\r\n 9\r\n"] {
            let things = Things::listed(text).unwrap();
            assert_eq!(
                (items(&things), &things.ranks[..]),
                (vec!["x y", "10", "9"], &[0, 2, 1][..]),
                "{text}"
            );
        }
        assert_eq!(
            items(&Things::read(&["-1..1".into(), "5".into()]).unwrap()),
            ["-1", "0", "1", "5"]
        );
        assert_eq!(items(&Things::of_word("aé").unwrap()), ["a", "é"]);
    }

    #[test]
    fn doubtful_and_endless_lists_are_refused() {
        for argument in
            ["26", "1..9000000000000", "5..1", "a..e", "mistyped.txt", "mistyped.dat", "no/file"]
        {
            assert!(Things::read(&[argument.into()]).is_err(), "{argument}");
        }
    }

    proptest! {
        #![proptest_config(config(2000))]

        #[test]
        fn no_letter_is_lost(text in soup("aaé[]\",; \n\r")) {
            let kept = Things::listed(&text).map_or(String::new(), |things| items(&things).concat());
            prop_assert!(kept.matches(char::is_alphabetic).eq(text.matches(char::is_alphabetic)));
        }
    }
}
