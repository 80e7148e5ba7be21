package format

import (
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// ErrSeveralMazes is wrapped by the error for a file that holds more than one.
var ErrSeveralMazes = i18n.Errorf("the file holds several mazes", "파일에 미로가 여러 개 있습니다")

func errSecondMaze(at place) error {
	return at.errorf("%v, and the second begins here: keep one, or save each in a file of its own",
		"%v. 여기서 두 번째 미로가 시작됩니다. 하나만 남기거나 파일을 나누세요", ErrSeveralMazes)
}

// findBreaks returns the rows that have more blank lines above them than most.
func findBreaks(rows []line) (breaks []int) {
	usual := 0
	for y := range rows[1:] {
		if step := max(rows[y+1].number-rows[y].number, 1); y == 0 || step < usual {
			usual = step
		}
	}
	for y := 2; y+1 < len(rows); y++ {
		if rows[y].number-rows[y-1].number > usual {
			breaks = append(breaks, y)
		}
	}
	return breaks
}

// checkOneBody refuses rows that have a heading among them, or that change
// their length at a blank line.
func checkOneBody(rows []line, length func(line) int, isHeading func(line) bool) error {
	for y := 2; y+2 < len(rows); y++ {
		if isHeading(rows[y]) {
			return errSecondMaze(rows[y].at(0))
		}
	}
	for _, y := range findBreaks(rows) {
		if above, below := length(rows[y-1]), length(rows[y]); above != below && above == length(rows[y-2]) && below == length(rows[y+1]) {
			return errSecondMaze(rows[y].at(0))
		}
	}
	return nil
}

// checkOneMaze refuses a sheet with a blank line between two outer walls, or between two starts.
func (r *reader) checkOneMaze(s *sheet, kinds *[256]int) error {
	isStart := func(of symbol) bool { return kinds[of] == startTile }
	firstStart, lastStart := -1, -1
	for tile := 0; s.breaks != nil && r.Start == nil && tile < len(s.tiles); tile++ {
		if isStart(s.tiles[tile]) {
			firstStart, lastStart = slices.IndexFunc(s.tiles, isStart), tile
			if firstStart < tile {
				break
			}
		}
	}
	for _, y := range s.breaks {
		var open, through int
		for tile := y * s.width; tile < (y+1)*s.width; tile++ {
			above, below := kinds[s.tiles[tile-s.width]] != wallTile, kinds[s.tiles[tile]] != wallTile
			if above && below {
				through++
			} else if above || below {
				open++
			}
		}
		if through == 0 && (open <= 2 || 4*open <= s.width) && y > 2 && y+2 < s.height || firstStart < y*s.width && y*s.width <= lastStart {
			return errSecondMaze(s.mark(y * s.width).place)
		}
	}
	return nil
}
