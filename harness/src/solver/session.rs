//! One run of a solver over a list of cases.
//!
//! All the requests are sent at once and the answers are judged as they arrive, so a case costs no
//! round trip. The case that is waiting is always the first one without an answer.

use std::io::Write;
use std::mem;
use std::process::ExitStatus;

use super::chatter::Chatter;
use super::reply::{self, Reply};
use super::{Kind, Program};
use crate::process::{self, Cancel, Caps, Ending, Event, Process, Usage};
use crate::report::Verdict;
use crate::task::Case;
use crate::{Error, Limits};

/// The longest answer. No task's right answer comes near it.
const MAX_ANSWER_BYTES: usize = 16 << 20;
/// Threads use up the machine's process ids, and root obeys no limit on them.
const MAX_THREADS: u64 = 256;
/// What Rust's runtime prints before it aborts. Its words become our verdicts.
const OVERFLOW: [&str; 2] = ["has overflowed its stack", "fatal runtime error: stack overflow"];
const NO_MEMORY: &str = "memory allocation of ";

/// A program, a task, and the limits to run them under.
#[derive(Clone, Copy)]
pub(crate) struct Session<'a> {
    pub program: &'a Program,
    pub task: &'a str,
    pub limits: &'a Limits,
    pub cancel: &'a Cancel,
}

/// The first case that a solver failed, and how.
pub(crate) struct Fault {
    pub index: usize,
    pub verdict: Verdict,
    pub reason: String,
    /// The answer as JSON, if there was one.
    pub got: Option<String>,
    pub printed: String,
}

/// What a listener made of a line of output.
pub(crate) enum Heard {
    /// It is not for the listener.
    Other,
    Taken,
    /// The run can end here, unjudged.
    Enough,
}

/// The state of a session's one process.
struct Run<'a> {
    session: Session<'a>,
    cases: &'a [Case],
    listener: &'a mut dyn FnMut(&[u8]) -> Heard,
    answered: usize,
    chatter: Chatter,
    /// The line of standard output that has not ended yet.
    unfinished: Vec<u8>,
    /// The usage when the waiting case began, once a tick has seen it.
    case_start: Option<Usage>,
}

impl Session<'_> {
    /// Runs `cases` in a new process, up to the first that fails.
    pub fn run(self, cases: &[Case]) -> Result<Option<Fault>, Error> {
        self.run_with(cases, &mut |_| Heard::Other)
    }

    /// Like [`run`](Self::run), but offers each line of output to `listener` first.
    pub fn run_with(
        self,
        cases: &[Case],
        listener: &mut dyn FnMut(&[u8]) -> Heard,
    ) -> Result<Option<Fault>, Error> {
        let (exercise, task) = (self.program.exercise.name, self.task);
        let mut requests = Vec::new();
        for (id, input) in cases.iter().map(Case::json).enumerate() {
            let _ = writeln!(
                requests,
                r#"{{"id":{id},"exercise":"{exercise}","task":"{task}","input":{input}}}"#
            );
        }
        let (command, memory) = self.program.command(self.limits);
        let cpu = self.limits.task_time(self.program.language());
        let caps = Caps { cpu, memory, may_fork: self.program.language().is_none() };
        let failed = Error::system("run the solver");
        let mut process =
            Process::start(command, requests, caps, self.program.permit()).map_err(&failed)?;

        let mut run = Run {
            session: self,
            cases,
            listener,
            answered: 0,
            chatter: Chatter::default(),
            unfinished: Vec::new(),
            case_start: None,
        };
        while run.answered < cases.len() {
            if self.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            }
            let outcome = match process.next().map_err(&failed)? {
                Event::Stdout(bytes) => run.read(&bytes),
                Event::Stderr(bytes) => run.overhear(&bytes),
                Event::Tick(usage) => run.charge(usage),
                Event::Exited(status) => match run.read(b"\n") {
                    Ok(()) if run.answered < cases.len() => Err(run.explain_exit(status)?),
                    last_line => last_line,
                },
            };
            if let Err(mut fault) = outcome {
                // Printing travels on its own pipe, and may be behind the answer.
                if cases.len() == 1 {
                    run.overhear_the_rest(&mut process);
                }
                let is_noise = |line: &str| OVERFLOW.iter().any(|words| line.contains(words));
                fault.printed = run.chatter.excerpt(is_noise);
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }
}

impl Run<'_> {
    fn read(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.answered == self.cases.len() {
                break;
            }
            self.unfinished.extend(piece);
            if piece.ends_with(b"\n") {
                let mut line = mem::take(&mut self.unfinished);
                match (self.listener)(&line) {
                    Heard::Other => self.judge(&line)?,
                    Heard::Taken => {}
                    Heard::Enough => self.answered = self.cases.len(),
                }
                line.clear();
                self.unfinished = line;
            } else if self.unfinished.len() > MAX_ANSWER_BYTES {
                let reason = format!("it wrote a line of more than {} MB", MAX_ANSWER_BYTES >> 20);
                return Err(self.fault(Verdict::OutputLimit, reason));
            }
        }
        Ok(())
    }

    fn judge(&mut self, line: &[u8]) -> Result<(), Fault> {
        match reply::read(line, self.answered, self.session.program.language().is_some()) {
            Reply::Chatter => self.overhear(line),
            Reply::Stopped(Verdict::MemoryLimit, detail) => {
                let fault = self.out_of_memory();
                Err(Fault { reason: fault.reason + &detail, ..fault })
            }
            Reply::Stopped(verdict, reason) => Err(self.fault(verdict, reason)),
            Reply::Answer(got) => {
                self.cases[self.answered].judge(got).map_err(|reason| Fault {
                    got: Some(got.into()),
                    ..self.fault(Verdict::WrongAnswer, reason)
                })?;
                self.answered += 1;
                self.chatter.bytes = 0;
                self.case_start = None;
                Ok(())
            }
        }
    }

    fn overhear(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        if self.chatter.bytes == 0 {
            self.chatter = Chatter::default();
        }
        self.chatter.push(bytes);
        let limit = self.session.limits.output_bytes;
        if self.chatter.bytes > limit {
            let reason = format!("it printed more than {} MB on one case", limit >> 20);
            return Err(self.fault(Verdict::OutputLimit, reason));
        }
        Ok(())
    }

    /// Gives a process that has answered its only case a moment to end.
    fn overhear_the_rest(&mut self, process: &mut Process) {
        let mut ticks = 0;
        while ticks < 3 {
            match process.next() {
                Ok(Event::Stderr(bytes)) if self.overhear(&bytes).is_ok() => {}
                Ok(Event::Tick(_)) => ticks += 1,
                _ => return,
            }
        }
    }

    fn charge(&mut self, usage: Usage) -> Result<(), Fault> {
        let Session { limits, program, .. } = self.session;
        let start = *self.case_start.get_or_insert(usage);
        // The kernel's limit is the usual one to be met, but it misses memory that was made read-only.
        let allowance = if program.language().is_some() { 2 } else { 1 };
        if usage.resident > (limits.memory_bytes + limits.stack_bytes) * allowance {
            return Err(self.out_of_memory());
        }
        if usage.threads > MAX_THREADS && program.language().is_some() {
            return Err(
                self.fault(Verdict::Crash, format!("it started more than {MAX_THREADS} threads"))
            );
        }
        match limits.overrun(program.language(), start, usage) {
            Some(reason) => Err(self.fault(Verdict::TimeLimit, reason)),
            None => Ok(()),
        }
    }

    fn explain_exit(&self, status: ExitStatus) -> Result<Fault, Error> {
        let last_words = self.chatter.text();
        Ok(match (process::ending(status), &self.session.program.kind) {
            (Ending::OutOfTime, _) => {
                self.fault(Verdict::TimeLimit, "it ran out of CPU time".into())
            }
            (Ending::Status(126 | 127), Kind::Command(line)) if self.answered == 0 => {
                let advice = "Check the command, and that its program is on the PATH";
                let cause = last_words.trim().into();
                return Err(Error::MissingTool { tool: line.clone(), cause, advice });
            }
            _ if OVERFLOW.iter().any(|words| last_words.contains(words)) => {
                let reason = format!(
                    "the recursion overflowed a stack of {} MB",
                    self.session.limits.stack_bytes >> 20
                );
                self.fault(Verdict::StackOverflow, reason)
            }
            _ if last_words.contains(NO_MEMORY) => self.out_of_memory(),
            (Ending::Status(code), _) => self
                .fault(Verdict::Crash, format!("it exited with status {code} before it answered")),
            (Ending::Signal(name), _) => {
                self.fault(Verdict::Crash, format!("it was killed by {name}"))
            }
        })
    }

    fn out_of_memory(&self) -> Fault {
        let reason =
            format!("it needed more than {} MB of memory", self.session.limits.memory_bytes >> 20);
        self.fault(Verdict::MemoryLimit, reason)
    }

    fn fault(&self, verdict: Verdict, reason: String) -> Fault {
        Fault { index: self.answered, verdict, reason, got: None, printed: String::new() }
    }
}
