//! The names that Canvas, Moodle and Brightspace give to what they export.

/// A name with a platform's prefix, in parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export<'a> {
    pub learner: String,
    /// The platform's id for the learner.
    pub id: &'a str,
    /// Canvas numbers its attachments in the order of their upload.
    pub attachment: Option<u64>,
    /// Brightspace's time of submission, as a number that grows with it.
    pub time: Option<u64>,
    /// The name that the learner gave.
    pub own: &'a str,
}

impl<'a> Export<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::brightspace(name)).or_else(|| Self::canvas(name))
    }

    /// `<Full name>_<participant id>_assignsubmission_<plugin>[_<file>]`
    fn moodle(name: &'a str) -> Option<Self> {
        let (who, rest) = name.split_once("_assignsubmission_")?;
        let (learner, id) = who.rsplit_once('_')?;
        let own = rest.split_once('_').map_or("", |(_, file)| file);
        Some(Self { learner: learner.into(), id, attachment: None, time: None, own })
    }

    /// `<user id>-<assignment id> - <Full name> - <date and time>[ - <file>]`
    fn brightspace(name: &'a str) -> Option<Self> {
        let (ids, rest) = name.split_once(" - ")?;
        let (id, _) = ids.split_once('-').filter(|&(a, b)| is_number(a) && is_number(b))?;
        let (learner, rest) = rest.split_once(" - ")?;
        let (date, own) = rest.split_once(" - ").unwrap_or((rest, ""));
        let numbers =
            date.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        let (time, is_date) = (minutes(date), date.contains(' ') && numbers.count() >= 3);
        // A date that is not understood keeps attempts apart, and puts none first.
        let own = if time.is_some() { own } else { rest };
        is_date.then(|| Self { learner: learner.into(), id, attachment: None, time, own })
    }

    /// `<name>_[LATE_]<user id>_` or `[LATE_]anon_<id>_`, and then `<attachment id>_<file>`,
    /// `text.html` or `link.html`. A quiz has `<name><user id>_question_<question id>_` instead.
    fn canvas(name: &'a str) -> Option<Self> {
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
        let who = who.join("_");
        let quizzed = who.strip_suffix("_question").and_then(|user| {
            let learner = user.trim_end_matches(|letter: char| letter.is_ascii_digit());
            let id = name.get(learner.len()..user.len()).filter(|id| is_number(id))?;
            // Canvas drops every letter that is not ASCII, which may be all of them.
            Some((if learner.contains(char::is_alphabetic) { learner } else { id }, id))
        });
        let (learner, id) = quizzed.unwrap_or((&who, parts[at]));
        Some(Self { learner: learner.into(), id, attachment, time: None, own })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number that puts times such as `Jan 2, 2026 905 PM` in order.
fn minutes(date: &str) -> Option<u64> {
    const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    let [month, day, year, clock, half] = Vec::from_iter(date.split_whitespace())[..] else {
        return None;
    };
    let number = |text: &str| text.trim_end_matches(',').parse::<u16>().ok().map(u64::from);
    let month = MONTHS.split(' ').position(|name| month.starts_with(name))? as u64;
    let half = ["AM", "PM"].iter().position(|&name| half == name)? as u64;
    let (days, clock) = ((number(year)? * 12 + month) * 31 + number(day)?, number(clock)?);
    Some(((days * 2 + half) * 12 + clock / 100 % 12) * 60 + clock % 100)
}

/// `name` without what an export added to its front.
pub fn own(name: &str) -> &str {
    Export::of(name).map_or(name, |export| export.own)
}
