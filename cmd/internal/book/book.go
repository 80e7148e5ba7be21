// Package book lays out puzzle books and single mazes for print. Package choose
// finds the puzzles, theme has the words and the art, and print draws the pages.
// One layout serves the PDF and the SVG preview. It uses no file system.
package book

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// A Book is a title page, puzzles in order of strictly rising effort, and
// their answers. It never changes, and is safe to share.
type Book struct {
	Puzzles []Puzzle

	options Options
	paper   paper
	gutter  float64
	theme   theme.Theme
	// answerPages share the answers evenly, at most answersPerPage each.
	answersPerPage, answerPages int
	// sample is the solved maze of the title page and the cover.
	sample *maze.Maze
	// unmasked counts the puzzles that were too small for the user's outline.
	unmasked     int
	fallbackText func() string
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
	b = &Book{theme: theme.For(options.For), answersPerPage: fewestAnswers}
	if b.options, err = options.checked(); err != nil {
		return nil, err
	}
	if b.paper, err = paperNamed(cmp.Or(options.Paper, a4.name)); err != nil {
		return nil, blame("Paper", err)
	}
	if err := choose.CheckAudience(options.For); err != nil {
		return nil, blame("For", err)
	}
	if err := b.resolveLength(); err != nil {
		return nil, blame("Pages", err)
	}
	// The margins decide the puzzles, and the puzzles how many pages the answers
	// take, so the gutter is that of the thickest book that can come of it.
	b.gutter = gutter(b.Pages())
	if err := b.choosePuzzles(ctx); recipe.AtFault(err) != nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	} else if err != nil {
		// Unless the recipe is at fault, it is the levels that cannot be had on such pages.
		return nil, blame("Levels", err)
	}
	if b.options.Pages == 0 {
		b.answersPerPage = b.mostAnswers()
		b.answerPages = b.pagesFor(b.answersPerPage)
	}
	for i := range b.Puzzles {
		puzzle := &b.Puzzles[i]
		puzzle.Number, puzzle.Page, puzzle.AnswerPage = i+1, b.puzzlePage(i/b.options.PerPage), b.firstAnswerPage()+i/b.answersPerPage
		if b.options.Pages != 0 {
			puzzle.AnswerPage = b.firstAnswerPage() + i*min(b.answerPages, b.options.Count)/b.options.Count
		}
	}
	b.fallbackText = sync.OnceValue(func() string { return print.FallbackText(b.drawAllWords) })
	return b, nil
}

func (b *Book) choosePuzzles(ctx context.Context) error {
	o, first := b.options, b.card(Puzzle{Number: 1})
	chosen, err := choose.Select(ctx, choose.Request{
		Audience: o.For, Count: o.Count, Levels: o.Levels, Base: o.Base, Given: o.Given, Shapes: o.Shapes, Masks: o.Masks,
		Area: first.room(first.spareLines), EndsAtSides: first.story != nil && first.isWide(), Paper: b.paper.name, PerPage: o.PerPage,
	})
	for _, puzzle := range chosen.Puzzles {
		b.Puzzles = append(b.Puzzles, Puzzle{Puzzle: puzzle})
	}
	b.sample, b.unmasked = chosen.Sample, chosen.Unmasked
	return err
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

// Pages returns the number of pages, the title page included.
func (b *Book) Pages() int { return b.firstAnswerPage() - 1 + b.answerPages }

// mostAnswers returns how many answers go on a page and can still be followed
// by eye. It does not shrink them further than it takes to save a page.
func (b *Book) mostAnswers() int {
	const finest = 1.9 * print.Millimetre
	best := fewestAnswers
	for _, count := range []int{6, 8, 12} {
		room := answerRoom(b.answerSlot(1, 0, count))
		tooFine := func(puzzle Puzzle) bool {
			f := figureOf(puzzle.Maze)
			return fitScale(f, room) < finest && !(b.answerLook().mayTurn && fitScale(f, room.Sideways()) >= finest)
		}
		if b.pagesFor(count) < b.pagesFor(best) && !slices.ContainsFunc(b.Puzzles, tooFine) {
			best = count
		}
	}
	return best
}

// Contents says how many mazes there are, and of which levels.
func (b *Book) Contents() i18n.Text {
	first, last := b.Puzzles[0].Level, b.Puzzles[len(b.Puzzles)-1].Level
	switch {
	case len(b.Puzzles) == 1:
		return i18n.Textf("1 maze at level %d", "난이도 %d 미로 1개", first)
	case first == last:
		return i18n.Textf("%d mazes at level %d", "난이도 %[2]d 미로 %[1]d개", len(b.Puzzles), first)
	}
	return i18n.Textf("%d mazes from level %d to %d", "난이도 %[2]d~%[3]d 미로 %[1]d개", len(b.Puzzles), first, last)
}

// Notes returns what the maker of the book should know before printing it.
func (b *Book) Notes() (notes []i18n.Text) {
	if b.Pages() < LeastBoundPages {
		notes = append(notes, i18n.Textf("Print-on-demand services bind %d pages or more, and this book has %d.",
			"주문형 출판으로 제본하려면 %d쪽 이상이어야 하는데, 이 책은 %d쪽입니다.", LeastBoundPages, b.Pages()))
	}
	if most := b.paper.mostPages(); b.Pages() > most {
		notes = append(notes, i18n.Textf("Print-on-demand services bind at most %d pages of %s paper, and this book has %d.",
			"주문형 출판은 %[2]s 용지로 %[1]d쪽까지 제본하는데, 이 책은 %[3]d쪽입니다.", most, b.paper.name, b.Pages()))
	}
	if b.unmasked > 0 {
		notes = append(notes, i18n.Textf("%d of the %d mazes have no outline, since at their size it could not be recognised, or would not fit the page. Other levels may suit it.",
			"미로 %[2]d개 중 %[1]d개는 그 크기에서 윤곽을 알아볼 수 없거나 쪽에 들어가지 않아 윤곽 없이 만들었습니다. 난이도를 바꿔 보세요.", b.unmasked, len(b.Puzzles)))
	}
	omitted := 0
	for _, puzzle := range b.Puzzles {
		if !b.options.NoCodes && b.card(puzzle).codeLines() == nil {
			omitted++
		}
	}
	if omitted > 0 {
		notes = append(notes, i18n.Textf("Codes too long for the page were left out (%d of %d). The manifest has them all.",
			"너무 길어 쪽에 들어가지 않는 코드는 뺐습니다 (%[2]d개 중 %[1]d개). 문제 목록(manifest)에는 모두 있습니다.", omitted, len(b.Puzzles)))
	}
	return notes
}
