package files

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
)

// The most puzzles of a book, and sheets of a class.
const maxPuzzles, maxSheets = 200, 100

// A printout is a book or some worksheets.
type printout interface {
	Contents() i18n.Text
	Levels() choose.Levels
	Notes() []book.Note
	FallbackText() string
}

// describe begins the reply to a request for a printout. A lack of fonts is an error only for a PDF.
func describe(request api.Request, p printout, pages int) (*api.Reply, *fonts.Font, error) {
	fallback, fontErr := fallbackFont(request, p.FallbackText())
	notes := []api.Message{}
	for _, note := range p.Notes() {
		notes = append(notes, api.Explain(note.About.Blame(note.Text)))
	}
	for _, note := range fallback.EmbeddingNote() {
		notes = append(notes, api.Explain(api.Blame("font", note)))
	}
	var fontProblem *api.Message
	if fontErr != nil && request.Params.Has("pdf") {
		return nil, nil, api.Blame("font", fontErr)
	} else if fontErr != nil {
		fontProblem = new(api.Explain(fontErr))
	}
	return &api.Reply{Value: map[string]any{
		"pages": pages, "contents": api.Explain(p.Contents()), "notes": notes, "levels": []int{p.Levels().First, p.Levels().Last}, "fontProblem": fontProblem,
	}}, fallback, nil
}

// printBook answers with a book as "pdf", with its cover as "pdf=cover", or else
// with its cover and a few pages as SVG, each page named by its number.
func printBook(ctx context.Context, request api.Request) (*api.Reply, error) {
	options, err := printOptions(request)
	var countErr, perPageErr error
	if request.Params.Has("pages") {
		options.Pages, countErr = request.Number("pages", 0, 3, maxPuzzles)
	} else {
		options.Count, countErr = request.Number("count", 20, 1, maxPuzzles)
	}
	options.PerPage, perPageErr = request.Number("perpage", 1, 1, 6)
	if err := cmp.Or(err, countErr, perPageErr); err != nil {
		return nil, err
	}
	b, err := book.New(ctx, options)
	if err != nil {
		return nil, err
	}
	reply, fallback, err := describe(request, b, b.Pages())
	switch {
	case err != nil:
		return nil, err
	case request.Params.Get("pdf") == "cover":
		return reply, attach(reply, "cover.pdf", func(w io.Writer) error { return b.Cover(w, fallback) })
	case request.Params.Has("pdf"):
		return reply, attach(reply, "mazes.pdf", func(w io.Writer) error { return b.PDF(ctx, w, fallback) })
	}
	first, middle, last := b.Puzzles[0], b.Puzzles[len(b.Puzzles)/2], b.Puzzles[len(b.Puzzles)-1]
	err = attach(reply, "cover", b.CoverSVG)
	for _, page := range slices.Compact([]int{1, first.Page, middle.Page, last.Page, first.AnswerPage, b.Pages()}) {
		err = cmp.Or(err, attach(reply, strconv.Itoa(page), func(w io.Writer) error { return b.SVG(w, page) }))
	}
	return reply, err
}

// printSheets answers with so many "sheets" as "pdf", with their answers as "pdf=answers", or else with the
// first few as SVG, named by their numbers, and the first "answer". With "current" it prints the request's own maze.
func printSheets(ctx context.Context, request api.Request) (*api.Reply, error) {
	options, err := printOptions(request)
	if err != nil {
		return nil, err
	} else if options.Count, err = request.Number("sheets", 1, 1, maxSheets); err != nil {
		return nil, err
	}
	if request.Params.Has("current") {
		own := request
		own.Body = attached(request, "current")
		m, _, err := own.Maze(ctx)
		if err != nil {
			return nil, err
		}
		options.Puzzles = []*maze.Maze{m}
	}
	sheets, err := book.NewWorksheets(ctx, options)
	if err != nil {
		return nil, err
	}
	reply, fallback, err := describe(request, sheets, len(sheets.Puzzles))
	if err != nil {
		return nil, err
	} else if solved := request.Params.Get("pdf") == "answers"; request.Params.Has("pdf") {
		return reply, attach(reply, map[bool]string{false: "worksheets.pdf", true: "answers.pdf"}[solved], func(w io.Writer) error { return sheets.PDF(ctx, w, fallback, solved) })
	}
	for n := range min(len(sheets.Puzzles), 3) {
		err = cmp.Or(err, attach(reply, strconv.Itoa(n+1), func(w io.Writer) error { return sheets.SVG(w, n, false) }))
	}
	return reply, cmp.Or(err, attach(reply, "answer", func(w io.Writer) error { return sheets.SVG(w, 0, true) }))
}
