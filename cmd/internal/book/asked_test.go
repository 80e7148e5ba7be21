package book

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/mask"
)

func outline(t testing.TB, name string) *maze.Mask {
	drawn, err := mask.Outline(name, mask.Options{Width: 120})
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func word(t testing.TB, text string) *lettering.Word {
	w, err := lettering.NewWord(text, nil, false)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// A mazeKind is something to ask for, and how to see that a maze has it.
type mazeKind struct {
	name string
	ask  func(testing.TB, *Options)
	has  func(maze.Spec) bool
	// large marks one that small cards, or the youngest readers, may refuse.
	large bool
}

var mazeKinds = []mazeKind{
	{"plain", func(testing.TB, *Options) {}, func(maze.Spec) bool { return true }, false},
	{"hex", func(_ testing.TB, o *Options) { o.Base.Shape = maze.Hex }, func(s maze.Spec) bool { return s.Shape == maze.Hex }, false},
	{"triangle", func(_ testing.TB, o *Options) { o.Base.Shape = maze.Triangle }, func(s maze.Spec) bool { return s.Shape == maze.Triangle }, false},
	{"circle", func(_ testing.TB, o *Options) { o.Base.Shape = maze.Circle }, func(s maze.Spec) bool { return s.Shape == maze.Circle }, false},
	{"heart", func(t testing.TB, o *Options) { o.Base.Mask = outline(t, "heart") }, func(s maze.Spec) bool { return s.Mask != nil }, false},
	{"name", func(t testing.TB, o *Options) { o.Word = word(t, "Wilhelmina") }, func(s maze.Spec) bool { return s.Mask != nil }, true},
	{"keys", func(_ testing.TB, o *Options) { o.Base.Keys = 2 }, func(s maze.Spec) bool { return s.Keys == 2 }, false},
	{"weave", func(_ testing.TB, o *Options) { o.Base.Weave = 0.6 }, func(s maze.Spec) bool { return s.Weave > 0 }, false},
	{"floors", func(_ testing.TB, o *Options) { o.Base.Floors = 2 }, func(s maze.Spec) bool { return s.Floors == 2 }, true},
	{"rooms", func(_ testing.TB, o *Options) { o.Base.Rooms = 3 }, func(s maze.Spec) bool { return s.Rooms == 3 }, true},
	{"cave", func(_ testing.TB, o *Options) { o.Base.Cave = true }, func(s maze.Spec) bool { return s.Cave }, true},
	{"reveal", func(t testing.TB, o *Options) { o.Base.Reveal = outline(t, "heart") }, func(s maze.Spec) bool { return s.Reveal != nil }, true},
}

// follow makes the first change that a refusal proposes.
func follow(o Options, refusal error) (Options, bool) {
	proposal := regexp.MustCompile(`Options\.(\w+) = "?([\w.-]+)`).FindStringSubmatch(refusal.Error())
	switch {
	case proposal == nil:
		return o, false
	case proposal[1] == "PerPage":
		o.PerPage, _ = strconv.Atoi(proposal[2])
	case proposal[1] == "Count":
		o.Count, _ = strconv.Atoi(proposal[2])
	case proposal[1] == "Paper":
		o.Paper, o.PerPage = proposal[2], 1
	case proposal[1] == "For":
		o.For = proposal[2]
	case proposal[1] == "Levels":
		o.Levels, _ = choose.ParseLevels(proposal[2])
	}
	return o, true
}

// checkBook holds a book to what was asked, and its pages to the rules of layout.
func checkBook(t *testing.T, b *Book, kind mazeKind) {
	t.Helper()
	for i, puzzle := range b.Puzzles {
		spec, _ := puzzle.Maze.Spec()
		if !kind.has(spec) || i > 0 && puzzle.Effort <= b.Puzzles[i-1].Effort || !b.audience.CanSolve(puzzle.Level) && b.options.Word == nil {
			t.Errorf("puzzle %d is %s, of level %d and effort %v", i+1, puzzle.Code, puzzle.Level, puzzle.Effort)
		}
		k := b.cardOf(puzzle)
		drawn := k.annotate(puzzle.Maze, len(k.codeLines(puzzle.Maze)))
		if drawn.Scale < 0.97*print.LeastPitch(drawn.Features) {
			t.Errorf("%s has corridors of %.1f points", puzzle.Code, drawn.Scale)
		}
		// What is left for the maze lies between its callouts.
		left := k.area(len(k.codeLines(puzzle.Maze)))
		height := left.Height()
		for end, callout := range drawn.callouts {
			if told := b.story(i); told != nil && callout.picture != told.pictures[end] {
				t.Errorf("%s lacks a picture", puzzle.Code)
			}
			if callout.arrow != nil && callout.picture != nil && !aimsAt(callout.arrow, callout.frame) {
				t.Errorf("%s: an arrow misses its picture", puzzle.Code)
			}
			reach := drawn.inked()
			for _, part := range callout.parts() {
				reach = reach.Union(part)
			}
			height -= reach.Height() - drawn.inked().Height()
		}
		if drawn.inked().Width() < 0.85*left.Width() && drawn.inked().Height() < 0.85*height {
			t.Errorf("%s spans %.0f%% of the width and %.0f%% of the height", puzzle.Code, 100*drawn.inked().Width()/left.Width(), 100*drawn.inked().Height()/height)
		}
	}
	checkPage(t, b, b.Puzzles[0].Page)
}

// aimsAt follows the line through an arrow's tail and tip, both ways.
func aimsAt(arrow print.Path, frame print.Box) bool {
	tip, tail := arrow[3].To, print.Pt((arrow[0].To.X+arrow[6].To.X)/2, (arrow[0].To.Y+arrow[6].To.Y)/2)
	middle := frame.Inset(0.15*frame.Width(), 0.15*frame.Height(), 0.15*frame.Height())
	for step := -10.0; step < 10; step += 0.05 {
		if print.BoxAround(print.Pt(tail.X+step*(tip.X-tail.X), tail.Y+step*(tip.Y-tail.Y)), 0.01, 0.01).Overlaps(middle) {
			return true
		}
	}
	return false
}

// everyStride is 1 for a release, where every case runs.
var everyStride = 7

func TestEveryAudiencePaperAndKindIsGivenOrToldWhatFits(t *testing.T) {
	t.Parallel()
	n := 0
	for _, readers := range append(choose.Audiences(), "") {
		for _, paper := range Papers() {
			for _, perPage := range []int{1, 2, 4, 6} {
				for _, kind := range mazeKinds {
					if n++; n%everyStride != 0 {
						continue
					}
					o := Options{For: readers, Paper: paper, PerPage: perPage, Count: 4, Base: maze.Spec{Seed: uint64(n)}}
					t.Run(fmt.Sprint(readers, "/", paper, "/", perPage, "/", kind.name), func(t *testing.T) {
						t.Parallel()
						kind.ask(t, &o)
						b, err := New(t.Context(), o)
						for tries := 0; err != nil; tries++ {
							if perPage == 1 && kind.name != "reveal" {
								t.Fatal(err)
							}
							next, proposed := follow(o, err)
							if korean := i18n.Message(err, i18n.Korean); !proposed || !kind.large || tries > 1 || strings.Contains(korean, "%!") {
								t.Fatalf("%v\n%s", err, korean)
							}
							o = next
							b, err = New(t.Context(), o)
						}
						checkBook(t, b, kind)
					})
				}
			}
		}
	}
}

func TestARefusalProposesWhatWorks(t *testing.T) {
	t.Parallel()
	heart := outline(t, "heart")
	for want, o := range map[string]Options{
		"too hard for ages 3 to 5":  {For: "preschool", Count: 5, Base: maze.Spec{Reveal: heart}},
		"need more cells than":      {For: "kids", Count: 5, Levels: levels(1, 4), Base: maze.Spec{Mask: outline(t, "star")}},
		"level 9 is too fine":       {For: "kids", Count: 5, Levels: levels(2, 9), PerPage: 4},
		"too few different efforts": {Count: 400, Levels: levels(1, 1)},
		"size 40x40 is too fine":    {Count: 2, PerPage: 6, Base: maze.Spec{Width: 40, Height: 40}},
		"maze 2 is too fine":        {Paper: "a5", Puzzles: []*maze.Maze{carved(t, maze.Spec{Width: 5, Height: 5}), carved(t, maze.Spec{Width: 55, Height: 55})}},
	} {
		_, err := New(t.Context(), o)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
		next, _ := follow(o, err)
		made(t, next)
	}
}

// pieces counts those of a maze's mask, by filling it.
func pieces(m *maze.Maze) (count int) {
	spec, _ := m.Spec()
	seen := map[[2]int]bool{}
	var fill func(x, y int) bool
	fill = func(x, y int) bool {
		if seen[[2]int{x, y}] || !spec.Mask.On(x, y) {
			return false
		}
		seen[[2]int{x, y}] = true
		for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			fill(x+step[0], y+step[1])
		}
		return true
	}
	for i := range spec.Width * spec.Height {
		if fill(i%spec.Width, i/spec.Width) {
			count++
		}
	}
	return count
}

func TestEveryMazeIsTheNameOrItsNextLetter(t *testing.T) {
	t.Parallel()
	// Each has the pieces of its letters.
	for name, letters := range map[string][]int{"OLIVIA": {1, 1, 1, 1, 1, 1}, "Maximilian": {1, 1, 1, 2, 1, 2, 1, 2, 1, 1}, "Zoë": {1, 1, 3}} {
		whole := 0
		for _, count := range letters {
			whole += count
		}
		for _, readers := range append(choose.Audiences(), "") {
			for _, count := range []int{2, 20} {
				b, wholes := made(t, Options{For: readers, Count: count, Word: word(t, name)}), 0
				for i, puzzle := range b.Puzzles {
					want := whole
					if puzzle.Letter == 0 {
						wholes++
					} else if want = letters[i%len(letters)]; puzzle.Letter != 1+i%len(letters) || wholes > 0 {
						t.Errorf("%s for %q: puzzle %d is letter %d", name, readers, i+1, puzzle.Letter)
					}
					if got := pieces(puzzle.Maze); got != want {
						t.Errorf("%s for %q: puzzle %d is in %d pieces, want %d", name, readers, i+1, got, want)
					}
				}
				if readers != "preschool" && (2*wholes < count || (count-wholes)%len(letters) != 0) {
					t.Errorf("%s for %q: %d of %d are the whole name", name, readers, wholes, count)
				}
			}
		}
	}
}

func TestANameThatOnlyJustFitsStillFillsABook(t *testing.T) {
	t.Parallel()
	for _, paper := range []string{"letter", "8x10"} {
		b := made(t, Options{For: "kids", Paper: paper, PerPage: 2, Count: 20, Word: word(t, "Charlotte")})
		checkBook(t, b, mazeKind{has: func(s maze.Spec) bool { return s.Mask != nil }})
	}
}

func TestRulesAreExplainedWhereTheyFirstApply(t *testing.T) {
	t.Parallel()
	for want, o := range map[string]Options{
		"Doors are locked": {For: "kids", Base: maze.Spec{Keys: 2}},
		"stairs":           {For: "kids", PerPage: 2, Base: maze.Spec{Floors: 2}},
		"bridges":          {For: "adults"},
		"hidden picture":   {For: "kids", Base: maze.Spec{Reveal: outline(t, "heart")}},
	} {
		o.Count = 15
		b := made(t, o)
		first := slices.IndexFunc(b.Puzzles, func(p Puzzle) bool { return want != "bridges" || boardOf(p.Maze).Features()&grid.WithCrossings != 0 })
		for _, puzzle := range b.Puzzles {
			if text := checkPage(t, b, puzzle.Page); strings.Contains(text, want) != (puzzle.Page == b.Puzzles[first].Page) {
				t.Errorf("page %d reads %q", puzzle.Page, text)
			}
			// Walls of a key's colour would hide it.
			f := figure.New(boardOf(puzzle.Maze))
			if ink := b.look(puzzle.Number-1, f.Board).ink; o.Base.Keys > 0 && max(ink.R, ink.G, ink.B)-min(ink.R, ink.G, ink.B) > 20 {
				t.Errorf("page %d has keys on walls of %v", puzzle.Page, ink)
			}
		}
	}
}
