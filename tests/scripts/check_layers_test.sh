#!/usr/bin/env bash
# Plants one include at a time in a small tree, and holds scripts/check-layers to the right verdict.
set -euo pipefail
check=$(cd "$(dirname "$0")/../.." && pwd)/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

mkdir -p "$tree"/{road,game/{os,sim,platform,cli/inner,stray}}
echo 'hairpin_layer(road PRIVATE sim)' >"$tree/road/CMakeLists.txt"
echo 'hairpin_layer(os)' >"$tree/game/os/CMakeLists.txt"
echo 'hairpin_layer(sim USES road)' >"$tree/game/sim/CMakeLists.txt"
echo 'hairpin_layer(platform USES os PRIVATE sfml)' >"$tree/game/platform/CMakeLists.txt"
echo 'hairpin_layer(cli USES inner platform)' >"$tree/game/cli/CMakeLists.txt"
echo 'hairpin_layer(inner USES sim)' >"$tree/game/cli/inner/CMakeLists.txt"

# expect accepted|refused FILE HEADER
expect() {
    local verdict=accepted output
    echo "#include $3" >"$tree/$2"
    output=$("$check" "$tree" 2>&1) || verdict=refused
    rm "$tree/$2"
    if [[ $verdict != "$1" || ($verdict == refused && $output != "$2:1: error: "*) ]]; then
        echo "$3 in $2 should be $1, and was $verdict: $output"
        exit 1
    fi
}

expect accepted game/sim/a.cpp '"road/build/road.hpp"'
expect accepted game/sim/a.cpp '"game/sim/a.hpp"'
expect accepted game/cli/a.cpp '"game/sim/a.hpp"'
expect accepted game/platform/a.cpp '<SFML/Graphics.hpp>'
expect accepted road/a.hpp '<vector>'
expect refused road/a.hpp '"game/sim/a.hpp"'
expect refused game/platform/a.cpp '"game/sim/a.hpp"'
expect refused game/cli/inner/a.cpp '"game/cli/a.hpp"'
expect refused game/sim/a.cpp '"game/cli/a.hpp"'
expect refused game/sim/a.cpp '<game/cli/a.hpp>'
expect refused game/sim/a.cpp '"../cli/a.hpp"'
expect refused game/cli/a.cpp '"tests/support/a.hpp"'
expect refused game/cli/a.cpp '<SFML/Graphics.hpp>'
expect accepted game/os/a.cpp '<unistd.h>'
expect refused game/sim/a.cpp '<unistd.h>'
expect refused road/a.cpp '<sys/stat.h>'
expect refused game/stray/a.cpp '<vector>'
