package tiletext

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
)

// narrowestMaze is a corridor and its two walls.
const narrowestMaze = 3

// breakRow turns a single row into the one rectangle that has an outer wall, if the row is a maze that lost its line ends.
func (s *SymbolGrid) breakRow(r *codec.Reader) {
	if s.height > 1 || s.origin == FromTiled {
		return
	}
	walls, _, err := s.findWalls()
	if err == nil && !s.isParted(setOf(walls...)) {
		return
	}
	var shapes, walled []image.Point
	for width := narrowestMaze; width*narrowestMaze <= len(s.Tiles); width++ {
		if len(s.Tiles)%width != 0 {
			continue
		}
		other := *s
		other.Width, other.height = width, len(s.Tiles)/width
		if s.size.Check(other.Width, other.height) != nil {
			continue
		}
		shapes = append(shapes, image.Pt(other.Width, other.height))
		if walls, _, err := other.findWalls(); err == nil && other.isFramedBy(setOf(walls...)) {
			walled = append(walled, image.Pt(other.Width, other.height))
		}
	}
	if s.size != nil && len(shapes) == 1 {
		walled = shapes
	}
	switch locate := s.locate; {
	case len(walled) == 1:
		s.Width, s.height = walled[0].X, walled[0].Y
		s.locate = func(tile image.Point) codec.Position { return locate(image.Pt(tile.Y*s.Width+tile.X, 0)) }
		r.Notef("The maze is on one line, and was read as %d rows of %d tiles.", "미로가 한 줄에 적혀 있어 타일 %[2]d개씩 %[1]d행으로 읽었습니다.", s.height, s.Width)
	case shapes != nil:
		why := i18n.Errorf("all %d tiles are on one line, and no outer wall shows where the rows end: put each row on a line of its own",
			"타일 %d개가 모두 한 줄에 있고, 바깥 벽으로도 행이 어디서 끝나는지 알 수 없습니다. 행마다 줄을 바꾸세요", len(s.Tiles))
		s.doubt(r)(why)
	}
}

// isParted reports whether a wall cuts a single row's floor in two, so that the row is no maze by itself.
func (s *SymbolGrid) isParted(walls *symbolSet) bool {
	isFloor := func(of Symbol) bool { return !walls[of] }
	rest := s.Tiles[max(slices.IndexFunc(s.Tiles, isFloor), 0):]
	wall := slices.IndexFunc(rest, func(of Symbol) bool { return walls[of] })
	return wall >= 0 && slices.ContainsFunc(rest[wall:], isFloor)
}

// isFramedBy is stricter than closedBy, since a wrong width gives a border that is mostly wall too.
func (s *SymbolGrid) isFramedBy(walls *symbolSet) bool {
	_, open, _ := s.openings(walls, 0)
	return open <= 2
}
