#!/usr/bin/env bash
# Usage: fuzz.sh BUILD [SECONDS] [TARGET...]. Run by ./dev fuzz.
set -euo pipefail

build=$1
shift
seconds=300
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi
python3 "$(dirname "${BASH_SOURCE[0]}")/fuzz_seeds.py" "$build/corpus"
targets=("$@")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls "$build/corpus")
mkdir -p "$build/findings"

status=0
for target in "${targets[@]}"; do
    log=$build/findings/$target.log
    if MAZEWRIGHT_FUZZ_TARGET=$target "$build/bin/fuzzer" "$build/corpus/$target" -max_total_time="$seconds" \
        -timeout=25 -malloc_limit_mb=512 -print_final_stats=1 -artifact_prefix="$build/findings/$target-" 2>"$log"; then
        echo "$target: no fault in $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") runs"
    else
        tail -n 60 "$log" >&2
        echo "$target: FAILED, see $log"
        status=1
    fi
done
exit $status
