name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle runs only on systems as new as the one that built it.
          - { system: ubuntu-22.04, screen: xvfb-run --auto-servernum }
          - { system: windows-2022, screen: "" }
          - { system: macos-15, screen: "" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test,bundle]"

      - name: Check and test
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Test
        if: runner.os != 'Linux'
        run: |
          python tests/compile_kernels.py
          python -m pytest -n auto --maxprocesses 4 --dist loadfile

      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get install -y xvfb
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress -y
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Build the bundle
        run: PYTHON=python scripts/bundle
      - name: Try the bundle
        run: ${{ matrix.screen }} python -m pytest tests/try_bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: annealab-${{ runner.os }}
          path: dist/annealab-*
          compression-level: 0
