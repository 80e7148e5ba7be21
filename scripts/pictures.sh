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
dist/maze book --for kids --lang en --seed 1 --count 18 --theme ocean --paper letter -o "$scratch/book.pdf"
pdftoppm -r 55 -f 10 -l 11 -png "$scratch/book.pdf" "$scratch/page"
montage "$scratch"/page-*.png -background '#c8ccd4' -geometry +2+2 -depth 8 -colors 128 -strip docs/images/spread.png
dist/maze new --size 22 --rooms 10 --corridors straight --braid 0.1 --keys 3 --seed 7 --cell 14 -o "$scratch/1.png"
dist/maze new --size 44 --cave --seed 7 --cell 7 -o "$scratch/2.png"
dist/maze new --size 14 --weave 0.6 --seed 7 --cell 22 --solution -o "$scratch/3.png"
montage "$scratch"/[123].png -tile 3x -geometry +4+4 -depth 8 -colors 128 -strip docs/images/dungeons.png

tile() {
	name=$1
	shift
	dist/maze "$@" --seed 7 -o "$scratch/tile-$name.png"
}
tile 1 new --shape circle --size 9 --distances --solution
tile 2 new --shape hex --mask heart --size 19 --ends border --solution
tile 3 new --size 34 --reveal cat --solution
tile 4 new --size 10 --weave 0.8 --algo dfs --wall-color '#1d3557' --background '#e8f1fa'
tile 5 new --size 18 --rooms 7 --corridors straight --keys 3
dist/maze book --for kids --lang en --seed 1 --count 18 --paper 8.5x8.5 -o "$scratch/book.pdf"
pdftoppm -r 60 -f 18 -l 18 -singlefile -png "$scratch/book.pdf" "$scratch/tile-6"
montage "$scratch"/tile-?.png -tile 6x -geometry 280x280+6+6 -depth 8 -colors 255 -strip docs/images/gallery.png
dist/maze world --seed 7 --at=1000000000000000,0 --size 110x40 --cell 8 --no-marks -o docs/images/world.png
rm -r "$scratch"
