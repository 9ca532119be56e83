//! Naming our rule where the system's own words for it would puzzle a learner.

const NO_EFFECTS: &str = "A solver may not write files, start processes or use the network.";
const OWN_FILES: &str = "A solver has only the text files in or below its own folder that it \
                         names in a plain string.";

/// What the system says, and the rule that is behind it.
const RULES: [(&str, &str); 5] = [
    ("Function not implemented", NO_EFFECTS),
    ("No usable temporary directory", NO_EFFECTS),
    ("in name resolution", NO_EFFECTS),
    ("No such file or directory", OWN_FILES),
    ("Permission denied", OWN_FILES),
];

/// `reason`, and then the rule that it ran into, if any.
pub(crate) fn explain(reason: String) -> String {
    match RULES.iter().find(|(words, _)| reason.contains(words)) {
        Some((_, rule)) => format!("{reason}\n{rule}"),
        None => reason,
    }
}
