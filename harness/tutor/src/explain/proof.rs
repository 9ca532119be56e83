//! Finding the line: trying single edits until one passes the whole task.
//!
//! All the edits of a wave share one build. They are screened on the failing input and then on more
//! and more others. The likeliest that is left is built alone, and graded like any solver.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::SolvedCase;
use backtrack_model::report::{Cause, CauseKind, Failure, Verdict};
use backtrack_model::text::shorten;

use super::Inquiry;
use super::facts::{self, Fact, Lead};
use super::suspects::{self, Suspect};
use crate::code::Code;
use backtrack_grader::Error;
use backtrack_grader::LIGHT_WORK;
use backtrack_grader::language::probing::line_break;
use backtrack_grader::recording::{Detail, Probed, Record, Recording};

/// How many more inputs the edits that are left are tried on, in turn.
const SCREENS: [usize; 2] = [10, 80];
/// At most this many edits of a wave are graded on the whole task.
const MAX_PROOFS: usize = 3;
/// An edit has this many calls and turns of loops for a case, and more for each unit of its work.
const STEPS: usize = 2000;
const STEPS_PER_WORK: usize = 30;
const RECORDING: Recording = Recording { detail: Detail::Values, most_calls: 5000, edit: 0 };

/// A cause, and how to show it in a trace.
pub(crate) struct Located {
    pub cause: Cause,
    /// The index of the first faulty call, in a record of the failing input.
    pub call: Option<usize>,
    /// The variables whose changes are proved to be missing an undo.
    pub leaked: Vec<String>,
    /// Whether the input passes alone, and fails only after others.
    pub needs_earlier_calls: bool,
}

impl Inquiry<'_> {
    /// The line behind the `verdict` of `task` on the `failing` case.
    pub fn locate(
        &mut self,
        task: &TaskEntry,
        failing: &SolvedCase,
        verdict: Verdict,
    ) -> Result<Option<Located>, Error> {
        let language = self.source.language;
        let Some(syntax) = language.probing().syntax(self.source.root_text()) else {
            return Ok(None);
        };
        let code = Code::new(language, &syntax);
        let cases = self.grader.light_cases(self.exercise, task)?;
        let mut seen: Option<(Record, Option<Lead>)> = None;
        for wave in suspects::WAVES {
            let mut suspects = wave(&code, &code.used_by(task.name()));
            // What mended another task is likely to be the same mistake.
            suspects.splice(..0, self.proved.clone().map(|known| Suspect { rank: 0, ..known }));
            let edits = Vec::from_iter(suspects.iter().map(|suspect| suspect.edit.clone()));
            let mut probed = self.probed(&edits)?;
            if seen.is_none() {
                let record = probed.record(task, failing, RECORDING)?;
                // The record of a run that ends well shows nothing of the mistake.
                let record = if record.fault.is_some() || record.is_cut_off {
                    record
                } else {
                    Record::default()
                };
                let lead = facts::lead(&record, verdict).filter(|lead| lead.line > 0);
                seen = Some((record, lead));
            }
            if self.warnings.is_none() {
                self.warnings = Some(probed.warnings()?);
            }
            let (record, lead) = seen.as_ref().expect("it was recorded");
            let mut left = screened(&mut probed, task, failing, &cases, edits.len())?;
            suspects::rank(&mut left, &suspects, lead.as_ref().map(|lead| lead.line));
            let proved = self.first_proved(&mut probed, task, &suspects, left)?;
            if let Some(edit) = proved {
                let suspect = suspects.swap_remove(edit - 1);
                let mended = || probed.record(task, failing, Recording { edit, ..RECORDING });
                let located = self.described(&suspect, record, lead.as_ref(), mended)?;
                self.proved = Some(suspect);
                return Ok(Some(located));
            }
            self.watched = Some(probed);
        }
        let lead = seen.and_then(|(_, lead)| lead);
        // A call may have come from another file.
        let lead =
            lead.filter(|lead| self.source.files.len() == 1 || lead.kind == CauseKind::Underflow);
        Ok(lead.map(|Lead { fact, line, kind }| self.located(kind, line, Some(fact), false)))
    }

    /// The first of the edits that are `left` to pass the whole task.
    fn first_proved(
        &self,
        probed: &mut Probed,
        task: &TaskEntry,
        suspects: &[Suspect],
        mut left: Vec<usize>,
    ) -> Result<Option<usize>, Error> {
        for _ in 0..MAX_PROOFS {
            let Some((&edit, others)) = left.split_first() else { break };
            let Inquiry { grader, exercise, source, cancel, .. } = *self;
            let result =
                grader.grade_edited(exercise, task, source, &suspects[edit - 1].edit, cancel)?;
            left = match (result.verdict, result.failure) {
                (Verdict::Pass, _) => return Ok(Some(edit)),
                // The input that this edit fails is likely to catch others.
                (Verdict::WrongAnswer | Verdict::Crash, Some(Failure { input, .. }))
                    if !input.is_null() =>
                {
                    let case = task.solved(vec![task.case(&input.to_string())?])?;
                    probed.passing(task, &case, steps(task, &case), others)?
                }
                _ => others.to_vec(),
            };
        }
        Ok(None)
    }

    /// The proved `suspect`, with the sharpest fact that there is for it.
    fn described(
        &self,
        suspect: &Suspect,
        record: &Record,
        lead: Option<&Lead>,
        mended: impl FnOnce() -> Result<Record, Error>,
    ) -> Result<Located, Error> {
        let Suspect { kind, line, leaked, fact: from_code, .. } = suspect;
        let leak = facts::leak(record, leaked);
        let shows_code = leak.is_none() && !from_code.is_empty();
        let is_slip = leaked.is_empty() && from_code.is_empty();
        let crash = lead.filter(|lead| lead.line == *line);
        let telling = lead.filter(|lead| match lead.kind {
            CauseKind::NoProgress => is_slip,
            CauseKind::Underflow => is_slip && lead.line == *line,
            _ => false,
        });
        let (kind, fact) = match (leak, telling) {
            (Some(leak), _) => (*kind, Some(leak)),
            (_, Some(lead)) if *kind == CauseKind::BaseCase => (*kind, Some(lead.fact.clone())),
            (_, Some(lead)) => (lead.kind, Some(lead.fact.clone())),
            _ => (
                *kind,
                facts::first_difference(record, &mended()?).or(crash.map(|lead| lead.fact.clone())),
            ),
        };
        let mut located = self.located(kind, *line, fact, true);
        if shows_code {
            located.cause.fact.clone_from(from_code);
        }
        Ok(Located {
            leaked: leaked.clone(),
            needs_earlier_calls: record.calls.is_empty(),
            ..located
        })
    }

    fn located(&self, kind: CauseKind, line: usize, fact: Option<Fact>, proved: bool) -> Located {
        let file = self.source.root.file_name().unwrap_or_default().to_string_lossy().into();
        let text = self.source.root_text();
        let code = text.split(line_break(text)).nth(line.wrapping_sub(1)).unwrap_or_default();
        let (call, fact) = fact.map_or((None, String::new()), |fact| (Some(fact.call), fact.words));
        let cause = Cause { kind, file, line, code: shorten(code.trim(), 200), fact, proved };
        Located { cause, call, leaked: Vec::new(), needs_earlier_calls: false }
    }
}

/// Those of so many edits that pass the `failing` case and some of the other `cases`.
fn screened(
    probed: &mut Probed,
    task: &TaskEntry,
    failing: &SolvedCase,
    cases: &[SolvedCase],
    edits: usize,
) -> Result<Vec<usize>, Error> {
    let mut left = Vec::from_iter(0..=edits);
    for count in [0].into_iter().chain(SCREENS) {
        let spread = cases.iter().step_by((cases.len() / count.max(1)).max(1)).take(count);
        // The failing case comes last, since it may fail only after others.
        let screen = Vec::from_iter(spread.chain([failing]).cloned());
        left = probed.passing(task, &screen, steps(task, &screen), &left)?;
    }
    // If the code passes here as it was written, it fails by chance, and so might an edit pass.
    Ok(if left.first() == Some(&0) { Vec::new() } else { left })
}

fn steps(task: &TaskEntry, cases: &[SolvedCase]) -> usize {
    let most = 20 * LIGHT_WORK;
    let work = cases.iter().map(|one| task.work(&one.case, most).min(most)).max();
    STEPS + STEPS_PER_WORK * work.unwrap_or(0)
}
