package tiletext

import (
	"bytes"
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

var whichBit = i18n.Text{En: "the walls could be the 1s or the 0s", Ko: "벽이 1인지 0인지 알 수 없습니다"}

// fromZeros reads a grid of 0 and 1 whose border is 0s. Unless more shows that to be an outer wall, it may be floor round some obstacles.
func fromZeros(r *codec.Reader, s *SymbolGrid) (*grid.Sealed, error) {
	readings := []codec.Reading{{Wall: "0", Read: func(r *codec.Reader) (*grid.Sealed, error) {
		r.Notef("0 was taken for wall, as the border shows, and 1 for floor. For the reverse, add %v.",
			"테두리를 보고 0을 벽으로, 1을 바닥으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("1"))
		return withWalls(r, s, []Symbol{'0'})
	}}}
	if walls := setOf('0'); !s.isLattice(walls) && !s.hasTwoDoors(walls) {
		readings = append(readings, codec.Reading{Wall: "1", Unusual: true, Read: func(r *codec.Reader) (*grid.Sealed, error) { return withWalls(r, s, []Symbol{'1'}) }})
	}
	return r.Choose(s.doubt(r), whichBit, readings...)
}

// fromBits reads a grid of 0 and 1 with no outer wall of 0s. Usually 1 is the wall, but many programs have it for the floor.
func fromBits(r *codec.Reader, s *SymbolGrid) (*grid.Sealed, error) {
	walls := setOf('1')
	_, open, gaps := s.openings(walls, 0)
	walled := s.hasOuterWall(walls)
	ones := codec.Reading{Wall: "1", Read: func(r *codec.Reader) (*grid.Sealed, error) {
		m, err := withWalls(r, s, []Symbol{'1'})
		if !walled || open > 0 && r.Report.Doubt != nil {
			r.Notef("1 was taken for wall and 0 for floor. For the reverse, add %v.", "1을 벽으로, 0을 바닥으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("0"))
		}
		return m, err
	}}
	zeros := codec.Reading{Wall: "0", Unusual: true, Read: func(r *codec.Reader) (*grid.Sealed, error) {
		r.Notef("0 was taken for wall, since only the 1s lead from corner to corner. For the reverse, add %v.",
			"모서리에서 모서리까지 이어지는 것은 1뿐이라 0을 벽으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("1"))
		return withWalls(r, s, []Symbol{'0'})
	}}
	given := r.Start != nil || r.Goal != nil || s.Ends.Starts != nil || s.Ends.Goals != nil
	marked := given || s.Counts['0']+s.Counts['1'] < len(s.Tiles)
	readings := []codec.Reading{ones, zeros}
	switch {
	case s.isContestInput() && (!walled || gaps > 2 || s.hasDeadEndGap(walls)):
		readings[1].Unusual = false
	// A border of 1s is an outer wall if its gaps lead somewhere. With no ends, that is to more than a few scattered 0s.
	case walled && (open == 0 || marked && !s.hasDeadEndGap(walls) || !marked && s.hasCorridor(walls)):
		readings = readings[:1]
	// A route from the top left to the last 0 is the usual puzzle, whatever the 1s happen to join.
	case !marked && !s.hasTwoDoors(setOf('0')) && s.joins(walls, 0, bytes.LastIndexByte(s.Tiles, '0')):
		readings = readings[:1]
	}
	before := *r
	m, err := r.Choose(s.doubt(r), whichBit, readings...)
	if startsInCorner := r.Start != nil && *r.Start == (image.Point{}); err != nil && given && (!walled || startsInCorner) && before.Accepts(zeros) {
		return nil, i18n.Errorf("%v; if 1 is floor, add %v", "%v. 1이 바닥이라면 %v을 더하세요", err, codec.WallOption.With("0"))
	}
	return m, err
}

// isContestInput reports whether the grid is as programming contests give a
// maze: a size, then 0 and 1 with no outer wall, and 1s from corner to corner.
func (s *SymbolGrid) isContestInput() bool {
	return s.size != nil && s.Counts['0']+s.Counts['1'] == len(s.Tiles) && !s.closedBy(setOf('0')) && s.joins(setOf('0'), 0, len(s.Tiles)-1)
}

// joins reports whether floor leads from one tile to another.
func (s *SymbolGrid) joins(walls *symbolSet, from, to int) bool {
	seen := grid.NewBits(len(s.Tiles))
	s.floodFill(walls, from, seen)
	return seen.Has(to)
}

// hasCorridor reports whether the floor is in cells, or all in one piece, or has a piece that could reach across the inside of the border.
func (s *SymbolGrid) hasCorridor(walls *symbolSet) bool {
	floor, largest, _ := s.pieces(walls)
	return s.isLattice(walls) || largest == floor && floor > 1 || largest >= max(s.Width, s.height)-2
}

// hasTwoDoors reports whether the border is solid wall but for two gaps, which floor joins.
func (s *SymbolGrid) hasTwoDoors(walls *symbolSet) bool {
	all, open, gaps := s.openings(walls, 0)
	doors := slices.DeleteFunc(slices.Collect(s.ring(0)), func(tile int) bool { return walls[s.Tiles[tile]] })
	return isSolid(all, open) && gaps == 2 && s.joins(walls, doors[0], doors[len(doors)-1])
}

// hasDeadEndGap reports whether a gap in the border leads nowhere, as no entrance would.
func (s *SymbolGrid) hasDeadEndGap(walls *symbolSet) bool {
	seen := grid.NewBits(len(s.Tiles))
	for tile := range s.ring(0) {
		if s.floodFill(walls, tile, seen) == 1 {
			return true
		}
	}
	return false
}
