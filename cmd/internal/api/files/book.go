package files

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

const maxPuzzles = 200

// printBook answers with a book as "pdf", with its cover as "pdf=cover", or else
// with its cover and a few pages as SVG, each page named by its number.
func printBook(ctx context.Context, request api.Request) (*api.Reply, error) {
	b, err := newBook(ctx, request)
	if err != nil {
		return nil, err
	}
	notes := []api.Message{}
	for _, note := range b.Notes() {
		notes = append(notes, api.Explain(note))
	}
	first, middle, last := b.Puzzles[0], b.Puzzles[len(b.Puzzles)/2], b.Puzzles[len(b.Puzzles)-1]
	font, fontErr := fontFor(request, b.FallbackText(), b.CheckFont)
	for _, note := range font.EmbeddingNote() {
		notes = append(notes, api.Explain(note))
	}
	var fontProblem *api.Message
	if fontErr != nil {
		fontProblem = new(api.Explain(fontErr))
	}
	reply := &api.Reply{Value: map[string]any{
		"pages": b.Pages(), "contents": api.Explain(b.Contents()), "notes": notes, "papers": book.Papers(), "needsFont": fontErr != nil,
		"levels": []int{first.Level, last.Level}, "fontProblem": fontProblem,
	}}
	if request.Params.Has("pdf") {
		if fontErr != nil {
			return nil, api.Blame("font", fontErr)
		}
		if request.Params.Get("pdf") == "cover" {
			return reply, attach(reply, "cover.pdf", func(w io.Writer) error { return b.Cover(w, font) })
		}
		return reply, attach(reply, "mazes.pdf", func(w io.Writer) error { return b.PDF(ctx, w, font) })
	}
	for _, page := range slices.Compact([]int{1, first.Page, middle.Page, last.Page, first.AnswerPage, last.AnswerPage}) {
		err = cmp.Or(err, attach(reply, strconv.Itoa(page), func(w io.Writer) error { return b.SVG(w, page) }))
	}
	return reply, cmp.Or(err, attach(reply, "cover", b.CoverSVG))
}

func newBook(ctx context.Context, request api.Request) (*book.Book, error) {
	options, err := bookOptions(request)
	if err != nil {
		return nil, err
	}
	return book.New(ctx, options)
}

func bookOptions(request api.Request) (options book.Options, err error) {
	get := request.Params.Get
	options = book.Options{Paper: get("paper"), Title: get("title"), Lang: i18n.FromLocale(get("labels")), NoCodes: get("codes") == "0"}
	options.For, options.Subtitle, options.Author, options.Copyright = get("for"), get("subtitle"), get("author"), get("copyright")
	options.BlankBacks, options.Cream = get("backs") == "1", get("cream") == "1"
	var countErr, perPageErr, levelsErr, startErr, goalErr error
	if request.Params.Has("pages") {
		options.Pages, countErr = request.Number("pages", 0, 3, maxPuzzles)
	} else {
		options.Count, countErr = request.Number("count", 20, 1, maxPuzzles)
	}
	options.StartImage, startErr = endImage(request, "startimage")
	options.GoalImage, goalErr = endImage(request, "goalimage")
	masks := get("mask")
	if masks == "mix" || masks == "none" {
		request.Params = maps.Clone(request.Params)
		request.Params.Del("mask")
		options.Masks = []*maze.Mask{nil}
		if masks == "mix" {
			options.Masks = choose.MixedMasks()
		}
	}
	options.PerPage, perPageErr = request.Number("perpage", 1, 1, 6)
	if get("levels") != "" {
		options.Levels, levelsErr = choose.ParseLevels(get("levels"))
		levelsErr = api.Blame("levels", levelsErr)
	}
	options.Base, err = request.OpenSpec()
	if options.Base.Shape == "mix" {
		options.Base.Shape, options.Shapes = "", choose.Mix()
	}
	return options, cmp.Or(err, countErr, perPageErr, levelsErr, startErr, goalErr)
}

// attached returns one of the files in a body, which a parameter places as FROM-TO.
func attached(request api.Request, name string) []byte {
	from, to, ok := recipe.ParsePair(request.Params.Get(name), "-")
	if !ok || from > to || to > len(request.Body) {
		return nil
	}
	return request.Body[from:to]
}

func endImage(request api.Request, name string) (*print.Image, error) {
	if !request.Params.Has(name) {
		return nil, nil
	}
	image, err := print.ReadImage(attached(request, name))
	return image, api.Blame(name, err)
}

// printSheet answers with the request's maze as a worksheet: as "pdf", or else as SVG.
// A maze in a file comes first in the body, and ends where "fontfile" begins.
func printSheet(ctx context.Context, request api.Request) (*api.Reply, error) {
	get, mazeOnly := request.Params.Get, request
	mazeOnly.Body = request.Body[:len(request.Body)-len(attached(request, "fontfile"))]
	m, _, err := mazeOnly.Maze(ctx)
	if err != nil {
		return nil, err
	}
	sheet := book.Sheet{Paper: cmp.Or(get("paper"), book.Papers()[0]), Title: get("title"), Lang: i18n.FromLocale(get("labels")), NoCode: get("codes") == "0"}
	reply := &api.Reply{}
	if !request.Params.Has("pdf") {
		return reply, attach(reply, "maze.svg", func(w io.Writer) error { return sheet.SVG(w, m) })
	}
	if sheet.Font, err = fontFor(request, sheet.FallbackText(), func(font *fonts.Font) error {
		sheet.Font = font
		return sheet.CheckFont()
	}); err != nil {
		return nil, api.Blame("font", err)
	}
	return reply, attach(reply, "maze.pdf", func(w io.Writer) error { return sheet.PDF(w, m, nil) })
}

// fontFor finds a font for the text that the Go fonts lack. In a browser
// there are no system fonts, and one has to be given.
func fontFor(request api.Request, text string, check func(*fonts.Font) error) (font *fonts.Font, err error) {
	file := attached(request, "fontfile")
	switch {
	case text == "":
		return nil, nil
	case len(file) > 0:
		font, err = fonts.Parse(cmp.Or(request.Params.Get("font"), "font"), file)
	default:
		font, err = fonts.Find(fonts.Want{Text: text})
	}
	if lack, ok := errors.AsType[fonts.Lack](err); ok {
		return nil, i18n.Errorf("no font at hand has %s: leave that out of the title and the labels, or choose a font file that has it",
			"%s 글자가 있는 글꼴이 없습니다. 제목과 안내말에서 그 글자를 빼거나, 그 글자가 있는 글꼴 파일을 고르세요", i18n.Quote(lack.Characters))
	}
	if err != nil {
		return nil, err
	}
	return font, check(font)
}
