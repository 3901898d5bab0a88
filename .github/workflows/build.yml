name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the web page on GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A file runs only on the glibc that it was built on, or a newer one. This has 2.31.
          - { os: ubuntu-24.04, container: "python:3.11-bullseye" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test,exe]"
      - name: Tests without a window
        if: runner.os != 'Linux'
        run: python -m pytest
      - run: retro-maze build
      - name: Play the executable headless
        env:
          RETRO_MAZE_HEADLESS: "1"
          RETRO_MAZE_KEYS: Enter Enter Right Down Esc Esc
        run: dist/retro-maze
      # An artifact loses a file's run bit, and a tar archive inside it does not.
      - name: Archive it with its notices
        run: |
          format=gztar
          if [ "$RUNNER_OS" = Windows ]; then format=zip; fi
          python -c "import shutil, sys; shutil.make_archive(*sys.argv[1:], 'dist')" \
            "archives/retro-maze-$RUNNER_OS-$RUNNER_ARCH" "$format"
      - uses: actions/upload-artifact@v6
        with:
          name: retro-maze-${{ runner.os }}
          path: archives/

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: retro-maze build --web && retro-maze build --workbench
      - uses: actions/upload-artifact@v6
        with:
          name: retro-maze-page
          path: dist/*.html
      - if: inputs.pages
        run: mkdir site && cp dist/retro-maze.html site/index.html && cp dist/workbench.html site/
      - if: inputs.pages
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: inputs.pages
    needs: [checks, build, page]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [checks, build, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: retro-maze-*
          path: archives
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --generate-notes
