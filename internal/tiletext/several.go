package tiletext

import (
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/tilemap"
)

// findBreaks returns the rows that have more blank lines above them than most.
func findBreaks(rows []codec.Line) (breaks []int) {
	usual := 0
	for y := range rows[1:] {
		if step := max(rows[y+1].Number-rows[y].Number, 1); y == 0 || step < usual {
			usual = step
		}
	}
	for y := 2; y+1 < len(rows); y++ {
		if rows[y].Number-rows[y-1].Number > usual {
			breaks = append(breaks, y)
		}
	}
	return breaks
}

// checkOneBody refuses rows that have a heading among them, or that change
// their length at a blank line.
func checkOneBody(rows []codec.Line, length func(codec.Line) int, isHeading func(codec.Line) bool) error {
	for y := 2; y+2 < len(rows); y++ {
		if isHeading(rows[y]) {
			return codec.ErrSecondMaze(rows[y].At(0))
		}
	}
	for _, y := range findBreaks(rows) {
		if above, below := length(rows[y-1]), length(rows[y]); above != below && above == length(rows[y-2]) && below == length(rows[y+1]) {
			return codec.ErrSecondMaze(rows[y].At(0))
		}
	}
	return nil
}

// checkOneMaze refuses a grid with a blank line between two outer walls, or between two starts.
func checkOneMaze(r *codec.Reader, s *SymbolGrid, kinds *[256]int) error {
	isStart := func(of Symbol) bool { return kinds[of] == tilemap.StartTile }
	firstStart, lastStart := -1, -1
	for tile := 0; s.breaks != nil && r.Start == nil && tile < len(s.Tiles); tile++ {
		if isStart(s.Tiles[tile]) {
			firstStart, lastStart = slices.IndexFunc(s.Tiles, isStart), tile
			if firstStart < tile {
				break
			}
		}
	}
	for _, y := range s.breaks {
		var open, through int
		for tile := y * s.Width; tile < (y+1)*s.Width; tile++ {
			above, below := kinds[s.Tiles[tile-s.Width]] != tilemap.WallTile, kinds[s.Tiles[tile]] != tilemap.WallTile
			if above && below {
				through++
			} else if above || below {
				open++
			}
		}
		if through == 0 && (open <= 2 || 4*open <= s.Width) && y > 2 && y+2 < s.height || firstStart < y*s.Width && y*s.Width <= lastStart {
			return codec.ErrSecondMaze(s.marker(y * s.Width).Position)
		}
	}
	return nil
}
