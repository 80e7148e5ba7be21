// Package choose finds the puzzles of a book: mazes that fit a given page, in
// order of strictly rising effort. The same request gives the same puzzles.
//
// It works in three steps. Each kind of maze has a series of boards, from the smallest that
// shows its outline to the largest that fits (boards.go). Samples on those two give the levels
// that can be had, and a range of effort for each puzzle (plan.go). Then seeds are tried (search.go).
package choose

import (
	"context"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// A Request says which puzzles are wanted. The fields that book.Options has too are explained there.
type Request struct {
	Audience Audience
	Count    int
	Levels   Levels
	Base     maze.Spec
	Given    []string
	Shapes   []maze.Shape
	Masks    []*maze.Mask
	Word     *lettering.Word

	// Series names the theme, so that books of one seed and different themes share no puzzles.
	Series string
	// Suited returns an outline that suits the nth puzzle, from 0, or nil.
	Suited func(n int) *maze.Mask
	// Alike is for worksheets: mazes of one kind and about one effort, with the whole of a word in each.
	Alike bool
	// Page returns the place of a maze, which may have to share it with a legend of its features.
	// Only ends that can be chosen can have their pictures at the sides.
	Page func(features grid.Features, choosesEnds bool) Page
	// Where words that place, as in "on a4 paper at 2 a page".
	Where i18n.Text
	// LevelsOption is what a refusal calls the Levels.
	LevelsOption i18n.Option
	// Crowded marks a page that has several places.
	Crowded bool
}

// A Page is the place of a maze.
type Page struct {
	// Room is the usual room, and Tight the most that there is with the ends on different sides.
	Room  print.Box
	Tight []print.Box
	// HasPictures marks ends that need a gate with free space before it.
	HasPictures bool
	// AtSides marks a wide place, whose Room lies between pictures at the left and the right.
	AtSides bool
	// Span lays a board out, and returns the larger of its shares of the width and of the height. It is 0 if the pictures find no place.
	Span func(*grid.Board) float64
}

// LeastSpan is the share of the width or of the height that a maze should take.
const LeastSpan = 0.85

// A Puzzle is a maze and its difficulty.
type Puzzle struct {
	Level  int     `json:"level"`
	Effort float64 `json:"effort"`
	// Code is empty for a maze that has none.
	Code string `json:"code,omitempty"`

	Maze *maze.Maze `json:"-"`
	// Letter counts from 1 the letter of the word that the maze is, or is 0.
	Letter int `json:"-"`
}

// PuzzleOf measures a maze.
func PuzzleOf(m *maze.Maze) Puzzle {
	effort := m.Stats().Effort
	return Puzzle{Level: max(maze.LevelOf(effort), 1), Effort: effort, Code: m.Code(), Maze: m}
}

// A chooser is a request whose open choices are being resolved.
type chooser struct {
	Request
	seeds rng.Stream
	kinds map[kindKey]*kind
	// The first puzzles, as many as are spelled, take the word's letters in turn.
	letters []*lettering.Word
	spelled int
	// skipsNone is for a second attempt, where efforts are scarce: each puzzle takes the lowest that is left.
	skipsNone bool
	// These sum up the mazes tried, and so say how much effort a cell gives.
	cellsTried, effortTried float64
}

// Check refuses what Select would refuse before any work.
func Check(ctx context.Context, request Request) error {
	_, _, err := begin(ctx, request)
	return err
}

func begin(ctx context.Context, request Request) (*chooser, []window, error) {
	c := &chooser{Request: request, seeds: rng.New(request.Base.Seed, "book"+request.Series), kinds: map[kindKey]*kind{}}
	windows, err := c.plan(progress.With(ctx, nil))
	return c, windows, err
}

// Select answers a request, and reports its progress to ctx.
func Select(ctx context.Context, request Request) ([]Puzzle, error) {
	c, windows, err := begin(ctx, request)
	if err != nil {
		return nil, err
	}
	puzzles, err := c.fill(ctx, windows)
	if c.skipsNone = true; err != nil && ctx.Err() == nil {
		return c.fill(ctx, windows)
	}
	return puzzles, err
}

func (c *chooser) fill(ctx context.Context, windows []window) (puzzles []Puzzle, err error) {
	var last candidate
	for n := 0; err == nil && n < len(windows); n++ {
		if err = progress.Report(ctx, n, c.Count); err != nil {
			break
		}
		if last, err = c.find(progress.With(ctx, nil), n, windows[n], last); err != nil {
			break
		}
		m, err := maze.GenerateContext(progress.With(ctx, nil), last.spec)
		if err != nil {
			return nil, err
		}
		if puzzles = append(puzzles, PuzzleOf(m)); n < c.spelled {
			puzzles[n].Letter = 1 + n%len(c.letters)
		}
	}
	return puzzles, err
}

// WordBoard returns the request's recipe with the size, mask and ends that show its word best on a worksheet.
func WordBoard(ctx context.Context, request Request) (maze.Spec, error) {
	// Strokes are then three cells wide or more, unless that leaves less than this between the walls.
	const size, pitch = 24, 4.5 * print.Millimetre
	c := &chooser{Request: request, kinds: map[kindKey]*kind{}}
	c.Audience.pitch = pitch / wordPitch
	k, err := c.kindOf(c.requiredKey(0))
	if err != nil {
		return c.Base, err
	} else if k.nearest(0) == nil {
		return c.Base, NoRoom{}
	}
	b := k.nearest(0)
	for b.size < size {
		larger := k.nearest(float64(b.cells), b)
		if larger == b {
			break
		}
		b = larger
	}
	spec := b.withEnds(ctx, 0).spec
	spec.Algorithm = c.Base.Algorithm
	return spec, nil
}
