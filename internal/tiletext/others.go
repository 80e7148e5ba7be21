package tiletext

import (
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tilemap"
)

// takeEnds makes ends of the symbols that stand once, and returns those that are left with no role.
func takeEnds(r *codec.Reader, s *SymbolGrid, kinds *[256]int, e *codec.Ends) (others []Symbol, sure bool) {
	others = s.present(func(of Symbol) bool { return kinds[of] == unknownTile })
	once := slices.DeleteFunc(slices.Clone(others), func(of Symbol) bool { return s.Counts[of] > 1 || !codec.CanBeEnd(s.names[of]) || of == overflow })
	if len(once) == 1 && e.Starts == nil && e.Goals == nil {
		once = append(once, s.present(func(of Symbol) bool {
			return kinds[of] == tilemap.FloorTile && s.Counts[of] == 1 && s.isUsual(of, "o0")
		})...)
	}
	var unique []codec.UniqueSymbol
	for _, of := range once {
		unique = append(unique, codec.UniqueSymbol{Name: s.name(of), Marker: s.first(of)})
	}
	taken := r.EndsFromUnique(e, unique)
	others = slices.DeleteFunc(others, func(of Symbol) bool {
		return slices.ContainsFunc(taken, func(u codec.UniqueSymbol) bool { return u.Name == s.name(of) })
	})
	return others, r.HasBothEnds(*e) && !slices.ContainsFunc(taken, codec.UniqueSymbol.IsArbitrary)
}

// endsAtGaps reports whether nothing could mark an end, and the outer wall has just two gaps.
func (s *SymbolGrid) endsAtGaps(p *tilemap.Bitmap, others, walls []Symbol) bool {
	_, _, gaps := s.openings(setOf(walls...), 0)
	return gaps == 2 && s.hasOuterWall(setOf(walls...)) && p.Starts == nil && p.Goals == nil &&
		!slices.ContainsFunc(others, func(of Symbol) bool { return s.Counts[of] == 1 })
}

// areItems reports whether symbols with no role can be things that lie on the floor, and no slips.
func (s *SymbolGrid) areItems(others, walls []Symbol) bool {
	isSlip := func(of Symbol) bool {
		return s.names[of] == "" || !codec.CanBeEnd(s.names[of]) && codec.CanBeEnd(s.names[walls[0]])
	}
	if len(walls) == 0 || s.origin == FromTiled || slices.ContainsFunc(others, isSlip) {
		return false
	}
	if !s.closedBy(setOf(slices.Concat(walls, others)...)) {
		return !s.titled // a first row that is rich in items passes for a title
	}
	set := setOf(others...)
	for tile := range s.ring(0) {
		if set[s.Tiles[tile]] {
			return false
		}
	}
	return true
}

// otherWalls are drawn as walls often enough that they may be a second kind.
const otherWalls = usualWalls + "|-+=/\\WwHT─│"

// mayBlock returns the symbols that look like walls, or lie in lines and patches as walls and water do.
// With no outer wall, nothing shows that the walls are of one kind, so any symbol may.
func (s *SymbolGrid) mayBlock(others, walls []Symbol) []Symbol {
	if !s.closedBy(setOf(walls...)) {
		return others
	}
	var pairs [256]int
	for tile, of := range s.Tiles[:len(s.Tiles)-s.Width] {
		if s.Tiles[tile+1] == of || s.Tiles[tile+s.Width] == of {
			pairs[of]++
		}
	}
	return slices.DeleteFunc(slices.Clone(others), func(of Symbol) bool { return !s.isUsual(of, otherWalls) && 2*pairs[of] < s.Counts[of] })
}

// withItems reads the other symbols as floor, unless there is another route with some of them as walls.
func withItems(r *codec.Reader, s *SymbolGrid, p *tilemap.Bitmap, others, walls []Symbol) (*grid.Sealed, error) {
	r.Notef("The other symbols (%s) were taken for floor. If any is a wall, name all the walls with %v.",
		"그 밖의 기호(%s)는 바닥으로 보았습니다. 그중에 벽이 있다면 %v로 벽을 모두 지정하세요.", s.quote(others), codec.WallOption)
	reading := func(blocked ...Symbol) codec.Reading {
		return codec.Reading{Wall: s.asOption(slices.Concat(walls, blocked)), Unusual: blocked != nil, Read: func(r *codec.Reader) (*grid.Sealed, error) {
			own, set := *p, setOf(blocked...)
			own.Walls, own.Starts, own.Goals = slices.Clone(p.Walls), slices.Clone(p.Starts), slices.Clone(p.Goals)
			for tile, of := range s.Tiles {
				if set[of] {
					own.Walls.Add(tile)
				}
			}
			return tilemap.ToMaze(r, &own)
		}}
	}
	readings, suspects := []codec.Reading{reading()}, s.mayBlock(others, walls)
	if len(suspects) > 1 {
		readings = append(readings, reading(suspects...))
	}
	const mostTried = 6 // each takes a search
	for _, of := range suspects[:min(len(suspects), mostTried)] {
		readings = append(readings, reading(of))
	}
	return r.Choose(r.DoubtWalls, i18n.Textf("%s could be floor or wall", "%s: 바닥인지 벽인지 알 수 없습니다", s.quote(suspects)), readings...)
}

// asOption spells walls as ReadOptions.Wall takes them.
func (s *SymbolGrid) asOption(walls []Symbol) string {
	var names []string
	for _, of := range walls {
		if s.Counts[of] > 0 {
			names = append(names, s.name(of))
		}
	}
	if s.origin == fromCharacters {
		return strings.Join(names, "")
	}
	return strings.Join(names, ",")
}

// errNoRole names the first of some symbols.
func (s *SymbolGrid) errNoRole(others, walls []Symbol) error {
	set := setOf(others...)
	tile := slices.IndexFunc(s.Tiles, func(of Symbol) bool { return set[of] })
	at, name := s.marker(tile), i18n.Quote(s.name(s.Tiles[tile]))
	if s.origin == fromValues && s.names[s.Tiles[tile]] == "" {
		return at.Errorf("this value is missing: fill in a wall or a floor", "값이 비어 있습니다. 벽이나 바닥을 채워 넣으세요")
	} else if s.origin == fromValues && slices.Equal(walls, []Symbol{'1'}) {
		return at.Errorf("%s is not 1 (wall), 0 (floor), S or G: correct it, or name the walls with %v",
			"%s: 1(벽), 0(바닥), S, G 중 하나여야 합니다. 고치거나 %v로 벽을 지정하세요", name, codec.WallOption)
	}
	return at.Errorf("%s is neither wall (%s), floor, start nor goal: correct it, or name all the walls with %v. Keys are a to f, each with its capital as a door",
		"%s: 벽(%s)도 바닥도 출발도 도착도 아닙니다. 고치거나 %v로 벽을 모두 지정하세요. 열쇠는 a부터 f까지이고, 같은 대문자가 그 문입니다", name, s.quote(walls), codec.WallOption)
}
