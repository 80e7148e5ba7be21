package files

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
)

const maxPuzzles = 200

// printBook answers with a book as "pdf", or else with a few of its pages as
// SVG, each named by its number. The body, if any, is a font.
func printBook(ctx context.Context, request api.Request) (*api.Reply, error) {
	b, err := newBook(ctx, request)
	if err != nil {
		return nil, request.Culprit(err, []string{"levels", "count", "perpage", "paper", "title", "mask", "shape"}, func(r api.Request) error {
			_, err := newBook(ctx, r)
			return err
		})
	}
	notes := []api.Message{}
	for _, note := range b.Notes() {
		notes = append(notes, api.Explain(note))
	}
	first, middle, last := b.Puzzles[0], b.Puzzles[len(b.Puzzles)/2], b.Puzzles[len(b.Puzzles)-1]
	font, fontErr := bookFont(request, b)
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
		return reply, attach(reply, "mazes.pdf", func(w io.Writer) error { return b.PDF(ctx, w, font) })
	}
	for _, page := range slices.Compact([]int{1, first.Page, middle.Page, last.Page, first.AnswerPage, last.AnswerPage}) {
		err = cmp.Or(err, attach(reply, strconv.Itoa(page), func(w io.Writer) error { return b.SVG(w, page) }))
	}
	return reply, err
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
	var countErr, perPageErr, levelsErr error
	options.Count, countErr = request.Number("count", 20, 1, maxPuzzles)
	options.PerPage, perPageErr = request.Number("perpage", 1, 1, 6)
	if get("levels") != "" {
		options.Levels, levelsErr = book.ParseLevels(get("levels"))
	}
	options.Base, err = request.OpenSpec()
	if options.Base.Shape == "mix" {
		options.Base.Shape, options.Shapes = "", book.Mix()
	}
	return options, cmp.Or(err, countErr, perPageErr, levelsErr)
}

// bookFont finds a font for the lettering that the Go fonts lack. In a browser
// there are no system fonts, and one has to be given.
func bookFont(request api.Request, b *book.Book) (font *fonts.Font, err error) {
	switch {
	case b.Lettering() == "":
		return nil, nil
	case len(request.Body) > 0:
		font, err = fonts.Parse(cmp.Or(request.Params.Get("font"), "font"), request.Body)
	default:
		font, err = fonts.Find(fonts.Want{Text: b.Lettering()})
	}
	if lack, ok := errors.AsType[fonts.Lack](err); ok {
		return nil, i18n.Errorf("no font at hand has %s: leave that out of the title and the labels, or choose a font file that has it",
			"%s 글자가 있는 글꼴이 없습니다. 제목과 안내말에서 그 글자를 빼거나, 그 글자가 있는 글꼴 파일을 고르세요", i18n.Quote(lack.Characters))
	}
	if err != nil {
		return nil, err
	}
	return font, b.CheckFont(font)
}
