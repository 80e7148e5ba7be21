package tiletext

import (
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// What symbols usually mean. The grid's own structure can overrule it.
const (
	usualWalls  = "#X*%█1@x■▓▉⬛"
	usualFloors = " .0o_·•░□⬜"
	// EmptyTile is how Tiled exports a place with no tile.
	EmptyTile = "-1"
)

// isUsual reports whether a symbol is in a list. The numbers of Tiled's tiles have no usual meaning.
func (s *SymbolGrid) isUsual(of Symbol, characters string) bool {
	return s.origin != FromTiled && codec.IsOneOf(s.names[of], characters)
}

// IsEmpty reports whether a symbol is EmptyTile.
func (s *SymbolGrid) IsEmpty(of Symbol) bool { return s.names[of] == EmptyTile }

// mayBeGround is true of symbols that an open field is drawn with, so that a
// border of them is not enough to make them the wall.
func (s *SymbolGrid) mayBeGround(of Symbol) bool {
	return s.isUsual(of, usualFloors+"O-") || s.IsEmpty(of)
}

// findWalls returns the symbols that are wall, and whether it took the border to tell.
func (s *SymbolGrid) findWalls() (walls []Symbol, byBorder bool, err error) {
	if s.Walls != nil {
		return s.Walls, false, nil
	}
	if walls := s.AllButEmpty(); walls != nil {
		return walls, true, nil
	}
	usual := s.present(func(of Symbol) bool { return s.isUsual(of, usualWalls) })
	border := s.BorderSymbol()
	switch {
	case s.BorderIsWall(border, usual):
		return withOtherCase(border), !s.isUsual(border, usualWalls), nil
	case usual != nil:
		return withOtherCase(usual[0]), false, nil
	}
	// With no outer wall, what stands on plain ground is the wall.
	others := s.present(func(of Symbol) bool {
		return s.Counts[of] > 1 && !s.isUsual(of, usualFloors+codec.UsualStarts+codec.UsualGoals) && !s.IsEmpty(of)
	})
	onEmpty := s.origin == fromValues && s.present(s.IsEmpty) != nil && s.Counts['0'] == 0
	isField := s.Counts['.'] > 0 || s.origin == fromCharacters && s.Counts['0'] > 0 && s.Counts[' '] == 0 || s.origin == fromValues && s.present(s.IsEmpty) == nil
	switch {
	case len(others) == 0 && isField:
		return nil, false, nil
	case len(others) == 1 && min(s.Width, s.height) > 2 && (s.Counts['.'] > 1 || onEmpty):
		return others, true, nil
	}
	common := s.present(func(of Symbol) bool { return of != padding })
	return nil, false, i18n.Errorf("no maze was found: the border does not show which of %s is the wall, so name it with %v",
		"미로를 찾지 못했습니다. 테두리만으로는 %s 중 무엇이 벽인지 알 수 없으니 %v로 지정하세요", s.quote(common), codec.WallOption)
}

func withOtherCase(wall Symbol) []Symbol {
	if wall == 'X' || wall == 'x' {
		return []Symbol{'X', 'x'}
	}
	return []Symbol{wall}
}

// BorderSymbol returns the most common symbol of the border.
func (s *SymbolGrid) BorderSymbol() Symbol {
	var counts [256]int
	for tile := range s.ring(0) {
		counts[s.Tiles[tile]]++
	}
	return Symbol(slices.Index(counts[:], slices.Max(counts[:])))
}

// BorderIsWall weighs the border against the usual walls that the grid has.
func (s *SymbolGrid) BorderIsWall(border Symbol, usual []Symbol) bool {
	switch {
	case !s.closedBy(setOf(border)) || s.isUsual(border, " .\ufffd") || s.names[border] == "":
		return false
	case s.isUsual(border, usualWalls):
		return true
	case s.mayBeGround(border) && usual != nil && usual[0] != '1' && s.Counts[usual[0]] > 2:
		return false
	}
	if all, open, _ := s.openings(setOf(border), 0); s.mayBeGround(border) && usual != nil && 6*open > all {
		return false // obstacles that touch a field's edge
	}
	plainFloors := usualFloors
	if s.mayBeGround(border) {
		plainFloors = " ."
	}
	hasFloor := s.present(func(of Symbol) bool { return s.isUsual(of, plainFloors) && s.Counts[of] > 1 }) != nil
	return hasFloor && (usual == nil || s.Counts[usual[0]] <= 2) || s.looksCarved(setOf(border))
}

// looksCarved tells a maze inside a wall from obstacles in a field, and from a
// maze inside a margin: its corridors are one piece, and fill much of it.
func (s *SymbolGrid) looksCarved(walls *symbolSet) bool {
	inset, inside := 1, -1
	// In a small maze one corridor can run nearly all round, as a margin does.
	if _, _, gaps := s.openings(walls, 0); gaps != 1 && s.isLattice(walls) {
		inside = (s.Width - 2) * (s.height - 2)
	}
	for ; inside < 0; inset++ {
		all, open, runs := s.openings(walls, inset)
		if all == 0 || 2*open >= all && runs <= 2 {
			return false
		} else if 2*open >= all {
			inside = (s.Width - 2*inset) * (s.height - 2*inset)
		}
	}
	floor, largest, where := s.pieces(walls)
	seen := grid.NewBits(len(s.Tiles))
	s.floodFill(walls, where, seen)
	for tile := range s.ring(0) {
		if !walls[s.Tiles[tile]] && !seen.Has(tile) {
			return false
		}
	}
	return 3*largest >= inside && 4*largest >= 3*floor
}

// pieces counts the floor and its largest piece, and finds a tile of that.
func (s *SymbolGrid) pieces(walls *symbolSet) (floor, largest, where int) {
	seen := grid.NewBits(len(s.Tiles))
	for tile, of := range s.Tiles {
		if !walls[of] && !seen.Has(tile) {
			piece := s.floodFill(walls, tile, seen)
			if floor += piece; piece > largest {
				largest, where = piece, tile
			}
		}
	}
	return floor, largest, where
}

// isLattice reports whether the grid is two or more cells each way, with a post at every corner.
func (s *SymbolGrid) isLattice(walls *symbolSet) bool {
	if s.Width%2 == 0 || s.height%2 == 0 || min(s.Width, s.height) < 5 {
		return false
	}
	for y := range s.height {
		for x := y % 2; x < s.Width; x += 2 {
			if walls[s.Tiles[y*s.Width+x]] != (y%2 == 0) {
				return false
			}
		}
	}
	return true
}

// AllButEmpty returns the tiles of a layer that is walls on nothing, where
// corners and sides often have tiles of their own.
func (s *SymbolGrid) AllButEmpty() []Symbol {
	empty := s.present(s.IsEmpty)
	if empty == nil || 8*s.Counts[empty[0]] < len(s.Tiles) || s.origin == fromValues && s.BorderSymbol() == '1' && s.Counts['0'] > 1 {
		return nil
	}
	walls := s.present(func(of Symbol) bool { return of != empty[0] && !s.isUsual(of, codec.UsualStarts+codec.UsualGoals) })
	if !s.closedBy(setOf(walls...)) {
		return nil
	}
	if len(walls) > 1 && len(walls) <= 3 && s.Counts[walls[1]] == 1 {
		return walls[:1] // the others are ends
	}
	return walls
}

// name returns a symbol as the file spells it.
func (s *SymbolGrid) name(of Symbol) string {
	if s.origin == FromTiled && s.IsEmpty(of) {
		return "0"
	}
	return s.names[of]
}

// quote lists the first few symbols for a message.
func (s *SymbolGrid) quote(symbols []Symbol) string {
	const most = 6
	var names []string
	for _, of := range symbols[:min(len(symbols), most)] {
		names = append(names, i18n.Quote(s.name(of)))
	}
	if len(symbols) > most {
		names = append(names, "…")
	}
	return i18n.List(names)
}
