//! Which of two copies is the later. Only a browser's or a platform's own numbering tells: a
//! learner's `2` or `final` may as well mark a scratch file.

use super::exports::Export;
use super::names;

/// Canvas numbers seven repeats of a name, and then gives each a UUID.
const UUID_RANK: u64 = 100;
const UUID_GROUPS: [usize; 5] = [8, 4, 4, 4, 12];

/// A path, apart from the numbers that copying and uploading added.
#[derive(Debug, Clone)]
pub struct Numbered {
    /// The names as the learner gave them.
    pub path: Vec<String>,
    numbers: Vec<u64>,
}

impl Numbered {
    /// Splits a `path` that belongs to the learner with this `id`.
    pub fn of(path: &[String], id: Option<&str>) -> Self {
        let (mut names, mut numbers) = (Vec::new(), Vec::new());
        for name in path {
            let export = Export::of(name).filter(|export| Some(export.id) == id);
            let attachment = export.as_ref().and_then(|export| export.attachment);
            let order = attachment.or(export.as_ref().and_then(|export| export.time));
            let name = export.map_or(&**name, |export| export.own);
            let (name, upload) = match attachment {
                Some(_) => without_canvas_number(name),
                None => (name.to_owned(), 0),
            };
            let (name, download) = without_browser_number(&name);
            names.push(name);
            numbers.extend([order.unwrap_or(0), upload, download]);
        }
        Self { path: names, numbers }
    }

    /// The last name of its path.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Whether `other` is, or is in, a copy of this path, and every number says that it came later.
    pub fn is_before(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&String, &String)| a.eq_ignore_ascii_case(b);
        self.path.len() <= other.path.len()
            && self.path.iter().zip(&other.path).all(is_same)
            && !other.numbers.starts_with(&self.numbers)
            && self.numbers.iter().zip(&other.numbers).all(|(own, others)| own <= others)
    }
}

/// `a (2).py` and `a(2).py` are `a.py` and 2.
pub fn without_browser_number(name: &str) -> (String, u64) {
    without(name, |stem| {
        let (rest, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
        Some((rest.trim_end(), small_number(number)?))
    })
}

/// `a-2.py` is `a.py` and 2.
pub fn without_canvas_number(name: &str) -> (String, u64) {
    without(name, canvas_suffix)
}

/// `name` without a numbered `suffix`, which may stand before any of its extensions, and its number.
fn without(name: &str, suffix: fn(&str) -> Option<(&str, u64)>) -> (String, u64) {
    let ends = [names::stem(name).len(), name.rfind('.').unwrap_or(name.len()), name.len()];
    let found = ends.into_iter().find_map(|end| {
        let (stem, number) = suffix(&name[..end])?;
        Some((format!("{stem}{}", &name[end..]), number))
    });
    found.unwrap_or_else(|| (name.into(), 0))
}

/// `-1`, or `-` and a UUID.
fn canvas_suffix(stem: &str) -> Option<(&str, u64)> {
    let before_uuid = UUID_GROUPS.iter().rev().try_fold(stem, |stem, &length| {
        let (rest, group) = stem.rsplit_once('-')?;
        (group.len() == length && group.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then_some(rest)
    });
    let (rest, last) = stem.rsplit_once('-')?;
    before_uuid.map(|rest| (rest, UUID_RANK)).or_else(|| Some((rest, small_number(last)?)))
}

/// A longer number is an id or a year.
fn small_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| text.len() <= 2)
}
