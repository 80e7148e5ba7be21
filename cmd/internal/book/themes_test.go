package book

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

func themed(t testing.TB, name string) *theme.Theme {
	found, err := theme.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// overlap is the share of a maze's cells and an outline's that are the same, both stretched over the board.
func overlap(spec maze.Spec, outline *maze.Mask) float64 {
	same := 0
	width, height := outline.Size()
	for i := range spec.Width * spec.Height {
		x, y := i%spec.Width, i/spec.Width
		if spec.Mask.On(x, y) == outline.On((2*x+1)*width/(2*spec.Width), (2*y+1)*height/(2*spec.Height)) {
			same++
		}
	}
	return float64(same) / float64(spec.Width*spec.Height)
}

func TestStoriesEndsAndOutlinesVaryAndSuitEachOther(t *testing.T) {
	t.Parallel()
	for seed, name := range theme.Names() {
		b, outlined := made(t, Options{Theme: themed(t, name), Count: 30, Base: maze.Spec{Seed: uint64(seed)}}), 0
		var places []string
		for i, puzzle := range b.Puzzles {
			told := b.story(i)
			if text := checkPage(t, b, puzzle.Page); !strings.Contains(text, told.caption) || strings.Contains(text, "Level") {
				t.Errorf("%s: page %d reads %q", name, puzzle.Page, text)
			}
			for earlier := range i {
				if other := b.story(earlier); other.caption == told.caption || i-earlier <= 8 && other.pictures == told.pictures {
					t.Errorf("%s: puzzles %d and %d have one story", name, earlier+1, i+1)
				}
			}
			if spec, _ := puzzle.Maze.Spec(); spec.Mask != nil {
				story := b.theme.Stories[slices.IndexFunc(b.theme.Stories, func(s theme.Story) bool { return s.Pictures == told.pictures })]
				if outlined++; !slices.ContainsFunc(story.Outlines, func(own *maze.Mask) bool { return overlap(spec, own) > 0.88 }) {
					t.Errorf("%s: the outline of puzzle %d is not its story's", name, i+1)
				}
			}
			drawn, area := b.cardOf(puzzle).annotate(puzzle.Maze, 0), b.cardOf(puzzle).area(0)
			if drawn.Box.Width() < 0.85*area.Width() && drawn.Box.Height() < 0.85*area.Height() {
				t.Errorf("%s: puzzle %d takes %v of %v", name, i+1, drawn.Box, area)
			}
			place := ""
			for _, callout := range drawn.callouts {
				at := callout.frame.Centre()
				place += fmt.Sprint(int(5*(at.X-area.Left)/area.Width()), int(5*(at.Y-area.Top)/area.Height()), ";")
			}
			places = append(places, place)
		}
		if changes := len(slices.Compact(places)); outlined < 8 || changes < 28 {
			t.Errorf("%s: %d outlines, and the ends move %d times", name, outlined, changes)
		}
	}
}

func TestSixAPageRepeatNoCaptionWithinEightPages(t *testing.T) {
	for _, name := range theme.Names() {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Korean} {
			d, seen := design{theme: themed(t, name), lang: lang}, map[string]bool{}
			for n := range 48 {
				seen[d.story(n).caption] = true
			}
			if len(seen) != 48 {
				t.Errorf("%s has %d captions in %s", name, len(seen), lang)
			}
		}
	}
}

// inks is a canvas that notes the colours.
type inks struct {
	print.Needs
	coloured bool
}

func (c *inks) note(ink color.RGBA)                                          { c.coloured = c.coloured || ink.R != ink.G || ink.G != ink.B }
func (c *inks) Stroke(_ print.Path, ink color.RGBA, _ float64, _ figure.Cap) { c.note(ink) }
func (c *inks) Fill(_ print.Path, ink color.RGBA)                            { c.note(ink) }
func (c *inks) Text(label print.Label)                                       { c.note(label.Ink) }

func pixels(t *testing.T, name string, side int) print.Picture {
	var file bytes.Buffer
	red := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.RGBA{200, 0, 0, 255}})
	if err := png.Encode(&file, red); err != nil {
		t.Fatal(err)
	}
	picture, err := theme.ReadPicture(name, file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestBlackInkLeavesNoColourInside(t *testing.T) {
	for _, black := range []bool{false, true} {
		b := made(t, Options{For: "kids", Count: 3, BlackInk: black, Base: maze.Spec{Keys: 2}, GoalImages: []print.Picture{pixels(t, "red.png", 9)}})
		for page := 1; page <= b.Pages(); page++ {
			var c inks
			if b.draw(&c, page); c.coloured == black {
				t.Errorf("with black ink %v, page %d has colour: %v", black, page, c.coloured)
			}
		}
		if file := printed(t, b, nil); bytes.Contains(file, []byte("DeviceRGB")) == black {
			t.Errorf("with black ink %v, the image is in the wrong colours", black)
		}
	}
}

func TestOwnPicturesTakeTurnsAndACoarseOneIsNamed(t *testing.T) {
	coarse, fine := pixels(t, "coarse.png", 100), pixels(t, "fine.png", 900)
	b := made(t, Options{For: "kids", Count: 3, StartImages: []print.Picture{coarse, fine}})
	for i, want := range []print.Picture{coarse, fine, coarse} {
		if drawn := b.cardOf(b.Puzzles[i]).annotate(b.Puzzles[i].Maze, 0); drawn.callouts[0].picture != want {
			t.Errorf("puzzle %d has the wrong picture", i+1)
		}
	}
	// It is widest on the title page, at 1.6 inches.
	if notes := fmt.Sprint(b.Notes()); !strings.Contains(notes, `"coarse.png" will look coarse: it is printed at 62 dpi`) || strings.Contains(notes, "fine.png") {
		t.Errorf("notes: %s", notes)
	}
}

func TestAClassGetsDifferentMazesOfAboutOneEffort(t *testing.T) {
	t.Parallel()
	for _, o := range []Options{{For: "preschool"}, {For: "kids", Word: word(t, "Charlotte")}, {Shapes: []maze.Shape{maze.Hex}, Masks: []*maze.Mask{outline(t, "cat")}}} {
		o.Count = 30
		w, err := NewWorksheets(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		codes := map[string]bool{}
		for n, puzzle := range w.Puzzles {
			s := &survey{}
			w.page(n, false).Draw(s)
			spec, _ := puzzle.Maze.Spec()
			if codes[puzzle.Code] = true; !strings.Contains(s.text(), fmt.Sprintf("No. %dName", n+1)) || (spec.Mask == nil) != (o.For == "preschool") || o.Word != nil && pieces(puzzle.Maze) != 9 {
				t.Errorf("sheet %d is %s, and reads %q", n+1, puzzle.Code, s.text())
			}
		}
		if first, last := w.Puzzles[0].Effort, w.Puzzles[29].Effort; len(codes) != 30 || last > 1.35*first {
			t.Errorf("%d mazes, of efforts %v to %v", len(codes), first, last)
		}
	}
}
