package maze

import (
	"cmp"
	"context"
	"errors"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/refine"
	"github.com/maze/maze/internal/rng"
)

// Generate makes the maze for a recipe. It is safe to call from many goroutines.
func Generate(spec Spec) (*Maze, error) { return GenerateContext(context.Background(), spec) }

// GenerateContext is [Generate] that stops soon after ctx is done, and returns
// ctx.Err(). Use it for sizes that others choose: Wilson and AldousBroder take
// time in the square of a thin board's length.
func GenerateContext(ctx context.Context, spec Spec) (*Maze, error) {
	p, err := spec.plan()
	if err != nil {
		return nil, err
	}
	m, _, err := p.make(ctx)
	return m, err
}

// make builds the maze, and returns the plan that gave it. Where a maze has no
// places for its keys, or a cave no floor, other seeds that follow from its own are tried.
func (p plan) make(ctx context.Context) (*Maze, plan, error) {
	const attempts = 30
	var most refine.TooFew
	for attempt := range uint64(attempts) {
		m, err := p.build(ctx, nil)
		few, short := errors.AsType[refine.TooFew](err)
		if !short {
			return m, p, err
		}
		most, p.job.Seed = max(most, few), rng.New(p.Seed, "attempt").At(attempt)
	}
	if p.Cave {
		return nil, p, i18n.Errorf("%[3]v: size %[1]dx%[2]d has no room for a cave, so choose a larger size",
			"%[3]v. 크기 %[1]dx%[2]d: 동굴을 만들기에 너무 좁습니다. 크기를 키우세요", p.Width, p.Height, refine.ErrOutOfReach)
	}
	return nil, p, i18n.Errorf("%[3]v: keys %[1]d is too many where %[2]d fit, so choose a larger size, or fewer keys",
		"%[3]v. 열쇠 %[1]d개 중 %[2]d개만 들어가니, 수를 줄이거나 크기를 키우세요", p.Keys, int(most), refine.ErrOutOfReach)
}

// build tries once, and tells its steps to the listener if there is one.
func (p plan) build(ctx context.Context, listen grid.Listener) (*Maze, error) {
	m, err := p.layOut(ctx)
	if err != nil {
		return nil, err
	}
	w := refine.Work{Board: m.contents(), Context: ctx, Job: p.job}
	w.Job.Listen = listen
	switch {
	case p.Reveal != nil:
		err = w.Reveal(p.Reveal.bitmap())
	case p.Rooms != 0:
		err = w.Dungeon(p.Rooms)
	case p.Cave:
		err = w.Cave()
	case w.Traits().Layered:
		err = w.CarveLayers()
	default:
		err = w.Job.Carve(ctx, w.Board)
	}
	if err = cmp.Or(err, ctx.Err()); err == nil && p.Reveal == nil {
		err = p.refine(w)
	}
	if err != nil {
		return nil, err
	}
	w.Recipe = p.Spec
	return m, nil
}

// dependsOnEnds reports whether other ends would give other passages, cells or keys.
func (s Spec) dependsOnEnds() bool {
	return s.Route != 0 || s.Reveal != nil || s.Trim != 0 || s.Cave || s.Keys != 0 || s.Weave != 0 || s.Floors != 0
}

// refined reports whether the recipe can fail after it is laid out, or close walls.
func (p plan) refined() bool {
	return p.dependsOnEnds() || p.Rooms != 0
}

// refine does all that follows the tree. What needs the route comes before the
// loops, which then must not spoil it.
func (p plan) refine(w refine.Work) (err error) {
	braid, byRoute := billionths(p.Braid), p.Route != 0 || p.Keys != 0
	if !byRoute {
		err = w.Job.Braid(w.Context, w.Board, braid, nil)
	}
	if err == nil {
		err = p.placeEnds(w.Context, w.Board, (byRoute || braid == 0) && w.Halls == nil)
	}
	if err == nil && p.Route != 0 {
		err = w.Lengthen(billionths(p.Route))
	}
	if err == nil && byRoute {
		err = w.Lock(p.Keys, braid, p.Route != 0)
	}
	if err != nil && w.Context.Err() == nil && w.Start != grid.None {
		// A route of no moves can be neither lengthened nor locked, whatever the seed.
		return cmp.Or(w.CheckEndsApart(p.Start != nil, p.Goal != nil), err)
	}
	if err == nil && p.Trim != 0 {
		w.Trim(billionths(p.Trim))
	}
	return err
}

// layOut makes the board with its mask, its crossings and stairs and its fixed ends, not yet carved.
func (p plan) layOut(ctx context.Context) (*Maze, error) {
	floor := p.shape
	if stack, ok := floor.(*grid.Layers); ok {
		floor = stack.Floor(0)
	}
	m := (*Maze)(grid.NewBoard(floor))
	if p.Mask != nil {
		if err := p.Mask.layOn(ctx, m.contents(), p.Islands); err != nil {
			return nil, err
		}
	}
	layered := p.Weave != 0 || p.Floors != 0
	if layered {
		m = (*Maze)(refine.Stack(m.contents(), max(p.Floors, 1)))
	}
	board := m.contents()
	start, goal, err := p.fixedEnds(board.End)
	board.Start, board.Goals = start, []int{goal}
	if err == nil && layered {
		err = refine.Work{Board: board, Context: ctx, Job: p.job}.AddJoints(billionths(p.Weave))
	}
	return m, err
}
