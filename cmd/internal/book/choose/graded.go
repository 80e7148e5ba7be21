package choose

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/refine"
)

// A grader chooses the puzzles of an audience. Unlike a level's search it plans
// the size first, so that the mazes are seen to grow, and then tries seeds.
type grader struct {
	*chooser
	// cells is how many the last maze had.
	cells int
	// These sum up the mazes tried, and so say how much effort a cell gives.
	cellsTried, effortTried int
	// outlines counts those used, and unmasked the puzzles too small for the user's own.
	outlines, unmasked int
	ownMasks           bool
	scalers            []*masks.Scaler
	taken              map[float64]bool
}

func (c *chooser) chooseGraded(ctx context.Context) (puzzles []Puzzle, unmasked int, err error) {
	g := &grader{chooser: c, cellsTried: 1000, effortTried: 1000, ownMasks: c.Masks != nil, taken: map[float64]bool{}}
	if err := g.resolve(progress.With(ctx, nil)); err != nil {
		return nil, 0, err
	}
	for level := g.Levels.First; level <= g.Levels.Last; level++ {
		low, high := effortsOf(level)
		for first, count := len(puzzles), g.quota(level)-len(puzzles); len(puzzles) < first+count; {
			if err := progress.Report(ctx, len(puzzles), g.Count); err != nil {
				return nil, 0, err
			}
			step := float64(high-low) / float64(count)
			target := low + (high-low)*(2*(len(puzzles)-first)+1)/(2*count)
			puzzle, err := g.find(progress.With(ctx, nil), len(puzzles), level, target, step/2)
			if errors.Is(err, maze.ErrOutOfReach) && level < g.Levels.Last && len(puzzles) > first {
				break // the next level makes up for it
			} else if err != nil {
				return nil, 0, err
			}
			puzzles, g.taken[puzzle.Effort], g.cells = append(puzzles, puzzle), true, max(g.cells, puzzle.Maze.Stats().Cells)
		}
	}
	slices.SortFunc(puzzles, func(a, b Puzzle) int { return cmp.Compare(a.Effort, b.Effort) })
	return puzzles, g.unmasked, nil
}

// effortsOf returns the efforts that a level's puzzles rise through.
func effortsOf(level int) (low, high int) {
	const easiest, hardest = 12, 2600
	for low = easiest; maze.LevelOf(float64(low)) < level; low++ {
	}
	for high = low; maze.LevelOf(float64(high)) == level && high < hardest; high++ {
	}
	return low, high
}

// resolve fills in what the audience chooses, and finds the levels that fit the page.
func (g *grader) resolve(ctx context.Context) error {
	// The audience chooses nothing that does not go with the user's own choices.
	allows := func(change func(*maze.Spec)) bool {
		trial := g.Base
		trial.Width, trial.Height, trial.Start, trial.Goal = 20, 20, nil, nil
		change(&trial)
		return trial.Validate() == nil
	}
	if !slices.Contains(g.Given, "route") && allows(func(s *maze.Spec) { s.Route = g.audience.route }) {
		g.Base.Route = cmp.Or(g.Base.Route, g.audience.route)
	}
	if slices.Contains(g.Given, "weave") || !allows(func(s *maze.Spec) { s.Shape, s.Weave = maze.Square, 1 }) {
		g.audience.wovenFrom = 0
	}
	plainOnly := !allows(func(s *maze.Spec) { s.Shape = maze.Hex })
	if plainOnly && g.Shapes == nil {
		g.Shapes = []maze.Shape{maze.Square}
	}
	if !g.ownMasks && !plainOnly && !g.sized() {
		g.Masks = MixedMasks()
	}
	for _, mask := range g.Masks {
		if mask != nil {
			g.scalers = append(g.scalers, masks.NewScaler((*masks.Bitmap)(mask)))
		}
	}
	if g.sized() {
		g.Shapes = append(g.Shapes, maze.Square)[:max(len(g.Shapes), 1)]
		return g.resolveSize(ctx)
	}
	plain := *g.chooser
	plain.Masks, plain.Base.Mask, plain.Base.Islands = nil, nil, ""
	if plain.Shapes == nil {
		plain.Shapes = []maze.Shape{maze.Square}
	}
	if g.Levels == (Levels{}) {
		plain.room.Across, plain.room.Down = int(g.Area.Width()/g.audience.pitch*10/9), int(g.Area.Height()/g.audience.pitch*10/9)
		plain.room.Across, plain.room.Down = min(plain.room.Across, g.room.Across), min(plain.room.Down, g.room.Down)
	}
	// Routes change the effort little, and would make the probes slow.
	plain.Base.Route = 0
	err := plain.resolveLevels(ctx)
	if errors.Is(err, maze.ErrOutOfReach) && g.Levels == (Levels{}) {
		// On the smallest cards even the first level needs narrower corridors than the audience's.
		plain.room, plain.Levels = g.room, Levels{}
		plain.audience.levels = Levels{1, 2}
		err = plain.resolveLevels(ctx)
	}
	if err != nil {
		return err
	}
	if g.Levels == (Levels{}) {
		// A word fills little of the page, and so reaches fewer levels.
		for g.ownMasks && plain.Levels.Last > g.audience.levels.First+1 && slices.ContainsFunc(g.scalers, func(outline *masks.Scaler) bool {
			low, high := effortsOf(plain.Levels.Last)
			_, count := g.sizedFor(maze.Spec{Shape: plain.Shapes[0]}, outline, (low+3*high)/4)
			return count == 0
		}) {
			plain.Levels.Last--
		}
		// On a small page the whole range moves down, so that the book still rises.
		plain.Levels.First = max(1, min(plain.Levels.First, plain.Levels.Last-1))
		for g.ownMasks && slices.ContainsFunc(g.scalers, func(outline *masks.Scaler) bool {
			low, _ := effortsOf(plain.Levels.First)
			return !g.recognisable(outline, plain.Shapes[0], low)
		}) && plain.Levels.First < plain.Levels.Last-1 {
			plain.Levels.First++
		}
	}
	g.Levels = plain.Levels
	return nil
}

// board returns the nth puzzle's recipe with about so many cells, but for its seed.
func (g *grader) board(n, level, cells int) (spec maze.Spec, outlined bool) {
	spec, kind := g.Base, g.audience.kinds[n%len(g.audience.kinds)]
	if g.Shapes != nil {
		kind.shape = g.Shapes[n%len(g.Shapes)]
	}
	if g.sized() {
		return g.base(n, 0), g.ownMasks
	}
	// Small triangles are scattered lines, and a shape whose sizes come in large steps may have none near.
	const leastTriangles = 130
	suits := func(count int) bool { return count >= g.cells && 100*count <= 112*max(cells, g.cells)+200 }
	var shapes []maze.Shape
	if g.Shapes != nil || kind.shape != maze.Triangle || cells >= leastTriangles {
		shapes = append(shapes, kind.shape)
	}
	if g.Shapes == nil {
		shapes = append(shapes, maze.Square)
	} else {
		shapes = append(shapes, g.Shapes...)
	}
	for _, spec.Shape = range shapes {
		for i := range len(g.scalers) {
			scaler := g.scalers[(g.outlines+i)%len(g.scalers)]
			if (kind.outlined || g.ownMasks) && g.recognisable(scaler, spec.Shape, cells) && (g.ownMasks && g.Shapes != nil || !grid.TraitsOf(spec.Shape).Ragged) {
				if sized, count := g.sizedFor(spec, scaler, cells); count > 0 {
					return sized, true
				}
			}
		}
	}
	for _, spec.Shape = range shapes {
		if woven := spec; g.audience.wovenFrom > 0 && level >= g.audience.wovenFrom && spec.Shape == maze.Square && n%2 == 0 {
			woven.Weave = 0.6
			// Crossings make a maze harder at the same size, so it may be smaller than the last.
			if sized, _ := g.sizedFor(woven, nil, cells); 10*sized.Width*sized.Height >= 8*max(cells, g.cells) {
				return sized, false
			}
		}
		if sized, count := g.sizedFor(spec, nil, cells); suits(count) && (spec.Shape != maze.Triangle || cells >= leastTriangles) {
			return sized, false
		}
	}
	spec, _ = g.sizedFor(spec, nil, cells)
	return spec, false
}

// recognisable asks for over two cells across an outline's lines, and enough cells for its curves.
func (g *grader) recognisable(outline *masks.Scaler, shape maze.Shape, cells int) bool {
	// One who asks for an outline knows what to look for.
	fewest := 170.0
	if g.ownMasks {
		fewest = 80
	}
	const cellsAcrossALine = 2.2
	scale := min(cellsAcrossALine/outline.Thickness(), 1)
	needed := max(outline.Area*scale*scale, fewest)
	if grid.TraitsOf(shape).Ragged {
		needed *= 2
	}
	return float64(cells) >= needed
}

// sizedFor returns the smallest board that has about so many cells and no fewer
// than the last puzzle, and its count. If the page cannot hold that, it is the
// largest that it can, with a count of 0.
func (g *grader) sizedFor(spec maze.Spec, outline *masks.Scaler, cells int) (best maze.Spec, count int) {
	family, _ := grid.FamilyNamed(string(spec.Shape)) // checked when the levels were resolved
	aspect, fill := min(max(g.Area.Height()/g.Area.Width(), 0.6), 1.3), 1.0
	if spec.Mask = nil; outline != nil {
		aspect, fill = outline.Tallness(), outline.Area/outline.Width/outline.Height
	} else {
		spec.Islands = ""
	}
	wanted := max(cells*94/100, g.cells)
	fill *= float64(max(spec.Floors, 1))
	for area := max(wanted/2, 9); count < wanted; area += area/25 + 1 {
		side := math.Sqrt(float64(area) / fill / aspect)
		spec.Width, spec.Height = family.Fit(max(int(side), 3), max(int(math.Round(float64(area)/fill/math.Floor(max(side, 3)))), 3))
		shape, err := params.Shape(spec)
		if err != nil || !g.holds(shape, spec, outline != nil) {
			return best, 0
		}
		if spec.Width == best.Width && spec.Height == best.Height {
			continue
		}
		count = shape.Len()
		if outline != nil {
			floor, _ := params.Floor(spec) // a part of the shape
			scaled, err := outline.Onto(floor)
			if count = 0; err != nil {
				continue
			}
			board := grid.NewClosed(floor).Board()
			_ = scaled.Apply(context.Background(), board) // only a context can stop it
			spec.Mask, count = (*maze.Mask)(scaled), board.Count()*max(spec.Floors, 1)
			if best = spec; outline.Tallness() < 0.6 && g.choosesEnds() && spec.Islands != maze.LargestIsland {
				best.Start, best.Goal = outermost(board)
			}
			continue
		}
		if best = spec; g.choosesEnds() {
			best.Start, best.Goal = g.endsOn(shape)
		}
	}
	return best, count
}

func (g *grader) choosesEnds() bool {
	// These place the ends themselves.
	const placesEnds = grid.WithHalls | grid.WithFloors
	return g.Base.Ends == "" && g.Base.Start == nil && g.Base.Goal == nil && params.Features(g.Base)&placesEnds == 0
}

// outermost returns the top of a word's first column and the foot of its last, where a drawing has room.
func outermost(board *grid.Board) (start, goal *maze.Point) {
	for cell := range board.Len() {
		if x, y := board.XY(cell); board.On(cell) {
			if start == nil || x < start.X {
				start = &maze.Point{X: x, Y: y}
			}
			if goal == nil || x >= goal.X {
				goal = &maze.Point{X: x, Y: y}
			}
		}
	}
	return start, goal
}

// endsOn places the ends where there is room for large drawings, which the middle of a circle has not.
func (g *grader) endsOn(shape grid.Shape) (start, goal *maze.Point) {
	_, rim := grid.RowSpan(shape, 0)
	switch _, rows := shape.Size(); {
	case shape.Traits().Round && g.EndsAtSides:
		return &maze.Point{X: rim * 3 / 4}, &maze.Point{X: rim / 4}
	case shape.Traits().Round && g.audience.children:
		return nil, &maze.Point{X: rim / 2}
	case g.EndsAtSides:
		return &maze.Point{Y: 1}, &maze.Point{X: rim - 1, Y: rows - 2}
	}
	return nil, nil
}

func (g *grader) holds(shape grid.Shape, spec maze.Spec, mayTurn bool) bool {
	pitch := print.LeastPitch(params.Features(spec))
	extent, across, down := shape.Extent(), math.Floor(g.Area.Width()/pitch), math.Floor(g.Area.Height()/pitch)
	return extent.X <= across && extent.Y <= down || mayTurn && extent.Y <= across && extent.X <= down && extent.X > 1.7*extent.Y && across < down
}

// routeIsSpread reports whether a route enters three quarters of the maze's blocks, in a grid of 4×4.
func routeIsSpread(m *maze.Maze) bool {
	width, height := m.Extent()
	block := func(cell int) uint16 {
		x, y := m.Centre(cell)
		return 1 << (4*int(4*y/height) + int(4*x/width))
	}
	var all, entered uint16
	for cell := range m.Len() {
		if m.Contains(cell) {
			all |= block(cell)
		}
	}
	for _, cell := range m.Solve() {
		entered |= block(cell)
	}
	return m.Len() < 100 || 4*bits.OnesCount16(entered) >= 3*bits.OnesCount16(all)
}

// find tries seeds for an effort near the target, and learns from a round that misses the level.
func (g *grader) find(ctx context.Context, n, level, target int, near float64) (Puzzle, error) {
	const rounds, tries = 6, 40
	var best Puzzle
	miss := func(p Puzzle) float64 { return math.Abs(p.Effort - float64(target)) }
	for round := range rounds {
		if round == rounds/2 {
			// Better a smaller maze than none.
			g.cells = 0
		}
		spec, outlined := g.board(n+round/2, level, max(target*g.cellsTried/g.effortTried, 9))
		for try := 0; try < tries && spec.Width != 0 && (best.Maze == nil || miss(best) > max(near, float64(target)/50)); try++ {
			spec.Seed = g.seeds.Next() % 1e9
			if g.Base.Algorithm == "" {
				spec.Algorithm = g.audience.algorithms[(n+try/10)%len(g.audience.algorithms)]
			}
			m, err := maze.GenerateContext(ctx, spec)
			if errors.Is(err, refine.ErrOutOfReach) || err != nil && !g.sized() && ctx.Err() == nil && round < rounds-1 {
				continue
			} else if err != nil {
				return best, err
			}
			stats := m.Stats()
			g.cellsTried, g.effortTried = g.cellsTried*7/8+stats.Cells, g.effortTried*7/8+int(stats.Effort)+1
			next := Puzzle{Level: level, Effort: stats.Effort, Code: m.Code(), Maze: m}
			// In the last rounds any maze of the level will do.
			if maze.LevelOf(stats.Effort) == level && !g.taken[stats.Effort] && (round >= rounds/2 || stats.Forks > 1 && routeIsSpread(m)) && (best.Maze == nil || miss(next) < miss(best)) {
				best = next
			}
		}
		for try := 0; round == rounds-1 && best.Maze == nil && try < tries; try++ {
			// At the limit of the page, only the search for a level gets there.
			base := g.Base
			base.Shape, base.Mask, base.Seed, outlined = spec.Shape, nil, g.seeds.Next(), false
			if next, err := g.chooser.find(ctx, base, level); err != nil {
				return best, err
			} else if !g.taken[next.Effort] {
				best = next
			}
		}
		if best.Maze != nil {
			if outlined {
				g.outlines++
			} else if g.ownMasks && g.scalers != nil {
				g.unmasked++
			}
			return best, nil
		}
	}
	return best, i18n.Errorf("%[2]v: no more puzzles of level %[1]d were found with these settings, so ask for fewer, or for other levels",
		"%[2]v. 이 설정으로는 난이도 %[1]d 문제를 더 찾지 못했습니다. 문제 수를 줄이거나 난이도를 바꾸세요", level, maze.ErrOutOfReach)
}
