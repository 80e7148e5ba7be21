package book

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/palette"
)

// A design is the look and the words that the pages of a book, or some worksheets, share.
type design struct {
	print.Typeface
	lang     i18n.Lang
	audience choose.Audience
	theme    *theme.Theme
	// own are the user's pictures for each end.
	own             [2][]print.Picture
	blackInk, codes bool
	// wordless leaves out all words but the code, so that no font is needed.
	wordless bool
	// lettered marks mazes that are words or letters.
	lettered bool
}

func newDesign(o Options) (d design, err error) {
	d = design{lang: o.Lang, theme: o.Theme, own: [2][]print.Picture{o.StartImages, o.GoalImages}, blackInk: o.BlackInk, lettered: o.Word != nil}
	d.codes = *cmp.Or(o.Codes, new(o.For == ""))
	switch d.audience, err = choose.AudienceNamed(o.For); {
	case err != nil:
		return d, blame("For", err)
	case d.theme != nil:
	case d.audience.IsChildren():
		d.theme, err = theme.Named(theme.Names()[0])
	case o.For != "":
		d.theme = theme.Adults
	default:
		d.theme = theme.Plain
	}
	if err == nil {
		d.Font = cmp.Or(o.Font, d.theme.Font)
	}
	return d, err
}

func (d design) say(en, ko string, args ...any) string {
	return fmt.Sprintf(d.lang.Pick(en, ko), args...)
}

// inked returns the canvas to draw a page on.
func (d design) inked(c print.Canvas) print.Canvas {
	if d.blackInk {
		return print.InBlackInk(c)
	}
	return c
}

// ink is for the headings and the walls of the nth puzzle, from 0.
func (d design) ink(n int) color.RGBA {
	if d.blackInk {
		return black
	} else if d.theme.Inks == nil {
		return navy
	}
	return d.theme.Inks[n%len(d.theme.Inks)]
}

// A story is the pictures at the ends of a puzzle, of which one may be nil, and its caption.
type story struct {
	pictures [2]print.Picture
	caption  string
	outline  *maze.Mask
}

// story returns that of the nth puzzle, or nil. Each round of the theme's stories has other captions.
func (d design) story(n int) *story {
	stories := d.theme.Stories
	if len(stories)+len(d.own[0])+len(d.own[1]) == 0 {
		return nil
	}
	told, round, turn := theme.Story{}, 0, n
	if stories != nil {
		told, round = stories[n%len(stories)], n/len(stories)
		// Each story begins at another of its captions, since the first ones tend to be alike.
		turn = round + n%len(stories)
	}
	for end, own := range d.own {
		if own != nil {
			told.Pictures[end], told.Captions, told.Outlines, turn = own[n%len(own)], theme.AnyCaption, nil, n
		}
	}
	captions := told.Captions[cmp.Or(d.lang, i18n.English)]
	s := &story{pictures: told.Pictures, caption: captions[turn%len(captions)]}
	if told.Outlines != nil {
		s.outline = told.Outlines[round%len(told.Outlines)]
	}
	return s
}

// suited returns an outline for the nth puzzle: its story's, which may be none, or with no story any.
func (d design) suited(n int) *maze.Mask {
	if s := d.story(n); s != nil {
		return s.outline
	}
	return choose.MixedMasks()[n%len(choose.MixedMasks())]
}

// isWord takes any outline in pieces for one.
func (d design) isWord(board *grid.Board) bool {
	return !d.wordless && (d.lettered || board.Islands > 1)
}

// look returns how the nth puzzle is drawn.
func (d design) look(n int, board *grid.Board) look {
	l, features := look{ink: black, mayTurn: !d.wordless}, board.Features()
	// A word is read from the tint of its letters, which leaves out the bridges between them.
	isWord := d.isWord(board)
	if isWord {
		l.floor = faint
	}
	if d.theme.Inks != nil && !d.blackInk {
		// Keys and doors have colours of their own, which the walls must not share.
		if l.ink = d.ink(n); features&grid.WithKeys != 0 {
			l.ink = slate
		}
		l.tint = palette.Mix(white, l.ink, 0.17)
		if isWord {
			l.floor = palette.Mix(white, l.ink, 0.24)
		} else if board.Off != nil {
			l.floor = palette.Mix(white, l.ink, 0.1)
		}
	}
	if d.audience.IsChildren() && !board.Tiles {
		// The youngest have roads most often. Roads blur an outline, crowd a large maze, and leave triangles mostly empty.
		const mostCellsWithRoads = 330
		l.walls = thick
		suitsRoads := board.Off == nil && board.Len() <= mostCellsWithRoads && board.Name() != string(maze.Triangle) && features&^grid.NonSquare == 0
		if period := d.audience.Ages[0]/3 + 1; n%period == period-1 && !d.blackInk && suitsRoads {
			l.walls = roads
		}
	}
	return l
}

// gradeName says how hard a level is: for named readers in a word, and else as its number.
func (d design) gradeName(level int) string {
	if d.audience.Name == "" {
		return d.say("Level %d", "난이도 %d", level)
	}
	return grades[d.audience.Grade(level)].In(d.lang)
}

var grades = [...]i18n.Text{{En: "Easy", Ko: "쉬움"}, {En: "Medium", Ko: "보통"}, {En: "Hard", Ko: "어려움"}}
