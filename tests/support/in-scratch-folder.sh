# shellcheck shell=bash
# Sourced by a test script, which then runs in an empty folder that is removed at its end.
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder" || exit

# usage: fails_with MESSAGE COMMAND...
fails_with() {
    if "${@:2}" 2>errors; then
        exit 1
    fi
    grep -qF "$1" errors
}
