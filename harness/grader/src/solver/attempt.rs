//! One process of a solver, from its start to its first failure.
//!
//! All the requests are sent at once and the answers are judged as they arrive, so a case costs no
//! round trip. The case that is waiting is always the first one without an answer.

use std::io::Write;
use std::mem;
use std::process::ExitStatus;

use backtrack_model::oracle::{OracleError, SolvedCase};
use backtrack_model::report::Verdict;
use backtrack_sandbox::process::{self, Caps, Ending, Event, Process, Usage};

use super::printed::Printed;
use super::reply::{self, Reply};
use super::{Built, Fault, Form, Heard, Session};
use crate::error::Error;
use crate::language::{self, LastWords, Loading, Stop, Symptom};
use crate::limits::Overrun;

/// The longest answer. No task's right answer comes near it.
const MAX_ANSWER_BYTES: usize = 16 << 20;
/// Threads use up the machine's process ids, and root obeys no limit on them.
const MAX_THREADS: u64 = 256;
/// The line with which our runners ask for the requests.
const READY: &[u8] = b"the runner is ready";

/// Is offered each line of output first.
pub(super) type Listener<'a> = &'a mut dyn FnMut(&[u8]) -> Heard;

/// How a process went, whoever is to blame.
pub(super) enum Attempted {
    Passed,
    Failed(Fault),
    /// It failed before its runner was ready, and so before it was sent any request.
    NeverReady(Fault),
}

/// Why an attempt ends early.
enum Halt {
    /// The solver failed, with this answer if it gave one.
    Solver(Stop, Option<String>),
    /// The problem could not judge an answer.
    Problem(OracleError),
}

struct Attempt<'a> {
    session: Session<'a>,
    cases: &'a [SolvedCase],
    listener: Listener<'a>,
    /// Whether it is one of our runners, and not a command.
    has_runner: bool,
    is_ready: bool,
    /// The runner's loading of the solver, until that has ended.
    loading: Option<&'static Loading>,
    prefix: &'static str,
    answered: usize,
    printing: Printed,
    last_words: LastWords,
    /// The line of standard output that has not ended yet.
    unfinished: Vec<u8>,
    usage: Usage,
    /// The usage when the waiting case began, once a tick has seen it.
    case_start: Option<Usage>,
}

/// A listener that takes nothing.
pub(super) fn ignore(_: &[u8]) -> Heard {
    Heard::Other
}

/// Runs `cases` in a new process. It is an error if that is killed or stopped from outside.
pub(super) fn run(
    session: Session,
    cases: &[SolvedCase],
    listener: Listener,
) -> Result<Attempted, Error> {
    let Session { program, limits, .. } = session;
    let has_runner = program.language().is_some();
    let mut attempt = Attempt {
        session,
        cases,
        listener,
        has_runner,
        is_ready: !has_runner,
        loading: program.language().and_then(|language| language.runtime().loading()),
        prefix: program.built().map_or("", |built| built.runnable.prefix(session.task.name())),
        answered: 0,
        printing: Printed::default(),
        last_words: LastWords::default(),
        unfinished: Vec::new(),
        usage: Usage::default(),
        case_start: None,
    };
    let (command, memory) = program.command(limits);
    let caps = Caps { cpu: limits.task_time(program.pace()), memory, may_fork: !has_runner };
    let fault = match Process::start(command, caps, program.built().map(Built::permit)) {
        Ok(mut process) => attempt.follow(&mut process)?,
        Err(error) if has_runner => {
            Some(attempt.fault(Stop::new(Verdict::Crash, format!("it cannot be started: {error}"))))
        }
        Err(error) => return Err(Error::system("run the solver")(error)),
    };
    Ok(match fault {
        None => Attempted::Passed,
        Some(fault) if attempt.is_ready => Attempted::Failed(fault),
        Some(fault) => Attempted::NeverReady(fault),
    })
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Solver(stop, None)
    }
}

impl Attempted {
    pub fn fault(self) -> Option<Fault> {
        match self {
            Self::Passed => None,
            Self::Failed(fault) | Self::NeverReady(fault) => Some(fault),
        }
    }
}

impl Attempt<'_> {
    fn follow(&mut self, process: &mut Process) -> Result<Option<Fault>, Error> {
        let failed = Error::system("run the solver");
        let mut requests = Some(self.requests());
        while !self.is_ready || self.answered < self.cases.len() {
            if self.session.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            }
            if let Some(requests) = requests.take_if(|_| self.is_ready) {
                process.feed(requests).map_err(&failed)?;
            }
            let step = match process.next_event().map_err(&failed)? {
                Event::Stdout(bytes) => self.read(&bytes),
                Event::Stderr(bytes) => {
                    self.last_words.push(&bytes);
                    self.overhear(&bytes)
                }
                Event::Tick(usage) if usage.is_stopped && self.has_runner => {
                    return Err(Error::Disturbed { child: "the solver", signal: "SIGSTOP" });
                }
                Event::Tick(usage) => self.charge(usage),
                // A command's last answer needs no line break. A runner's may have been cut short.
                Event::Exited(status) => match self.read(if self.has_runner { b"" } else { b"\n" })
                {
                    Ok(()) if !self.is_ready || self.answered < self.cases.len() => {
                        Err(self.explain_exit(status)?.into())
                    }
                    last_line => last_line,
                },
            };
            let (stop, got) = match step {
                Ok(()) => continue,
                Err(Halt::Problem(error)) => return Err(error.into()),
                Err(Halt::Solver(stop, got)) => (stop, got),
            };
            // Printing travels on its own pipe, and may be behind the answer.
            if self.cases.len() == 1 {
                self.overhear_the_rest(process);
            }
            let printed = self.printing.excerpt(language::is_from_runtime);
            return Ok(Some(Fault { got, printed, ..self.fault(stop) }));
        }
        Ok(None)
    }

    fn requests(&self) -> Vec<u8> {
        let (exercise, task) = (self.session.program.exercise.name, self.session.task.name());
        let mut requests = Vec::new();
        for (id, input) in self.cases.iter().map(|solved| solved.case.json()).enumerate() {
            let _ = writeln!(
                requests,
                r#"{{"id":{id},"exercise":"{exercise}","task":"{task}","input":{input}}}"#
            );
        }
        requests
    }

    fn read(&mut self, bytes: &[u8]) -> Result<(), Halt> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.is_ready && self.answered == self.cases.len() {
                break;
            }
            self.unfinished.extend(piece);
            if piece.ends_with(b"\n") {
                let mut line = mem::take(&mut self.unfinished);
                self.hear(&line)?;
                line.clear();
                self.unfinished = line;
            } else if self.unfinished.len() > MAX_ANSWER_BYTES {
                let reason = format!("it wrote a line of more than {} MB", MAX_ANSWER_BYTES >> 20);
                return Err(Stop::new(Verdict::OutputLimit, reason).into());
            }
        }
        Ok(())
    }

    fn hear(&mut self, line: &[u8]) -> Result<(), Halt> {
        if !self.is_ready {
            self.is_ready = line.trim_ascii_end().ends_with(READY);
            return if self.is_ready { Ok(()) } else { self.overhear(line) };
        }
        if let Some(Loading { endings, .. }) = self.loading
            && let Some((_, prefix)) = endings.iter().find(|(said, _)| line.trim_ascii() == *said)
        {
            (self.loading, self.prefix) = (None, prefix);
            return Ok(());
        }
        match (self.listener)(line) {
            Heard::Other => self.judge(line)?,
            Heard::Taken => {}
            Heard::Enough => self.answered = self.cases.len(),
        }
        Ok(())
    }

    fn judge(&mut self, line: &[u8]) -> Result<(), Halt> {
        match reply::read(line, self.answered, self.has_runner) {
            Reply::Printing => self.overhear(line),
            Reply::Stopped(Stop { verdict: Verdict::MemoryLimit, reason: detail, .. }) => {
                Err(self.out_of_memory(&detail).into())
            }
            Reply::Stopped(stop) => Err(stop.into()),
            Reply::Answer(got) => {
                self.loading = None;
                self.session.task.judge(&self.cases[self.answered], got).map_err(
                    |no| match no {
                        OracleError::BrokenRule(rule) => {
                            Halt::Solver(Stop::new(Verdict::WrongAnswer, rule), Some(got.into()))
                        }
                        OracleError::Failed(_) => Halt::Problem(no),
                    },
                )?;
                self.answered += 1;
                self.printing.bytes = 0;
                self.case_start = None;
                Ok(())
            }
        }
    }

    fn overhear(&mut self, bytes: &[u8]) -> Result<(), Halt> {
        if self.printing.bytes == 0 {
            self.printing = Printed::default();
        }
        self.printing.push(bytes);
        let limit = self.session.limits.output_bytes;
        if self.printing.bytes > limit {
            let reason = format!("it printed more than {} MB on one case", limit >> 20);
            return Err(Stop::new(Verdict::OutputLimit, reason).into());
        }
        Ok(())
    }

    /// Gives a process that has answered its only case a moment to end.
    fn overhear_the_rest(&mut self, process: &mut Process) {
        let mut ticks = 0;
        while ticks < 3 {
            match process.next_event() {
                Ok(Event::Stderr(bytes)) if self.overhear(&bytes).is_ok() => {}
                Ok(Event::Tick(_)) => ticks += 1,
                _ => return,
            }
        }
    }

    fn charge(&mut self, usage: Usage) -> Result<(), Halt> {
        let Session { limits, program, .. } = self.session;
        self.usage = usage;
        let start = *self.case_start.get_or_insert(usage);
        // The kernel's limit is the usual one to be met, but it misses memory that was made read-only.
        let allowance = if self.has_runner { 2 } else { 1 };
        if usage.resident > (limits.memory_bytes + limits.stack_bytes) * allowance {
            return Err(self.out_of_memory("").into());
        }
        if usage.threads > MAX_THREADS && self.has_runner {
            let reason = format!("it started more than {MAX_THREADS} threads");
            return Err(Stop::new(Verdict::Crash, reason).into());
        }
        let Some(overrun) = limits.overrun(program.pace(), start, usage) else { return Ok(()) };
        let symptom = matches!(overrun, Overrun::Case(_)).then_some(Symptom::SlowInput);
        Err(Stop { symptom, ..Stop::new(Verdict::TimeLimit, overrun.to_string()) }.into())
    }

    fn explain_exit(&self, status: ExitStatus) -> Result<Stop, Error> {
        let Session { limits, program, .. } = self.session;
        let is_too_large = self.usage.resident > limits.memory_bytes + limits.stack_bytes;
        match (process::ending(status), &program.form) {
            (Ending::Outside(_), _) if is_too_large => Ok(self.out_of_memory("")),
            (Ending::Outside(signal), Form::Built(_)) => {
                Err(Error::Disturbed { child: "the solver", signal })
            }
            (Ending::Status(126 | 127), Form::Command(line)) if self.answered == 0 => {
                let advice = "Check the command, and that its program is on the PATH";
                let cause = self.last_words.text().trim().into();
                Err(Error::MissingTool { tool: line.clone(), cause, advice })
            }
            // This is how the kernel refuses to load a program that is larger than its limit.
            (Ending::Signal("SIGSEGV"), _) if !self.is_ready => {
                Ok(self.out_of_memory(" for its statics"))
            }
            (ending, _) => {
                let built = program.built().map(|built| &*built.runnable);
                Ok(self.last_words.explain(ending, built, limits))
            }
        }
    }

    fn out_of_memory(&self, detail: &str) -> Stop {
        language::lack_of_memory(self.session.limits, detail)
    }

    fn fault(&self, Stop { verdict, mut reason, symptom, line }: Stop) -> Fault {
        let loading = self.loading.filter(|_| self.is_ready);
        if let Some(loading) = loading {
            reason = (loading.explain)(verdict, &reason);
        }
        let (index, prefix, is_loading) = (self.answered, self.prefix, loading.is_some());
        let (got, printed) = Default::default();
        Fault { index, verdict, reason, symptom, line, got, printed, is_loading, prefix }
    }
}
