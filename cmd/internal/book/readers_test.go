package book

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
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
			text := checkPage(t, b, puzzle.Page)
			if !regexp.MustCompile(`^\d+(Easy|Medium|Hard)`).MatchString(text) || strings.Contains(text, "Start") != (readers == "adults") {
				t.Errorf("%s reads %q", puzzle.Code, text)
			}
			last, shapes[puzzle.Maze.Shape()] = stats, true
		}
		if len(shapes) < 2 || strings.Contains(checkPage(t, b, b.Pages()), "Certificate") == (readers == "adults") || strings.Contains(checkPage(t, b, 1), "belongs") == (readers == "adults") {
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
		if last := b.Puzzles[len(b.Puzzles)-1]; b.Pages() != pages || pages > 13 && last.AnswerPage != pages-1 {
			t.Errorf("%d pages for %d, with the last answer on %d", b.Pages(), pages, last.AnswerPage)
		}
		for page := b.firstAnswerPage(); page <= pages; page++ {
			checkPage(t, b, page)
		}
	}
}

func TestTheCoverKeepsItsWordsClearOfCutsFoldsAndTheBarcode(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 20))); err != nil {
		t.Fatal(err)
	}
	own, err := theme.ReadPicture("own.png", file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for i, paper := range Papers() {
		options := Options{For: "preschool", Pages: 98 + 2*(i%2), BlankBacks: true, Paper: paper, Cream: i%3 == 0, StartImages: []print.Picture{own}}
		options.Title, options.Author = strings.Repeat("Wide words ", i), strings.Repeat("Anon ", i)
		b, s := made(t, options), &survey{}
		cover := b.coverPage(nil)
		cover.Draw(s)
		spine := map[bool]float64{false: 0.002252, true: 0.0025}[options.Cream] * float64(options.Pages) * 72
		width, height := b.paper.width, b.paper.height
		if fmt.Sprintf("%.2f %.2f", cover.Width, cover.Height) != fmt.Sprintf("%.2f %.2f", 2*width+spine+18, height+18) {
			t.Errorf("%s: a cover of %v by %v", paper, cover.Width, cover.Height)
		}
		back := print.Rect(27, 27, width-9, height-9)
		front, barcode := back.Moved(print.Pt(width+spine, 0)), print.Rect(back.Right-144, back.Bottom-86.4, back.Right, back.Bottom)
		for j, word := range s.words {
			if word.Union(back) != back && word.Union(front) != front || word.Overlaps(barcode) {
				t.Errorf("%s: %q lies at %v", paper, s.labels[j].Text, word)
			}
		}
		if lettered := s.spine != nil; lettered != (options.Pages >= 100) {
			t.Errorf("%s: a spine of %d pages has words: %v", paper, options.Pages, lettered)
		}
	}
}

func TestAThickBookIsNoted(t *testing.T) {
	for _, test := range []struct {
		paper string
		cream bool
		most  int
	}{{"6x9", false, 828}, {"a4", false, 780}, {"letter", false, 590}, {"6x9", true, 776}, {"a4", true, 730}, {"8.5x8.5", true, 550}} {
		b := &Book{Puzzles: []Puzzle{{}}, options: Options{Count: 500, PerPage: 1, Cream: test.cream}, needs: func() *print.Needs { return &print.Needs{} }}
		b.paper, _ = paperNamed(test.paper)
		for pages, want := range map[int]string{test.most: "[]", test.most + 1: fmt.Sprint("at most ", test.most)} {
			if b.answerPages = pages - 501; !strings.Contains(fmt.Sprint(b.Notes()), want) {
				t.Errorf("%+v, %d pages: %v", test, b.Pages(), b.Notes())
			}
		}
	}
}

func TestAWorksheetHasItsWordsAndNoMarkOutsideTheMaze(t *testing.T) {
	m := carved(t, maze.Spec{Shape: maze.Circle, Width: 6})
	for _, title := range []string{"", "Friday", strings.Repeat("Wide words ", 10)} {
		page, err := Sheet{Paper: "letter", Title: title}.Page(0, m, nil)
		if err != nil || page.Width != 612 {
			t.Fatal(page.Width, err)
		}
		s := &survey{}
		page.Draw(s)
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
