name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    name: Debian 12
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      # Without git, the checkout would be a plain copy, and scripts/lint lists files with it.
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - name: Build, test, lint and package
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/packages/*.deb
          if-no-files-found: error

  others:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # This image has NSIS; later ones do not.
          - { name: Windows, runner: windows-2022, compiler: cl, package: exe }
          - { name: macOS, runner: macos-15, compiler: clang++, package: dmg }
    env:
      CXX: ${{ matrix.compiler }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          # 6.8 links AGL, which Xcode 26 lacks.
          version: 6.9.3
          modules: qt3d qtcharts qtmultimedia qtshadertools
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Make room for the window
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - if: runner.os == 'Windows'
        shell: bash
        run: |
          vcpkg install nlohmann-json zlib
          echo "nlohmann_json_ROOT=$VCPKG_INSTALLATION_ROOT/installed/x64-windows" >> "$GITHUB_ENV"
          echo "ZLIB_ROOT=$VCPKG_INSTALLATION_ROOT/installed/x64-windows" >> "$GITHUB_ENV"
          echo "$VCPKG_INSTALLATION_ROOT/installed/x64-windows/bin" >> "$GITHUB_PATH"
      - if: runner.os == 'macOS'
        run: brew install nlohmann-json
      - name: Configure
        # Other systems ignore the architectures.
        run: cmake --preset release "-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64"
      - name: Build
        run: cmake --build --preset release
      - if: runner.os == 'macOS'
        run: lipo build/bin/puzzlebox-cli -verify_arch x86_64 arm64
      - name: Test
        run: ctest --preset release
      - name: Package
        run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/packages/*.${{ matrix.package }}
          if-no-files-found: error
