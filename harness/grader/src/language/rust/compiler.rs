//! One call of `rustc` on a solver's source, with no cargo and none of the solver's manifests.
//!
//! The solver's file stays the crate root, with its line numbers. `#![no_main]` makes any `main` of
//! its own an ordinary function, and the real one is linked from the runner.

use std::path::{Path, PathBuf};
use std::{env, fs};

use backtrack_model::text;
use backtrack_sandbox::confine::{Permit, Role};
use backtrack_sandbox::process::{self, Cancel, Caps, Ending, Event, Process};

use super::calls::{self, Calls};
use super::runner_library::{ENTRY, LIBRARY};
use crate::error::Error;
use crate::host::scratch::SOURCES;
use crate::host::toolchain::{self, Toolchain};
use crate::language::{Build, BuildOptions, Source};

/// The memory that the compiler, and the linker, may use.
const MAX_MEMORY: u64 = 2 << 30;

/// What is put before the first line of a solver.
pub(super) const PREFACE: &str = "#![no_main]";

/// What code for some websites takes for granted.
pub(super) const SOLUTION: &str = "pub struct Solution;";

/// What cargo tells a crate, for `env!`. No manifest is read, so the values are ours.
const CARGO_VARIABLES: [(&str, &str); 17] = [
    ("CARGO_BIN_NAME", "solution"),
    ("CARGO_CRATE_NAME", "solution"),
    ("CARGO_PKG_NAME", "solution"),
    ("CARGO_PKG_VERSION", "0.1.0"),
    ("CARGO_PKG_VERSION_MAJOR", "0"),
    ("CARGO_PKG_VERSION_MINOR", "1"),
    ("CARGO_PKG_VERSION_PATCH", "0"),
    ("CARGO_PKG_VERSION_PRE", ""),
    ("CARGO_PKG_AUTHORS", ""),
    ("CARGO_PKG_DESCRIPTION", ""),
    ("CARGO_PKG_HOMEPAGE", ""),
    ("CARGO_PKG_LICENSE", ""),
    ("CARGO_PKG_LICENSE_FILE", ""),
    ("CARGO_PKG_README", ""),
    ("CARGO_PKG_REPOSITORY", ""),
    ("CARGO_PKG_RUST_VERSION", ""),
    ("CARGO_MANIFEST_PATH", "Cargo.toml"),
];

/// Why a source did not compile.
pub(super) enum CompileFailure {
    /// The compiler found errors.
    Rejected(String),
    /// It crashed, as when it runs into a limit.
    Died(String),
    TooSlow,
}

#[derive(Clone, Copy)]
pub(super) struct Compiler<'a> {
    pub rustc: &'a Toolchain,
    pub source: &'a Source,
    /// Items that the source takes for granted.
    pub supplied: &'a str,
    /// Holds the source and the runner.
    pub folder: &'a Path,
    pub options: BuildOptions,
    pub cancel: &'a Cancel,
}

/// The name of the file that is linked.
pub(super) fn executable() -> String {
    format!("solution{}", env::consts::EXE_SUFFIX)
}

impl<'a> Compiler<'a> {
    pub fn of(Build { source, tools, folder, options, cancel, .. }: Build<'a>) -> Self {
        Self { rustc: tools, source, supplied: "", folder, options, cancel }
    }

    /// Builds the executable, which makes these `calls`.
    pub fn link(&self, calls: &Calls) -> Result<Option<CompileFailure>, Error> {
        self.link_with(calls, &["-Copt-level=1", "--error-format=short"])
    }

    pub fn link_with(
        &self,
        calls: &Calls,
        flags: &[&str],
    ) -> Result<Option<CompileFailure>, Error> {
        let root = &self.source.root;
        self.write(calls::FILE, &calls.text(&root.to_string_lossy()))?;
        let own = self.source.root_text();
        // A line such as `#!/usr/bin/env rust-script` is skipped only at the very start.
        let is_script =
            own.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
        let (comment, supplied) = (if is_script { "//" } else { "" }, self.supplied);
        let file = "../".repeat(self.root().components().count() - 1) + calls::FILE;
        let ours = format!("#[macro_use] extern crate backtrack_runner; include!({file:?});");
        self.write(self.root(), &format!("{PREFACE}{comment}{own}\n{supplied}{ours}\n"))?;
        // Linking the standard library dynamically saves a fifth of the time.
        let speed = ["-Ccodegen-units=1", "-Cprefer-dynamic", "-Cstrip=debuginfo"];
        self.run(
            &[
                &speed[..],
                &["--crate-type=bin", &format!("-Clink-arg=../{ENTRY}")],
                &["-o", &format!("../{}", executable())],
                flags,
                &["-Coverflow-checks=on", "-Cdebug-assertions=on"],
            ]
            .concat(),
        )
    }

    /// Checks the source as it was written, so that its errors mention nothing of ours.
    pub fn check(&self) -> Result<Option<CompileFailure>, Error> {
        let own = self.source.root_text();
        let gap = if self.supplied.is_empty() { "" } else { "\n" };
        self.write(self.root(), &format!("{own}{gap}{}", self.supplied))?;
        // A file of metadata is moved between folders, which Landlock before Linux 5.19 forbids.
        self.run(&[
            "--crate-type=lib",
            "--emit=metadata=-",
            "--diagnostic-width=76",
            "--color=never",
        ])
    }

    /// The warnings about the source as it was written that may point to a mistake, a line each.
    pub fn warnings(&self) -> Result<Vec<String>, Error> {
        let harmless = "dead_code nonstandard_style unused_imports unused_parens unused_braces";
        let harmless = Vec::from_iter(harmless.split(' ').map(|lint| format!("-A{lint}")));
        let flags =
            ["--crate-type=lib", "--emit=metadata=-", "--error-format=short", "--cap-lints=warn"];
        let flags = Vec::from_iter(flags.into_iter().chain(harmless.iter().map(String::as_str)));
        let said = self.said(&flags)?.map(|(_, said)| said).unwrap_or_default();
        Ok(said.lines().filter(|line| line.contains(": warning: ")).map(String::from).collect())
    }

    /// Fails unless `compile` works on a source with nothing in it.
    pub fn run_control(
        &self,
        compile: impl FnOnce(&Compiler) -> Result<Option<CompileFailure>, Error>,
    ) -> Result<(), Error> {
        let blank = Source { files: Default::default(), ..self.source.clone() };
        match compile(&Compiler { source: &blank, supplied: "", ..*self })? {
            None => Ok(()),
            Some(failure) => Err(Error::MissingTool {
                tool: "rustc".into(),
                cause: self.describe(&failure),
                advice: "Check that it and a linker (`cc`) are installed, and that the disk has room",
            }),
        }
    }

    pub fn describe(&self, failure: &CompileFailure) -> String {
        let whole = match failure {
            CompileFailure::Rejected(said) => said.clone(),
            CompileFailure::Died(said) => {
                let own = said.lines().filter(|line| !line.contains(calls::FILE));
                let (own, limit) = (own.collect::<Vec<_>>().join("\n"), MAX_MEMORY >> 30);
                format!("the compiler ran out of memory ({limit} GB), stack or file size\n{own}")
            }
            CompileFailure::TooSlow => format!("compiling took more than {:?}", self.options.time),
        };
        text::shorten(whole.trim(), 4000)
    }

    /// The place of the source's root in the folder.
    fn root(&self) -> PathBuf {
        Path::new(SOURCES).join(&self.source.root)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Error> {
        fs::write(self.folder.join(name), text).map_err(Error::system("copy the solver's source"))
    }

    fn run(&self, flags: &[&str]) -> Result<Option<CompileFailure>, Error> {
        let said = self.said(&[flags, &["--cap-lints=allow"]].concat())?;
        let Some((ending, said)) = said else { return Ok(Some(CompileFailure::TooSlow)) };
        Ok(Some(match ending {
            Ending::Status(0) => return Ok(None),
            Ending::Status(1) => {
                // A source can make the compiler say anything, so the disk is asked directly.
                self.write("room", &" ".repeat(1 << 20))?;
                let _ = fs::remove_file(self.folder.join("room"));
                CompileFailure::Rejected(said)
            }
            Ending::OutOfTime => CompileFailure::TooSlow,
            Ending::Outside(signal) => return Err(disturbed(signal)),
            Ending::Status(_) | Ending::Signal(_) => CompileFailure::Died(said),
        }))
    }

    /// How the compiler ended and what it said, unless it took too long.
    fn said(&self, flags: &[&str]) -> Result<Option<(Ending, String)>, Error> {
        let (mut command, root) = (toolchain::bare_command(&self.rustc.program), &self.source.root);
        command
            .args(["--edition=2024", "--crate-name=solution"])
            .args(flags)
            .args(["--extern", &format!("backtrack_runner=../{LIBRARY}"), "--"])
            // A name that starts with `@` would be read as a file of arguments.
            .arg(if root.to_string_lossy().starts_with('@') {
                Path::new(".").join(root)
            } else {
                root.clone()
            })
            .current_dir(self.folder.join(SOURCES))
            .env("PATH", toolchain::search_path())
            .env("TMPDIR", self.folder)
            .env("CARGO_MANIFEST_DIR", self.folder.join(SOURCES));
        // A compiler that believes that cargo called it gives advice about manifests.
        if self.source.files.values().any(|text| text.contains("\"CARGO_")) {
            command.envs(CARGO_VARIABLES);
        }

        let (failed, time) = (Error::system("run rustc"), self.options.time);
        let permit = Permit {
            confinement: self.options.level(),
            role: Role::Compiler,
            scratch: self.folder,
            tools: self.rustc.files(),
        };
        let caps = Caps { cpu: time, memory: Some(MAX_MEMORY), may_fork: true };
        let mut process = Process::start(command, caps, Some(permit)).map_err(&failed)?;
        process.feed(Vec::new()).map_err(&failed)?;
        let mut said = Vec::new();
        let status = loop {
            match process.next_event().map_err(&failed)? {
                _ if self.cancel.is_cancelled() => return Err(Error::Cancelled),
                Event::Stderr(bytes) if said.len() < 8 << 20 => said.extend(bytes),
                Event::Tick(used) if used.is_stopped => return Err(disturbed("SIGSTOP")),
                Event::Tick(used) if used.cpu + used.asleep > time => {
                    return Ok(None);
                }
                Event::Exited(status) => break status,
                _ => {}
            }
        };
        let said = text::decode(&said).into_owned();
        Ok(Some((process::ending(status), said)))
    }
}

fn disturbed(signal: &'static str) -> Error {
    Error::Disturbed { child: "the compiler", signal }
}
