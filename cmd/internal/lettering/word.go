package lettering

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
)

// The sizes at which a Word is drawn, in cells to an em.
const (
	LeastSize = 12
	MostSize  = em * 3 / 4
)

// A Word is a text whose letters are fitted to square cells one by one, so that they stay
// legible with few cells. It is not safe for concurrent use.
type Word struct {
	lines  [][]rune
	invert bool
	glyphs map[rune]*glyph
	cells  map[sizedRune]*bitmap // nil where it is not legible
}

type sizedRune struct {
	letter rune
	size   int
}

// NewWord takes the arguments of Mask.
func NewWord(text string, chosen *fonts.Font, invert bool) (*Word, error) {
	lines, face, err := prepare(text, chosen)
	if err != nil {
		return nil, err
	}
	defer face.Close()
	w := &Word{invert: invert, glyphs: map[rune]*glyph{}, cells: map[sizedRune]*bitmap{}}
	var inOrder []*glyph
	for _, line := range lines {
		w.lines = append(w.lines, []rune(strings.Join(strings.Fields(line), " ")))
		for _, r := range w.lines[len(w.lines)-1] {
			if r == ' ' || w.glyphs[r] != nil {
				continue
			} else if w.glyphs[r] = newGlyph(face, r); w.glyphs[r].Empty() || max(w.glyphs[r].Dx(), w.glyphs[r].Dy()) > 4*em {
				return nil, errNoInk(text)
			}
			inOrder = append(inOrder, w.glyphs[r])
		}
	}
	if len(w.glyphs) == 0 {
		return nil, errNoInk(text)
	}
	harmonise(inOrder)
	return w, nil
}

func (w *Word) with(lines ...[]rune) *Word { return &Word{lines, w.invert, w.glyphs, w.cells} }

// String has a space in place of each line break.
func (w *Word) String() string {
	var lines []string
	for _, line := range w.lines {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, " ")
}

// Lines is how many it has.
func (w *Word) Lines() int { return len(w.lines) }

// ClearSize is the size from which it reads at a glance. Syllables have more strokes than letters, and the bridges between letters blur them.
func (w *Word) ClearSize() int {
	if strings.ContainsFunc(w.String(), func(r rune) bool { return unicode.In(r, unicode.Hangul, unicode.Han) }) {
		return 17
	} else if len(w.Letters()) > 1 {
		return 14
	}
	return LeastSize
}

// Letters returns each as a word of its own, but for punctuation, which is too small to be a maze.
func (w *Word) Letters() (letters []*Word) {
	for _, r := range w.String() {
		if r != ' ' && !unicode.IsPunct(r) {
			letters = append(letters, w.with([]rune{r}))
		}
	}
	return letters
}

// A Layout is a word with line breaks.
type Layout struct {
	*Word
	// Merit, up to 1, is how well it reads beside the same letters on one line.
	Merit float64
}

// Layouts returns the ways to break a word of one line into up to four. One that has its own line breaks keeps them.
func (w *Word) Layouts() []Layout {
	layouts, text := []Layout{{w, 1}}, w.lines[0]
	if len(w.lines) > 1 {
		return layouts
	}
	var add func(lines [][]rune, from int, merit float64)
	add = func(lines [][]rune, from int, merit float64) {
		for at := from + 1; at < len(text) && len(lines) < 3; at++ {
			next, factor := at, 0.72
			switch {
			case text[at] == ' ':
				next, factor = at+1, 1
			case text[at-1] == ' ' || unicode.IsPunct(text[at]):
				continue
			case text[at-1] == '-':
				factor = 1
			case unicode.In(text[at], unicode.Hangul, unicode.Han) && at == from+1:
				// These scripts are written downwards too.
				factor = 1
			case unicode.In(text[at], unicode.Hangul, unicode.Han):
				factor = 0.8
			}
			broken := append(slices.Clone(lines), text[from:at])
			layouts = append(layouts, Layout{w.with(append(slices.Clone(broken), text[next:])...), merit * factor})
			add(broken, next, merit*factor)
		}
	}
	add(nil, 0, 1)
	return layouts
}

// An Outline is a word in cells.
type Outline struct {
	*maze.Mask
	// First and Last are where those letters lie, or with several lines those lines.
	First, Last image.Rectangle
}

// In returns the word with so many cells to an em, if every letter is then legible.
func (w *Word) In(size int) (o Outline, legible bool) {
	gap, whole := max(size/10, 2), image.Rectangle{}
	var placed []bitmap
	for _, line := range w.lines {
		first, box := len(placed), image.Rectangle{}
		for x, i := 0, 0; i < len(line); i++ {
			if line[i] == ' ' {
				x += size / 3
				continue
			}
			letter := w.letter(line[i], size)
			if letter == nil {
				return o, false
			}
			placed = append(placed, bitmap{letter.Add(image.Pt(x, 0)), letter.on})
			x, box = x+letter.Dx()+gap, box.Union(placed[len(placed)-1].Rectangle)
		}
		shift := image.Pt(-box.Dx()/2, whole.Max.Y+gap+1-box.Min.Y)
		for i := first; i < len(placed); i++ {
			placed[i].Rectangle = placed[i].Add(shift)
		}
		o.Last = box.Add(shift)
		o.First, whole = cmp.Or(o.First, o.Last), whole.Union(o.Last)
	}
	if len(w.lines) == 1 {
		o.First, o.Last = placed[0].Rectangle, placed[len(placed)-1].Rectangle
	}
	if w.invert {
		whole = whole.Inset(-2 * gap)
	}
	o.First, o.Last = o.First.Sub(whole.Min), o.Last.Sub(whole.Min)
	mask, err := maze.NewMask(whole.Dx(), whole.Dy(), func(x, y int) bool {
		return slices.ContainsFunc(placed, func(letter bitmap) bool { return letter.has(whole.Min.X+x, whole.Min.Y+y) }) != w.invert
	})
	o.Mask = mask
	return o, err == nil
}

// Extent is about the word's width and height, in ems.
func (w *Word) Extent() (width, height float64) {
	const gap = em / 8
	for _, line := range w.lines {
		across, box := -gap, image.Rectangle{}
		for _, r := range line {
			if across += gap; r == ' ' {
				across += em / 4
			} else {
				across, box = across+w.glyphs[r].Dx(), box.Union(w.glyphs[r].Rectangle)
			}
		}
		width, height = max(width, float64(across)/em), height+float64(box.Dy()+gap)/em
	}
	return width, height - 1.0*gap/em
}

func (w *Word) letter(r rune, size int) *bitmap {
	key := sizedRune{r, size}
	if _, drawn := w.cells[key]; !drawn {
		w.cells[key] = nil
		if cells, legible := w.glyphs[r].inCells(size); legible {
			w.cells[key] = &cells
		}
	}
	return w.cells[key]
}
