# Builds the app for each system and tries it. For a release, it attaches them and the wheel. See docs/app.md.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # An app may need a system as new as the one that built it, so the manual names these as the oldest.
        include:
          - { name: windows, runner: windows-2022 }
          - { name: mac-apple-silicon, runner: macos-15 }
          - { name: mac-intel, runner: macos-15-intel }
          - { name: linux, runner: ubuntu-22.04 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python run.py app --out dist
      - run: python -m pip install --constraint requirements/test.txt psutil
      - run: python app/smoke.py dist
      # A bare download would lose its links and its right to run.
      - name: Wrap it
        env:
          FILE: download/Aggie-${{ matrix.name }}
        run: |
          mkdir download
          case $RUNNER_OS in
            Windows) cp dist/Aggie.exe "$FILE.exe" ;;
            macOS) ditto -c -k --keepParent dist/Aggie.app "$FILE.zip" ;;
            Linux) tar -czf "$FILE.tar.gz" -C dist aggie ;;
          esac
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: download
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip wheel --no-deps --wheel-dir download .
      - uses: actions/upload-artifact@v5
        with:
          name: wheel
          path: download
          if-no-files-found: error

  # An app that failed its smoke test is left out, and does not hold the others back.
  attach:
    needs: [app, wheel]
    if: ${{ !cancelled() && github.event_name == 'release' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: download
          merge-multiple: true
      - run: gh release upload "$GITHUB_REF_NAME" download/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
