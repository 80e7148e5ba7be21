package book

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// The limits of a book.
const (
	MaxCount = 1000
	MaxTitle = 120 // characters, and as many for the subtitle
)

// Options describe a book. Only Count or Pages is required.
type Options struct {
	Count int
	// Pages, if set, chooses the Count that fills exactly so many.
	Pages int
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
	// StartImage and GoalImage stand at the ends, in place of a drawing or a word.
	StartImage, GoalImage *print.Image
	// Cream is for the cover: that paper makes a thicker spine than white.
	Cream bool
	// NoCodes leaves out the maze code under each puzzle.
	NoCodes bool
}

// blame puts an error down to a field of Options.
func blame(field string, err error) error { return i18n.Option{Name: "Options." + field}.Blame(err) }

// checked returns the options with their defaults filled in, the paper aside.
func (o Options) checked() (_ Options, err error) {
	o.PerPage = cmp.Or(o.PerPage, 1)
	if len(o.Shapes) == 0 && (o.For == "" || o.Base.Shape != "") {
		o.Shapes = []maze.Shape{cmp.Or(o.Base.Shape, maze.Square)}
	}
	if o.Masks == nil && o.Base.Mask != nil {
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
			*text, err = heading(*text)
			err = blame([]string{"Title", "Subtitle", "Author", "Copyright"}[i], err)
		}
	}
	return o, err
}

// shapedScripts are written from the right, or join and reorder their letters.
// Set letter by letter they would come out wrong, however good the font.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Devanagari, unicode.Bengali,
	unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada,
	unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer,
}

// heading tidies the spaces of a title, and refuses what cannot be printed.
func heading(text string) (string, error) {
	// macOS hands Hangul over as separate letters, which fonts do not put together.
	text = norm.NFC.String(text)
	if utf8.RuneCountInString(text) > MaxTitle {
		return "", i18n.Errorf("the title %s is too long: it can have %d characters",
			"제목 %s: 너무 깁니다. %d자까지 쓸 수 있습니다", i18n.Quote(text), MaxTitle)
	}
	text = strings.Join(strings.Fields(text), " ")
	for _, r := range text {
		if r == utf8.RuneError || !unicode.IsGraphic(r) || unicode.In(r, shapedScripts...) {
			return "", i18n.Errorf("the title %s has a character that cannot be printed, %U: leave it out",
				"제목 %s: 인쇄할 수 없는 글자(%U)가 있습니다. 그 글자를 빼세요", i18n.Quote(text), r)
		}
	}
	return text, nil
}
