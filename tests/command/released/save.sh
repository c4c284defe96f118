#!/bin/bash
# Saves a small file of each format with a released command: save.sh COMMAND FOLDER
# The folder must hold level.toml and own.tsx. Files of a release that is out are never saved again.
set -euo pipefail
drunkard=$(realpath "$1")
cd "$2"

save() {
    local name=$1
    shift
    for format in txt csv json png tmx tmj art scene; do
        "$drunkard" "$@" --format $format -o "$name.$format"
    done
    for format in tmx tmj; do
        "$drunkard" "$@" --tileset own.tsx --collision rects -o "$name-painted.$format"
    done
}

save level run level.toml --seed 7
save world world --recipe underworld --seed 37 --region=29,-63,22,12
save style generate rooms --seed 7 --size 28x14
