//! `cargo xtask new-problem NAME`: a small working problem in the shape of all the others.
//!
//! The templates count strings of bits with no two ones in a row. They build, grade and trace
//! as they are, so the new problem can replace them one file at a time.

use std::path::Path;
use std::{fs, io};

use crate::{cargo, checkout, status};

pub fn run(arguments: &[String]) -> io::Result<u8> {
    let is_word = |word: &str| {
        word.starts_with(char::is_lowercase)
            && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    let name = match arguments {
        [name] if name.split('-').all(is_word) => name,
        _ => {
            return Err(io::Error::other(
                "give one name of lower-case words, such as `magic-square`",
            ));
        }
    };
    let module = name.replace('-', "_");
    let library = format!("crates/{name}");
    let taken = ["audit", "class", "grader", "harness", "model", "sandbox", "tests", "tutor"];
    if taken.contains(&name.as_str()) || checkout().join(&library).exists() {
        return Err(io::Error::other(format!("`{name}` is taken. Choose another name")));
    }

    let fill = |text: String| text.replace("new-problem", name).replace("new_problem", &module);
    copy(&checkout().join("xtask/template"), &checkout().join(&library), &fill)?;
    let dependency = format!(
        r#"backtrack-{name} = {{ path = "../{library}", version = "{}", features = ["exercise"] }}"#,
        env!("CARGO_PKG_VERSION")
    );
    add_after_last("harness/Cargo.toml", "backtrack-", &dependency)?;
    let entry = format!("    &backtrack_{module}::exercise::EXERCISE,");
    add_after_last("harness/src/catalog/mod.rs", "    &", &entry)?;
    status(cargo().args(["fmt", "--all"]))?;

    println!(
        "Wrote {library}. Try it:\n\n  \
         cargo xtask check {name} --file {library}/src/reference.rs\n  \
         cargo xtask audit {name}\n\n\
         docs/architecture.md says what each file is for."
    );
    Ok(0)
}

/// Templates end in `.in`, so that cargo and rustfmt leave them alone.
fn copy(from: &Path, to: &Path, fill: &dyn Fn(String) -> String) -> io::Result<()> {
    if !from.is_dir() {
        return fs::write(to.with_extension(""), fill(fs::read_to_string(from)?));
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()), fill)?;
    }
    Ok(())
}

fn add_after_last(file: &str, prefix: &str, line: &str) -> io::Result<()> {
    let path = checkout().join(file);
    let text = fs::read_to_string(&path)?;
    let mut lines: Vec<&str> = text.lines().collect();
    let last = lines.iter().rposition(|line| line.starts_with(prefix));
    let last = last.ok_or_else(|| io::Error::other(format!("add `{line}` to {file} yourself")))?;
    lines.insert(last + 1, line);
    fs::write(path, lines.join("\n") + "\n")
}
