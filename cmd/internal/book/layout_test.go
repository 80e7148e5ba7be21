package book

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// A survey is a canvas that notes where the ink goes.
type survey struct {
	all, walls, words []print.Box
	// pieces are points along the walls.
	pieces        []print.Box
	labels, spine []print.Label
	thinnest      float64
}

func around(outline print.Path, reach float64) print.Box {
	b := print.Rect(math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1))
	for _, s := range outline {
		b = print.Rect(min(b.Left, s.To.X), min(b.Top, s.To.Y), max(b.Right, s.To.X), max(b.Bottom, s.To.Y))
	}
	return b.Inset(-reach, -reach, -reach)
}

func (s *survey) Stroke(outline print.Path, ink color.RGBA, width float64, lineCap figure.Cap) {
	s.thinnest = min(s.thinnest, width)
	if lineCap != figure.ButtCap {
		s.all = append(s.all, around(outline, width/2))
	}
	for i := 1; lineCap == figure.ButtCap && i < len(outline); i += 2 {
		from, to := outline[i-1].To, outline[i].To
		reach := width / 2 / math.Hypot(to.X-from.X, to.Y-from.Y)
		s.all = append(s.all, around(outline[i-1:i+1], 0).Inset(-reach*math.Abs(to.Y-from.Y), -reach*math.Abs(to.X-from.X), -reach*math.Abs(to.X-from.X)))
	}
	if ink == black || ink == faded {
		s.walls = append(s.walls, around(outline, 0))
		for i, piece := range outline {
			for share := 0.0; piece.Verb != print.MoveTo && share <= 1; share += 0.02 {
				from := outline[i-1].To
				s.pieces = append(s.pieces, print.BoxAround(print.Pt(from.X+share*(piece.To.X-from.X), from.Y+share*(piece.To.Y-from.Y)), width, width))
			}
		}
	}
}

func (s *survey) Fill(outline print.Path, _ color.RGBA) { s.all = append(s.all, around(outline, 0)) }

func (s *survey) Text(text print.Label) {
	width := text.Measure(text.Text)
	left := text.At.X - width*float64(text.Anchor)
	b := print.Rect(left, text.At.Y-0.8*text.Size, left+width, text.At.Y+0.2*text.Size)
	s.all, s.words, s.labels = append(s.all, b), append(s.words, b), append(s.labels, text)
}

func (s *survey) TextDown(text print.Label) { s.spine = append(s.spine, text) }

func (s *survey) Image(_ *print.Image, within print.Box) { s.all = append(s.all, within) }

func surveyed(b *Book, page int) *survey {
	s := &survey{thinnest: math.Inf(1)}
	b.draw(s, page)
	return s
}

func (s *survey) text() (text string) {
	for _, label := range s.labels {
		text += label.Text
	}
	return text
}

// checkPage holds a page to the rules of print-on-demand services, and to
// having no word over another or over a maze.
func checkPage(t *testing.T, b *Book, page int) (text string) {
	t.Helper()
	s, left, right := surveyed(b, page), 0.625*print.Inch-0.01, 0.5*print.Inch-0.01
	if page%2 == 0 {
		left, right = right, left
	}
	for _, ink := range s.all {
		if !(ink.Left >= left && ink.Right <= b.paper.width-right && ink.Top >= print.Inch/4 && ink.Bottom <= b.paper.height-print.Inch/4) {
			t.Errorf("page %d: %v is in the margin", page, ink)
		}
	}
	if s.thinnest < 1 {
		t.Errorf("page %d: a line of %v points", page, s.thinnest)
	}
	for i, label := range s.labels {
		if label.Size < 7 || slices.ContainsFunc(s.words[:i], s.words[i].Overlaps) || slices.ContainsFunc(s.pieces, s.words[i].Overlaps) {
			t.Errorf("page %d: %q at size %.1f is too small, or lies over something", page, label.Text, label.Size)
		}
	}
	for _, puzzle := range b.Puzzles {
		if puzzle.Page == page && strings.Contains(s.text(), puzzle.Code) != b.codes {
			t.Errorf("page %d with codes %v reads %q; the code is %s", page, b.codes, s.text(), puzzle.Code)
		}
	}
	return s.text()
}

func TestEveryLayoutKeepsThePrintersRules(t *testing.T) {
	t.Parallel()
	random := rng.New(1, "layouts")
	titles := []string{"", strings.Repeat("W", print.MaxTitle), strings.Repeat("미로 찾기 ", print.MaxTitle/6)}
	for _, paper := range Papers() {
		for _, perPage := range []int{1, 2, 4, 6} {
			options := Options{
				Count: perPage + 1, Levels: levels(1, 2), Paper: paper, PerPage: perPage, Shapes: maze.Shapes()[random.Below(4):][:1],
				Title: titles[random.Below(3)], Subtitle: titles[random.Below(3)], Codes: new(random.Below(4) != 0),
				Lang: []i18n.Lang{i18n.English, i18n.Korean}[random.Below(2)],
				Base: maze.Spec{Seed: random.Next(), Ends: []maze.Ends{maze.Corners, maze.Border, maze.Farthest}[random.Below(3)]},
			}
			if perPage < 4 && random.Below(2) == 0 {
				options.Base.Mask, options.Levels.Last = diamond(t), 4
			}
			t.Run(fmt.Sprint(paper, "/", perPage), func(t *testing.T) {
				b, text := made(t, options), ""
				for page := 1; page <= b.Pages(); page++ {
					text += checkPage(t, b, page)
				}
				cover := &survey{}
				b.coverPage(nil).Draw(cover)
				if got, want := b.FallbackText(), fonts.Regular().Missing(text+cover.text()); got != want {
					t.Errorf("the lettering is %q, and the pages need %q", got, want)
				}
			})
		}
	}
}

func TestTheFinestPuzzlesHaveRoomForAPencil(t *testing.T) {
	t.Parallel()
	for _, perPage := range []int{1, 6} {
		b := made(t, Options{Count: 7, Paper: "5.5x8.5", PerPage: perPage, Shapes: []maze.Shape{maze.Square}})
		for _, puzzle := range b.Puzzles {
			checkPage(t, b, puzzle.Page)
			columns, _ := puzzle.Maze.Size()
			drawn := surveyed(b, puzzle.Page).walls[(puzzle.Number-1)%perPage]
			if corridor := drawn.Width() / float64(columns) / 72 * 25.4; corridor < 3 {
				t.Errorf("%s has corridors of %.2f mm", puzzle.Code, corridor)
			}
		}
	}
}

func TestTheGutterGrowsWithTheBook(t *testing.T) {
	for pages, binding := range map[int]float64{24: 0.375, 150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 501: 0.75, 700: 0.75, 701: 0.875} {
		if got := gutter(pages) / print.Inch; got != binding+0.25 {
			t.Errorf("%d pages: a gutter of %v inches", pages, got)
		}
	}
	b := made(t, Options{Count: 150, Levels: levels(1, 2), Paper: "6x9"})
	onLeft, onRight := surveyed(b, 2).all[0].Left, surveyed(b, 3).all[0].Left
	if onLeft != 0.5*print.Inch || onRight != 0.75*print.Inch || b.Notes() != nil {
		t.Errorf("%d pages begin at %v and %v points, with notes %v", b.Pages(), onLeft, onRight, b.Notes())
	}
}

func TestACodeIsWholeOrAbsentAndThenNoted(t *testing.T) {
	random := rng.New(1, "noise")
	noise := masked(t, 100, func(int, int) bool { return random.Below(5) > 0 })
	b := made(t, Options{Count: 2, Levels: levels(2, 8), Paper: "7x10", Base: maze.Spec{Mask: noise, Shape: maze.Circle}})
	checkPage(t, b, 2)
	if text := surveyed(b, 3).text(); strings.Contains(text, "m1-") {
		t.Errorf("a code of %d characters is printed as %q", len(b.Puzzles[1].Code), text)
	}
	if notes := fmt.Sprint(b.Notes()); !strings.Contains(notes, "left out (1 of 2)") || !strings.Contains(notes, "24 pages or more, and this book has 4") {
		t.Errorf("notes: %s", notes)
	}
}

func TestSingleChoosesTheSmallestSheet(t *testing.T) {
	for size, want := range map[[2]int]string{
		{1, 1}: "595.276 841.89", {60, 80}: "595.276 841.89", {80, 40}: "841.89 595.276",
		{70, 70}: "841.89 1190.551", {200, 280}: "2383.937 3370.394",
	} {
		var file bytes.Buffer
		m := carved(t, maze.Spec{Algorithm: maze.BinaryTree, Width: size[0], Height: size[1]})
		if err := (Sheet{}).PDF(&file, m, m.Solve()); err != nil {
			t.Fatal(err)
		}
		if got := regexp.MustCompile(`MediaBox\[0 0 (.*?)]`).FindAllStringSubmatch(file.String(), -1); len(got) != 1 || got[0][1] != want {
			t.Errorf("%v: pages %q, want one of %s", size, got, want)
		}
	}
	huge := carved(t, maze.Spec{Algorithm: maze.BinaryTree, Width: 400, Height: 400})
	if err := (Sheet{}).PDF(io.Discard, huge, nil); err == nil || !strings.Contains(err.Error(), "too fine for a pencil") {
		t.Errorf("400x400: %v", err)
	}
	if err := (Sheet{}).PDF(io.Discard, carved(t, maze.Spec{Width: 3, Height: 3}), []int{0, 8}); err == nil {
		t.Error("a route through walls was drawn")
	}
}
