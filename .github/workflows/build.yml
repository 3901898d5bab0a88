name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test,exe]"
      - name: All checks, with a real window
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests without a window
        if: runner.os != 'Linux'
        run: python -m pytest
      - run: python resources/packaging/build.py
      - name: Play the executable headless
        shell: bash
        env:
          RETRO_MAZE_HEADLESS: "1"
          RETRO_MAZE_KEYS: Enter Enter Right Down Esc Esc
        run: dist/retro-maze
      - uses: actions/upload-artifact@v4
        with:
          name: retro-maze-${{ runner.os }}
          path: dist/
