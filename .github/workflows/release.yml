# A tag such as v1.1.0 makes a draft release with the download for each system.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, for a download runs on no older glibc than its builder's.
          - { runner: ubuntu-22.04, program: linux/made/speeltafel/speeltafel }
          - { runner: windows-latest, program: windows/made/speeltafel/speeltafel.exe }
          - { runner: macos-15, program: macos/made/Speeltafel.app/Contents/MacOS/speeltafel }
          - { runner: macos-15-intel, program: macos/made/Speeltafel.app/Contents/MacOS/speeltafel }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The steps of `make bundle`, as Windows has no make.
      - run: python -m pip install --constraint requirements.lock --editable . pyinstaller
      - run: npm ci && npm run build
        working-directory: client
      - run: python -m scripts.bundle
      - name: Try it
        run: |
          for game in color sandokan trio; do build/${{ matrix.program }} arena "$game" easy hard --games 2; done
          build/${{ matrix.program }} print trio-set -o build/trio.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
