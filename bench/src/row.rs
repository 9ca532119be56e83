//! Timing one job on each side. Every side must give the same answer.

use std::fmt::Display;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use crate::Options;

/// The timings of one job, in seconds.
pub struct Row<'a> {
    options: &'a Options,
    answer: Option<String>,
    pub(crate) units: f64,
    pub(crate) ours: Option<f64>,
    pub(crate) command: Option<f64>,
    pub(crate) best_peer: Option<(String, f64)>,
    pub(crate) has_linked_peer: bool,
}

impl<'a> Row<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        Self {
            options,
            answer: None,
            units: 1.0,
            ours: None,
            command: None,
            best_peer: None,
            has_linked_peer: false,
        }
    }

    /// Reports times for each of `units` items, such as puzzles, instead of for the whole job.
    pub fn per(&mut self, units: usize) {
        self.units = units as f64;
    }

    /// A file under `--data`, if it is there.
    pub fn data(&self, path: &str) -> Option<PathBuf> {
        Some(self.options.data.as_ref()?.join(path)).filter(|path| path.exists())
    }

    /// The `backtrack` program, if it was given.
    pub fn backtrack(&self) -> Option<&'a std::path::Path> {
        self.options.backtrack.as_deref()
    }

    /// Times our library. It runs on one thread unless wrapped in [`on_threads`].
    pub fn ours<A: Display>(&mut self, job: impl FnMut() -> A) {
        if !self.options.linked_peers_only {
            self.ours = Some(self.time("ours", job));
        }
    }

    /// Times `backtrack ARGS`, start-up, reading and printing included.
    pub fn command(&mut self, args: &[&str]) {
        if let Some(backtrack) = &self.options.backtrack {
            self.command =
                Some(fastest(|| clocked(|| stdout_of(Command::new(backtrack).args(args)))).0);
        }
    }

    /// Times a peer that is linked into this program. The fastest peer of a row is shown.
    pub fn peer<A: Display>(&mut self, name: &str, job: impl FnMut() -> A) {
        let seconds = self.time(name, job);
        self.has_linked_peer = true;
        self.offer_peer(name, seconds);
    }

    /// Runs the executable `name` in `--peers`, if it is there. It prints its answer, and on a
    /// second line may print the seconds that the job took without start-up and reading.
    pub fn outside_peer(&mut self, name: &str, args: &[&str]) {
        let Some(program) = self.outside(name) else { return };
        let (seconds, answer) = fastest(|| {
            let (whole, printed) = clocked(|| stdout_of(Command::new(&program).args(args)));
            let mut lines = printed.lines().map(str::trim);
            let answer = lines.next().unwrap_or("").to_owned();
            (lines.next().and_then(|own| own.parse().ok()).unwrap_or(whole), answer)
        });
        self.agree(name, answer);
        self.offer_peer(name, seconds);
    }

    /// The executable `name` in `--peers`, if it is there.
    pub fn outside(&self, name: &str) -> Option<PathBuf> {
        Some(self.options.peers.as_ref()?.join(name)).filter(|program| program.exists())
    }

    pub(crate) fn offer_peer(&mut self, name: &str, seconds: f64) {
        if self.best_peer.as_ref().is_none_or(|&(_, best)| seconds < best) {
            self.best_peer = Some((name.into(), seconds));
        }
    }

    fn time<A: Display>(&mut self, who: &str, mut job: impl FnMut() -> A) -> f64 {
        let (seconds, answer) = fastest(|| clocked(&mut job));
        self.agree(who, answer.to_string());
        seconds
    }

    fn agree(&mut self, who: &str, answer: String) {
        let first = self.answer.get_or_insert_with(|| answer.clone());
        assert_eq!(*first, answer, "{who} disagrees with an earlier side");
    }
}

/// Runs `job` with rayon held to this many threads.
pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(256 << 20);
    pool.build().expect("threads can be started").install(job)
}

/// What a command prints. It must succeed.
pub fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn clocked<A>(job: impl FnOnce() -> A) -> (f64, A) {
    let start = Instant::now();
    let answer = black_box(job());
    (start.elapsed().as_secs_f64(), answer)
}

/// The fastest of at least three runs and 0.3 seconds, or of as many as start within two seconds.
fn fastest<A>(mut run: impl FnMut() -> (f64, A)) -> (f64, A) {
    let start = Instant::now();
    let mut best = run();
    for runs in 1.. {
        if start.elapsed().as_secs_f64() > if runs < 3 { 2.0 } else { 0.3 } {
            break;
        }
        best.0 = best.0.min(run().0);
    }
    best
}
