//go:build external

package book

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// dots is how many pixels a point has in a rendered page.
const dots = 1.5

// tool runs a reader of PDFs, which must have nothing to complain of.
func tool(t *testing.T, name string, args ...any) string {
	t.Helper()
	command := exec.Command(name)
	for _, arg := range args {
		command.Args = append(command.Args, fmt.Sprint(arg))
	}
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %v\n%.500q\n%s", command.Args, err, out, &complaints)
	}
	return string(out)
}

// saved checks a PDF's structure and fonts, and returns its path.
func saved(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "book.pdf")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	tool(t, "qpdf", "--check", path)
	listed := strings.Split(strings.TrimSpace(tool(t, "pdffonts", path)), "\n")[2:]
	if len(listed) == 0 || slices.ContainsFunc(listed, func(font string) bool { return !strings.Contains(font, "yes yes yes") }) {
		t.Errorf("fonts are not all embedded, subset and searchable: %q", listed)
	}
	refused := regexp.MustCompile(`"/(Info|Metadata|Annots|Outlines|ExtGState|SMask|Group|XObject)"`)
	if found := refused.FindString(tool(t, "qpdf", "--json", path)); found != "" {
		t.Errorf("the file has %s", found)
	}
	return path
}

func rendered(t *testing.T, path string, page int) image.Image { return atDPI(t, path, page, 72*dots) }

func wordsIn(t *testing.T, path string, page int, b print.Box) []string {
	return strings.Fields(tool(t, "pdftotext", "-layout", "-f", page, "-l", page,
		"-x", int(b.Left)-2, "-y", int(b.Top)-2, "-W", int(b.Width())+4, "-H", int(b.Height())+4, path, "-"))
}

// checkDrawing looks at the page between every two neighbours, for a wall, the
// route or blank paper.
func checkDrawing(t *testing.T, page image.Image, m *maze.Maze, p picture, route []int) {
	t.Helper()
	for cell := range m.Len() {
		for _, edge := range p.Board.Outline(cell, nil) {
			next := p.Board.Neighbour(cell, edge.Side)
			if !m.Contains(cell) || next < 0 {
				continue
			}
			want := "wall"
			if i := slices.Index(route, cell); i >= 0 && slices.Contains(route[max(i-1, 0):min(i+2, len(route))], next) {
				want = "route"
			} else if slices.Contains(slices.Collect(m.Links(cell)), next) {
				want = "blank"
			}
			at, got := p.At(p.Midpoint(edge)), "blank"
			if r, g, _, _ := page.At(int(at.X*dots), int(at.Y*dots)).RGBA(); r > g+0x4000 {
				got = "route"
			} else if g < 0xd000 {
				got = "wall"
			}
			if got != want {
				t.Fatalf("%s: %s between cells %d and %d, want %s", m.Code(), got, cell, next, want)
			}
		}
	}
}

func TestEachAnswerBelongsToItsPuzzle(t *testing.T) {
	t.Parallel()
	for _, options := range []Options{
		{Count: 8, Levels: levels(2, 5), PerPage: 4, Shapes: maze.Shapes()},
		{Count: 4, Levels: levels(4, 5), PerPage: 2, Paper: "6x9", Shapes: maze.Shapes(), Base: maze.Spec{Mask: diamond(t), Braid: 0.3}},
	} {
		b := made(t, options)
		path, pages := saved(t, printed(t, b, nil)), map[int]image.Image{}
		if got := strings.TrimSpace(tool(t, "qpdf", "--show-npages", path)); got != fmt.Sprint(b.Pages()) {
			t.Errorf("%s pages, want %d", got, b.Pages())
		}
		for page := b.puzzlePage(0); page <= b.Pages(); page++ {
			pages[page] = rendered(t, path, page)
		}
		for i, puzzle := range b.Puzzles {
			// The maze to compare with comes from the code as it is printed.
			card, number := b.cardOf(puzzle), fmt.Sprint(i+1)
			words := wordsIn(t, path, puzzle.Page, card.box.Inset(0, -2.5*card.size, 0))
			_, code, _ := strings.Cut(strings.Join(words, ""), "m1-")
			m := opened(t, "m1-"+code)
			checkDrawing(t, pages[puzzle.Page], m, card.annotate(m, len(card.codeLines(m))).picture, nil)

			slot := b.answerSlot(puzzle.AnswerPage, i%b.answersPerPage, b.answersPerPage)
			checkDrawing(t, pages[puzzle.AnswerPage], m, place(figure.New(boardOf(m)), answerRoom(slot), answerLook), m.Solve())
			caption := wordsIn(t, path, puzzle.AnswerPage, slot)
			if words[0] != number || !slices.Equal(caption, []string{number, "page", fmt.Sprint(puzzle.Page)}) {
				t.Errorf("puzzle %s reads %q, and its answer %q", number, words, caption)
			}
		}
	}
}

func TestKoreanIsEmbeddedAndReadsBack(t *testing.T) {
	b := made(t, Options{Count: 1, Levels: levels(1, 1), Lang: i18n.Korean, Title: "민아의 (미로) \\ Zoë"})
	font, err := fonts.Find(fonts.Want{Text: b.FallbackText()})
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(tool(t, "pdftotext", saved(t, printed(t, b, font)), "-")), " ")
	for _, want := range []string{"민아의 (미로) \\ Zoë", "난이도 1", "출발", "도착", "정답"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestSingleShowsItsMaze(t *testing.T) {
	m := carved(t, maze.Spec{Shape: maze.Hex, Width: 9, Height: 12})
	for _, route := range [][]int{nil, m.Solve()} {
		var file bytes.Buffer
		if err := (Sheet{}).PDF(&file, m, route); err != nil {
			t.Fatal(err)
		}
		path := saved(t, file.Bytes())
		checkDrawing(t, rendered(t, path, 1), m, Sheet{}.card(0, a4, nil).annotate(m, 1).picture, route)
		if text := strings.TrimSpace(tool(t, "pdftotext", path, "-")); text != m.Code() {
			t.Errorf("the page reads %q", text)
		}
	}
}

func TestAScanOfAWorksheetIsSolved(t *testing.T) {
	t.Parallel()
	for _, spec := range []maze.Spec{{Width: 8, Height: 8}, {Width: 25, Height: 30}, {Shape: maze.Hex, Width: 10, Height: 10}, {Shape: maze.Triangle, Width: 14, Height: 14}, {Shape: maze.Circle, Width: 8}} {
		m, sheet := carved(t, spec), Sheet{Paper: "a4", Title: "Saturday"}
		var file, answer bytes.Buffer
		if err := errors.Join(sheet.PDF(&file, m, nil), sheet.PDF(&answer, m, m.Solve())); err != nil {
			t.Fatal(err)
		}
		back, report, err := format.Read(strings.NewReader(tool(t, "pdftoppm", "-jpeg", "-r", 72*dots, saved(t, file.Bytes()))), format.ReadOptions{})
		if err != nil {
			t.Errorf("%s: %v", m.Code(), err)
			continue
		}
		found, _ := report.Pixels(cmp.Or(report.Centreline(), back).Solve())
		page, reach := rendered(t, saved(t, answer.Bytes()), 1), 40
		isDrawn := func(at maze.Point) bool {
			for i := range 4 * reach * reach {
				if r, g, _, _ := page.At(at.X-reach+i%(2*reach), at.Y-reach+i/(2*reach)).RGBA(); r > g+0x4000 {
					return true
				}
			}
			return false
		}
		// The route begins at the green disc, which hides the drawn one.
		if len(found) < 5*reach || slices.ContainsFunc(found[reach:], func(at maze.Point) bool { return (at.X+at.Y)%8 == 0 && !isDrawn(at) }) {
			t.Errorf("%s: a route of %d pixels leaves the answer: %v", m.Code(), len(found), report.Notices)
		}
	}
}

// atDPI draws a page of a PDF.
func atDPI(t *testing.T, path string, page, dpi int, more ...any) image.Image {
	picture, err := png.Decode(strings.NewReader(tool(t, "pdftoppm", append(append([]any{"-png", "-r", dpi, "-f", page, "-l", page}, more...), path)...)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestGatesAreOpen(t *testing.T) {
	t.Parallel()
	b := made(t, Options{For: "preschool", Count: 8, Levels: levels(3, 3), Shapes: []maze.Shape{maze.Square, maze.Hex, maze.Circle}, Paper: "a5"})
	path, scale := saved(t, printed(t, b, nil)), 150.0/72
	for _, puzzle := range b.Puzzles {
		page, drawn := atDPI(t, path, puzzle.Page, 150), b.cardOf(puzzle).annotate(puzzle.Maze, 0)
		for _, gate := range drawn.Openings() {
			for far := -0.2 * drawn.Scale; far < drawn.overhang(); far += 0.25 {
				at := drawn.opening(gate).out(far, 0)
				if r, g, blue, _ := page.At(int(at.X*scale), int(at.Y*scale)).RGBA(); min(r, g, blue) < 0xfa00 {
					t.Fatalf("%s: there is ink %.1f points outside a gate", puzzle.Code, far)
				}
			}
		}
	}
}

func TestTheInkOfTheSpineKeepsFromTheFolds(t *testing.T) {
	t.Parallel()
	const dpi = 600
	for _, o := range []Options{{Pages: 100, Title: "Jumpy Mazes"}, {Pages: 140, Title: "Émily's (jigsaw) 미로", Author: "Gypsy"}, {Pages: 150, Title: "ABC"}} {
		o.BlankBacks, o.Levels, o.Paper = true, levels(1, 2), "a5"
		b := made(t, o)
		fallback, err := fonts.Find(fonts.Want{Text: "미로"})
		var file bytes.Buffer
		if err := cmp.Or(err, b.Cover(&file, fallback)); err != nil {
			t.Fatal(err)
		}
		spine := float64(o.Pages) * 0.002252 * dpi
		strip := atDPI(t, saved(t, file.Bytes()), 1, dpi, "-x", int((9+b.paper.width)/72*dpi), "-y", 3*dpi, "-W", int(spine), "-H", 3*dpi)
		left, right := int(spine), 0
		for y := range strip.Bounds().Dy() {
			for x := range strip.Bounds().Dx() {
				if r, _, _, _ := strip.At(x, y).RGBA(); r > 0xc000 {
					left, right = min(left, x), max(right, x+1)
				}
			}
		}
		// A pixel is allowed for the crop.
		if right == 0 || float64(left) < 0.0625*dpi-1 || spine-float64(right) < 0.0625*dpi-1 {
			t.Errorf("%q: ink from %d to %d of %.0f pixels", o.Title, left, right, spine)
		}
	}
}

func TestAChosenFontSetsLatinTextAndThemesAreVectors(t *testing.T) {
	chosen, err := fonts.Find(fonts.Want{Text: "가"})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range theme.Names() {
		b := made(t, Options{Theme: themed(t, name), Count: 10, Levels: levels(1, 2), Font: chosen})
		var cover bytes.Buffer
		if err := b.Cover(&cover, nil); err != nil {
			t.Fatal(err)
		}
		// saved refuses any image.
		for _, file := range [][]byte{printed(t, b, nil), cover.Bytes()} {
			if listed := tool(t, "pdffonts", saved(t, file)); strings.Count(listed, "yes yes yes") != 1 || !strings.Contains(listed, chosen.PostScriptName()) {
				t.Errorf("%s has the fonts\n%s", name, listed)
			}
		}
	}
}

func TestAKoreanNameIsInEveryMaze(t *testing.T) {
	t.Parallel()
	for name, syllables := range map[string]int{"김서준": 3, "황보별빛": 4} {
		for _, readers := range []string{"preschool", "kids", "adults"} {
			for _, paper := range []string{"a4", "5.5x8.5"} {
				b := made(t, Options{For: readers, Paper: paper, Count: 8, Word: word(t, name)})
				checkBook(t, b, mazeKind{has: func(s maze.Spec) bool { return s.Mask != nil }})
				for i, puzzle := range b.Puzzles {
					// Each of these syllables has two pieces or more.
					if puzzle.Letter == 0 && pieces(puzzle.Maze) < 2*syllables || puzzle.Letter != 0 && puzzle.Letter != 1+i%syllables {
						t.Errorf("%s for %s on %s: puzzle %d is letter %d, in %d pieces", name, readers, paper, i+1, puzzle.Letter, pieces(puzzle.Maze))
					}
				}
			}
		}
	}
}
