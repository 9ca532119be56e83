# Grades the folder `submissions` of a private repository on several machines. Copy it to
# .github/workflows/, and set the variables BACKTRACK_GIT (the URL of backtrack's repository) and
# BACKTRACK_REV (a commit of it). A backtrack.toml in `submissions` is used.
name: Grade the class

on:
  workflow_dispatch:
    inputs:
      seed:
        description: The seed of an earlier run, to replay it

permissions:
  contents: read

jobs:
  # Shards merge only if they share one program and one seed.
  prepare:
    runs-on: ubuntu-24.04
    outputs:
      seed: ${{ steps.seed.outputs.seed }}
    steps:
      - run: rustup default 1.95
      - run: cargo install --locked --git "$URL" --rev "$REV" --root . backtrack-harness
        env:
          URL: ${{ vars.BACKTRACK_GIT }}
          REV: ${{ vars.BACKTRACK_REV }}
      - uses: actions/upload-artifact@v4
        with:
          name: program
          path: bin/backtrack
      - id: seed
        run: echo "seed=${SEED:-$SRANDOM}" >> "$GITHUB_OUTPUT"
        env:
          SEED: ${{ inputs.seed }}

  grade:
    needs: prepare
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: program
      - run: rustup default 1.95 && chmod +x backtrack
      - run: ./backtrack grade submissions --seed "$SEED" --shard "$SHARD" --out shard
        env:
          SEED: ${{ needs.prepare.outputs.seed }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard/report.json

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
      - run: chmod +x program/backtrack && program/backtrack merge shard-* --out results
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
