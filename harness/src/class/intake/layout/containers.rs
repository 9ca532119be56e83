//! Folders and archives that are each a learner's, and the few that share one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::survey::{Surveyed, are_rivals};
use super::{Divided, Level};
use crate::class::intake::{names, numbering};

/// Gives each of `items` to a learner, who may be one who `signed` a loose file. Returns the names
/// of both kinds.
pub fn give(
    items: Vec<Surveyed>,
    signed: BTreeSet<String>,
    level: &Level,
    divided: &mut Divided,
) -> Result<BTreeSet<String>> {
    if let Some(why) = confusion(&items, &signed) {
        return Err(level.stop(&why, &["{learner}"]));
    }
    // Cloned repositories come as `factorial-ann` and `hanoi-ann`.
    let mut clones: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for one in items {
        clones.entry(one.without_exercise().map(str::to_owned)).or_default().push(one);
    }
    let mut known = signed.clone();
    for (shared, items) in clones {
        let is_one = items.len() > 1 && !are_rivals(items.iter().map(|one| &one.holding));
        for one in items {
            let signature = signed.iter().find(|name| {
                one.personal().map_or_else(|| names::has_part(one.stem(), name), |own| own == *name)
            });
            let name = shared
                .as_deref()
                .filter(|_| is_one)
                .or(signature.map(String::as_str))
                .unwrap_or(one.stem())
                .to_owned();
            divided.give(one.item, level.owner(&name));
            known.insert(name);
        }
    }
    Ok(known)
}

/// `ann (1).zip` or `ann_v2.zip` beside `ann.zip` may be her second try, or a second Ann's first.
/// So may `ann_lee.zip` beside `ann.py`.
fn confusion(items: &[Surveyed], signed: &BTreeSet<String>) -> Option<String> {
    let stems: BTreeSet<_> = items.iter().map(Surveyed::stem).collect();
    items.iter().find_map(|one| {
        let (own, (unnumbered, _)) =
            (one.personal()?, numbering::without_browser_number(one.stem()));
        let is_retry = one.item.is_archive() && names::is_attempt(one.stem());
        let base = if is_retry { own } else { &unnumbered };
        let shorter = || signed.iter().find(|&name| name != own && names::has_part(own, name));
        let twin = (base != one.stem() && stems.contains(base))
            .then_some(base)
            .or_else(|| shorter().map(String::as_str))?;
        Some(format!("{twin} and {} may be one learner's or two's", one.item.name))
    })
}
