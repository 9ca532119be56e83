//! What the name of a file or folder says: what it holds, which exercise, and whose it is.
//!
//! A name is personal if something is left of it without the words that anybody might use. So
//! `hw3_final` is nobody's, and `hw3_s1001_final` is `s1001`'s.

use std::collections::BTreeSet;
use std::ops::Range;

use backtrack_grader::Language;
use backtrack_model::exercise::Catalog;

/// Exercises, by name.
pub type Exercises = BTreeSet<&'static str>;

const ARCHIVES: &str = "zip tar gz tgz 7z rar bz2 tbz2 xz txz zst lz lzma z zipx";
/// Words for a piece of work, or a part of one.
const PARTS: &str = "hw homework assignment assign asg lab pset ps project proj exercise exercises \
    ex problem problems prob question q task tasks part week unit code src source lib main bin app \
    program script notebook untitled solution solutions sol soln solver solvers solve answer answers \
    work workspace my files folder archive export download downloads repo master recursion backtrack \
    backtracking rust rs python py test tests xtask examples util utils helper helpers common docs \
    report writeup notes readme screenshot screenshots output outputs input inputs data image images img \
    pictures figures plots scans assets resources results build dist out";
/// Words for one of several tries.
const ATTEMPTS: &str = "attempt try v ver version rev revised revision draft final old older new \
    newer latest last first second third copy backup bak orig original previous fix fixed updated \
    resubmit resubmission redo scratch temp tmp wip broken working alt recursive iterative";
/// Words for what the instructor made.
const HANDOUTS: &str = "starter template skeleton handout model reference instructions syllabus rubric \
    roster grades gradebook index";
/// Words for a part of a class, whose learners are in no other part.
const SECTIONS: &str = "section sec sect cohort period tutorial recitation";
/// Other words for many learners' work.
const COLLECTIONS: &str = "submissions students learners class late";

pub fn every_exercise(catalog: Catalog) -> Exercises {
    catalog.iter().map(|exercise| exercise.name).collect()
}

/// The end of a name, in lower case. Windows hides the `.txt` that its editor adds to a source.
pub fn extension(name: &str) -> String {
    let name = name.to_lowercase();
    let mut ends = name.rsplit('.').take(name.matches('.').count());
    match (ends.next(), ends.next()) {
        (Some("txt"), Some(end)) if is_of_source(end) => end.into(),
        (end, _) => end.unwrap_or_default().into(),
    }
}

pub fn is_archive(name: &str) -> bool {
    is_among(ARCHIVES, &extension(name))
}

pub fn is_source(name: &str) -> bool {
    is_of_source(&extension(name))
}

fn is_of_source(extension: &str) -> bool {
    let mut known = Language::ALL.into_iter().map(Language::extension).chain(["ipynb"]);
    known.any(|known| known.eq_ignore_ascii_case(extension))
}

/// `name` without the extensions of sources, archives and text.
pub fn stem(name: &str) -> &str {
    let is_known = |end| is_of_source(end) || is_among(ARCHIVES, end) || is_among("txt", end);
    let mut stem = name;
    while let Some((rest, _)) =
        stem.rsplit_once('.').filter(|&(_, end)| is_known(end) && end.len() > 1)
    {
        stem = rest;
    }
    stem
}

/// `name` without its extensions. A folder or archive may have dots in its own.
pub fn stem_of(name: &str, is_container: bool) -> &str {
    match is_container || is_source(name) {
        true => stem(name),
        false => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
    }
}

/// The exercises that `name` mentions, and where. `rat_in_maze` does not mention `maze`.
pub fn mentions(catalog: Catalog, name: &str) -> Vec<(&'static str, Range<usize>)> {
    const MOST_WORDS: usize = 4;
    let (words, mut found) = (words(name), Vec::<(_, Range<usize>)>::new());
    for (at, first) in words.iter().enumerate() {
        if found.last().is_none_or(|(_, earlier)| earlier.end <= first.start) {
            found.extend(words[at..].iter().take(MOST_WORDS).find_map(|last| {
                let place = first.start..last.end;
                Some((exercise_called(catalog, &name[place.clone()])?, place))
            }));
        }
    }
    found
}

/// The exercise whose name is the whole of `stem`.
pub fn exercise_called(catalog: Catalog, stem: &str) -> Option<&'static str> {
    let letters = || stem.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    let mut names = catalog.iter().map(|exercise| exercise.name);
    names.find(|name| name.chars().filter(|&c| c != '-').eq(letters()))
}

/// The part of `stem` that may say whose it is. Only the exercises that it `holds` count as
/// anybody's words, because somebody may be called Maze.
pub fn personal<'a>(catalog: Catalog, stem: &'a str, holds: &Exercises) -> Option<&'a str> {
    let mut common = mentions(catalog, stem);
    common.retain(|(exercise, _)| holds.contains(exercise));
    let held = || catalog.iter().filter(|one| holds.contains(one.name));
    let titles: String = held().map(|one| format!(" {} {}", one.name, one.title())).collect();
    let titles = titles.to_lowercase().replace('-', " ");

    let (words, mut follows_common) = (words(stem), false);
    let is_own = |place: &&Range<usize>| {
        let word = stem[(*place).clone()].to_lowercase();
        if word.starts_with(|letter: char| letter.is_ascii_digit()) {
            let is_counter = std::mem::take(&mut follows_common) && word.len() <= 2;
            let is_copy = stem[..place.start].ends_with('(') && word.len() <= 2;
            return !is_counter && !is_copy && !is_in_date(stem, place.start);
        }
        // The `Main` of `McMain` is no word of its own.
        let is_surname = !follows_common
            && ["Mc", "Mac", "De", "La", "Le"]
                .iter()
                .any(|start| stem[..place.start].ends_with(start));
        follows_common = common.iter().any(|(_, mention)| mention.contains(&place.start))
            || !is_surname && [PARTS, ATTEMPTS, HANDOUTS].iter().any(|list| is_among(list, &word))
            || held().flat_map(|one| one.tasks()).any(|task| task.name() == word)
            || word.len() > 3 && titles.contains(&format!(" {}", word.trim_end_matches('s')));
        // `submission` is anybody's, but `submission2` is somebody's.
        !follows_common && word != "submission"
    };
    let own: Vec<_> = words.iter().filter(is_own).collect();
    let (first, last) = (*own.first()?, *own.last()?);
    let start = if words.first() == Some(first) { 0 } else { first.start };
    Some(&stem[start..if words.last() == Some(last) { stem.len() } else { last.end }])
}

/// Whether `name` is built like `s1001` or `student7`.
pub fn is_id(name: &str) -> bool {
    let is_year = |word: &str| word.len() == 4 && word.starts_with("20");
    let digits = name.split(|letter: char| !letter.is_ascii_digit());
    digits.filter(|word| !is_year(word)).any(|word| word.len() >= 4)
        || says(name, "student learner")
}

/// Whether `name` marks a try, as `old` and `v2` do.
pub fn is_attempt(name: &str) -> bool {
    says(name, ATTEMPTS)
}

pub fn is_handout(name: &str) -> bool {
    says(name, HANDOUTS)
}

pub fn is_section(name: &str) -> bool {
    let is_lettered = |rest: &str| rest.len() == 1;
    says(name, SECTIONS) || name.strip_prefix("section").is_some_and(is_lettered)
}

/// Whether `name` is one for many learners' work.
pub fn is_collection(name: &str) -> bool {
    is_section(name) || says(name, COLLECTIONS)
}

/// Whether one of the words of `name` is in the spaced `list`.
pub fn says(name: &str, list: &str) -> bool {
    words(name).into_iter().any(|word| is_among(list, &name[word]))
}

/// Whether `whole` has `part` in it, between separators.
pub fn has_part(whole: &str, part: &str) -> bool {
    whole.match_indices(part).any(|(at, _)| {
        !whole[..at].ends_with(char::is_alphanumeric)
            && !whole[at + part.len()..].starts_with(char::is_alphanumeric)
    })
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The places of the runs of letters and of digits. A capital after a small letter starts another.
pub fn words(name: &str) -> Vec<Range<usize>> {
    let (mut words, mut before) = (Vec::<Range<usize>>::new(), ' ');
    for (at, letter) in name.char_indices() {
        let goes_on = before.is_alphanumeric()
            && before.is_numeric() == letter.is_numeric()
            && !(before.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.end = at + letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
        before = letter;
    }
    words
}

/// Whether `at` is in a date such as `2026-01-04`, or in the time that follows it.
fn is_in_date(name: &str, at: usize) -> bool {
    const DATE: &[u8] = b"20dd-dd-dd-dd-dd-dd";
    (at.saturating_sub(DATE.len())..=at).any(|start| {
        let fits = |&(&shape, &byte): &(&u8, &u8)| match shape {
            b'd' => byte.is_ascii_digit(),
            b'-' => b"-_. ".contains(&byte),
            _ => shape == byte,
        };
        let length = DATE.iter().zip(&name.as_bytes()[start..]).take_while(fits).count();
        length >= "2026-01-04".len() && at + 1 < start + length
    })
}
