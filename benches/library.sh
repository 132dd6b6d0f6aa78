#!/usr/bin/env bash
# xvfb-run benches/library.sh FOLDER…: what 10,000 games in My puzzles cost the `ninefold` in each
# folder, from its start until the page is open and the window is idle.
set -euo pipefail
folders=("$@")
binaries=${1:?name a folder that holds ninefold and ninefold-cli} desktop=x11
# shellcheck source=.ci/drive.sh
source "$(dirname "$0")/../.ci/drive.sh" >/dev/null
store=$XDG_DATA_HOME/ninefold
"$binaries/ninefold-cli" generate --level easy --count 10000 --seed 1 >"$home/puzzles"

# In version 1 of the record, which every release with My puzzles reads. Each has a few marks.
fill_the_store() {
  mkdir -p "$store/puzzles"
  sed 's/.\{9\}/"&",/g' "$home/puzzles" | awk -v folder="$store/puzzles" '{
    file = sprintf("%s/%016x.ron", folder, NR)
    printf "(version:1,changed:(secs_since_epoch:%d,nanos_since_epoch:0),document:(file:None,\
name:None,saved:(version:1,givens:[%s]),place:None,picture:None,played:(secs:%d,nanos:0),\
had_help:false,level:Some(\"easy\")),state:(%d,true,(flips:\"m0=%x m4=%x\")))",
      1.7e9 + 3000 * NR, $0, NR % 900, NR, NR, 7 * NR >file
    close(file)
  }'
}

cpu_ms() { awk -v tick="$(getconf CLK_TCK)" '{ print ($14 + $15) * 1000 / tick }' "/proc/$app/stat"; }

# Prints the CPU time, and the most memory.
open_the_page() {
  start Untitled >/dev/null
  xdotool key ctrl+l
  local before=-1
  while [ "$before" != "$(cpu_ms)" ]; do
    before=$(cpu_ms)
    sleep 1
  done
  printf '  %-28s%6d ms%6d MB\n' "$1" "$before" "$(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$app/status")"
  kill "$app"
  wait "$app" || true
}

for binaries in "${folders[@]}"; do
  echo "$binaries"
  rm -rf "$store"
  open_the_page "no games"
  fill_the_store
  open_the_page "10,000, the first time"
  open_the_page "10,000"
done
