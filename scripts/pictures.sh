#!/bin/sh
# Draws the pictures of the README and the docs. It needs poppler and ImageMagick.
set -eu
go build -o dist/maze ./cmd/maze
mkdir -p docs/images
dist/maze new --algo dfs,kruskal,wilson --size 10x14 --seed 7 -o docs/images/carve.gif
for algorithm in dfs kruskal wilson binary-tree prim eller sidewinder hunt-and-kill aldous-broder division growing-tree; do
	dist/maze new --algo $algorithm --size 20 --seed 7 --cell 8 --distances --solution -o docs/images/$algorithm.png
done

scratch=$(mktemp -d)
dist/maze book --for kids --lang en --seed 1 --count 18 --paper letter --no-codes -o "$scratch/book.pdf"
pdftoppm -r 55 -f 10 -l 11 -png "$scratch/book.pdf" "$scratch/page"
montage "$scratch"/page-*.png -background '#c8ccd4' -geometry +2+2 -depth 8 -colors 128 -strip docs/images/spread.png
dist/maze new --size 22 --rooms 6 --trim 1 --keys 3 --seed 7 --cell 14 -o "$scratch/1.png"
dist/maze new --size 44 --cave --seed 7 --cell 7 -o "$scratch/2.png"
dist/maze new --size 14 --weave 0.6 --seed 7 --cell 22 --solution -o "$scratch/3.png"
montage "$scratch"/[123].png -tile 3x -geometry +4+4 -depth 8 -colors 128 -strip docs/images/dungeons.png
rm -r "$scratch"
