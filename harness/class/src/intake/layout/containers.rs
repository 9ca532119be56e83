//! Folders and archives that are each a learner's.

use std::collections::BTreeSet;

use anyhow::Result;

use super::survey::Surveyed;
use super::{Divided, Level};
use crate::intake::{names, numbering};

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
    let mut known = signed.clone();
    for one in items {
        let signature = signed.iter().find(|name| {
            one.personal().map_or_else(|| names::has_part(one.stem(), name), |own| own == *name)
        });
        let name = signature.map_or(one.stem(), String::as_str).to_owned();
        divided.give(one.item, level.owner(&name));
        known.insert(name);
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
