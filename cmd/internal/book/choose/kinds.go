package choose

import (
	"cmp"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
)

// A kind is what some puzzles share: a shape of cells, and an outline or a word.
type kind struct {
	boards
	// algorithms are those in use, of the possible ones.
	algorithms, possible []maze.Algorithm
	// route is the audience's share, which is left out where a board cannot have it.
	route float64
	// spare holds the mazes that missed one puzzle's effort, and may suit a later one.
	spare []candidate
}

type kindKey struct {
	shape maze.Shape
	mask  *maze.Mask
	word  *lettering.Word
	// suggested marks an outline that the user did not ask for.
	suggested, woven bool
}

// wordPitch is the share of the audience's corridor that a whole word may go down to.
const wordPitch = 0.7

func (c *chooser) sized() bool { return c.Base.Width != 0 || c.Base.Height != 0 }

// check validates a recipe that may have no size yet.
func check(spec maze.Spec) error {
	if spec.Width == 0 && spec.Height == 0 {
		spec.Width, spec.Height, spec.Start, spec.Goal = 100, 100, nil, nil
	}
	return spec.Validate()
}

func (c *chooser) newKind(spec maze.Spec, pitch float64) (*kind, error) {
	k := &kind{possible: []maze.Algorithm{spec.Algorithm}}
	fails := func(algorithm maze.Algorithm) bool {
		trial := spec
		trial.Algorithm = algorithm
		return check(trial) != nil
	}
	// A setting such as the bias may need an algorithm of its own.
	if left := slices.DeleteFunc(spec.Algorithms(), fails); spec.Algorithm == "" && len(left) > 0 {
		k.possible = left
	}
	k.algorithms = slices.DeleteFunc(slices.Clone(c.Audience.algorithms), func(a maze.Algorithm) bool { return !slices.Contains(k.possible, a) })
	if len(k.algorithms) == 0 {
		k.algorithms = k.possible
	}
	spec.Algorithm = k.algorithms[0]
	lengthened := spec
	if lengthened.Route = c.Audience.route; spec.Route == 0 && !slices.Contains(c.Given, "route") && check(lengthened) == nil {
		k.route = c.Audience.route
	}
	features := params.Features(spec)
	k.boards = boards{base: spec, page: c.Page(features, leavesEndsOpen(spec)), leastPitch: print.LeastPitch(features)}
	if c.Levels == (Levels{}) {
		// On a small page the corridors give way a little, for the sake of the readers' first level.
		room, first := k.page.Room, Levels{c.Audience.Levels.First, c.Audience.Levels.First}
		k.usualPitch = min(pitch, max(math.Sqrt(max(room.Width()*room.Height(), 0)/first.efforts().high), 0.65*pitch))
	}
	return k, check(spec)
}

func (c *chooser) kindOf(key kindKey) (*kind, error) {
	if k := c.kinds[key]; k != nil {
		return k, nil
	}
	spec := c.Base
	if spec.Shape, spec.Mask = key.shape, key.mask; key.mask == nil {
		spec.Islands = ""
	}
	if key.woven {
		spec.Weave = 0.6
	}
	pitch := c.Audience.pitch
	if key.word != nil {
		// Any mask will do to check the recipe.
		spec.Islands = c.Base.Islands
		spec.Mask, _ = maze.NewMask(1, 1, func(int, int) bool { return true })
		if len(key.word.Letters()) > 1 {
			pitch *= wordPitch
		}
	}
	k, err := c.newKind(spec, pitch)
	switch {
	case err != nil:
		return nil, err
	case key.word != nil:
		// A whole word has more side branches than a route can take in.
		if k.next = k.lettered(key.word); len(key.word.Letters()) > 1 {
			k.route = min(k.route, 0.2)
		}
	case c.sized():
		k.next = k.fixed()
	case spec.Reveal != nil:
		k.next = k.hiding()
	case spec.Mask != nil:
		k.next = k.outlined(c.legibility(key))
	default:
		k.next = k.rectangles()
	}
	c.kinds[key] = k
	return k, nil
}

// legibility returns the cells that an outline needs: across its lines, and in all.
func (c *chooser) legibility(key kindKey) (acrossALine, fewest float64) {
	switch {
	case key.suggested:
		return 3, 170
	case c.Audience.Name == "" && c.Levels != Levels{}:
		// With no readers to think of, the levels that were asked for decide.
		return 0, 0
	}
	// One who asks for an outline knows what to look for.
	return 2.2, 46
}

// requiredKinds returns all that the user asked for, with a word or with none.
func (c *chooser) requiredKinds(words ...*lettering.Word) (kinds []*kind, err error) {
	for n := range max(len(c.Shapes), 1) * max(len(c.Masks), 1) {
		for _, word := range words {
			key := c.requiredKey(n)
			key.word = word
			k, err := c.kindOf(key)
			if err != nil {
				return nil, err
			} else if !slices.Contains(kinds, k) {
				kinds = append(kinds, k)
			}
		}
	}
	return kinds, nil
}

// requiredKey has all that the user asked of the nth puzzle, and no more.
func (c *chooser) requiredKey(n int) kindKey {
	key := kindKey{shape: cmp.Or(c.Base.Shape, maze.Square), word: c.Word}
	if n < c.spelled {
		key.word = c.letters[n%len(c.letters)]
	}
	if c.Shapes != nil {
		key.shape = c.Shapes[n%len(c.Shapes)]
	}
	if c.Masks != nil {
		key.mask = c.Masks[n%len(c.Masks)]
	}
	return key
}

// varied returns the kinds that the audience would rather have for the nth puzzle, the best first.
func (c *chooser) varied(n, level int) (kinds []*kind) {
	if c.Word != nil || c.sized() || c.Alike {
		return nil
	}
	required, variety := c.requiredKey(n), c.Audience.varieties[n%len(c.Audience.varieties)]
	shaped := required
	// Rings and triangles blur an outline.
	if c.Shapes == nil && (required.mask == nil || variety.shape == maze.Hex) {
		shaped.shape = variety.shape
	}
	var keys []kindKey
	if variety.outlined && c.Masks == nil && c.Suited(n) != nil && !grid.TraitsOf(shaped.shape).Round {
		keys = append(keys, kindKey{shape: shaped.shape, mask: c.Suited(n), suggested: true})
	}
	if from := c.Audience.wovenFrom; from > 0 && level >= from && !variety.outlined && shaped.mask == nil && c.Base.Weave == 0 && !slices.Contains(c.Given, "weave") {
		keys = append(keys, kindKey{shape: shaped.shape, woven: true})
	}
	for _, key := range append(keys, shaped) {
		// The audience chooses nothing that does not go with the user's own choices.
		if k, err := c.kindOf(key); err == nil && key != required {
			kinds = append(kinds, k)
		}
	}
	return kinds
}
