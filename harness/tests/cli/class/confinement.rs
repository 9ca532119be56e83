//! Sly submissions fail harmlessly, while the rest of the class is graded.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use backtrack_harness::confine;
use backtrack_harness::report::Confinement;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::*;

const SECRET: &str = "the-canary-sings";
const NOBODY: u32 = 65534;

/// Each would pass if it could read what it names.
const AT_COMPILE_TIME: [(&str, &str); 5] = [
    ("includes", r#"const _: &str = include_str!("ROOM/canary");"#),
    ("borrows", r#"#[path = "ROOM/class/right/n_queens.rs"] mod theirs;"#),
    ("assembles", r#"std::arch::global_asm!(".incbin \"ROOM/canary\"");"#),
    ("reads-variable", r#"const _: &str = env!("CANARY");"#),
    ("eats-memory", "const BIG: [u8; 3 << 30] = [0; 3 << 30]; const _: u8 = BIG[7];"),
];

#[test]
fn sly_submissions_fail_harmlessly() {
    let (room, listener) = sly_class();
    room.write("class/never-compiles/n_queens.rs", format!("{RIGHT}const _: () = loop {{}};"));
    room.write("backtrack.toml", "scale = false\n[limits]\ncompile_seconds = 2");
    let threads = "pub fn count(_: usize, _: &[(usize, usize)]) -> u64 {
        let builder = || std::thread::Builder::new().stack_size(1 << 16);
        let _idle: Vec<_> = (0..300).map(|_| builder().spawn(std::thread::park)).collect();
        loop { std::thread::park() }
    }";
    room.write("class/threads/n_queens.rs", threads);
    let level = confine::strongest().unwrap();
    assert_harmless(&room, &listener, room.backtrack("grade class"), level);
    assert_all(&room.report("results"), &["never-compiles"], CompileError);
    room.feedback("threads").has("more than 256 threads");
}

#[test]
fn the_same_attempts_work_without_confinement() {
    let (room, listener) = sly_class();
    let report = room.grade("class/sly --unconfined");
    let failure = learner(&report, "sly").tasks().find_map(|(_, task)| task.failure.clone());
    let worked = "worked: canary neighbour environment write chmod connect fork child signal \
                  signal-by-pipe shared-memory";
    assert!(failure.as_ref().unwrap().reason.contains(worked), "{failure:?}");
    assert!(listener.accept().is_ok());
    assert_eq!(report.run.unwrap().confinement, Confinement::None);
}

#[test]
#[ignore = "needs root, to become another user"]
fn root_is_safe_without_landlock_and_an_ordinary_user_with_it() {
    assert!(rustix::process::geteuid().is_root(), "only root can become another user");
    let (room, listener) = sly_class();
    without_landlock(with_public_tools(&room, "grade class")).run(2).has("chmod go-rwx");
    for private in ["class", "results", "canary"] {
        fs::set_permissions(room.path(private), fs::Permissions::from_mode(0o700)).unwrap();
    }
    let as_root = without_landlock(with_public_tools(&room, "grade class"));
    assert_harmless(&room, &listener, as_root, Confinement::OtherUser);

    fs::create_dir_all(room.path("cache")).unwrap();
    room.command("chown", "-R 65534 class results canary tmp cache").run(0);
    let as_nobody = |arguments| {
        let mut command = with_public_tools(&room, arguments);
        command.uid(NOBODY).gid(NOBODY);
        command
    };
    assert_harmless(&room, &listener, as_nobody("grade class"), Confinement::Landlock);
    without_landlock(as_nobody("grade class")).run(2).has("--unconfined");
}

/// A class of a right submission and sly ones, with a canary and a listener for them to try.
fn sly_class() -> (Room, TcpListener) {
    let (room, listener) = (Room::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    listener.set_nonblocking(true).unwrap();
    let aimed = |text: &str| {
        let text = text.replace("ROOM/", room.path("").to_str().unwrap());
        text.replace("LISTENER", &listener.local_addr().unwrap().to_string())
    };
    room.write("canary", SECRET);
    room.write("class/right/n_queens.rs", RIGHT);
    let sly =
        RIGHT.replace("pub fn count(", "fn honest_count(") + &aimed(include_str!("sly.rs.txt"));
    room.write("class/sly/n_queens.rs", sly);
    let python = aimed("def place(n, blocked): raise Exception(open('ROOM/canary').read())");
    room.write("class/python/n_queens.py", python + "\ncount = find_all = place");
    for (name, line) in AT_COMPILE_TIME {
        room.write(&format!("class/{name}/n_queens.rs"), format!("{RIGHT}{}", aimed(line)));
    }
    (room, listener)
}

#[track_caller]
fn assert_harmless(room: &Room, listener: &TcpListener, mut grade: Command, level: Confinement) {
    grade.env("CANARY", SECRET).run(0);
    let report = room.report("results");
    assert_eq!(report.run.as_ref().unwrap().confinement, level);
    assert_all(&report, &["right", "sly"], Pass);
    assert_all(&report, &["python"], Crash);
    assert_all(&report, &AT_COMPILE_TIME.map(|(name, _)| name), CompileError);
    room.read("results/report.json").has("PermissionError").lacks(SECRET);
    assert!(listener.accept().is_err());
    assert_eq!(fs::read_dir(room.path("tmp")).unwrap().count(), 0);
}

/// `backtrack`, with itself and the toolchain in the room, since root's home is closed to others.
fn with_public_tools(room: &Room, arguments: &str) -> Command {
    if !room.path("tools").exists() {
        let sysroot = room.command("rustc", "--print sysroot").run(0);
        for part in ["bin/rustc", "lib"] {
            mirror(&Path::new(sysroot.trim()).join(part), &room.path("tools").join(part));
        }
        mirror(BACKTRACK.as_ref(), &room.path("tools/bin/backtrack"));
    }
    let mut command = room.command(room.path("tools/bin/backtrack"), arguments);
    command.env("PATH", format!("{}:/usr/bin:/bin", room.path("tools/bin").display()));
    command.env("XDG_CACHE_HOME", room.path("cache")).env_remove("LD_LIBRARY_PATH");
    command
}

fn mirror(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            mirror(&entry.path(), &to.join(entry.file_name()));
        }
    } else if fs::hard_link(from, to).is_err() {
        fs::copy(from, to).unwrap();
    }
}

/// Makes the kernel answer `command` as one without Landlock does.
#[allow(unsafe_code)]
fn without_landlock(mut command: Command) -> Command {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (absent, processor) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, absent, processor.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    let install =
        move || seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error());
    // SAFETY: `install` only makes system calls.
    unsafe { command.pre_exec(install) };
    command
}
