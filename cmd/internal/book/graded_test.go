package book

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

func TestABookForItsReadersGrowsInSizeAndEffort(t *testing.T) {
	t.Parallel()
	for seed, readers := range choose.Audiences() {
		b := made(t, Options{For: readers, Count: 14, Base: maze.Spec{Seed: uint64(seed)}})
		var last maze.Stats
		shapes := map[maze.Shape]bool{}
		for _, puzzle := range b.Puzzles {
			stats := puzzle.Maze.Stats()
			if stats.Effort <= last.Effort || 10*stats.Cells < 9*last.Cells || 4*stats.SolutionLength < stats.Cells || !stats.Perfect {
				t.Errorf("%s: %+v follows %+v", puzzle.Code, stats, last)
			}
			if spec, _ := puzzle.Maze.Spec(); stats.Cells < 130 && (spec.Mask != nil || spec.Shape == maze.Triangle) {
				t.Errorf("%s is too small to be recognised", puzzle.Code)
			}
			if text := checkPage(t, b, puzzle.Page); strings.Contains(text, " the ") == (readers == "adults" && puzzle.Maze.Shape() != maze.Circle) {
				t.Errorf("%s reads %q", puzzle.Code, text)
			}
			last, shapes[puzzle.Maze.Shape()] = stats, true
		}
		if len(shapes) < 2 || strings.Contains(checkPage(t, b, 1), "belongs") == (readers == "adults") {
			t.Errorf("%s: shapes %v, and the title page %q", readers, shapes, checkPage(t, b, 1))
		}
	}
}

func TestEveryBookForReadersKeepsThePrintersRules(t *testing.T) {
	t.Parallel()
	random := rng.New(2, "readers")
	for _, paper := range Papers() {
		for _, perPage := range []int{1, 2, 4, 6} {
			options := Options{
				For: choose.Audiences()[random.Below(3)], Count: perPage + 2, Paper: paper, PerPage: perPage, BlankBacks: random.Below(2) == 0,
				Author: "Anon", Copyright: "2026 Anon", Lang: []i18n.Lang{i18n.English, i18n.Korean}[random.Below(2)],
				Base: maze.Spec{Seed: random.Next(), Ends: []maze.Ends{"", maze.Border, maze.Farthest}[random.Below(3)]},
			}
			t.Run(fmt.Sprint(options.For, "/", paper, "/", perPage), func(t *testing.T) {
				b := made(t, options)
				for page := 1; page <= b.Pages(); page++ {
					if text := checkPage(t, b, page); options.BlankBacks && page > 2 && page < b.firstAnswerPage() && (text == "") != (page%2 == 0) {
						t.Errorf("page %d reads %q", page, text)
					}
				}
			})
		}
	}
}

func TestPagesAreFilledExactly(t *testing.T) {
	t.Parallel()
	for pages := 7; pages < 31; pages++ {
		b := made(t, Options{For: "preschool", Pages: pages, PerPage: 1 + pages%2, BlankBacks: pages%3 == 0})
		if last := b.Puzzles[len(b.Puzzles)-1]; b.Pages() != pages || pages > 12 && last.AnswerPage != pages {
			t.Errorf("%d pages for %d, with the last answer on %d", b.Pages(), pages, last.AnswerPage)
		}
		for page := b.firstAnswerPage(); page <= pages; page++ {
			checkPage(t, b, page)
		}
	}
}

func TestAWordAppearsOnlyWhereItCanBeReadAndThenOnItsSide(t *testing.T) {
	word, err := lettering.Mask("MINA", nil, false)
	if err != nil {
		t.Fatal(err)
	}
	b := made(t, Options{For: "adults", Count: 3, Levels: levels(2, 6), Base: maze.Spec{Mask: word}})
	first, _ := b.Puzzles[0].Maze.Spec()
	last, _ := b.Puzzles[2].Maze.Spec()
	if drawn := surveyed(b, 4).walls[0]; first.Mask != nil || last.Mask == nil || drawn.Height() < 2*drawn.Width() || drawn.Height() < 550 {
		t.Errorf("%s, and %s in %v", first.Code(), last.Code(), drawn)
	}
	if notes := fmt.Sprint(b.Notes()); !strings.Contains(notes, "no outline") {
		t.Errorf("notes: %s", notes)
	}
}

func TestTheCoverKeepsItsWordsClearOfCutsFoldsAndTheBarcode(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 20))); err != nil {
		t.Fatal(err)
	}
	own, err := print.ReadImage(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for i, paper := range Papers() {
		options := Options{For: "preschool", Pages: 98 + 2*(i%2), BlankBacks: true, Paper: paper, Cream: i%3 == 0, StartImage: own}
		options.Title, options.Author = strings.Repeat("Wide words ", i), strings.Repeat("Anon ", i)
		b, s := made(t, options), &survey{}
		b.drawCover(s)
		spine := map[bool]float64{false: 0.002252, true: 0.0025}[options.Cream] * float64(options.Pages) * 72
		width, height := b.paper.width, b.paper.height
		if got := b.coverPaper(); fmt.Sprintf("%.2f %.2f", got.width, got.height) != fmt.Sprintf("%.2f %.2f", 2*width+spine+18, height+18) {
			t.Errorf("%s: a cover of %v", paper, got)
		}
		back := print.Rect(27, 27, width-9, height-9)
		front, barcode := back.Moved(print.Pt(width+spine, 0)), print.Rect(back.Right-144, back.Bottom-86.4, back.Right, back.Bottom)
		for j, word := range s.words {
			if word.Union(back) != back && word.Union(front) != front || word.Overlaps(barcode) {
				t.Errorf("%s: %q lies at %v", paper, s.labels[j].Text, word)
			}
		}
		if lettered := len(s.labels) > len(s.words); lettered != (options.Pages >= 100) {
			t.Errorf("%s: a spine of %d pages has words: %v", paper, options.Pages, lettered)
		}
	}
}

func TestAThickBookIsNoted(t *testing.T) {
	b := &Book{options: Options{Count: 600, PerPage: 1, NoCodes: true}, answerPages: 150}
	for name, want := range map[string]string{"letter": "at most 590", "a4": "[]"} {
		if b.paper, _ = paperNamed(name); !strings.Contains(fmt.Sprint(b.Notes()), want) {
			t.Errorf("%s: %v", name, b.Notes())
		}
	}
}

func TestAWorksheetHasItsWordsAndNoMarkOutsideTheMaze(t *testing.T) {
	m := carved(t, maze.Spec{Shape: maze.Circle, Width: 6})
	for _, title := range []string{"", "Friday", strings.Repeat("Wide words ", 10)} {
		size, draw, err := Sheet{Paper: "letter", Title: title}.layOut(m, nil)
		if err != nil || size.width != 612 {
			t.Fatal(size, err)
		}
		s := &survey{}
		draw(s)
		if text := s.text(); !strings.Contains(text, "NameDateStartFinish at the star"+m.Code()) {
			t.Errorf("it reads %q", text)
		}
		for i, word := range s.words {
			if slices.ContainsFunc(s.pieces, word.Overlaps) || i > 0 && word.Overlaps(s.words[i-1]) {
				t.Errorf("%q lies over something", s.labels[i].Text)
			}
		}
	}
}
