# Shared by the checks in this folder. Each works in a folder of its own, and ends what it started.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

window=(build/bin/puzzlebox)
command_line=(build/bin/puzzlebox-cli)
work=$(mktemp -d)
data="$work/张三 é"
pictures=build/pictures/$(basename "$0")
started=()
mkdir -p "$pictures"
touch "$work/log"
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

start() {
    "$@" &>>"$work/log" &
    started+=($!)
}

stop_last() {
    kill "${started[-1]}"
    wait "${started[-1]}" || true
    unset 'started[-1]'
}

# expect WHAT COMMAND...: waits up to a minute for the command to succeed.
expect() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" &>/dev/null; do
        if ((SECONDS > deadline)); then
            tail -n 20 "$work/log" >&2
            echo "FAILED: $1" >&2
            exit 1
        fi
        sleep 0.3
    done
    echo "ok: $1"
}

# Whether a stored game passes a jq filter.
stored() {
    "${command_line[@]}" --data-dir "$data" export --format json --out "$work/games.json" &&
        jq --exit-status "any(.games[]; $1)" "$work/games.json"
}

has_move() {
    stored ".game == \"$1\" and any(.events[]; test(\" move \"))"
}

# Runs the script again on a display and a session bus of its own.
need_own_desktop() {
    if [[ ! ${PUZZLEBOX_OWN_DESKTOP:-} ]]; then
        PUZZLEBOX_OWN_DESKTOP=1 HOME=$work scripts/with-display dbus-run-session "tests/platforms/$(basename "$0")" "$@"
        exit
    fi
}

open_on_x11() {
    start "${window[@]}" --data-dir "$data" --lang en "$@"
    expect "the window opens" xdotool search --onlyvisible --name Puzzlebox
    sleep 3
}

# play_each_game OPEN PRESS PICTURE: the three are commands of the system under test.
play_each_game() {
    local game
    steps_in() {
        # A start that takes over four seconds is taken for a sleep, and Return continues.
        for key in Return w a s d; do "$1" "$key"; done
        has_move "$2"
    }
    for game in minecube sliding maze tower 2048; do
        "$1" --game "$game"
        expect "$game takes a move" steps_in "$2" "$game"
        "$3" "$pictures/$game.png"
        stop_last
    done
}
