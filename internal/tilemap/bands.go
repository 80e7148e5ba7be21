package tilemap

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

// Bands are the widths of the walls and corridors that alternate along an axis.
type Bands struct{ Wall, Corridor int }

// BandsOf returns the widths that options ask for.
func BandsOf(options codec.WriteOptions) Bands {
	return Bands{cmp.Or(options.WallWidth, 1), cmp.Or(options.CorridorWidth, 1)}
}

// Begin returns where band i begins. Even bands are walls.
func (b Bands) Begin(i int) int { return grid.BandBegin(i, b.Wall, b.Corridor) }

func (b Bands) middle(i int) int { return grid.BandMiddle(i, b.Wall, b.Corridor) }

// A Lattice is the bands of a regular picture, across and down.
type Lattice struct{ Across, Down Bands }

// UnitLattice has a tile for each wall and each corridor.
var UnitLattice = Lattice{Bands{1, 1}, Bands{1, 1}}

// Index returns the band that a tile lies in.
func (b Bands) Index(tile int) int {
	period := b.Wall + b.Corridor
	return tile/period*2 + min(tile%period/b.Wall, 1)
}

// fit reports whether the bands, from a wall to a wall, change at all the cuts.
// The last cut is the picture's length.
func (b Bands) fit(cuts []int) bool {
	length := cuts[len(cuts)-1]
	return length > b.Wall && length%(b.Wall+b.Corridor) == b.Wall &&
		!slices.ContainsFunc(cuts, func(cut int) bool { return b.Begin(b.Index(cut)) != cut })
}

// FindLattice returns the coarsest bands that fit both ways, with more than one
// cell, or else UnitLattice. Text may have each tile typed twice, to look square.
func FindLattice(across, down []int) Lattice {
	width, height := across[len(across)-1], down[len(down)-1]
	for period := min(width, height); period >= 2; period-- {
		b := Bands{height % period, period - height%period}
		for _, l := range []Lattice{{b, b}, {Bands{2 * b.Wall, 2 * b.Corridor}, b}} {
			if b.Wall > 0 && l.Down.fit(down) && l.Across.fit(across) && (l.Across.Index(width) > 3 || l.Down.Index(height) > 3) {
				return l
			}
		}
	}
	return UnitLattice
}

// Edges lists where each band begins, and where the last ends.
func (b Bands) Edges(length int) (edges []int) {
	for i := 0; b.Begin(i) <= length; i++ {
		edges = append(edges, b.Begin(i))
	}
	return edges
}
