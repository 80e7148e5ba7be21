package maze

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
)

// A Spec is a recipe: all that decides a maze. Only the size is required.
// Name its fields when you write one, since more will be added.
type Spec struct {
	Algorithm Algorithm // Wilson if empty
	Shape     Shape     // Square if empty

	// Width and Height count cells: at most 32,768 a side and 2^28 in all. For a
	// Circle both are the number of rings, and Height may be left 0.
	Width, Height int

	// Seed chooses the maze. 0 is a seed like any other.
	Seed uint64

	// Mask, if set, is stretched over the board and says which cells exist.
	Mask *Mask
	// Islands says what to do if the mask is in pieces; JoinIslands if empty.
	Islands Islands

	// Braid, from 0 to 1, is the share of dead ends that are opened into loops.
	// The rest of the maze stays as it is with Braid 0.
	Braid float64
	// Bias is for GrowingTree alone: from -1, all corridors, to 1, all branches.
	Bias float64

	// Ends places the start and the goal; Corners if empty.
	Ends Ends
	// Start and Goal, if set, fix an end. With Farthest or Border, the other
	// end is then the one farthest from it. With Corners or Centre it stays in
	// place even if that is the same cell, since a stored code can ask for that.
	Start, Goal *Point

	// Route, from 0 to 1, lengthens the route to at least that share of the
	// cells, by swapping walls. Braid then opens only loops that are no shortcut.
	Route float64
	// Reveal, if set, is a picture that the route fills, at 2×2 cells a pixel. It
	// is stretched over a Square board less a margin, and places the ends itself.
	Reveal *Mask

	// Rooms, on Square cells, makes a dungeon with exactly so many on each floor.
	// Ends chooses among their middles, but Border leads in and out by corridors.
	Rooms int
	// Trim, from 0 to 1, is the share of dead-end corridors that are masked again.
	Trim float64
	// Cave makes one connected cavern. The algorithm digs its tunnels.
	Cave bool
	// Keys, up to 6, puts so many doors on the route, and their keys off it.
	Keys int

	// Weave, from 0 to 1, is the share of the crossings that fit on Square cells.
	// Wilson's mazes are then no longer all equally likely.
	Weave float64
	// Floors, up to 8, stacks Square boards of this size, joined by stairs. A
	// Point's Y counts on through them, and the ends lie on the first and the last.
	Floors int

	// Root is for DFS alone: where it begins to dig.
	Root Root

	// Corridors says how Rooms are joined.
	Corridors Corridors
	// RoomSize bounds the sides of Rooms, in cells, from 2. If it is zero, they
	// grow with the space that they have.
	RoomSize Range
}

// A SpecError is a fault of a recipe. Every error of [Spec.Validate], [Generate] and [Steps]
// is a *SpecError, and so is that of [FindLevel] for a bad base. Its fields are:
//
//	Field string // the field of Spec to change, such as "Braid"; for the size as a whole, "Width"
//	Other string // the field that it conflicts with, or ""
//	Err   error  // what is wrong, and the way out; Unwrap returns it
type SpecError = recipe.Error

// A Point is the place of a cell: struct{ X, Y int }. [Square] and the other shapes say what they count.
type Point = recipe.Point

// A Range is the whole numbers from one to another: struct{ Min, Max int }.
type Range = recipe.Range

// An Algorithm is a way to carve.
type Algorithm = recipe.Algorithm

// The algorithms. Those marked "plain" need a Square board with no mask.
const (
	DFS          Algorithm = "dfs"           // long corridors, few branches
	Kruskal      Algorithm = "kruskal"       // many short branches
	Wilson       Algorithm = "wilson"        // every maze equally likely
	BinaryTree   Algorithm = "binary-tree"   // each cell opens right or down; plain
	Prim         Algorithm = "prim"          // spreads from one cell, with most dead ends
	Eller        Algorithm = "eller"         // one row at a time; plain
	Sidewinder   Algorithm = "sidewinder"    // runs that each open upwards; plain
	HuntAndKill  Algorithm = "hunt-and-kill" // long corridors, a shorter route than DFS
	AldousBroder Algorithm = "aldous-broder" // as even as Wilson, but slow
	Division     Algorithm = "division"      // long straight walls; plain
	GrowingTree  Algorithm = "growing-tree"  // corridors or branches, by Spec.Bias
)

// A Shape is the form of the cells.
type Shape = recipe.Shape

// The shapes. X and Y count from 0.
const (
	// Square has Width columns and Height rows, with 0,0 at the top left.
	Square Shape = "square"
	// Hex has Height rows of Width hexagons; odd rows sit half a cell to the right.
	Hex Shape = "hex"
	// Triangle has Height rows of Width triangles, which point up where X+Y is
	// even and down elsewhere.
	Triangle Shape = "triangle"
	// Circle has Width rings, the last being the one cell in the middle. Y
	// counts rings from the rim inwards, and X cells clockwise from the top.
	Circle Shape = "circle"
)

// Ends is a rule that places the start and the goal, after carving.
type Ends = recipe.Ends

// The rules for ends.
const (
	Corners  Ends = "corners"  // the first cell and the last
	Farthest Ends = "farthest" // the two cells farthest apart
	Border   Ends = "border"   // the two cells on the outline farthest apart
	Centre   Ends = "centre"   // to the middle, from the farthest cell on the outline
	// RandomEnds draws two different cells, and leaves the passages as they are with any other rule.
	RandomEnds Ends = "random"
)

// Islands is a rule for making one maze of a mask that is in pieces.
type Islands = recipe.Islands

// The rules for islands.
const (
	JoinIslands   Islands = "join"    // add short bridges of cells
	LargestIsland Islands = "largest" // drop all but the largest piece
)

// Root is a rule for the cell from which DFS grows its tree.
type Root = recipe.Root

// The rules for the root.
const (
	CornerRoot Root = ""       // the first cell, which is then always a dead end
	RandomRoot Root = "random" // any cell
)

// Corridors is a way to join rooms.
type Corridors = recipe.Corridors

// The kinds of corridors.
const (
	// WindingCorridors are a maze, which the algorithm carves round the rooms.
	WindingCorridors Corridors = ""
	// StraightCorridors run through rock with few turns. The algorithm chooses which
	// rooms they join, Braid adds loops for that share of the rooms, keys lie in
	// rooms, and doors stand in doorways.
	StraightCorridors Corridors = "straight"
)

// Algorithms lists the algorithms that work on the spec's shape and mask. For
// the zero Spec that is all of them.
func (s Spec) Algorithms() []Algorithm { return recipe.Spec(s).Algorithms() }

// Shapes lists the shapes.
func Shapes() []Shape { return named[Shape](grid.ShapeNames()) }

func named[S ~string](names []string) []S {
	typed := make([]S, len(names))
	for i, name := range names {
		typed[i] = S(name)
	}
	return typed
}

// ParseSeed reads a decimal uint64, and hashes any other text to one.
func ParseSeed(text string) uint64 { return recipe.ParseSeed(text) }

// Validate reports what is wrong with the spec, without making the maze. The
// faults that only show once a mask is laid on the board are left to [Generate].
func (s Spec) Validate() error { return recipe.Spec(s).Validate() }

// Code returns the recipe as a maze code, such as "m1-wilson-10x14-7-6738":
// version, algorithm, size, seed, any options, and a check against typing
// mistakes. It has only lower-case letters, digits and hyphens. [ParseCode]
// reads it back if the spec is valid.
func (s Spec) Code() string { return recipe.Spec(s).Code() }

// ParseCode reads a maze code. Capitals do no harm, nor do spaces and line
// breaks, as in a long code copied from print.
func ParseCode(code string) (Spec, error) {
	spec, err := recipe.ParseCode(code)
	return Spec(spec), err
}
