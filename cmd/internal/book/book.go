// Package book lays out puzzle books and single mazes for print. Package choose
// finds the puzzles, theme has the words and the art, and print draws the pages.
// One layout serves the PDF and the SVG preview. It uses no file system.
package book

import (
	"context"
	"slices"
	"sort"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// A Book is a title page, puzzles, their answers, and for children a certificate. It never changes, and is safe to share.
type Book struct {
	Puzzles []Puzzle

	design
	options Options
	paper   paper
	gutter  float64
	// answerPages share the answers evenly, at most answersPerPage each.
	answersPerPage, answerPages int
	// legends has, by page, the rules that first apply there.
	legends map[int]legend
	// sample is the maze of the title page and the cover.
	sample *maze.Maze
	needs  func() *print.Needs
}

// A Puzzle is one maze of a book. As JSON it is a line of the manifest.
type Puzzle struct {
	Number     int `json:"number"`
	Page       int `json:"page"`
	AnswerPage int `json:"answerPage"`
	choose.Puzzle
}

// fewestAnswers fill a page when the mazes are at their finest.
const fewestAnswers = 4

// New chooses the puzzles and lays them out, and reports its progress to ctx.
// The same options give the same book.
func New(ctx context.Context, options Options) (b *Book, err error) {
	b = &Book{answersPerPage: fewestAnswers, legends: map[int]legend{}}
	if b.options, b.design, b.paper, err = options.prepare(); err != nil {
		return nil, err
	}
	if err := b.resolveLength(); err != nil {
		return nil, blame("Pages", err)
	}
	// The margins decide the puzzles, and the puzzles how many pages the answers
	// take, so the gutter is that of the thickest book that can come of it.
	b.gutter = gutter(b.Pages())
	chosen, err := b.puzzles(ctx, b.options, b.paper, func(o Options, on paper, l legend) card {
		trial := Book{design: b.design, options: o, paper: on, gutter: b.gutter}
		return trial.cardAt(0, 1, l)
	}, false)
	if err != nil {
		return nil, err
	}
	for _, puzzle := range chosen {
		b.Puzzles = append(b.Puzzles, Puzzle{Puzzle: puzzle})
	}
	if b.options.Pages == 0 {
		b.answersPerPage = b.mostAnswers()
		b.answerPages = b.pagesFor(b.answersPerPage)
	}
	var explained legend
	for i := range b.Puzzles {
		puzzle := &b.Puzzles[i]
		puzzle.Number, puzzle.Page, puzzle.AnswerPage = i+1, b.puzzlePage(i/b.options.PerPage), b.firstAnswerPage()+i/b.answersPerPage
		if b.options.Pages != 0 {
			puzzle.AnswerPage = b.firstAnswerPage() + i*min(b.answerPages, b.options.Count)/b.options.Count
		}
		if rules := legendOf(boardOf(puzzle.Maze)).without(explained); len(rules) > 0 {
			b.legends[puzzle.Page], explained = append(b.legends[puzzle.Page], rules...), append(explained, rules...)
		}
	}
	b.chooseSample(ctx)
	b.needs = sync.OnceValue(b.survey)
	return b, ctx.Err()
}

// resolveLength finds the most puzzles that fit into the pages asked for. The answers then spread over what is left.
func (b *Book) resolveLength() error {
	fewestPages := func(count int) int {
		b.options.Count = count
		b.answerPages = b.pagesFor(fewestAnswers)
		return b.Pages()
	}
	wanted := b.options.Pages
	if wanted == 0 {
		fewestPages(b.options.Count)
		return nil
	}
	if least, most := fewestPages(1), fewestPages(MaxCount); wanted < least || wanted > most {
		return i18n.Errorf("a book of %d pages is not allowed: with these settings give %d to %d",
			"쪽 수 %d: 이 설정으로는 %d부터 %d까지만 됩니다", wanted, least, most)
	}
	fewestPages(sort.Search(MaxCount, func(count int) bool { return fewestPages(count+1) > wanted }))
	b.answerPages += wanted - b.Pages()
	return nil
}

// puzzlePage returns the number of the nth page of puzzles, from 0.
func (b *Book) puzzlePage(n int) int {
	switch {
	case b.options.BlankBacks:
		return 3 + 2*n
	case b.options.Copyright != "":
		return 3 + n
	}
	return 2 + n
}

func (b *Book) pagesFor(perPage int) int { return (b.options.Count + perPage - 1) / perPage }
func (b *Book) firstAnswerPage() int     { return b.puzzlePage(b.pagesFor(b.options.PerPage)) }

// Pages returns the number of pages, the title page and the certificate included.
func (b *Book) Pages() int {
	if b.audience.IsChildren() {
		return b.firstAnswerPage() + b.answerPages
	}
	return b.firstAnswerPage() - 1 + b.answerPages
}

// mostAnswers returns how many answers go on a page and can still be followed
// by eye. It does not shrink them further than it takes to save a page.
func (b *Book) mostAnswers() int {
	const finest = 1.9 * print.Millimetre
	best := fewestAnswers
	for _, count := range []int{6, 8, 12} {
		room := answerRoom(b.answerSlot(1, 0, count))
		tooFine := func(puzzle Puzzle) bool {
			return answerLook.pitch(figure.New(boardOf(puzzle.Maze)), room) < finest
		}
		if b.pagesFor(count) < b.pagesFor(best) && !slices.ContainsFunc(b.Puzzles, tooFine) {
			best = count
		}
	}
	return best
}
