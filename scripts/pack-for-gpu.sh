#!/usr/bin/env bash
# Writes build/m2t-gpu.tar.xz, for a Linux host that has PyTorch, CMake and a compiler, but no Node
# and no network. There: tar xf m2t-gpu.tar.xz && m2t-gpu/scripts/run-on-gpu.sh
set -euo pipefail
cd "$(dirname "$0")/.."
node scripts/build.js
node scripts/bundle-tools.js

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$stage/m2t-gpu/bin"
mapfile -t modules < <(npm ls --omit=dev --all --parseable | tail -n +2 | sed "s|^$(pwd -P)/||")
cp -r --parents package.json CMakeLists.txt binding.gyp native dist models examples \
  bench/peer build/*.mjs scripts/run-on-gpu.sh "${modules[@]}" "$stage/m2t-gpu"
cp "$(node -p process.execPath)" "$stage/m2t-gpu/bin/node"
XZ_OPT=-T0 tar -C "$stage" -cJf build/m2t-gpu.tar.xz m2t-gpu
du -h build/m2t-gpu.tar.xz
