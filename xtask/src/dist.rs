//! `cargo xtask dist`: the packages, and a bundle of them that installs without a checkout.
//!
//! A package names its siblings by version, as if they were in a registry. The bundle is a
//! workspace of the unpacked packages, whose manifest points each such name at its folder.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::cargo;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Fills `target/dist` in the checkout `root`.
pub fn build(root: &Path) -> io::Result<()> {
    let dist = root.join("target/dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let name = format!("backtrack-{VERSION}");
    let (packages, bundle) = (dist.join("package"), dist.join(&name));
    fs::create_dir_all(&bundle)?;

    // `.ci/install` builds the packages, so they are not built here as well.
    let flags = [
        "--workspace",
        "--exclude=xtask",
        "--exclude=backtrack-audit",
        "--no-verify",
        "--exclude-lockfile",
        "--allow-dirty",
    ];
    run(cargo().args(["package", "--quiet"]).args(flags).arg("--target-dir").arg(&dist))?;
    let mut crates = Vec::new();
    for entry in fs::read_dir(&packages)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(package) = file.strip_suffix(&format!("-{VERSION}.crate")) {
            // Packages hold one fixed date, which would hide a change from a reused target folder.
            run(Command::new("tar").arg("-xmzf").arg(packages.join(&file)).current_dir(&bundle))?;
            fs::rename(bundle.join(format!("{package}-{VERSION}")), bundle.join(package))?;
            crates.push(package.to_owned());
        }
    }
    crates.sort();

    let own_manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    fs::write(bundle.join("Cargo.toml"), manifest(&crates, &own_manifest))?;
    for file in ["Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root.join(file), bundle.join(file))?;
    }
    run(cargo().args(["update", "--workspace", "--quiet"]).current_dir(&bundle))?;
    run(Command::new("tar").args(["-czf", &format!("{name}.tar.gz"), &name]).current_dir(&dist))?;

    println!(
        "The packages are in target/dist/package, and all of them in target/dist/{name}.tar.gz.\n\
         To install from that file:\n\n    \
         tar -xzf {name}.tar.gz\n    \
         cargo install --locked --path {name}/backtrack-harness"
    );
    Ok(())
}

/// The bundle's manifest. It ends with the profiles, as the checkout's own manifest does.
fn manifest(crates: &[String], own: &str) -> String {
    let patches: String =
        crates.iter().map(|name| format!("{name} = {{ path = {name:?} }}\n")).collect();
    let profiles = own.find("[profile.").map_or("", |start| &own[start..]);
    format!(
        "[workspace]\nresolver = \"3\"\nmembers = {crates:?}\n\n[patch.crates-io]\n{patches}\n{profiles}"
    )
}

fn run(command: &mut Command) -> io::Result<()> {
    match command.status()? {
        status if status.success() => Ok(()),
        status => Err(io::Error::other(format!("{command:?} ended with {status}"))),
    }
}
