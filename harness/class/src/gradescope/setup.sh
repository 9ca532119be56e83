#!/bin/sh
# Gradescope runs this once, as root, to build the image.
set -eu
cd "$(dirname "$0")"

# Stop here, not on a learner's submission, if the program was built for a newer system.
chmod +x backtrack
./backtrack --version

if ! { command -v cc && command -v python3 && command -v curl; }; then
    apt-get update
    apt-get install --yes --no-install-recommends ca-certificates curl gcc libc6-dev python3
fi

# Outside root's home, because the compiler runs as another user where there is no Landlock.
if ! command -v rustc; then
    curl --proto '=https' --fail --silent --show-error --output rustup.sh https://sh.rustup.rs
    RUSTUP_HOME=/opt/rustup CARGO_HOME=/opt/cargo \
        sh rustup.sh -y --no-modify-path --profile minimal --default-toolchain @RUST@
    ln -s /opt/rustup/toolchains/*/bin/rustc /usr/local/bin/rustc
fi
