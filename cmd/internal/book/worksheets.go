package book

import (
	"cmp"
	"context"
	"io"

	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// Worksheets are loose sheets with a book's readers, theme and outlines. Their mazes all differ, and are about equally hard.
type Worksheets struct {
	Puzzles []choose.Puzzle
	sheet   Sheet
	needs   print.Needs
}

// NewWorksheets has no use for the options that bind a book: pages, credits and the puzzles on a page.
func NewWorksheets(ctx context.Context, options Options) (*Worksheets, error) {
	options.PerPage = 1
	o, d, size, err := options.prepare()
	if err != nil {
		return nil, err
	}
	w := &Worksheets{sheet: Sheet{Paper: size.name, Title: o.Title, Lang: o.Lang, Numbered: o.Count > 1, themed: &d}}
	// The seed chooses the first story too, unless outlines must keep step with the stories.
	if stories := len(d.theme.Stories); stories > 0 && !o.MixesMasks {
		w.sheet.firstStory = int(o.Base.Seed % uint64(stories))
	}
	if w.Puzzles, err = d.puzzles(ctx, o, size, func(_ Options, on paper, l legend) card { return w.sheet.card(0, on, l) }, true); err != nil {
		return nil, err
	}
	for n := range w.Puzzles {
		w.page(n, false).Draw(&w.needs)
	}
	w.page(0, true).Draw(&w.needs)
	return w, nil
}

func (w *Worksheets) page(n int, solved bool) print.Page {
	var route []int
	if solved {
		route = w.Puzzles[n].Maze.Solve()
	}
	page, _ := w.sheet.Page(n, w.Puzzles[n].Maze, route) // the title and the mazes have been checked
	return page
}

// Levels returns the lowest and the highest of the puzzles.
func (w *Worksheets) Levels() choose.Levels {
	return choose.Levels{First: w.Puzzles[0].Level, Last: w.Puzzles[len(w.Puzzles)-1].Level}
}

// Contents, Notes and FallbackText are as for a Book.
func (w *Worksheets) Contents() i18n.Text  { return contents(len(w.Puzzles), w.Levels()) }
func (w *Worksheets) Notes() []Note        { return w.sheet.themed.notes(&w.needs) }
func (w *Worksheets) FallbackText() string { return w.needs.FallbackText }

// PDF writes a page for each maze, solved or not.
func (w *Worksheets) PDF(ctx context.Context, to io.Writer, fallback *fonts.Font, solved bool) error {
	if err := cmp.Or(ctx.Err(), print.CheckFont(fallback, w.FallbackText())); err != nil {
		return err
	}
	return print.PDF(ctx, to, fallback, len(w.Puzzles), func(number int) print.Page { return w.page(number-1, solved) })
}

// SVG writes a preview of the nth sheet, from 0.
func (w *Worksheets) SVG(to io.Writer, n int, solved bool) error {
	return print.SVG(to, w.page(n, solved))
}
