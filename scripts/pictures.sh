#!/bin/sh
# Draws the pictures of the README and the docs.
set -eu
go build -o dist/maze ./cmd/maze
mkdir -p docs/images
dist/maze new --algo dfs,kruskal,wilson --size 10x14 --seed 7 -o docs/images/carve.gif
for algorithm in dfs kruskal wilson binary-tree prim eller sidewinder hunt-and-kill aldous-broder division growing-tree; do
	dist/maze new --algo $algorithm --size 20 --seed 7 --cell 8 --distances --solution -o docs/images/$algorithm.png
done
