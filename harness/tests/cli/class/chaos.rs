//! Whatever happens to the machine, a mark is a quiet run's mark, or there is none.

use std::process::Child;
use std::time::Duration;

use backtrack_harness::report::output;
use fastrand::Rng;
use rustix::process::{Pid, PidfdFlags, Signal, pidfd_open, pidfd_send_signal};

use super::toolchains::{TOOLS, while_broken, with_own_tools};
use super::*;

/// How many times the machine misbehaves in a round, at most.
const MISHAPS: usize = 60;

#[test]
fn no_mishap_changes_a_mark() {
    let room = Room::new();
    for (name, file, code) in [
        ("right", "factorial.rs", "n"),
        ("slow", "factorial.rs", "std::thread::sleep(std::time::Duration::from_millis(2))"),
        ("panics", "factorial.rs", "assert!(n < 9)"),
        ("misspelt", "factorial.rs", "m"),
        ("imports", "factorial.py", "import heapq"),
        ("sleepy", "factorial.py", "import time; time.sleep(0.002)"),
        ("wrong", "factorial.py", "n += n == 9"),
        ("kills-itself", "factorial.py", "n == 9 and os.kill(os.getpid(), 9)"),
    ] {
        room.write(&format!("class/{name}/{file}"), factorial_after(file, code));
    }
    let grade = |out: &str| with_own_tools(&room, &format!("grade class --seed 1 --out {out}"));
    let mut random = Rng::with_seed(1);

    // Together on an empty cache, which is damaged as it fills.
    let mut runs = ["a", "b", "c"].map(|out| grade(out).start());
    while is_running(&mut runs) {
        pause(&mut random);
        damage_cache(&room, &mut random);
    }
    assert!(runs.iter_mut().all(|run| run.wait().unwrap().success()));
    grade("quiet").run(0);
    let quiet = verdicts(&room, "quiet");
    assert_eq!(quiet.iter().filter(|&&verdict| verdict == Pass).count(), 4);

    let mut runs = ["d", "e"].map(|out| grade(out).start());
    let mut kills = 0;
    for _ in 0..MISHAPS {
        pause(&mut random);
        if !is_running(&mut runs) {
            break;
        }
        if random.u8(..4) == 0 {
            while_broken(&room, TOOLS[random.usize(..TOOLS.len())], || pause(&mut random));
        }
        let (run, how) =
            (&mut runs[random.usize(..2)], random.choice([Signal::KILL, Signal::TERM]));
        if run.try_wait().unwrap().is_none()
            && let Some(child) = random.choice(descendants(run.id()))
        {
            kills += usize::from(signal(run.id(), child, how.unwrap()));
        }
    }
    runs.iter_mut().for_each(|run| drop(run.wait()));
    assert!(kills > 0);

    for out in ["a", "b", "c", "d", "e"] {
        for (got, &wanted) in verdicts(&room, out).into_iter().zip(&quiet) {
            assert!(got == wanted || got == GraderError, "{out}: {got}, and not {wanted}");
        }
        // Nothing false was stored, and the next run fills the gaps.
        grade(out).run(0);
        assert_eq!(verdicts(&room, out), quiet, "{out}");
    }
}

#[test]
fn a_damaged_cache_mends_itself() {
    let room = Room::with(&[("a.rs", &factorial_after("a.rs", "n"))]);
    let mut check = room.backtrack("check factorial --task factorial --file a.rs");
    check.env("XDG_CACHE_HOME", room.path("cache")).run(0);
    let entries = Vec::from_iter(cache(&room).map(|(entry, _)| entry));
    assert_eq!(entries.len(), 3);
    for (entry, bytes) in cache(&room) {
        fs::write(entry, &bytes[..bytes.len() / 2]).unwrap();
    }
    fs::remove_file(&entries[0]).unwrap();
    fs::create_dir(&entries[0]).unwrap();
    check.run(0);

    let written = || entries.iter().map(|entry| fs::metadata(entry).unwrap().modified().unwrap());
    let mended: Vec<_> = written().collect();
    check.run(0);
    assert!(entries.iter().all(|entry| entry.is_file()) && written().eq(mended));
}

/// The processes that `parent` has started, and those that they have.
pub fn descendants(parent: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|one| fs::read_to_string(one.path().join("children")).ok()).collect();
    let children = lists.split_whitespace().map(|child| child.parse().unwrap());
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

/// Signals `child` if it still descends from `parent`. The handle cannot come to mean another.
pub fn signal(parent: u32, child: u32, signal: Signal) -> bool {
    let handle = pidfd_open(Pid::from_raw(child as i32).unwrap(), PidfdFlags::empty());
    handle.is_ok_and(|handle| {
        descendants(parent).contains(&child) && pidfd_send_signal(handle, signal).is_ok()
    })
}

/// Every verdict in `out`. A run that graded nobody has none.
fn verdicts(room: &Room, out: &str) -> Vec<Verdict> {
    let learners =
        output::read(BUILT_IN, &room.path(out)).map_or(Vec::new(), |report| report.submissions);
    learners.iter().flat_map(|learner| learner.tasks().map(|(_, task)| task.verdict)).collect()
}

fn is_running(runs: &mut [Child]) -> bool {
    runs.iter_mut().any(|run| run.try_wait().unwrap().is_none())
}

fn pause(random: &mut Rng) {
    std::thread::sleep(Duration::from_millis(random.u64(..150)));
}

fn damage_cache(room: &Room, random: &mut Rng) {
    let Some((entry, mut bytes)) = random.choice(cache(room)) else { return };
    let at = random.usize(..=bytes.len());
    match random.u8(..3) {
        0 => return drop(fs::remove_file(entry)),
        1 => bytes.truncate(at),
        _ => bytes[at..].fill(0),
    }
    drop(fs::write(entry, bytes));
}

fn cache(room: &Room) -> impl ExactSizeIterator<Item = (PathBuf, Vec<u8>)> {
    let folder = room.path("cache");
    files(&folder).into_iter().map(move |(name, bytes)| (folder.join(name), bytes))
}
