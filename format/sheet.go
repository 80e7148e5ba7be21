package format

import (
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// A symbol is a character, a value of a list or a Tiled tile, before it has a
// role. An ASCII character is its own symbol.
type symbol = byte

const (
	// padding fills up short lines.
	padding symbol = 0
	// overflow stands for all the symbols that no number is left for.
	overflow symbol = 255
)

type symbolSet [256]bool

func setOf(symbols ...symbol) *symbolSet {
	var set symbolSet
	for _, s := range symbols {
		set[s] = true
	}
	return &set
}

// What a sheet was read from, which decides what its symbols can mean.
const (
	typedSheet = iota
	listedSheet
	tiledSheet
)

// A sheet is a grid of symbols on its way to becoming a picture.
type sheet struct {
	width, height, origin int
	tiles                 []symbol // tile x,y is y*width + x
	locate                func(maze.Point) place
	names                 [256]string
	symbols               map[string]symbol
	counts                [256]int
	// chosen are the walls that the user named.
	chosen []symbol
	// size is the line above the rows, and breaks are the rows after blank lines.
	size   *sizeLine
	breaks []int
	// ends are those that the file gives apart from its symbols.
	ends ends
}

func newSheet(width, height, origin int, locate func(maze.Point) place) (*sheet, error) {
	if err := checkPictureSize(width, height); err != nil {
		return nil, err
	}
	s := &sheet{width: width, height: height, origin: origin, tiles: make([]symbol, width*height), locate: locate, symbols: map[string]symbol{}}
	for char := range utf8.RuneSelf {
		s.names[char] = string(rune(char))
	}
	s.names[padding], s.names[overflow] = " ", "…"
	return s, nil
}

func (s *sheet) symbol(name string) symbol {
	if len(name) == 1 && name[0] < utf8.RuneSelf {
		return name[0]
	}
	found, ok := s.symbols[name]
	if ok {
		return found
	}
	if found = symbol(utf8.RuneSelf + len(s.symbols)); found != overflow {
		s.symbols[name], s.names[found] = found, name
	}
	return found
}

func (s *sheet) count() {
	s.counts = [256]int{}
	for _, tile := range s.tiles {
		s.counts[tile]++
	}
}

// present lists the symbols that pass a test, the most common first.
func (s *sheet) present(test func(symbol) bool) (found []symbol) {
	for tile, count := range s.counts {
		if count > 0 && test(symbol(tile)) {
			found = append(found, symbol(tile))
		}
	}
	slices.SortStableFunc(found, func(a, b symbol) int { return s.counts[b] - s.counts[a] })
	return found
}

func (s *sheet) mark(tile int) mark {
	at := maze.Point{X: tile % s.width, Y: tile / s.width}
	return mark{at, s.locate(at)}
}

// first returns where a symbol first stands.
func (s *sheet) first(of symbol) mark { return s.mark(slices.Index(s.tiles, of)) }

// ring yields the tiles that lie so far in from the edge, in one round.
func (s *sheet) ring(inset int) iter.Seq[int] {
	return func(yield func(int) bool) {
		tile, across, down := inset*s.width+inset, s.width-1-2*inset, s.height-1-2*inset
		if min(across, down) < 1 {
			return
		}
		for _, side := range [][2]int{{1, across}, {s.width, down}, {-1, across}, {-s.width, down}} {
			for range side[1] {
				if !yield(tile) {
					return
				}
				tile += side[0]
			}
		}
	}
}

// openings counts a ring's tiles, those that are no wall, and the runs of them.
func (s *sheet) openings(walls *symbolSet, inset int) (all, open, runs int) {
	ring := slices.Collect(s.ring(inset))
	for i, tile := range ring {
		if !walls[s.tiles[tile]] {
			open++
			if walls[s.tiles[ring[(i+1)%len(ring)]]] {
				runs++
			}
		}
	}
	return len(ring), open, runs
}

// closedBy reports whether walls go all round, but for two gaps or a few narrow ones.
func (s *sheet) closedBy(walls *symbolSet) bool {
	all, open, runs := s.openings(walls, 0)
	return min(s.width, s.height) > 2 && (runs <= 2 && 2*open < all || 10*open <= all)
}

// reach adds to seen all the floor that is joined to a tile, and counts it.
func (s *sheet) reach(walls *symbolSet, from int, seen grid.Bits) (count int) {
	for pending := []int{from}; len(pending) > 0; {
		tile := pending[0]
		pending = pending[1:]
		if tile < 0 || tile >= len(s.tiles) || walls[s.tiles[tile]] || seen.Has(tile) {
			continue
		}
		seen.Add(tile)
		count++
		pending = append(pending, tile-s.width, tile+s.width)
		if tile%s.width > 0 {
			pending = append(pending, tile-1)
		}
		if (tile+1)%s.width > 0 {
			pending = append(pending, tile+1)
		}
	}
	return count
}
