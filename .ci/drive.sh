# shellcheck shell=bash
# What the tests of the real window share. They run on the current X display, in a home of their
# own, and set `binaries` (a folder) and `desktop` (x11, wayland or wine) before sourcing this.

puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
blank=${puzzle//?/.}

home=$(mktemp -d)
export HOME=$home XDG_DATA_HOME=$home/data XDG_CONFIG_HOME=$home/config XDG_RUNTIME_DIR=$home
# With no portal to ask, the dialog is zenity's, whatever desktop the machine has.
export DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1
unset WAYLAND_DISPLAY
app=
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$home"' EXIT

# expect WHAT COMMAND...: waits up to a minute for the command to succeed.
expect() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "FAILED: $what" >&2
      exit 1
    fi
    sleep 0.2
  done
  echo "ok: $what"
}

# Each desktop's way to launch the program, and to see its title, its dialog and the clipboard.
has_the_keys() { [[ $(xdotool getactivewindow getwindowname) == *"$1"* ]]; }
clipboard() { timeout 5 xclip -out -selection clipboard; }
case ${desktop:?} in
x11)
  # A shell's background job ignores SIGINT, and one under nohup SIGHUP, unless told otherwise.
  launch() { exec env --default-signal=HUP,INT "${binaries:?}/ninefold" "$@"; }
  is_in_a_dialog() { grep -qx zenity "/proc/$(xdotool getactivewindow getwindowpid)/comm"; }
  ;;
wayland)
  # Wayland shows nobody another program's windows, so these read the protocol's log.
  wayland=(env -u DISPLAY WAYLAND_DISPLAY=weston)
  launch() { exec "${wayland[@]}" WAYLAND_DEBUG=client "$binaries/ninefold" "$@" 2>"$home/log"; }
  last_logged() { grep -E "$1" "$home/log" | tail -1; }
  has_focus() { [[ $(last_logged 'wl_keyboard.*\.(enter|leave)') == *.enter* ]]; }
  has_the_keys() { has_focus && [[ $(last_logged set_title) == *"$1"* ]]; }
  is_in_a_dialog() { pgrep -P "$app" zenity && ! has_focus; }
  # wl-paste borrows the focus, and keys are lost until it comes back.
  clipboard() {
    timeout 5 "${wayland[@]}" wl-paste --no-newline
    sleep 0.5
    expect "the focus comes back" has_focus >/dev/null
  }
  ;;
wine)
  launch() { exec wine "$binaries/ninefold.exe" "$@"; }
  is_in_a_dialog() { has_the_keys Save || has_the_keys 'Open a puzzle'; }
  ;;
esac

board_is() {
  xdotool key ctrl+c
  sleep 0.3
  [ "$(clipboard)" = "$1" ]
}

# start TITLE [ARGUMENT...]
start() {
  rm -f "$home/log"
  launch "${@:2}" &
  app=$!
  expect "the window opens as $1" has_the_keys "$1 - ninefold"
}

# expect_end WHAT: the program ends, and with status 0.
expect_end() {
  expect "$1" test ! -e "/proc/$app/exe"
  wait "$app"
}

new_board() {
  xdotool key ctrl+n
  expect "New empties the board" board_is "$blank"
}

# choose FILE: types it into the dialog that has the keys.
choose() {
  sleep 1
  if [ "$desktop" = wine ]; then
    xdotool key Home shift+End type --delay 30 "Z:${1//\//\\}"
  else
    xdotool key ctrl+l ctrl+a type --delay 30 "$1"
  fi
  sleep 1
  xdotool key Return
}

openbox >/dev/null 2>&1 &
expect "the window manager is up" xdotool get_num_desktops
if [ "$desktop" = wayland ]; then
  # Not with --use-pixman: in Weston 10 that crashes when the title bar's shared memory grows.
  weston --backend=x11-backend.so --width=1260 --height=860 --socket=weston >/dev/null 2>&1 &
  expect "Weston is up" test -S "$home/weston"
fi
