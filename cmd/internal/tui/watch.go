package tui

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/replay"
)

// The show at normal speed: carving, then the flood, then the solution.
const (
	carveTime = 8 * time.Second
	floodTime = 2 * time.Second
	routeTime = 1500 * time.Millisecond
	showTime  = carveTime + floodTime + routeTime
)

// The speed doubles with each notch.
const slowestNotch, fastestNotch = -5, 3

// A pane is one algorithm's board.
type pane struct {
	*replay.Replay
	Maze      *maze.Maze
	plan      plan
	distances []int32
	length    int                 // the cells on the solution
	route     map[image.Point]int // its tiles
}

// A Show is the boards that Watch carves side by side. It must be closed.
type Show []pane

// NewShow works out the carving of recipes of one size, with square cells.
func NewShow(ctx context.Context, specs []maze.Spec) (show Show, _ error) {
	for _, spec := range specs {
		p, err := newPane(ctx, spec)
		if err != nil {
			show.Close()
			return nil, err
		}
		show = append(show, p)
	}
	return show, nil
}

// CheckWatch reports what keeps a recipe from being watched, without carving.
func CheckWatch(spec maze.Spec) error {
	cells, err := params.CountCells(spec)
	return cmp.Or(err, replay.CheckSize(cells), Check(spec.Shape, params.Features(spec)))
}

func newPane(ctx context.Context, spec maze.Spec) (pane, error) {
	if err := CheckWatch(spec); err != nil {
		return pane{}, err
	}
	steps, err := maze.Steps(spec)
	if err != nil {
		return pane{}, err
	}
	script, err := replay.NewScript(ctx, steps, spec.Width*spec.Height)
	if err != nil {
		return pane{}, err
	}
	m, err := maze.GenerateContext(ctx, spec)
	if err != nil {
		return pane{}, err
	}
	spec, _ = m.Spec()
	r := script.Play((*grid.Sealed)(m).Board(), string(spec.Algorithm))
	solution, plan := m.Solve(), newPlan(r.Board)
	return pane{r, m, plan, m.Distances(), len(solution), places(plan.along(solution))}, nil
}

// Close releases the steps that were not shown.
func (show Show) Close() {
	for _, p := range show {
		p.Close()
	}
}

// WatchSize returns the most cells that each of some boards can have, unscrolled.
func (s Screen) WatchSize(boards int) (across, down int) {
	zooms := s.watchZooms()
	tiles := s.paneArea(boards).Div(zooms[len(zooms)-1].room)
	return cellsIn(tiles)
}

// A Sizer returns the recipe to use where across×down cells fit.
type Sizer func(across, down int) (maze.Spec, error)

// Watch runs a show until the user quits, and closes it. It returns a line for
// each of the last boards, even with an error.
func (s Screen) Watch(ctx context.Context, show Show, sizer Sizer) ([]string, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w := newWatch(ctx, &s, show, sizer)
	err := s.run(ctx, w)
	w.panes.Close()
	return w.summary(), err
}

// watch is the scene of the carving.
type watch struct {
	*Screen
	controls
	ctx   context.Context
	sizer Sizer
	panes Show
	// One scale serves all boards, so that the longer route looks longer.
	farthest, longest int

	at     time.Duration // how far the show has come
	notch  int
	paused bool

	flooded, solved bool // whether distances and the solution are drawn
	first           int  // the leftmost pane in view
	camera          image.Point
}

func newWatch(ctx context.Context, s *Screen, show Show, sizer Sizer) *watch {
	w := &watch{Screen: s, ctx: ctx, sizer: sizer, flooded: true, solved: true}
	w.begin(show)
	return w
}

func (w *watch) begin(show Show) {
	w.panes.Close()
	w.panes, w.at, w.paused, w.farthest, w.longest = show, 0, false, 1, 1
	for _, p := range show {
		w.farthest, w.longest = max(w.farthest, int(slices.Max(p.distances))), max(w.longest, len(p.route))
	}
}

func (w *watch) running() bool { return !w.paused && !w.keysShown && w.at < showTime }

func (w *watch) advance(passed time.Duration) {
	if w.running() {
		w.seek(w.at + passed<<(w.notch-slowestNotch)>>-slowestNotch)
	}
}

func (w *watch) seek(at time.Duration) {
	w.at = min(at, showTime)
	for _, p := range w.panes {
		p.Seek(w.share(0, carveTime))
	}
}

// share returns how much has passed, from 0 to 1, of a part of the show.
func (w *watch) share(from, length time.Duration) float64 {
	return min(max(float64(w.at-from)/float64(length), 0), 1)
}

// step takes one step on each board, or else one more cell of the flood or the
// solution. The show resumes from the board that is furthest behind.
func (w *watch) step() {
	w.paused = true
	switch {
	case w.at >= carveTime+floodTime:
		w.seek(w.at + 2*routeTime/time.Duration(w.longest))
	case w.at >= carveTime:
		w.seek(w.at + floodTime/time.Duration(w.farthest))
	default:
		behind := 1.0
		for _, p := range w.panes {
			p.Step()
			behind = min(behind, p.Progress())
		}
		w.at = time.Duration(behind * float64(carveTime))
	}
}

func (w *watch) wait() time.Duration {
	if w.running() {
		return frameTime
	}
	return 0
}

func (w *watch) press(key string) tea.Cmd {
	if w.takes(key) {
		return nil
	}
	if side, _, ok := direction(key); ok {
		const stride = 8
		w.camera = w.camera.Add([...]image.Point{
			grid.Right: {stride, 0}, grid.Down: {0, stride}, grid.Left: {-stride, 0}, grid.Up: {0, -stride},
		}[side])
	}
	switch key {
	case "space":
		w.paused = !w.paused
	case ".":
		w.step()
	case "+", "=":
		w.notch = min(w.notch+1, fastestNotch)
	case "-", "_":
		w.notch = max(w.notch-1, slowestNotch)
	case "e", "enter", "end":
		w.seek(showTime)
	case "r":
		return w.again(0, func(int, int) (maze.Spec, error) { return w.panes[0].spec(), nil })
	case "n":
		return w.again(1, w.sizer)
	case blocksLost:
		return w.again(0, w.sizer)
	case "c":
		w.flooded = !w.flooded
	case "p":
		w.solved = !w.solved
	case "tab":
		w.first += w.panesInView(len(w.panes))
		if w.first >= len(w.panes) {
			w.first = 0
		}
	}
	return nil
}

// again starts over some seeds later.
func (w *watch) again(later uint64, sizer Sizer) tea.Cmd {
	sized, err := sizer(w.WatchSize(len(w.panes)))
	if err != nil {
		w.trouble = err
		return nil
	}
	specs := make([]maze.Spec, len(w.panes))
	for i, p := range w.panes {
		specs[i] = sized
		specs[i].Algorithm, specs[i].Seed = p.spec().Algorithm, p.spec().Seed+later
	}
	return prepare(&w.controls, func() (Show, error) { return NewShow(w.ctx, specs) }, w.begin)
}

func (p pane) spec() maze.Spec {
	spec, _ := p.Maze.Spec()
	return spec
}
