# The quick tests, on each system that has an app. .ci/run has all the tests, on Linux.
name: Quick tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, macos-15, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: npm ci
      # Not every extra has a build for every system. Without CI, the tests that need a missing one are skipped.
      - run: CI= python run.py test --quick
        shell: bash
        env:
          PYTHONUTF8: "1"
