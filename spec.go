package maze

import (
	"cmp"
	"math"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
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
	// end is then the one farthest from it.
	Start, Goal *Point
}

var specTable = recipe.NewTable[Spec]()

// A Point is the place of a cell. See [Shape] for what X and Y count.
type Point struct{ X, Y int }

// An Algorithm is a way to carve.
type Algorithm string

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
type Shape string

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
type Ends string

// The rules for ends.
const (
	Corners  Ends = "corners"  // the first cell and the last
	Farthest Ends = "farthest" // the two cells farthest apart
	Border   Ends = "border"   // the two cells on the outline farthest apart
	Centre   Ends = "centre"   // to the middle, from the farthest cell on the outline
)

// Islands is a rule for making one maze of a mask that is in pieces.
type Islands string

// The rules for islands.
const (
	JoinIslands   Islands = "join"    // add short bridges of cells
	LargestIsland Islands = "largest" // drop all but the largest piece
)

// Algorithms lists the algorithms that work on the spec's shape and mask. For
// the zero Spec that is all of them.
func (s Spec) Algorithms() []Algorithm {
	return named[Algorithm](carve.Names(s.plain()))
}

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
func (s Spec) Validate() error {
	_, err := s.plan()
	return err
}

func (s Spec) plain() bool { return s.Mask == nil && grid.TraitsOf(s.Shape).Square }

// A plan is a spec that has been checked, with its defaults filled in.
type plan struct {
	Spec
	shape grid.Shape
	job   carve.Job
}

func (s Spec) withDefaults() Spec {
	for _, field := range specTable.Fields {
		field.FillDefault(&s)
	}
	if grid.TraitsOf(s.Shape).Round {
		s.Height = cmp.Or(s.Height, s.Width)
	}
	return s
}

func (s Spec) plan() (plan, error) {
	s = s.withDefaults()
	algorithm, err := carve.Named(string(s.Algorithm))
	if err != nil {
		return plan{}, err
	}
	shape, err := specTable.Shape(&s)
	if err != nil {
		return plan{}, err
	}
	if err := s.checkOptions(algorithm); err != nil {
		return plan{}, err
	}
	if _, _, err := s.fixedEnds(func(role i18n.Text, x, y int) (int, error) {
		return grid.Locate(shape, role, x, y)
	}); err != nil {
		return plan{}, err
	}
	job := carve.Job{Algorithm: algorithm, Seed: s.Seed, Bias: billionths(s.Bias), Braid: billionths(s.Braid)}
	return plan{s, shape, job}, nil
}

// billionths is one rounded multiplication, which is the same on every processor.
func billionths(share float64) int { return int(math.Round(share * carve.Whole)) }

func (s Spec) checkOptions(algorithm *carve.Algorithm) error {
	switch {
	case algorithm.PlainOnly && !s.plain():
		return i18n.Errorf("%s needs a square board with no mask: choose one of %s",
			"%s 알고리즘은 마스크 없는 사각형 판에서만 됩니다. %s 중에서 고르세요", s.Algorithm, i18n.List(s.Algorithms()))
	case !(s.Braid >= 0 && s.Braid <= 1):
		return i18n.Errorf("braid %v is not allowed: give a share from 0 to 1",
			"순환 비율 %v: 0부터 1까지의 값이어야 합니다", s.Braid)
	case !(s.Bias >= -1 && s.Bias <= 1):
		return i18n.Errorf("bias %v is not allowed: give a number from -1 (corridors) to 1 (branches)",
			"치우침 %v: -1(복도)부터 1(갈래)까지의 값이어야 합니다", s.Bias)
	case s.Bias != 0 && !algorithm.Biased:
		return i18n.Errorf("%s has no bias: leave it out, or choose %s",
			"%s 알고리즘에는 치우침이 없습니다. 값을 빼거나 %s 알고리즘을 고르세요", s.Algorithm, GrowingTree)
	case s.Mask != nil && s.Mask.empty():
		return masks.ErrEmpty
	}
	for _, field := range specTable.Fields {
		if err := field.Check(&s); err != nil {
			return err
		}
	}
	return nil
}
