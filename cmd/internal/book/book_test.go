package book

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
)

func made(t testing.TB, options Options) *Book {
	t.Helper()
	b, err := New(t.Context(), options)
	if err != nil {
		t.Fatalf("%v: %+v", err, options)
	}
	return b
}

func levels(first, last int) choose.Levels { return choose.Levels{First: first, Last: last} }

func printed(t testing.TB, b *Book, font *fonts.Font) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := b.PDF(t.Context(), &file, font); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func opened(t testing.TB, code string) *maze.Maze {
	t.Helper()
	spec, err := maze.ParseCode(code)
	if err != nil {
		t.Fatal(err)
	}
	return carved(t, spec)
}

func carved(t testing.TB, spec maze.Spec) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func masked(t testing.TB, side int, on func(x, y int) bool) *maze.Mask {
	mask, err := maze.NewMask(side, side, on)
	if err != nil {
		t.Fatal(err)
	}
	return mask
}

func diamond(t testing.TB) *maze.Mask {
	return masked(t, 201, func(x, y int) bool { return max(x-100, 100-x)+max(y-100, 100-y) <= 120 })
}

func TestManifestListsMazesOfRisingEffort(t *testing.T) {
	b := made(t, Options{Count: 21, Levels: levels(1, 7), PerPage: 2, Shapes: maze.Shapes()})
	var manifest bytes.Buffer
	if err := b.Manifest(&manifest); err != nil {
		t.Fatal(err)
	}
	shapes, last, number := map[maze.Shape]int{}, 0.0, 0
	for line := range bytes.Lines(manifest.Bytes()) {
		var entry map[string]any
		if err := json.Unmarshal(line, &entry); err != nil {
			t.Fatal(err)
		}
		m := opened(t, entry["code"].(string))
		effort := m.Stats().Effort
		want := map[string]float64{"number": float64(number + 1), "page": float64(2 + number/2), "level": float64(1 + number/3), "effort": effort}
		for key, value := range want {
			if entry[key] != value {
				t.Errorf("%s: %s should be %v", line, key, value)
			}
		}
		if effort <= last || maze.LevelOf(effort) != 1+number/3 || !slices.Equal((*grid.Sealed)(m).Board().Open, (*grid.Sealed)(b.Puzzles[number].Maze).Board().Open) {
			t.Errorf("%s: out of order after %v, or not the maze that is printed", line, last)
		}
		shapes[m.Shape()]++
		last, number = effort, number+1
	}
	if number != 21 || len(shapes) != 4 {
		t.Errorf("%d puzzles in shapes %v", number, shapes)
	}
}

func TestLevelsAreSharedOut(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		options     Options
		first, last int
	}{
		{Options{Count: 1, Levels: levels(3, 6)}, 3, 3},
		{Options{Count: 2, Levels: levels(3, 6)}, 3, 6},
		{Options{Count: 7}, 2, 8},
		{Options{Count: 4, Paper: "6x9", Shapes: maze.Shapes(), Levels: levels(8, 8)}, 8, 8},
		{Options{Count: 4, Paper: "letter", Shapes: maze.Shapes(), Levels: levels(10, 10)}, 10, 10},
		// A4 is narrower than Letter, which a circle feels most.
		{Options{Count: 1, Paper: "a4", Base: maze.Spec{Shape: maze.Circle}, Levels: levels(10, 10)}, 10, 10},
		// 19 by 12 corridors fit, so the default levels stop early.
		{Options{Count: 4, Paper: "6x9", PerPage: 6}, 2, 5},
		{Options{Count: 3, Base: maze.Spec{Width: 13, Height: 13}}, 4, 4},
		// Level 1 has fewer than 150 efforts, so level 2 makes up the rest.
		{Options{Count: 300, Levels: levels(1, 2)}, 1, 2},
	} {
		puzzles := made(t, test.options).Puzzles
		if first, last := puzzles[0].Level, puzzles[len(puzzles)-1].Level; first != test.first || last != test.last || len(puzzles) != test.options.Count {
			t.Errorf("%+v: %d puzzles of levels %d to %d, want %d to %d", test.options, len(puzzles), first, last, test.first, test.last)
		}
	}
}

func TestTheSeedDecidesTheBytes(t *testing.T) {
	book := func(seed uint64) []byte {
		return printed(t, made(t, Options{Count: 4, Levels: levels(1, 4), Shapes: maze.Shapes(), Base: maze.Spec{Seed: seed}}), nil)
	}
	if !bytes.Equal(book(1), book(1)) || bytes.Equal(book(1), book(2)) {
		t.Error("the same seed must give the same bytes, and another seed others")
	}
}

func TestNewRefuses(t *testing.T) {
	t.Parallel()
	for want, options := range map[string]Options{
		"0 puzzles is not allowed":         {},
		"give 1 to 1000":                   {Count: MaxCount + 1},
		"choose 1, 2, 4 or 6":              {Count: 1, PerPage: 3},
		"unknown paper":                    {Count: 1, Paper: "b5"},
		"rising range":                     {Count: 1, Levels: levels(5, 4)},
		"unknown shape":                    {Count: 1, Shapes: []maze.Shape{maze.Square, "star"}},
		`go with Spec.Algorithm = "eller"`: {Count: 1, Shapes: maze.Shapes(), Base: maze.Spec{Algorithm: maze.Eller}},
		"can have 120 characters":          {Count: 1, Title: strings.Repeat("a", print.MaxTitle+1)},
		"U+001B":                           {Count: 1, Title: "a\x1b[2J"},
		"U+FFFD":                           {Count: 1, Subtitle: "\xff"},
		"U+05D0":                           {Count: 1, Title: "א"},
		"on 6x9 paper at 6 a page: stop":   {Count: 1, Paper: "6x9", PerPage: 6, Levels: levels(5, 7)},
		"size 9000x9000 is too fine":       {Count: 1, Base: maze.Spec{Width: 9000, Height: 9000}},
		"size 40x40 is too fine":           {Count: 1, Base: maze.Spec{Shape: maze.Circle, Width: 40}},
		"size 3x3 does not reach level 5: choose Options.Levels = 1,": {Count: 1, Levels: levels(5, 5), Base: maze.Spec{Width: 3, Height: 3}},
		"ask for fewer": {Count: 5, Base: maze.Spec{Width: 2, Height: 2}},
	} {
		_, err := New(t.Context(), options)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(i18n.Message(err, i18n.Korean), "%!") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMissingCharacterIsAnErrorBeforeAnyByte(t *testing.T) {
	for want, options := range map[string]Options{"난이도": {Lang: i18n.Korean}, `"별"`: {Title: "Zoë 별 Я"}} {
		options.Count, options.Levels = 1, levels(1, 1)
		b := made(t, options)
		for _, font := range []*fonts.Font{nil, fonts.Bold()} {
			var file bytes.Buffer
			if err := b.PDF(t.Context(), &file, font); err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
				t.Errorf("got %v and %d bytes, want %s named", err, file.Len(), want)
			}
		}
	}
}

func TestPreviewIsXMLAndNeedsNoFont(t *testing.T) {
	const title = `<b>미로 & "Co"`
	b := made(t, Options{Count: 2, Levels: levels(1, 2), Lang: i18n.Korean, Title: title})
	for page, want := range map[int]string{1: title, 2: b.Puzzles[0].Code, 3: "난이도 2", 4: "정답"} {
		var file bytes.Buffer
		if err := b.SVG(&file, page); err != nil {
			t.Fatal(err)
		}
		var svg struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal(file.Bytes(), &svg); err != nil || !strings.Contains(strings.Join(svg.Texts, " "), want) {
			t.Errorf("page %d has %q (%v), want %q", page, svg.Texts, err, want)
		}
	}
	if b.Pages() != 4 || b.SVG(io.Discard, 0) == nil || b.SVG(io.Discard, 5) == nil {
		t.Errorf("%d pages, want pages 1 to 4 alone", b.Pages())
	}
}

func TestWorkReportsProgressAndStops(t *testing.T) {
	options := Options{Count: 6, Levels: levels(1, 2)}
	b := made(t, options)
	for name, work := range map[string]func(context.Context) error{
		"New": func(ctx context.Context) error { _, err := New(ctx, options); return err },
		"PDF": func(ctx context.Context) error { return b.PDF(ctx, io.Discard, nil) },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		last := 0
		err := work(progress.With(ctx, func(done, _ int) {
			last = done
			if done == 3 {
				cancel()
			}
		}))
		cancel()
		if !errors.Is(err, context.Canceled) || last != 3 {
			t.Errorf("%s: got %v at step %d", name, err, last)
		}
	}
}

func BenchmarkBook(b *testing.B) {
	for name, options := range map[string]Options{
		"square":      {Levels: levels(2, 8)},
		"mix":         {Levels: levels(1, 10), Shapes: maze.Shapes()},
		"mix/hardest": {Levels: levels(10, 10), Shapes: maze.Shapes()},
		"braid":       {Levels: levels(2, 8), Base: maze.Spec{Braid: 0.5}},
	} {
		options.Count = 200
		b.Run(fmt.Sprintf("%s/levels=%d-%d", name, options.Levels.First, options.Levels.Last), func(b *testing.B) {
			for b.Loop() {
				printed(b, made(b, options), nil)
			}
		})
	}
}

func TestADecomposedTitleIsPutTogether(t *testing.T) {
	// As macOS gives it, this title is over the limit until it is composed.
	title := strings.Repeat("\u1106\u1175\u1105\u1169\u110e\u1162\u11a8", print.MaxTitle/3)
	if got, err := print.Tidy(title, print.MaxTitle); err != nil || got != strings.Repeat("미로책", print.MaxTitle/3) {
		t.Errorf("got %q, %v", got, err)
	}
}
