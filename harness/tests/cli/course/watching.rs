//! `watch`, in a pipe and on a terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Session {
    child: Child,
    lines: Receiver<String>,
}

impl Session {
    fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    fn press(&mut self, keys: &str) {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// What is printed up to and including the next line that holds `words`.
    #[track_caller]
    fn until(&self, words: &str) -> String {
        let mut printed = String::new();
        while !printed.contains(words) {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("no {words:?} in:\n{printed}")
            };
            printed += &(line + "\n");
        }
        printed
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_save_by_rename_overtakes_an_endless_loop_and_a_pass_moves_on() {
    let course = Course::new();
    let endless = count_starting_with("while n < 99 { std::thread::park(); }");
    let mut watch = Session::start(course.command(PROGRAM, &[]));
    watch.until(":quit");

    course.write(FILE, &endless);
    watch.until("Checking n-queens");
    course.write("n-queens/src/lib.rs~", RIGHT);
    fs::rename(course.root.join("n-queens/src/lib.rs~"), course.root.join(FILE)).unwrap();
    let printed = watch.until("n-queens passes") + &watch.until(":quit");
    assert!(!printed.contains("time limit") && !printed.contains('\x1b'), "{printed}");
    assert!(printed.lines().all(|line| line.chars().count() <= 80), "{printed}");
    for words in ["press s", "Next is", "] 1 of "] {
        assert_says(&printed, words);
    }

    watch.press("s");
    assert_says(&watch.until("n-queens passes"), "place (scale)");
    course.write(FILE, &endless);
    watch.until("Checking n-queens");
    watch.press("q");
    assert!(watch.child.wait().unwrap().success());
    assert_eq!(course.listed()["status"], "unchecked", "quitting waited for the verdict");
}

#[test]
#[cfg(target_os = "linux")]
fn keys_need_no_enter_and_ctrl_c_restores_the_terminal() {
    let course = Course::new();
    let line = "trap : INT; echo modes $(stty -g); backtrack; echo; echo modes $(stty -g)";
    let mut command = course.command("script", &["-qfc", line, "/dev/null"]);
    command.env("SHELL", "/bin/sh");
    let mut terminal = Session::start(command);
    let before = terminal.until("modes");
    terminal.until("quit");
    terminal.press("h");
    terminal.until("hint 1 of 3");
    terminal.press("\x03");
    assert_eq!(terminal.until("modes").lines().last(), before.lines().last());
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_failure_is_shortened_to_fit_the_screen() {
    let course = Course::new();
    course.write(FILE, &miscounting());
    let mut command =
        course.command("script", &["-qfc", "stty rows 24 cols 80; backtrack", "/dev/null"]);
    command.env("TERM", "dumb");
    let mut terminal = Session::start(command);
    terminal.until("Checking");
    let screen = terminal.until(":quit");
    assert!(screen.lines().count() < 24 && !screen.contains("#[test]"), "{screen}");
    assert_says(&screen, "count(4, ");
    terminal.press("m");
    assert_says(&terminal.until(":quit"), "#[test]");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());
}
