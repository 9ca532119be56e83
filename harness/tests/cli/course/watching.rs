//! `watch`, in a pipe and on a terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Session {
    child: Child,
    lines: Receiver<Vec<u8>>,
}

impl Session {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// A shell's `line`, on a terminal of its own.
    #[cfg(target_os = "linux")]
    fn on_terminal(course: &Room, line: &str) -> Self {
        let mut script = course.command("script", "/dev/null -qfc");
        Self::start(script.arg(line).env("SHELL", "/bin/sh").env("TERM", "dumb"))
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
            printed += &(String::from_utf8(line).unwrap() + "\n");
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
    let course = Room::course();
    let endless = count_starting_with("while n < 99 { std::thread::park(); }");
    let mut watch = Session::start(&mut course.backtrack(""));
    watch.until(":quit");

    course.write(FILE, &endless);
    watch.until("Checking n-queens");
    course.write("n-queens/src/lib.rs~", RIGHT);
    fs::rename(course.path("n-queens/src/lib.rs~"), course.path(FILE)).unwrap();
    let printed = watch.until("n-queens passes") + &watch.until(":quit");
    printed.lacks("time limit").lacks("\x1b");
    assert!(printed.lines().all(|line| line.chars().count() <= 80), "{printed}");
    printed.has("press s").has("Next is").has("] 1 of ");

    watch.press("s");
    watch.until("n-queens passes").has("place (scale)");
    course.write(FILE, &endless);
    watch.until("Checking n-queens");
    watch.press("q");
    assert!(watch.child.wait().unwrap().success());
    assert_eq!(course.listed("n-queens")["status"], "unchecked", "quitting waited for the verdict");
}

#[test]
#[cfg(target_os = "linux")]
fn keys_need_no_enter_and_ctrl_z_and_ctrl_c_restore_the_terminal() {
    let course = Room::course();
    let line =
        "set -m; modes() { echo; echo modes $(stty -g); }; modes; backtrack; modes; fg; modes";
    let mut terminal = Session::on_terminal(&course, line);
    let before = terminal.until("modes");
    for (hint, key) in [("hint 1 of 3", "\x1a"), ("hint 2 of 3", "\x03")] {
        terminal.until("quit");
        terminal.press("h");
        terminal.until(hint).replace("\r\n", "").lacks("\n");
        terminal.press(key);
        assert_eq!(terminal.until("modes").lines().last(), before.lines().last());
    }
}

#[test]
fn every_way_of_saving_is_seen() {
    let course = Room::course();
    let watch = Session::start(&mut course.backtrack("watch n-queens"));
    watch.until(":quit");
    let save = |name, mark: &str| {
        course.write(name, format!("mod more; compile_error!({mark:?});"));
        watch.until(mark);
    };
    save(FILE, "in place");
    fs::remove_file(course.path(FILE)).unwrap();
    save(FILE, "deleted first");
    save("n-queens/src/more.rs", "in a module");
    for folder in ["n-queens/src", "n-queens"] {
        fs::remove_dir_all(course.path(folder)).unwrap();
        save(FILE, "restored");
        save(FILE, "still watched");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_failure_is_shortened_to_fit_the_screen() {
    let course = Room::course();
    course.write(FILE, miscounting());
    let mut terminal = Session::on_terminal(&course, "stty rows 24 cols 80; backtrack");
    terminal.until("Checking");
    let screen = terminal.until(":quit");
    assert!(screen.lines().count() < 24 && !screen.contains("#[test]"), "{screen}");
    screen.has("count(4, ");
    terminal.press("m");
    terminal.until(":quit").has("#[test]");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_screen_keeps_the_picture_and_the_cause_and_a_hint_keeps_the_failure() {
    let course = Room::course();
    let textbook = crate::support::problem_file("n-queens", "solvers/textbook.rs");
    course.write(
        FILE,
        fs::read_to_string(textbook).unwrap().replace("self.mark(row, col, false);", ""),
    );
    let mut terminal = Session::on_terminal(&course, "stty rows 24 cols 80; backtrack");
    terminal.until("Checking");
    terminal.until(":quit").lacks("not undone");
    let screen = terminal.until(":quit");
    screen.has("3  .  .  .  .").has("not undone").has("leave");
    assert!(screen.lines().count() < 24, "{screen}");
    for hint in ["hint 1 of 3", "hint 2 of 3", "hint 3 of 3"] {
        terminal.press("h");
        let screen = terminal.until(":quit");
        screen.has(hint).has("place(4, ");
        assert!(screen.lines().count() < 24, "{screen}");
    }
}
