# Grades one learner's repository on every push. Copy it to .github/workflows/, and set the
# variables BACKTRACK_GIT (the URL of backtrack's repository) and BACKTRACK_REV (a commit of it).
#
# A learner can edit this file, so use it for feedback. Take marks from class.yml.
name: Check my work

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/backtrack
          key: backtrack-${{ vars.BACKTRACK_REV }}
      - run: rustup default 1.95
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$URL" --rev "$REV" backtrack-harness
        env:
          URL: ${{ vars.BACKTRACK_GIT }}
          REV: ${{ vars.BACKTRACK_REV }}
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Grade
        run: backtrack grade . --learner "$GITHUB_ACTOR" --out "$RUNNER_TEMP/results"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results
          path: ${{ runner.temp }}/results
      - name: Fail if a required task was tried and did not pass
        run: |
          jq --exit-status '[.submissions[].exercises[].tasks[] | select(.tier == "correct")]
            | all(.verdict | IN("pass", "not-implemented"))' "$RUNNER_TEMP/results/report.json"
