package book

import (
	"context"
	"encoding/json"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// FallbackText returns the characters of the book and its cover that its own fonts lack,
// such as Hangul. Unless it is empty, PDF and Cover need a font that has them.
func (b *Book) FallbackText() string { return b.needs().FallbackText }

// survey passes over all but the first page of answers, since those have the same words.
func (b *Book) survey() *print.Needs {
	needs := &print.Needs{}
	for page := 1; page <= b.Pages(); page++ {
		if page <= b.firstAnswerPage() || page == b.Pages() {
			b.draw(needs, page)
		}
	}
	b.coverPage(nil).Draw(needs)
	return needs
}

func (b *Book) page(number int) print.Page {
	return b.paper.page(func(c print.Canvas) { b.draw(c, number) })
}

// CheckFont names the characters of the FallbackText that a font cannot print.
func (b *Book) CheckFont(font *fonts.Font) error { return print.CheckFont(font, b.FallbackText()) }

// PDF writes the book, and reports its progress to ctx. The font supplies the
// FallbackText, and may be nil if there is none. If a character is missing,
// nothing is written.
func (b *Book) PDF(ctx context.Context, w io.Writer, font *fonts.Font) error {
	if err := b.CheckFont(font); err != nil {
		return err
	}
	return print.PDF(ctx, w, font, b.Pages(), b.page)
}

// SVG writes a preview of one page, counted from 1. It needs no fallback font.
func (b *Book) SVG(w io.Writer, page int) error {
	if page < 1 || page > b.Pages() {
		return i18n.Errorf("there is no page %d: the book has pages 1 to %d", "%d쪽은 없습니다. 이 책은 1쪽부터 %d쪽까지입니다", page, b.Pages())
	}
	return print.SVG(w, b.page(page))
}

// Manifest writes the puzzles as JSON Lines. One that has no code is there whole.
func (b *Book) Manifest(w io.Writer) error {
	encoder := json.NewEncoder(w)
	for _, puzzle := range b.Puzzles {
		line := struct {
			Puzzle
			Whole *maze.Maze `json:"maze,omitempty"`
		}{Puzzle: puzzle}
		if puzzle.Code == "" {
			line.Whole = puzzle.Maze
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}
