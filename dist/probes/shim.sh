#!/bin/sh
# Stands first on a check's PATH under the name of each shimmed tool. It puts back the probe that a script has
# overwritten, or asks the tool for test names, and then runs the real one.
tool=${0##*/}
shims=${0%/*}

# macOS has taken the DYLD_ variables from this shell.
eval "$DONEGATE_LOADER"

# Off the PATH, this cannot be called again by a version manager's own shim.
rest=$PATH:
PATH=
while [ -n "$rest" ]; do
  [ "${rest%%:*}" = "$shims" ] || PATH=$PATH${rest%%:*}:
  rest=${rest#*:}
done
PATH=${PATH%:}

# Only the outermost runner reports.
claim() {
  printf '{"event":"seen","runner":"%s"}\n' "$tool" 2>/dev/null >>"$DONEGATE_TEST_LOG"
  log=$DONEGATE_TEST_LOG
  unset DONEGATE_TEST_LOG
}
log=
has_flag=

# DONEGATE_TEST_SET_ASIDE is a file with a name on each line, or `*` for every test. The tool then does not stop at a
# failure, and this exits with 0 if only those tests failed, so that what follows runs too.
run_with_set_aside() {
  out=$log.$$.out
  for arg; do
    shift
    case $tool:$arg in
    go:-failfast | go:--failfast | cargo:--no-fail-fast | cargo:--fail-fast) ;;
    *) set -- "$@" "$arg" ;;
    esac
    case $tool:$arg:$has_flag in cargo:test: | cargo:t:) has_flag=1 && set -- "$@" --no-fail-fast ;; esac
  done
  { "$tool" "$@" 2>&1; echo $? >"$out.status"; } | tee "$out"
  read -r status <"$out.status"
  if [ "$tool" = go ]; then
    # A panic takes the rest of its package with it.
    ! grep -Eq '(^|"Output":")(panic|fatal error): ' "$out" || exit "$status"
    failures=$(sed -nE -e 's/.*--- FAIL: ([^ ]+) \(.*/\1/p' -e 's/^FAIL[[:space:]]([^ ]+) \[.* failed\]$/\1/p' "$out")
  else
    # A target that crashes, or has no harness, fails without naming a test.
    [ "$(grep -Ec '^error: (doc)?test failed' "$out")" -le "$(grep -c '^test result: FAILED' "$out")" ] || exit "$status"
    failures=$(sed -nE -e 's/ \(line [0-9]+\)//' -e 's/^test (.+) \.\.\. FAILED$/\1/p' "$out")
  fi
  [ -n "$failures" ] || exit "$status"
  [ "$DONEGATE_TEST_SET_ASIDE" = '*' ] || ! printf '%s\n' "$failures" | grep -qvxFf "$DONEGATE_TEST_SET_ASIDE" || exit "$status"
  printf '{"event":"went-on","runner":"%s"}\n' "$tool" >>"$log"
  exit 0
}

case $tool in
uv)
  # In a clean room, an install into the system's Python goes to the room's layer above it.
  case "${DONEGATE_ROOM_PREFIX:+room} $1 $2 ${UV_SYSTEM_PYTHON:+--system} $* " in
  *" --target"[" ="]* | *" --prefix"[" ="]*) ;;
  "room pip "*install" "*"--system "* | "room pip sync "*"--system "*) set -- "$@" --prefix "$DONEGATE_ROOM_PREFIX" ;;
  esac
  # What it starts must still find the other shims.
  real=$(command -v uv)
  PATH=$shims:$PATH
  exec "$real" "$@"
  ;;
python* | pytest)
  case :$PYTHONPATH: in
  *":$DONEGATE_PYTHON_PROBE:"*) ;;
  *) [ -z "$DONEGATE_PYTHON_PROBE" ] || export PYTHONPATH="$DONEGATE_PYTHON_PROBE${PYTHONPATH:+:$PYTHONPATH}" ;;
  esac
  ;;
make)
  # A default in the makefile would give way to a variable that holds nothing but a probe.
  has_default() { grep -qs "$1[[:space:]]*?=" GNUmakefile makefile Makefile; }
  [ "$PYTHONPATH" = "$DONEGATE_PYTHON_PROBE" ] && has_default PYTHONPATH && unset PYTHONPATH
  [ "$NODE_OPTIONS" = "$DONEGATE_NODE_PROBE" ] && has_default NODE_OPTIONS && unset NODE_OPTIONS
  real=$(command -v make)
  # In its own folder CMake may configure again, and it would store the path of a shim.
  for arg in . "$@"; do [ ! -f "${arg#-C}/CMakeCache.txt" ] || exec "$real" "$@"; done
  PATH=$shims:$PATH
  exec "$real" "$@"
  ;;
cmake | meson | ninja)
  # These store the paths of the programs that they find, so no probe may put the shims back.
  unset DONEGATE_SHIMS
  ;;
php)
  # A script that counts the loaded files to tell whether it is the main one must not find the probe among them.
  for arg; do
    [ -f "$arg" ] || continue
    ! grep -Eq 'count *\( *get_(included|required)_files' "$arg" || PHP_INI_SCAN_DIR=/dev/null${PHP_INI_SCAN_DIR#"${DONEGATE_PHP_PROBE%:}"}
    break
  done
  ;;
esac

[ -n "$DONEGATE_TEST_LOG" ] || exec "$tool" "$@"

# What the rules of the toolchains' `reporters` call. The rules take the place of the line in capitals.
fits() { case $1 in $2) ;; *) return 1 ;; esac; }
lacks() (
  set -f
  patterns=$1
  shift
  for arg; do for pattern in $patterns; do ! fits "$arg" "$pattern" || exit 1; done; done
)
ask() {
  probes=$DONEGATE_TEST_PROBES
  reports=$(mktemp -d "${DONEGATE_TEST_LOG%/*}/reports/XXXXXX" 2>/dev/null) || return
  [ -z "$1" ] || printf '{"event":"prints","runner":"%s"}\n' "$1" >>"$DONEGATE_TEST_LOG"
  unset DONEGATE_TEST_LOG
}
# REPORTERS

case "$tool $* " in
node*" --permission "* | node*" --experimental-permission "*)
  # Such a process may not read the probe.
  NODE_OPTIONS=${NODE_OPTIONS#"$DONEGATE_NODE_PROBE"}
  ;;
node*)
  case $NODE_OPTIONS in
  *"$DONEGATE_NODE_PROBE"*) ;;
  *) export NODE_OPTIONS="$DONEGATE_NODE_PROBE $NODE_OPTIONS" ;;
  esac
  case " $* " in *" --test "*)
    for arg; do
      shift
      [ "$arg" = --watch ] || set -- "$@" "$arg"
    done
    ;;
  esac
  ;;
*" --no-run "* | *" --list "* | go*" -list"[" ="]* | go*" -c "* | go*" -bench"[" ="]* | *" --help "* | *" -h "*) ;;
"cargo test "* | "cargo t "* | "cargo "[+-]*" test "*)
  claim
  export CARGO_TERM_QUIET=false
  for arg; do
    shift
    case $arg in -q | --quiet) ;; *) set -- "$@" "$arg" ;; esac
  done
  ;;
"mix test "*) exec elixir -r "$DONEGATE_TEST_PROBES/exunit.exs" -S mix "$@" ;;
"go test -C "*)
  claim
  folder=$3
  shift 3
  set -- test -C "$folder" -v -count=1 "$@"
  ;;
"go test "* | "go -C "*" test "*)
  # Not through GOFLAGS, which makefiles hand to `go build` as arguments.
  claim
  flags='-v -count=1'
  for arg; do
    shift
    set -- "$@" "$arg"
    [ "$arg" = test ] && set -- "$@" $flags && flags=
  done
  ;;
esac
[ -z "$log" ] || [ -z "$DONEGATE_TEST_SET_ASIDE" ] || run_with_set_aside "$@"
exec "$tool" "$@"
