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
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/refine"
)

// A candidate is a maze that has been measured.
type candidate struct {
	placement
	effort float64
	cells  int
	// good marks one with forks, whose route goes over much of the board.
	good bool
}

// make carves a maze on a board. Its turn chooses the algorithm and the ends.
func (c *chooser) make(ctx context.Context, k *kind, b *board, turn int, seed uint64) (made candidate, err error) {
	made.placement = b.withEnds(ctx, turn)
	spec := &made.spec
	spec.Algorithm, spec.Seed, spec.Route = k.algorithms[seed%uint64(len(k.algorithms))], seed, cmp.Or(spec.Route, k.route)
	m, err := params.Generate(ctx, *spec)
	if errors.Is(err, refine.ErrOutOfReach) && k.route != 0 {
		spec.Route = 0
		m, err = params.Generate(ctx, *spec)
	}
	if err != nil {
		return made, err
	}
	stats := m.Stats()
	made.effort, made.cells, made.good = stats.Effort, b.cells, stats.Forks > 1 && spec.Route >= k.route && routeIsSpread(m, spec.Route > 0)
	c.cellsTried, c.effortTried = c.cellsTried*7/8+float64(b.cells), c.effortTried*7/8+stats.Effort+1
	return made, nil
}

// routeIsSpread reports whether a route enters half of the maze's blocks in a grid of 4×4, or three quarters if it was lengthened.
func routeIsSpread(m *maze.Maze, lengthened bool) bool {
	if m.Len() < 100 {
		return true
	}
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
	quarters := 2
	if lengthened {
		quarters = 3
	}
	return 4*bits.OnesCount16(entered) >= quarters*bits.OnesCount16(all)
}

// A hunt is the search for the nth puzzle.
type hunt struct {
	*chooser
	n    int
	aim  window
	last candidate
	// cells is about how many give that effort, and leastCells keeps the mazes from being seen to shrink.
	cells      float64
	leastCells int
}

// find returns the nth puzzle, which takes more effort than the last.
func (c *chooser) find(ctx context.Context, n int, aim window, last candidate) (candidate, error) {
	// Where an earlier puzzle has overshot, this one follows it closely.
	aim.high = min(max(aim.high, last.effort+max(aim.width()/2, 0.12)), c.Levels.efforts().high)
	h := hunt{c, n, aim, last, aim.middle() * c.cellsTried / c.effortTried, last.cells * 92 / 100}
	tries := min(max(int(400_000/h.cells), 100), 400)
	for _, k := range c.varied(n, maze.LevelOf(aim.middle())) {
		if h.suits(ctx, k) {
			if found, ok := h.try(ctx, k, tries/2, true); ok {
				return found, nil
			}
		}
	}
	k, _ := c.kindOf(c.requiredKey(n)) // the plan has checked it
	for _, choosy := range []bool{true, false} {
		if found, ok := h.try(ctx, k, tries/2, choosy); ok {
			return found, nil
		}
	}
	// At the limits of a kind, any maze that is harder than the last and of the book's levels will do.
	// The easiest of several leaves room for those that follow.
	const rounds = 16
	for round := range rounds {
		allowed := slices.DeleteFunc(slices.Clone(k.spare), func(made candidate) bool {
			level := maze.LevelOf(made.effort)
			return made.effort <= last.effort || level < c.Levels.First || level > c.Levels.Last
		})
		if len(allowed) >= min(c.Count-n, 5) || len(allowed) > 0 && round == rounds-1 {
			return slices.MinFunc(allowed, func(a, b candidate) int {
				if c.skipsNone {
					return cmp.Compare(a.effort, b.effort)
				}
				return cmp.Compare(math.Abs(a.effort-aim.low), math.Abs(b.effort-aim.low))
			}), nil
		} else if found, ok := h.try(ctx, k, tries, false); ok {
			return found, nil
		} else if len(allowed) == 0 {
			k.usualPitch *= 0.9
		}
	}
	return last, cmp.Or(ctx.Err(), countOption.Blame(i18n.Errorf("only %d of %d puzzles could be found that each take more effort than the last: ask for fewer, or for more levels",
		"차례로 어려워지는 문제를 %[2]d개 중 %[1]d개만 찾았습니다. 문제 수를 줄이거나 난이도 범위를 넓히세요", n, c.Count)))
}

// suits reports whether a kind has a board of about the right size, which fills the page.
func (h hunt) suits(ctx context.Context, k *kind) bool {
	// Small triangles are scattered lines.
	const leastTriangles = 130
	b := k.nearestFrom(h.leastCells, h.cells)
	if b == nil || b.cells < h.leastCells || b.spec.Shape == maze.Triangle && b.cells < leastTriangles {
		return false
	}
	ratio := float64(b.cells) / max(h.cells, float64(h.leastCells))
	return ratio > 0.8 && ratio < 1.25 && b.withEnds(ctx, h.n).span >= LeastSpan
}

// try looks among the kind's spare mazes, and then makes up to so many. A choosy try also wants a good
// maze that is not much smaller than the last, fills the page if it can, and has other ends.
func (h hunt) try(ctx context.Context, k *kind, tries int, choosy bool) (candidate, bool) {
	least, span := 0, 0.0
	if choosy {
		least = h.leastCells
		span = min(k.nearestFrom(least, h.cells).withEnds(ctx, h.n).span, LeastSpan)
	}
	hits := func(made candidate) bool {
		return !h.skipsNone && made.effort > h.last.effort && made.effort >= h.aim.low && (made.effort < h.aim.high || h.aim.width() == 0 && made.effort == h.aim.high) &&
			(!choosy || made.good && made.cells >= min(least, k.made[len(k.made)-1].cells) && made.span >= span && (made.pattern < 0 || h.n == 0 || made.pattern != h.last.pattern))
	}
	k.spare = slices.DeleteFunc(k.spare, func(made candidate) bool { return made.effort <= h.last.effort })
	if i := slices.IndexFunc(k.spare, hits); i >= 0 {
		return k.spare[i], true
	}
	const round = 8
	cells, sum := h.cells, 0.0
	for try := 1; try <= tries && ctx.Err() == nil; try++ {
		made, err := h.make(ctx, k, k.nearestFrom(least, cells), h.n+try/round, h.seeds.Next()%1e9)
		if err != nil {
			made.effort = h.aim.middle()
		} else if hits(made) {
			return made, true
		} else if made.effort > h.last.effort {
			k.spare = append(k.spare, made)
		}
		// A kind that is easier or harder than others needs another size.
		if sum += made.effort; try%round == 0 {
			if off := h.aim.middle() * round / max(sum, 1); off < 0.85 || off > 1.15 {
				cells = min(max(cells*math.Sqrt(off), float64(k.made[0].cells)), 2*float64(k.made[len(k.made)-1].cells))
			}
			sum = 0
		}
	}
	return candidate{}, false
}
