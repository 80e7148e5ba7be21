package tui

import (
	"context"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/internal/grid"
)

// PlayOptions set up a game.
type PlayOptions struct {
	Base    maze.Spec // what the next mazes keep, as in game.Course
	Classic bool      // the colours of the traditional console board
	Fog     bool
}

// An Outcome is how a visit to the game ended.
type Outcome struct {
	Results []string // a line for each time that the goal was reached
	// Unfinished is the code of the maze that was left, if it has one and the
	// player may want it back.
	Unfinished string
}

// PlaySize returns the most cells that the game shows without scrolling.
func (s Screen) PlaySize() (across, down int) {
	return cellsIn(s.playArea().Div(wholeTiles.room))
}

// playArea is the pixels between the top line and the help line.
func (s *Screen) playArea() image.Point { return image.Pt(s.width, 2*max(s.height-2, 0)) }

// Play runs the game, on square cells, until the player quits. The outcome
// holds even with an error.
func (s Screen) Play(ctx context.Context, first game.Round, options PlayOptions) (Outcome, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := newPlay(ctx, &s, first, options)
	err := s.run(ctx, p)
	outcome := Outcome{Results: p.results}
	if !p.Won() && (p.Ticking() || len(p.results) == 0) {
		outcome.Unfinished = p.Maze.Code()
	}
	return outcome, err
}

// play is the scene of the game.
type play struct {
	*Screen
	PlayOptions
	controls
	game.Round
	ctx   context.Context
	theme theme
	plan  plan
	goals []image.Point
	// seen holds the tiles that have come out of the fog.
	seen map[image.Point]bool

	glide  glide
	camera image.Point // the first pixel in view

	trail, overview bool
	resultShown     bool
	recorded        bool // this win is among the results
	results         []string
}

func newPlay(ctx context.Context, s *Screen, first game.Round, options PlayOptions) *play {
	p := &play{Screen: s, PlayOptions: options, ctx: ctx, theme: s.theme(options.Classic), trail: true}
	p.begin(first)
	return p
}

func (p *play) begin(round game.Round) {
	p.Round, p.plan, p.goals = round, newPlan((*grid.Sealed)(round.Maze).Board()), nil
	for _, goal := range round.Maze.Goals() {
		p.goals = append(p.goals, p.plan.tile(goal))
	}
	p.restart()
}

func (p *play) restart() {
	p.Restart()
	p.seen = map[image.Point]bool{}
	p.glide, p.recorded, p.resultShown = glide{}, false, false
	p.record()
}

// record notes a win, once.
func (p *play) record() {
	if p.Won() && !p.recorded {
		p.recorded, p.resultShown = true, true
		p.results = append(p.results, p.resultLine())
	}
}

func (p *play) advance(passed time.Duration) {
	// The keys hide the board, so the clock waits.
	if !p.keysShown {
		p.Advance(passed)
	}
	p.glide.age += passed
	p.record()
}

func (p *play) wait() time.Duration {
	switch {
	case p.keysShown:
		return 0
	case p.Guiding() || p.glide.ahead() != nil:
		return frameTime
	case p.Ticking():
		return time.Second - p.Score().Time%time.Second
	}
	return 0
}

func (p *play) press(key string) tea.Cmd {
	// A key never waits for the picture: the glide jumps to its end.
	p.glide = (glide{})
	if p.takes(key) {
		return nil
	}
	if side, running, ok := direction(key); ok {
		move := p.Step
		if running {
			move = p.Run
		}
		p.glide.tiles = p.plan.along(move(side))
		p.record()
		return nil
	}
	return p.command(key)
}

func (p *play) command(key string) tea.Cmd {
	switch key {
	case "u", "z", "backspace":
		p.Undo()
	case "i", "space":
		p.AskHint()
	case "g":
		if p.Guiding() {
			p.Halt()
		} else {
			p.Guide()
		}
		p.record()
	case "r":
		p.restart()
	case "enter":
		if p.Won() {
			return p.next(1)
		}
	case "n":
		return p.next(1)
	case "o":
		return p.next(0)
	case "t":
		p.trail = !p.trail
	case "f":
		p.Fog = !p.Fog
	case "m":
		p.overview = !p.overview
	case "esc":
		p.Halt()
		p.resultShown = p.Won() && !p.resultShown
	}
	return nil
}

func (p *play) next(harder int) tea.Cmd {
	course, last := game.Course{Base: p.Base}, p.Round
	course.Across, course.Down = p.PlaySize()
	return prepare(&p.controls, func() (game.Round, error) { return course.After(p.ctx, last, harder) }, p.begin)
}

// A glide carries the picture of the player over the tiles of a move, which
// the rules have already made.
type glide struct {
	tiles []image.Point
	age   time.Duration
}

// ahead returns the tile where the player is seen and those still to come, or
// nil once the player has arrived.
func (g glide) ahead() []image.Point {
	const perTile, longest = 16 * time.Millisecond, 400 * time.Millisecond
	if len(g.tiles) == 0 {
		return nil
	}
	// The first tile is left at once, so that a key is answered in the same frame.
	reached := 1 + int64(g.age/min(perTile, longest/time.Duration(len(g.tiles))))
	if reached >= int64(len(g.tiles)-1) {
		return nil
	}
	return g.tiles[reached:]
}
