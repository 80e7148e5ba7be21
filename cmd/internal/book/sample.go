package book

import (
	"context"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
)

// chooseSample finds the maze of the title page and the cover, which shows the book's word or outline.
func (b *Book) chooseSample(ctx context.Context) {
	o := b.options
	r := choose.Request{Audience: b.audience, Count: 1, Alike: true, Base: maze.Spec{Seed: o.Base.Seed + 1, Islands: o.Base.Islands}, Word: o.Word}
	r.Page = func(grid.Features, bool) choose.Page {
		page := b.sampleCard(b.frontLayout().sample).page(0, true)
		// It may be three times as fine as a puzzle, and is never turned.
		page.Room = page.Tight[0]
		page.Tight = []print.Box{print.Rect(0, 0, 3*page.Room.Width(), 3*page.Room.Height())}
		if o.Word != nil {
			page.Tight[0] = print.Rect(0, 0, 1200, 400)
		}
		return page
	}
	switch r.Audience.Levels.Last = r.Audience.Levels.First + 1; {
	case o.Word != nil:
		r.Audience.Levels = choose.Levels{First: 6, Last: 6}
	case o.Masks != nil && o.Masks[0] != nil:
		r.Masks, r.Audience.Levels = o.Masks[:1], choose.Levels{First: 5, Last: 5}
	case b.story(0) != nil:
	case o.For == "":
		r.Audience.Levels = choose.Levels{First: 4, Last: 4}
	default:
		r.Shapes, r.Audience.Levels = []maze.Shape{maze.Circle}, choose.Levels{First: 7, Last: 7}
	}
	if o.Shapes != nil && o.Word == nil && b.story(0) == nil {
		r.Shapes = o.Shapes[:1]
	}
	b.sample = b.Puzzles[0].Maze
	if found, err := choose.Select(progress.With(ctx, nil), r); err == nil {
		b.sample = found[0].Maze
	}
}

func (b *Book) sampleCard(area print.Box) card {
	k := b.card(0, area, min(max(area.Width()/32, print.SmallestText), 14))
	k.hasCaption, k.spareLines, k.isSample = false, 0, true
	return k
}

// drawSample draws it solved, to show how to play. A word is left clear, and a puzzle of the book unsolved.
func (b *Book) drawSample(c print.Canvas, area print.Box, with design) {
	board, k := boardOf(b.sample), b.sampleCard(area)
	look := with.look(0, board)
	if look.mayTurn = false; look.ink == black {
		look.ink = with.ink(0)
	}
	picture := k.callouts().annotate(figure.New(board), area, look)
	if b.options.Word != nil || b.sample == b.Puzzles[0].Maze {
		picture.draw(c, nil)
	} else {
		picture.draw(c, picture.Line(b.sample.Solve()))
	}
}
