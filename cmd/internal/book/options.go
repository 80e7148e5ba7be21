package book

import (
	"cmp"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// MaxCount is the most puzzles of a book.
const MaxCount = 1000

// Options describe a book. Only Count, Pages or Puzzles is required.
type Options struct {
	Count int
	// Pages, if set, chooses the Count that fills exactly so many.
	Pages int
	// Puzzles, if set, are printed in their order, and none is chosen.
	Puzzles []*maze.Maze
	// For is one of choose.Audiences, which then chooses all that is left open here.
	For string
	// Given names the fields of the recipe that the user chose, so that a 0 overrules it too.
	Given []string
	// Levels is the range that the puzzles rise through. If it is zero, the
	// book has levels 2 to 8, or as many of them as fit the page; with a fixed
	// size, it has the level that is usual for that size.
	Levels choose.Levels
	// Base is what all puzzles share, as for maze.FindLevel. Its seed chooses the book.
	Base maze.Spec
	// Shapes, if set, are mixed, in place of Base.Shape.
	Shapes []maze.Shape
	// Masks, if set, are taken in turn, in place of Base.Mask. Nil among them is no mask.
	Masks []*maze.Mask
	// MixesMasks gives every puzzle an outline, which suits its story if it has one.
	MixesMasks bool
	// Word, if set, is the outline of every puzzle: whole, or letter by letter.
	Word *lettering.Word

	Paper   string // one of Papers; "a4" if empty
	PerPage int    // 1, 2, 4 or 6; 1 if 0
	// Title and Subtitle have defaults in the language of the labels.
	Title, Subtitle string
	Author          string
	// Copyright, if set, is the year and the holder, and gets a page.
	Copyright string
	Lang      i18n.Lang
	// BlankBacks puts every puzzle on a right-hand page, so that no pen shows through.
	BlankBacks bool
	// Theme is the first built-in one for children. With no readers named, it makes the book one for kids.
	Theme *theme.Theme
	// Font, if set, takes the place of the theme's and the Go fonts, for the characters that it has.
	Font *fonts.Font
	// StartImages and GoalImages stand at the ends in turn, in place of a drawing or a word.
	StartImages, GoalImages []print.Picture
	// BlackInk leaves no colour inside the book.
	BlackInk bool
	// Cream paper makes a thicker spine than white.
	Cream bool
	// Codes says whether each puzzle has its code under it. If it is nil, only a book that names no readers has them.
	Codes *bool
}

// ParseInk reports whether an ink's name asks for Options.BlackInk.
func ParseInk(name string) (black bool, err error) {
	if name != "colour" && name != "black" {
		return false, i18n.Errorf("unknown ink %s: choose colour or black", "알 수 없는 잉크 %s: colour, black 중에서 고르세요", i18n.Quote(name))
	}
	return name == "black", nil
}

func option(field string) i18n.Option { return i18n.Option{Name: "Options." + field} }

// blame puts an error down to a field of Options.
func blame(field string, err error) error { return option(field).Blame(err) }

// prepare checks the options, and returns what follows from them.
func (o Options) prepare() (checked Options, d design, on paper, err error) {
	if checked, err = o.checked(); err != nil {
		return checked, d, on, err
	}
	if on, err = paperNamed(cmp.Or(o.Paper, a4.name)); err != nil {
		return checked, d, on, blame("Paper", err)
	}
	d, err = newDesign(checked)
	return checked, d, on, err
}

// checked returns the options with their defaults filled in, the paper aside.
func (o Options) checked() (_ Options, err error) {
	o.PerPage = cmp.Or(o.PerPage, 1)
	if o.Theme != nil {
		o.For = cmp.Or(o.For, "kids")
	}
	if o.Puzzles != nil {
		o.Count = len(o.Puzzles)
	}
	if len(o.Shapes) == 0 && o.Base.Shape != "" {
		o.Shapes = []maze.Shape{o.Base.Shape}
	}
	if o.Masks == nil && o.Base.Mask != nil && o.Word == nil {
		o.Masks = []*maze.Mask{o.Base.Mask}
	}
	switch {
	case o.Pages != 0 && o.Count != 0:
		err = blame("Pages", i18n.Errorf("count and pages both set the length of the book: give one", "문제 수와 쪽 수는 둘 다 책의 분량을 정합니다. 하나만 주세요"))
	case o.Pages == 0 && (o.Count < 1 || o.Count > MaxCount):
		err = blame("Count", i18n.Errorf("a book of %d puzzles is not allowed: give 1 to %d",
			"문제 수 %d: 1부터 %d까지만 됩니다", o.Count, MaxCount))
	case !slices.Contains([]int{1, 2, 4, 6}, o.PerPage):
		err = blame("PerPage", i18n.Errorf("%d puzzles a page are not allowed: choose 1, 2, 4 or 6",
			"한 쪽의 문제 수 %d: 1, 2, 4, 6 중에서 고르세요", o.PerPage))
	default:
		err = blame("Levels", o.Levels.Check())
	}
	for i, text := range []*string{&o.Title, &o.Subtitle, &o.Author, &o.Copyright} {
		if err == nil {
			*text, err = print.Tidy(*text, print.MaxTitle)
			err = blame([]string{"Title", "Subtitle", "Author", "Copyright"}[i], err)
		}
	}
	return o, err
}
