//! Who chooses a toolchain, and what a broken one costs.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
};

use super::*;

/// The files that [`with_own_tools`] makes, each of which can be broken.
pub const TOOLS: [&str; 3] = ["rust/bin/rustc", "rust/std", "python/bin/python3"];

/// `backtrack`, with a cache and toolchains of the room's own.
pub fn with_own_tools(room: &Room, arguments: &str) -> Command {
    if !room.path("rust").exists() {
        let ask = |what| PathBuf::from(room.command("rustc", what).run(0).trim());
        let (rust, sysroot) = (room.path("rust"), ask("--print sysroot"));
        room.write(TOOLS[0], fs::read(sysroot.join("bin/rustc")).unwrap());
        symlink(sysroot.join("lib"), rust.join("lib")).unwrap();
        symlink(ask("--print target-libdir"), room.path(TOOLS[1])).unwrap();
        write_script(room, "shims/rustc", &format!("echo {0}; echo {0}/std", rust.display()));
        fs::set_permissions(room.path(TOOLS[0]), fs::Permissions::from_mode(0o755)).unwrap();
        room.command("python3", "-m venv --copies --without-pip python").run(0);
    }
    let mut command = room.backtrack(arguments);
    let path = format!("{0}shims:{0}python/bin:/usr/bin:/bin", room.path("").display());
    command.env("PATH", path).env("XDG_CACHE_HOME", room.path("cache"));
    command
}

/// Does `work` while `tool` is a script that fails as a learner's code might.
pub fn while_broken<T>(room: &Room, tool: &str, work: impl FnOnce() -> T) -> T {
    write_script(room, "broken", "echo 'error: oh no\n --> factorial.rs:1:1' >&2; exit 1");
    fs::rename(room.path(tool), room.path("aside")).unwrap();
    fs::rename(room.path("broken"), room.path(tool)).unwrap();
    let result = work();
    fs::rename(room.path("aside"), room.path(tool)).unwrap();
    result
}

fn write_script(room: &Room, name: &str, lines: &str) {
    room.write(name, format!("#!/bin/sh\n{lines}\n"));
    fs::set_permissions(room.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_broken_toolchain_gives_no_verdict() {
    let room = Room::new();
    for (tool, file) in TOOLS.into_iter().zip(["a.rs", "a.rs", "a.py"]) {
        room.write(file, factorial_after(file, "n"));
        let check =
            || with_own_tools(&room, &format!("check factorial --task factorial --file {file}"));
        check().run(0);
        while_broken(&room, tool, || check().run(2)).has("error: cannot");
    }
}

#[test]
fn a_python_that_has_lost_a_standard_module_gives_no_verdict() {
    let room = Room::new();
    let library = room.command("python3", "-c").arg("import os; print(os.__file__)").run(0);
    let library = PathBuf::from(library.trim()).parent().unwrap().to_owned();
    // The interpreter takes the library beside it, of which this is a copy without `heapq`.
    let copy = room.path("python/lib").join(library.file_name().unwrap());
    let mut check = with_own_tools(&room, "check factorial --file a.py");
    fs::remove_file(room.path("python/pyvenv.cfg")).unwrap();
    for entry in fs::read_dir(library).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let needed = ["collections", "encodings", "json", "re", "lib-dynload"].contains(&&*name);
        if needed || name.ends_with(".py") && name != "heapq.py" && name != "_heapq.py" {
            room.command("cp", "-RL").arg(entry.path()).arg(&copy).run(0);
        }
    }
    room.write("a.py", factorial_after("a.py", "import heapq"));
    check.run(2).has("No module named 'heapq'");
    room.write("a.py", factorial_after("a.py", "import winreg"));
    check.run(1).has("No module named 'winreg'");
}

#[test]
fn nothing_in_the_current_folder_chooses_a_tool() {
    let room = Room::with(&[("n_queens.rs", RIGHT), ("hanoi.py", HANOI)]);
    let ran = room.path("ran");
    for tool in ["rustc", "python3", "cc", "mine/bin/rustc", "mine/bin/cargo", "mine/bin/python3"] {
        write_script(&room, tool, &format!("echo {tool} >> {}; exit 1", ran.display()));
    }
    fs::create_dir(room.path("mine/lib")).unwrap();
    room.write("rust-toolchain.toml", format!("[toolchain]\npath = {:?}", room.path("mine")));
    room.write(".python-version", "mine");
    room.write(".cargo/config.toml", "[build]\nrustc = 'mine/bin/rustc'");

    let mut grade = room.backtrack("grade . --learner x --out tmp/out --unconfined");
    // A new PATH is also a new key in the cache, so the tools are asked afresh.
    let path = format!(".:mine/bin::{}:{}", std::env::var("PATH").unwrap(), ran.display());
    grade.env("PATH", path).env("PYENV_DIR", room.path("")).env_remove("RUSTUP_TOOLCHAIN");
    grade.env_remove("PYENV_VERSION").run(0);
    assert_eq!(fs::read_to_string(ran).ok(), None);
    assert_all(&room.report("tmp/out"), &["x"], Pass);
}

#[test]
#[allow(unsafe_code)]
fn one_missing_function_costs_one_task_under_the_first_landlock() {
    let room = Room::with(&[("a.rs", &factorial_after("a.rs", "n"))]);
    // Rules of this version allow everything but moving a file between folders.
    let all = AccessFs::from_all(ABI::V1);
    let rules = Ruleset::default().handle_access(all).unwrap().create().unwrap();
    let mut rules = Some(rules.add_rules(path_beneath_rules(["/"], all)).unwrap());
    let restrict = move || match rules.take().map(|rules| rules.restrict_self()) {
        Some(Ok(_)) => Ok(()),
        _ => Err(std::io::Error::last_os_error()),
    };
    let mut check = room.backtrack("check factorial --file a.rs --format json");
    // SAFETY: `restrict` only makes system calls.
    unsafe { check.pre_exec(restrict) };
    let tasks = crate::support::run(&mut check, "").tasks();
    assert_eq!([tasks[0].verdict, tasks[1].verdict], [Pass, Missing]);
}
