// Package choose finds the puzzles of a book: mazes that fit a given room, in
// order of strictly rising effort. The same request gives the same puzzles.
package choose

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

const (
	// probes is how many mazes of each shape show that a level fits the page.
	probes = 3
	// mostMisses in a row, and a level is taken to have no more efforts to give.
	mostMisses = 60
	// A search that finds nothing has tried hundreds of mazes, and counts as many misses.
	failureMisses = 10
)

// A Request says which puzzles are wanted. The fields that book.Options has too are explained there.
type Request struct {
	Audience string
	Count    int
	Levels   Levels
	Base     maze.Spec
	Given    []string
	Shapes   []maze.Shape
	Masks    []*maze.Mask

	// Area is the room for a maze on the page.
	Area print.Box
	// EndsAtSides is for a wide area with a drawing on either side.
	EndsAtSides bool
	// Paper and PerPage are for messages.
	Paper   string
	PerPage int
}

// A Puzzle is a maze and its difficulty.
type Puzzle struct {
	Level  int     `json:"level"`
	Effort float64 `json:"effort"`
	Code   string  `json:"code"`

	Maze *maze.Maze `json:"-"`
}

// A Selection is the mazes of one book.
type Selection struct {
	Puzzles []Puzzle
	// Sample is the solved maze of the title page and the cover.
	Sample *maze.Maze
	// Unmasked counts the puzzles that were too small for the user's outline.
	Unmasked int
}

// Select answers a request, and reports its progress to ctx.
func Select(ctx context.Context, request Request) (s Selection, err error) {
	c := &chooser{Request: request, seeds: rng.New(request.Base.Seed, "book")}
	if c.audience, err = audienceNamed(request.Audience); err != nil {
		return s, err
	}
	pitch := print.LeastPitch(params.Features(c.Base))
	c.room = maze.LevelOptions{Across: int(c.Area.Width() / pitch), Down: int(c.Area.Height() / pitch), Within: true}
	if request.Audience == "" {
		s.Puzzles, err = c.chooseByLevel(ctx)
	} else {
		s.Puzzles, s.Unmasked, err = c.chooseGraded(ctx)
	}
	if err == nil {
		s.Sample, err = request.sample(ctx, c.audience, s.Puzzles[0].Maze)
	}
	return s, err
}

// A chooser is a request whose open choices are being resolved.
type chooser struct {
	Request
	audience audience
	room     maze.LevelOptions
	seeds    rng.Stream
}

func (c *chooser) chooseByLevel(ctx context.Context) ([]Puzzle, error) {
	resolve := c.resolveLevels
	if c.sized() {
		resolve = c.resolveSize
	}
	if err := resolve(progress.With(ctx, nil)); err != nil {
		return nil, err
	}
	return c.fill(ctx)
}

func (c *chooser) sized() bool { return c.Base.Width != 0 || c.Base.Height != 0 }

func (c *chooser) tooFine(what i18n.Text, fits i18n.Text) error {
	return i18n.Errorf("%v is too fine for a pencil on %s paper at %d a page: %v, or choose larger paper or fewer puzzles a page",
		"%[2]s 용지 한 쪽에 %[3]d문제를 넣으면 %[1]v의 길이 연필로 풀기에 너무 좁습니다. %[4]v, 용지를 키우거나, 한 쪽의 문제 수를 줄이세요",
		what, c.Paper, c.PerPage, fits)
}

// resolveLevels refuses a top level that does not fit, or lowers the default one.
func (c *chooser) resolveLevels(ctx context.Context) error {
	wanted := cmp.Or(c.Levels, c.audience.levels)
	// A level that only just fits is reached by luck, too seldom to fill a book.
	tight := maze.LevelOptions{Across: c.room.Across * 9 / 10, Down: c.room.Down * 9 / 10, Within: true}
	top, err := wanted.Last, c.probe(ctx, wanted.Last, tight)
	if errors.Is(err, maze.ErrOutOfReach) {
		// The page is not to blame for a level that cannot be had on any page.
		if err := c.probe(ctx, top, maze.LevelOptions{}); err != nil {
			return err
		}
	}
	for errors.Is(err, maze.ErrOutOfReach) && top > 1 {
		top--
		err = c.probe(ctx, top, tight)
	}
	if err == nil && top < c.Levels.Last {
		return c.tooFine(i18n.Textf("level %d", "난이도 %d", c.Levels.Last),
			i18n.Textf("stop at level %d", "난이도를 %d까지로 낮추거나", top))
	}
	c.Levels = Levels{min(wanted.First, top), top}
	return err
}

func (c *chooser) probe(ctx context.Context, level int, room maze.LevelOptions) error {
	for i := range probes * max(len(c.Shapes), len(c.Masks)) {
		// Probes ignore the book's seed, so that what fits does not come and go with it.
		if _, err := maze.FindLevel(ctx, c.base(i, uint64(i)), level, room); err != nil {
			return err
		}
	}
	return nil
}

// resolveSize refuses a fixed size that does not fit, and finds its usual level.
func (c *chooser) resolveSize(ctx context.Context) error {
	var levels []int
	for i := range probes * probes * len(c.Shapes) {
		spec := c.base(i, uint64(i))
		if err := spec.Validate(); err != nil {
			return err
		}
		shape, err := params.Shape(spec)
		if err != nil {
			return err
		}
		if err := c.checkFit(shape); err != nil {
			return err
		}
		m, err := maze.GenerateContext(ctx, spec)
		if err != nil {
			return err
		}
		levels = append(levels, max(maze.LevelOf(m.Stats().Effort), 1))
	}
	slices.Sort(levels)
	usual := levels[len(levels)/2]
	c.Levels = cmp.Or(c.Levels, Levels{usual, usual})
	return nil
}

func (c *chooser) checkFit(shape grid.Shape) error {
	if extent := shape.Extent(); extent.X <= float64(c.room.Across) && extent.Y <= float64(c.room.Down) {
		return nil
	} else if c.Audience != "" && (c.Masks != nil || c.Base.Reveal != nil) && extent.X > 1.7*extent.Y && extent.Y <= float64(c.room.Across) && extent.X <= float64(c.room.Down) {
		return nil
	}
	width, height := shape.Size()
	return c.tooFine(i18n.Textf("size %dx%d", "크기 %dx%d", width, height),
		i18n.Textf("keep within %d by %d corridors", "가로 %d칸, 세로 %d칸 안으로 줄이거나", c.room.Across, c.room.Down))
}

// base returns the open recipe for a turn in the round of shapes.
func (c *chooser) base(turn int, seed uint64) maze.Spec {
	spec := c.Base
	spec.Shape, spec.Seed = c.Shapes[turn%len(c.Shapes)], seed
	if c.Masks != nil {
		spec.Mask = c.Masks[turn%len(c.Masks)]
	}
	return spec
}

// quota returns how many puzzles lie at or below a level. The levels share them
// evenly, and even a short book has the first level and the last.
func (c *chooser) quota(level int) int {
	levels, passed := c.Levels.Last-c.Levels.First+1, level-c.Levels.First+1
	if c.Count >= levels {
		return c.Count * passed / levels
	}
	return 1 + (c.Count-1)*(passed-1)/(levels-1)
}

// fill finds puzzles whose efforts all differ, so no maze can repeat. Small
// mazes have few efforts: what one level cannot supply, the next makes up.
func (c *chooser) fill(ctx context.Context) (puzzles []Puzzle, err error) {
	taken, quiet := map[float64]bool{}, progress.With(ctx, nil)
	for level := c.Levels.First; level <= c.Levels.Last; level++ {
		before := len(puzzles)
		for misses := 0; len(puzzles) < c.quota(level) && misses < mostMisses; {
			if err := progress.Report(ctx, len(puzzles), c.Count); err != nil {
				return nil, err
			}
			// A shape that keeps missing gives up its turn.
			puzzle, err := c.find(quiet, c.base(len(puzzles)+misses/failureMisses, c.seeds.Next()), level)
			switch {
			case errors.Is(err, maze.ErrOutOfReach) && (len(puzzles) > before || misses+failureMisses < mostMisses):
				misses += failureMisses
			case err != nil:
				return nil, err
			case taken[puzzle.Effort]:
				misses++
			default:
				puzzles, taken[puzzle.Effort], misses = append(puzzles, puzzle), true, 0
			}
		}
	}
	if len(puzzles) < c.Count {
		return nil, i18n.Errorf("only %d of %d puzzles could be found that each take more effort than the last: ask for fewer, or for more levels",
			"차례로 어려워지는 문제를 %[2]d개 중 %[1]d개만 찾았습니다. 문제 수를 줄이거나 난이도 범위를 넓히세요", len(puzzles), c.Count)
	}
	slices.SortFunc(puzzles, func(a, b Puzzle) int { return cmp.Compare(a.Effort, b.Effort) })
	return puzzles, nil
}

func (c *chooser) find(ctx context.Context, base maze.Spec, level int) (Puzzle, error) {
	m, err := generateLevel(ctx, base, level, c.room)
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Level: level, Effort: m.Stats().Effort, Code: m.Code(), Maze: m}, nil
}

func generateLevel(ctx context.Context, base maze.Spec, level int, room maze.LevelOptions) (*maze.Maze, error) {
	spec, err := maze.FindLevel(ctx, base, level, room)
	if err != nil {
		return nil, err
	}
	return maze.GenerateContext(ctx, spec)
}
