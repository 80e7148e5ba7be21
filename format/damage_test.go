package format_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

// The fuzzers run only their seeds in go test, so this damages each dialect a little.
func TestDamagedFilesAreReadOrRefused(t *testing.T) {
	files := slices.Concat(slices.Sorted(maps.Values(cleanFiles(t))), slices.Sorted(maps.Values(othersMaps())), []string{
		"3 3\n110\n011\n001", "# # #\n# P F\n# # #", "🧱🧱🧱\n🧱  🧱\n🧱🧱🧱\n🧱🧱🧱", "#S#\n   \n#G#", "\"###\",\n\"S G\",\n\"###\"",
		" ___\n|_  |\n|___|", "┌─┬─┐\n│ ╵ │\n└───┘", "+-+\n|p|\n| |\n+ +\n|F|\n| |\n+-+", "93\nC6\n0,0\n1,1",
		",0,1,2\n0,5,-1,5\n1,5,-1,5\n2,5,5,5", "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0", "[[1,\n0,1],\n[1,0,1]]",
		`{"grid":[[1,0,1],[1,0,1]],"start":[1,0]}`, `["#S#","# #","#G#",""," "]`, write(t, smallMaze(t), format.TMJ, format.WriteOptions{}),
		"S,X,,\n,,,X\n,X,,G", " - -\n|S|.|\n\n|. G|\n - -", "######S#G##...######", "####/#SG#/####", "#####\n#S~~#\n#$ G#\n#####",
		`[[{"wall":true},{"start":true}],[{},{"end":1}]]`, `{"cells":[{"x":0,"y":0,"walls":[1,0,1,1]},{"x":1,"y":0,"walls":[1,1,1,0]}],"end":[1,0]}`,
		mapWithObject("isometric", "", objectsOnOneTile["isometric, turned"].layers+oneWall(`visible="0" offsetx="8"`, 3, 2)),
	})
	random := rand.New(rand.NewPCG(9, 9))
	for range 5000 {
		file := files[random.IntN(len(files))]
		for range 1 + random.IntN(3) {
			other := files[random.IntN(len(files))]
			if random.IntN(2) == 0 {
				other = file
			}
			at, from := random.IntN(len(file)+1), random.IntN(len(other)+1)
			file = file[:at] + other[from:min(from+random.IntN(4), len(other))] + file[min(at+random.IntN(4), len(file)):]
		}
		options := format.ReadOptions{Fold: random.IntN(4) == 0, Wall: []string{"", "", "", "0", "#", ","}[random.IntN(6)]}
		if random.IntN(4) == 0 {
			options.Format = writable[random.IntN(len(writable))]
		}
		if random.IntN(8) == 0 {
			options.Start = &maze.Point{X: 1, Y: 1}
		}
		checkRead(t, file, options)
	}
}
