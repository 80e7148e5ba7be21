package tiletext

import (
	"image"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
)

// A Symbol is a character, a value of a list or a Tiled tile, before it has a
// role. An ASCII character is its own symbol.
type Symbol = byte

const (
	// padding fills up short lines.
	padding Symbol = 0
	// overflow stands for all the symbols that no number is left for.
	overflow Symbol = 255
)

type symbolSet [256]bool

func setOf(symbols ...Symbol) *symbolSet {
	var set symbolSet
	for _, s := range symbols {
		set[s] = true
	}
	return &set
}

// What a grid was read from, which decides what its symbols can mean.
const (
	fromCharacters = iota
	fromValues
	FromTiled
)

// A SymbolGrid is a file's tiles before their symbols have roles.
type SymbolGrid struct {
	Width, height, origin int
	Tiles                 []Symbol // tile x,y is y*width + x
	locate                func(image.Point) codec.Position
	names                 [256]string
	symbols               map[string]Symbol
	Counts                [256]int
	// Walls are the walls that the user named.
	Walls []Symbol
	// size is the line above the rows, and breaks are the rows after blank lines.
	size   *codec.SizeLine
	breaks []int
	// titled is set if lines were skipped, and asWritten if the file is CSV as we write it.
	titled, asWritten bool
	// Ends are those that the file gives apart from its symbols.
	Ends codec.Ends
}

// NewSymbolGrid returns one that is all padding. locate finds a tile in the file.
func NewSymbolGrid(width, height, origin int, locate func(image.Point) codec.Position) (*SymbolGrid, error) {
	if err := tilemap.CheckSize(width, height); err != nil {
		return nil, err
	}
	s := &SymbolGrid{Width: width, height: height, origin: origin, Tiles: make([]Symbol, width*height), locate: locate, symbols: map[string]Symbol{}}
	for char := range utf8.RuneSelf {
		s.names[char] = string(rune(char))
	}
	s.names[padding], s.names[overflow] = " ", "…"
	return s, nil
}

// doubt returns how to report a doubt about the walls. Those of our own format are defined, so only a route is refused.
func (s *SymbolGrid) doubt(r *codec.Reader) func(error) {
	if s.asWritten {
		return r.DoubtEnds
	}
	return r.DoubtWalls
}

// Intern returns the symbol of a name.
func (s *SymbolGrid) Intern(name string) Symbol {
	if len(name) == 1 && name[0] < utf8.RuneSelf {
		return name[0]
	}
	found, ok := s.symbols[name]
	if ok {
		return found
	}
	if found = Symbol(utf8.RuneSelf + len(s.symbols)); found != overflow {
		s.symbols[name], s.names[found] = found, name
	}
	return found
}

// Count brings Counts up to date.
func (s *SymbolGrid) Count() {
	s.Counts = [256]int{}
	for _, tile := range s.Tiles {
		s.Counts[tile]++
	}
}

// present lists the symbols that pass a test, the most common first.
func (s *SymbolGrid) present(test func(Symbol) bool) (found []Symbol) {
	for tile, count := range s.Counts {
		if count > 0 && test(Symbol(tile)) {
			found = append(found, Symbol(tile))
		}
	}
	slices.SortStableFunc(found, func(a, b Symbol) int { return s.Counts[b] - s.Counts[a] })
	return found
}

func (s *SymbolGrid) marker(tile int) codec.Marker {
	at := image.Point{X: tile % s.Width, Y: tile / s.Width}
	return codec.Marker{Point: at, Position: s.locate(at)}
}

// first returns where a symbol first stands.
func (s *SymbolGrid) first(of Symbol) codec.Marker { return s.marker(slices.Index(s.Tiles, of)) }

// ring yields the tiles that lie so far in from the edge, in one round.
func (s *SymbolGrid) ring(inset int) iter.Seq[int] {
	return func(yield func(int) bool) {
		tile, across, down := inset*s.Width+inset, s.Width-1-2*inset, s.height-1-2*inset
		if min(across, down) < 1 {
			return
		}
		for _, side := range [][2]int{{1, across}, {s.Width, down}, {-1, across}, {-s.Width, down}} {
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
func (s *SymbolGrid) openings(walls *symbolSet, inset int) (all, open, runs int) {
	ring := slices.Collect(s.ring(inset))
	for i, tile := range ring {
		if !walls[s.Tiles[tile]] {
			open++
			if walls[s.Tiles[ring[(i+1)%len(ring)]]] {
				runs++
			}
		}
	}
	return len(ring), open, runs
}

// closedBy reports whether walls go all round, but for two gaps or a few narrow ones.
func (s *SymbolGrid) closedBy(walls *symbolSet) bool {
	all, open, runs := s.openings(walls, 0)
	return min(s.Width, s.height) > 2 && (runs <= 2 && 2*open < all || isSolid(all, open))
}

// isSolid reports whether a border is so little open that it is a wall, wherever its gaps are.
func isSolid(all, open int) bool { return 10*open <= all }

// openCorners counts the corners that are floor with no mark on it.
func (s *SymbolGrid) openCorners(walls *symbolSet) (count int) {
	for _, tile := range []int{0, s.Width - 1, len(s.Tiles) - s.Width, len(s.Tiles) - 1} {
		if of := s.Tiles[tile]; !walls[of] && (s.Counts[of] > 1 || s.isUsual(of, "01")) {
			count++
		}
	}
	return count
}

// hasOuterWall is closedBy, less the small grids whose inner walls merely run along the edge.
func (s *SymbolGrid) hasOuterWall(walls *symbolSet) bool {
	all, open, _ := s.openings(walls, 0)
	return s.closedBy(walls) && (isSolid(all, open) || s.openCorners(walls) == 0)
}

// isField reports whether the floor reaches the border too freely for its gaps to be ways in and out.
func (s *SymbolGrid) isField(walls *symbolSet) bool {
	all, open, runs := s.openings(walls, 0)
	return !isSolid(all, open) && (runs > 2 && s.openCorners(walls) > 0 || !walls[s.Tiles[0]] && !walls[s.Tiles[len(s.Tiles)-1]])
}

// floodFill adds to seen all the floor that is joined to a tile, and counts it.
func (s *SymbolGrid) floodFill(walls *symbolSet, from int, seen grid.Bits) (count int) {
	for pending := []int{from}; len(pending) > 0; {
		tile := pending[0]
		pending = pending[1:]
		if tile < 0 || tile >= len(s.Tiles) || walls[s.Tiles[tile]] || seen.Has(tile) {
			continue
		}
		seen.Add(tile)
		count++
		pending = append(pending, tile-s.Width, tile+s.Width)
		if tile%s.Width > 0 {
			pending = append(pending, tile-1)
		}
		if (tile+1)%s.Width > 0 {
			pending = append(pending, tile+1)
		}
	}
	return count
}
