package book

import (
	"context"
	"encoding/json"
	"io"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// FallbackText returns the characters of the book that the Go fonts lack, such as
// Hangul. Unless it is empty, PDF needs a font that has them.
func (b *Book) FallbackText() string { return b.fallbackText() }

// drawAllWords stops at the first page of answers, since those all have the same words.
func (b *Book) drawAllWords(c print.Canvas) {
	for page := 1; page <= b.firstAnswerPage(); page++ {
		b.draw(c, page)
	}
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
	return print.PDF(ctx, w, b.paper.width, b.paper.height, font, b.Pages(), b.draw)
}

// SVG writes a preview of one page, counted from 1. Its text is left to the
// viewer's fonts, so it needs none.
func (b *Book) SVG(w io.Writer, page int) error {
	if page < 1 || page > b.Pages() {
		return i18n.Errorf("there is no page %d: the book has pages 1 to %d", "%d쪽은 없습니다. 이 책은 1쪽부터 %d쪽까지입니다", page, b.Pages())
	}
	return print.SVG(w, b.paper.width, b.paper.height, func(c print.Canvas) { b.draw(c, page) })
}

// Manifest writes the puzzles as JSON Lines.
func (b *Book) Manifest(w io.Writer) error {
	encoder := json.NewEncoder(w)
	for _, puzzle := range b.Puzzles {
		if err := encoder.Encode(puzzle); err != nil {
			return err
		}
	}
	return nil
}
