name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/package && scripts/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/*.deb
            build/*.tar.xz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p libzip:p qrencode:p md4c:p
            qt6-base:p qt6-charts:p qt6-svg:p qt6-websockets:p qt6-tools:p
      - run: cmake --preset default && cmake --build --preset default
      # The phones' tests need Chromium, and the layout is measured in Debian's fonts.
      - run: ctest --preset default --parallel 4 --exclude-regex '^(phones/(browser|whole_plays)|ui/layout)'
      - run: cd build && cpack
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf qt libzip qrencode md4c
      - run: cmake --preset default && cmake --build --preset default
      - run: ctest --preset default --parallel 3 --exclude-regex '^(phones/(browser|whole_plays)|ui/layout)'
      - run: cd build && cpack
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/*.dmg
