//! The names that Canvas and Moodle give to what they export.

/// A name with a platform's prefix, in parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export<'a> {
    pub learner: String,
    /// Canvas's user id or Moodle's participant id.
    pub id: &'a str,
    /// Canvas numbers its attachments in the order of their upload.
    pub attachment: Option<u64>,
    /// The name that the learner gave.
    pub own: &'a str,
}

impl<'a> Export<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// `<Full name>_<participant id>_assignsubmission_<plugin>[_<file>]`
    fn moodle(name: &'a str) -> Option<Self> {
        let (who, rest) = name.split_once("_assignsubmission_")?;
        let (learner, id) = who.rsplit_once('_')?;
        let own = rest.split_once('_').map_or("", |(_, file)| file);
        Some(Self { learner: learner.into(), id, attachment: None, own })
    }

    /// `<name>_[LATE_]<user id>_` or `[LATE_]anon_<id>_`, and then `<attachment id>_<file>`,
    /// `text.html` or `link.html`.
    fn canvas(name: &'a str) -> Option<Self> {
        let is_number =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let parts: Vec<&str> = name.split('_').collect();
        let at = (1..parts.len()).find(|&at| {
            let is_id = is_number(parts[at]) || parts[at - 1] == "anon";
            match parts[at + 1..] {
                ["text.html" | "link.html"] => is_id,
                [attachment, _, ..] => is_id && is_number(attachment),
                _ => false,
            }
        })?;
        let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let (attachment, own) = (parts[at + 1].parse().ok(), name.splitn(at + 3, '_').last()?);
        Some(Self { learner: who.join("_"), id: parts[at], attachment, own })
    }
}

/// `name` without what an export added to its front.
pub fn own(name: &str) -> &str {
    Export::of(name).map_or(name, |export| export.own)
}
