#!/bin/sh
# The GitHub Action's one step. action.yml hands it every input in the environment.
set -e

donegate=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)/bin/donegate
cr=$(printf '\r')

fail() {
  echo "::error title=donegate::$2"
  exit "$1"
}

# A branch is compared with the default branch and not with its last push, or a second push would hide the first.
default_base() {
  if [ -n "$GITHUB_BASE_REF" ]; then echo "refs/heads/$GITHUB_BASE_REF"
  elif [ -n "$EVENT_QUEUE_BASE" ]; then echo "$EVENT_QUEUE_BASE"
  elif [ "$GITHUB_REF" = "refs/heads/$EVENT_DEFAULT_BRANCH" ] && [ -n "$(echo "$EVENT_BEFORE" | tr -d 0)" ]; then
    echo "$EVENT_BEFORE"
  elif [ -n "$EVENT_DEFAULT_BRANCH" ]; then echo "refs/heads/$EVENT_DEFAULT_BRANCH"
  fi
}

commit_of() { git rev-parse --verify --quiet --end-of-options "$1^{commit}"; }
is_shallow() { [ "$(git rev-parse --is-shallow-repository)" = true ]; }
fetch() { git fetch --quiet --no-tags --no-recurse-submodules "$@"; }

# In a container job another user owns the workspace, and actions/checkout trusts it for its own step only.
trust_workspace() {
  [ -n "$GITHUB_WORKSPACE" ] || return 0
  for folder in "$GITHUB_WORKSPACE" "$GITHUB_WORKSPACE/*"; do
    at=${GIT_CONFIG_COUNT:-0}
    export "GIT_CONFIG_KEY_$at=safe.directory" "GIT_CONFIG_VALUE_$at=$folder" "GIT_CONFIG_COUNT=$((at + 1))"
  done
}

# Sets `base` to a commit whose merge base with HEAD can be found.
fetch_base() {
  trust_workspace
  if ! words=$(LC_ALL=C git rev-parse --git-dir 2>&1); then
    echo "$words" >&2
    case $words in
    *'dubious ownership'*) fail 65 'Another user owns this checkout, so git refuses it. The log has the command that allows it.' ;;
    *) fail 65 'git cannot read a repository here. Install git, and then run actions/checkout.' ;;
    esac
  fi
  head=$(commit_of HEAD) || fail 65 'There is no commit here. Run actions/checkout first.'
  depth=
  if is_shallow; then
    depth=--depth=50
    fetch "$depth" origin "$head" || :
  fi
  branch=${1#refs/heads/}
  branch=${branch#origin/}
  case $1 in
  HEAD* | *[~^:]*) base=$(commit_of "$1") ;;
  *)
    if fetch ${depth:+"$depth"} --end-of-options origin "${1#origin/}"; then base=$(commit_of FETCH_HEAD)
    else base=$(commit_of "refs/remotes/origin/$branch" || commit_of "$1")
    fi
    ;;
  esac || fail 65 'The base cannot be fetched. Check the base input, or check out with fetch-depth: 0.'
  if is_shallow && ! git merge-base --is-ancestor "$base" "$head"; then
    fetch --unshallow origin "$head" "$base" || :
  fi
}

command -v node >/dev/null || fail 70 'donegate needs Node 20 or later. Add actions/setup-node before this step.'
scratch=$(mktemp -d "${RUNNER_TEMP:-${TMPDIR:-/tmp}}/donegate.XXXXXX")

set --
if [ -n "$INPUT_JOIN" ]; then
  [ -d "$INPUT_JOIN" ] || fail 65 'The join input names no folder. Download the files of the shards into it first.'
  set -- --join
  for file in "$INPUT_JOIN"/*.json "$INPUT_JOIN"/*/*.json; do
    if [ -f "$file" ]; then set -- "$@" "$file"; fi
  done
else
  wanted=${INPUT_BASE:-$(default_base)}
  [ -n "$wanted" ] || fail 64 'This event has no base. Set the base input.'
  fetch_base "$wanted"
  set -- "--base=$base"
fi

for input in "until=$INPUT_UNTIL" "spec=$INPUT_SPEC" "accept=$INPUT_ACCEPT" "allow=$INPUT_ALLOW" \
  "carry=$INPUT_CARRY" "shard=$INPUT_SHARD" "junit=$INPUT_JUNIT"; do
  printf '%s\n' "${input#*=}" | tr -d "$cr" >"$scratch/lines"
  while read -r line; do
    if [ -n "$line" ]; then set -- "$@" "--${input%%=*}=$line"; fi
  done <"$scratch/lines"
done
case $INPUT_ALLOW_ALL in
true | True | TRUE) set -- "$@" --allow-all ;;
'' | false | False | FALSE) ;;
*) fail 64 'The allow-all input is true or false.' ;;
esac

status=0
if [ -n "$INPUT_SHARD" ]; then
  file=$scratch/shard-$(printf %s "${INPUT_SHARD%%/*}" | tr -cd 0-9).json
  node "$donegate" recheck "$@" "--out=$file" || status=$?
  if [ -f "$file" ]; then echo "shard-file=$file" >>"${GITHUB_OUTPUT:-/dev/null}"; fi
  exit "$status"
fi

node "$donegate" recheck "$@" --annotations "--markdown=$scratch/summary.md" || status=$?
case $status in
0) state='done' ;;
1) state=not_done ;;
2) state=waiting ;;
*) fail "$status" 'recheck could not judge this commit. The log says why.' ;;
esac
cat "$scratch/summary.md" >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
echo "state=$state" >>"${GITHUB_OUTPUT:-/dev/null}"
exit "$status"
