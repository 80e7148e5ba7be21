package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// What symbols usually mean. The sheet's own structure can overrule it.
const (
	usualWalls  = "#X*%█1@x■▓▉⬛"
	usualFloors = " .0o_·•░□⬜"
	// emptyTile is how Tiled exports a place with no tile.
	emptyTile = "-1"
)

func isOneOf(name, characters string) bool {
	return utf8.RuneCountInString(name) == 1 && strings.Contains(characters, name)
}

// isUsual reports whether a symbol is in a list. The numbers of Tiled's tiles have no usual meaning.
func (s *sheet) isUsual(of symbol, characters string) bool {
	return s.origin != tiledSheet && isOneOf(s.names[of], characters)
}

func (s *sheet) isEmpty(of symbol) bool { return s.names[of] == emptyTile }

// mayBeGround is true of symbols that an open field is drawn with, so that a
// border of them is not enough to make them the wall.
func (s *sheet) mayBeGround(of symbol) bool { return s.isUsual(of, usualFloors+"O-") || s.isEmpty(of) }

// findWalls returns the symbols that are wall, and whether it took the border to tell.
func (s *sheet) findWalls() (walls []symbol, byBorder bool, err error) {
	if s.chosen != nil {
		return s.chosen, false, nil
	}
	if walls := s.allButEmpty(); walls != nil {
		return walls, true, nil
	}
	usual := s.present(func(of symbol) bool { return s.isUsual(of, usualWalls) })
	rim := s.rim()
	switch {
	case s.rimIsWall(rim, usual):
		return withOtherCase(rim), !s.isUsual(rim, usualWalls), nil
	case usual != nil:
		return withOtherCase(usual[0]), false, nil
	}
	// With no outer wall, what stands on plain ground is the wall.
	others := s.present(func(of symbol) bool {
		return s.counts[of] > 1 && !s.isUsual(of, usualFloors+usualStarts+usualGoals) && !s.isEmpty(of)
	})
	onEmpty := s.origin == listedSheet && s.present(s.isEmpty) != nil && s.counts['0'] == 0
	isField := s.counts['.'] > 0 || s.origin == typedSheet && s.counts['0'] > 0 && s.counts[' '] == 0 || s.origin == listedSheet && s.present(s.isEmpty) == nil
	switch {
	case len(others) == 0 && isField:
		return nil, false, nil
	case len(others) == 1 && min(s.width, s.height) > 2 && (s.counts['.'] > 1 || onEmpty):
		return others, true, nil
	}
	common := s.present(func(of symbol) bool { return of != padding })
	return nil, false, i18n.Errorf("no maze was found: the border does not show which of %s is the wall, so name it with --wall-char",
		"미로를 찾지 못했습니다. 테두리만으로는 %s 중 무엇이 벽인지 알 수 없으니 --wall-char로 지정하세요", s.quote(common))
}

func withOtherCase(wall symbol) []symbol {
	if wall == 'X' || wall == 'x' {
		return []symbol{'X', 'x'}
	}
	return []symbol{wall}
}

// rim returns the most common symbol of the border.
func (s *sheet) rim() symbol {
	var counts [256]int
	for tile := range s.ring(0) {
		counts[s.tiles[tile]]++
	}
	return symbol(slices.Index(counts[:], slices.Max(counts[:])))
}

// rimIsWall weighs the border against the usual walls that the sheet has.
func (s *sheet) rimIsWall(rim symbol, usual []symbol) bool {
	switch {
	case !s.closedBy(setOf(rim)) || s.isUsual(rim, " .\ufffd") || s.names[rim] == "":
		return false
	case s.isUsual(rim, usualWalls):
		return true
	case s.mayBeGround(rim) && usual != nil && usual[0] != '1' && s.counts[usual[0]] > 2:
		return false
	}
	if all, open, _ := s.openings(setOf(rim), 0); s.mayBeGround(rim) && usual != nil && 6*open > all {
		return false // obstacles that touch a field's edge
	}
	plainFloors := usualFloors
	if s.mayBeGround(rim) {
		plainFloors = " ."
	}
	hasFloor := s.present(func(of symbol) bool { return s.isUsual(of, plainFloors) && s.counts[of] > 1 }) != nil
	return hasFloor && (usual == nil || s.counts[usual[0]] <= 2) || s.looksCarved(setOf(rim))
}

// looksCarved tells a maze inside a wall from obstacles in a field, and from a
// maze inside a margin: its corridors are one piece, and fill much of it.
func (s *sheet) looksCarved(walls *symbolSet) bool {
	inset, inside := 1, -1
	for ; inside < 0; inset++ {
		all, open, runs := s.openings(walls, inset)
		if all == 0 || 2*open >= all && runs <= 2 {
			return false
		} else if 2*open >= all {
			inside = (s.width - 2*inset) * (s.height - 2*inset)
		}
	}
	seen, floor, largest, where := grid.NewBits(len(s.tiles)), 0, 0, 0
	for tile, of := range s.tiles {
		if !walls[of] && !seen.Has(tile) {
			piece := s.reach(walls, tile, seen)
			if floor += piece; piece > largest {
				largest, where = piece, tile
			}
		}
	}
	clear(seen)
	s.reach(walls, where, seen)
	for tile := range s.ring(0) {
		if !walls[s.tiles[tile]] && !seen.Has(tile) {
			return false
		}
	}
	return 3*largest >= inside && 4*largest >= 3*floor
}

// allButEmpty returns the tiles of a layer that is walls on nothing, where
// corners and sides often have tiles of their own.
func (s *sheet) allButEmpty() []symbol {
	empty := s.present(s.isEmpty)
	if empty == nil || 8*s.counts[empty[0]] < len(s.tiles) || s.origin == listedSheet && s.rim() == '1' && s.counts['0'] > 1 {
		return nil
	}
	walls := s.present(func(of symbol) bool { return of != empty[0] && !s.isUsual(of, usualStarts+usualGoals) })
	if !s.closedBy(setOf(walls...)) {
		return nil
	}
	if len(walls) > 1 && len(walls) <= 3 && s.counts[walls[1]] == 1 {
		return walls[:1] // the others are ends
	}
	return walls
}

// isContestInput reports whether the sheet is as programming contests give a
// maze: a size, then 0 and 1 with no outer wall, and 1s from corner to corner.
func (s *sheet) isContestInput() bool {
	if s.size == nil || s.counts['0']+s.counts['1'] < len(s.tiles) || s.closedBy(setOf('0')) {
		return false
	}
	seen := grid.NewBits(len(s.tiles))
	s.reach(setOf('0'), 0, seen)
	return seen.Has(len(s.tiles) - 1)
}

// hasBlindGap reports whether a gap in the border leads nowhere, as no entrance would.
func (s *sheet) hasBlindGap(walls *symbolSet) bool {
	seen := grid.NewBits(len(s.tiles))
	for tile := range s.ring(0) {
		if s.reach(walls, tile, seen) == 1 {
			return true
		}
	}
	return false
}

// name returns a symbol as the file spells it.
func (s *sheet) name(of symbol) string {
	if s.origin == tiledSheet && s.isEmpty(of) {
		return "0"
	}
	return s.names[of]
}

// quote lists the first few symbols for a message.
func (s *sheet) quote(symbols []symbol) string {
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
