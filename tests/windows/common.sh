# What the tests that run Windows programs from a script share. Each works in a scratch folder.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
wine=$root/tools/windows/wine.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export LC_ALL=C.UTF-8

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS TEXT PROGRAM ARGUMENT...: the program ends with that status, and prints that text.
expect() {
    local wanted=$1 text=$2 status=0 output
    shift 2
    output=$("$wine" "$@" 2>&1) || status=$?
    [[ $status == "$wanted" && $output == *"$text"* ]] || fail "$* gave status $status and: $output"
}
