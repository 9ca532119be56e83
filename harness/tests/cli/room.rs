//! A temporary folder in which to run the program, as a learner or an instructor does.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use backtrack_harness::exercise::BUILT_IN;
use backtrack_harness::report::{Report, output};
use serde_json::Value;

pub const BACKTRACK: &str = env!("CARGO_BIN_EXE_backtrack");
pub const RIGHT: &str = backtrack_n_queens::REFERENCE_SOURCE;

pub struct Room {
    root: PathBuf,
    scratch: tempfile::TempDir,
}

impl Room {
    /// An empty room, whose settings leave out the slow `scale` tier.
    pub fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let room = Self { root: scratch.path().into(), scratch };
        room.write("backtrack.toml", "scale = false");
        fs::create_dir(room.path("tmp")).unwrap();
        room
    }

    /// A room that holds each name's text.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let room = Self::new();
        files.iter().for_each(|(name, text)| room.write(name, text));
        room
    }

    /// A new workspace.
    pub fn course() -> Self {
        let room = Self::new();
        room.run("init", 0);
        Self { root: room.path("exercises"), ..room }
    }

    /// A copy of a folder of the tests, where each manifest has another name for `cargo package`.
    pub fn copy_of(fixture: &str) -> Self {
        let room = Self::new();
        for (name, bytes) in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture)) {
            room.write(&name.to_str().unwrap().replace("Cargo.toml.txt", "Cargo.toml"), bytes);
        }
        room
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn report(&self, folder: &str) -> Report {
        output::read(BUILT_IN, &self.path(folder)).unwrap()
    }

    /// `program` with these arguments, which are split at spaces. Our `backtrack` is on its PATH.
    pub fn command(&self, program: impl Into<PathBuf>, arguments: &str) -> Command {
        let (ours, rest) = (Path::new(BACKTRACK).with_file_name(""), env::var_os("PATH").unwrap());
        let path = env::join_paths([ours].into_iter().chain(env::split_paths(&rest))).unwrap();
        let mut command = Command::new(program.into());
        command.args(arguments.split_whitespace()).current_dir(&self.root);
        command.env("PATH", path).env("TMPDIR", self.scratch.path().join("tmp"));
        command.env_remove("CARGO_TARGET_DIR").env_remove("BACKTRACK_FROM_XTASK");
        command.env_remove("GITHUB_ACTIONS").env_remove("GITHUB_STEP_SUMMARY");
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn backtrack(&self, arguments: &str) -> Command {
        self.command(BACKTRACK, arguments)
    }

    /// What `backtrack` prints. It must exit with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> String {
        self.backtrack(arguments).run(status)
    }

    /// The report of a `grade` that must succeed.
    #[track_caller]
    pub fn grade(&self, arguments: &str) -> Report {
        self.run(&format!("grade {arguments}"), 0);
        self.report("results")
    }
}

pub trait Run {
    /// What it prints on both streams. It must exit with `status`.
    fn run(&mut self, status: i32) -> String;
    /// Starts it with nobody to read what it prints.
    fn start(&mut self) -> Child;
}

impl Run for Command {
    #[track_caller]
    fn run(&mut self, status: i32) -> String {
        let output = self.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    fn start(&mut self) -> Child {
        self.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }
}

/// Assertions on a text, which show all of it when they fail.
pub trait Text: AsRef<str> {
    #[track_caller]
    fn has(&self, words: &str) -> &Self {
        assert!(self.as_ref().contains(words), "no {words:?} in:\n{}", self.as_ref());
        self
    }

    #[track_caller]
    fn lacks(&self, words: &str) -> &Self {
        assert!(!self.as_ref().contains(words), "{words:?} in:\n{}", self.as_ref());
        self
    }
}

impl Text for str {}

/// Every file below `folder`, by its path from there. One that vanishes meanwhile is left out.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = PathBuf::from(entry.file_name());
        found.extend(files(&entry.path()).into_iter().map(|(path, all)| (name.join(path), all)));
        found.extend(fs::read(entry.path()).map(|bytes| (name, bytes)));
    }
    found
}

/// The JSON pointers of the values in `old` that `new` has lost or changed.
pub fn lost(old: &Value, new: &Value) -> Vec<String> {
    let keys: Vec<String> = match old {
        Value::Object(fields) => fields.keys().cloned().collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => return Vec::from_iter((old != new).then(String::new)),
    };
    let below = |step: String| match new.pointer(&step) {
        Some(new) => {
            lost(old.pointer(&step).unwrap(), new).iter().map(|end| step.clone() + end).collect()
        }
        None => vec![step],
    };
    keys.iter().flat_map(|key| below(format!("/{key}"))).collect()
}
