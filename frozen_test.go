package maze_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
)

// The files in testdata/frozen are what people have stored. Rows and files may
// be added, and never changed: if one of these tests fails, the code is wrong.

func frozenRows(t *testing.T, name string) (rows [][]string) {
	text, err := os.ReadFile(filepath.Join("testdata", "frozen", name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows[1:]
}

func parse(t *testing.T, code string) maze.Spec {
	spec, err := maze.ParseCode(code)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

// stepsFingerprint matters because a link can name a step.
func stepsFingerprint(t *testing.T, spec maze.Spec) string {
	steps, err := maze.Steps(spec)
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.New()
	for step := range steps {
		sum.Write([]byte{byte(step.Kind), byte(step.Cell), byte(step.Cell >> 8), byte(step.Other), byte(step.Other >> 8)})
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

func TestFrozenCodes(t *testing.T) {
	covered := map[string]bool{}
	for _, row := range frozenRows(t, "codes.tsv") {
		spec := parse(t, row[0])
		m := generate(t, spec)
		if got := fmt.Sprint([]any{m.Code(), fingerprint(m), stepsFingerprint(t, spec), m.Stats().Effort}); got != fmt.Sprint(row) {
			t.Errorf("got %s, want %s", got, row)
		}
		covered[fmt.Sprint(spec.Algorithm, spec.Shape)] = true
	}
	for _, shape := range maze.Shapes() {
		for _, algorithm := range (maze.Spec{Shape: shape}).Algorithms() {
			if !covered[fmt.Sprint(algorithm, shape)] {
				t.Errorf("codes.tsv needs a row for %s on %s", algorithm, shape)
			}
		}
	}
}

func TestFrozenJSONFiles(t *testing.T) {
	for _, row := range frozenRows(t, "files.tsv") {
		stored, err := os.ReadFile(filepath.Join("testdata", "frozen", "json", row[0]))
		if err != nil {
			t.Fatal(err)
		}
		m, report, err := format.Read(bytes.NewReader(stored), format.ReadOptions{})
		if err != nil || len(report.Notices) > 0 {
			t.Fatalf("%s: %v, notices %v", row[0], err, report.Notices)
		}
		if got := fmt.Sprint([]any{row[0], fingerprint(m), m.Stats().Cells, len(m.Goals()), "code=" + m.Code()}); got != fmt.Sprint(row) {
			t.Errorf("got %s, want %s", got, row)
		}
		var before, after map[string]any
		saved, err := m.MarshalJSON()
		if err := errors.Join(err, json.Unmarshal(stored, &before), json.Unmarshal(saved, &after)); err != nil {
			t.Fatal(err)
		}
		delete(before, "solution") // it is written on request
		for field, value := range before {
			if !reflect.DeepEqual(after[field], value) {
				t.Errorf("%s: %s is saved again as %v", row[0], field, after[field])
			}
		}
	}
}

// A book's seed and the maze of the day rest on the search for a level.
func TestFrozenLevels(t *testing.T) {
	for _, row := range frozenRows(t, "levels.tsv") {
		level, _ := strconv.Atoi(row[0])
		spec, err := maze.FindLevel(t.Context(), maze.Spec{Shape: maze.Shape(row[1]), Seed: maze.ParseSeed(row[2])}, level, maze.LevelOptions{})
		if err != nil || spec.Code() != row[3] {
			t.Errorf("%v: got %s, %v", row, spec.Code(), err)
		}
	}
}

// search runs FindLevel with the base and the options that a query spells out.
func search(t *testing.T, query string) string {
	given, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	scan := func(name, layout string, into ...any) {
		if _, err := fmt.Sscanf(given.Get(name), layout, into...); given.Has(name) && err != nil {
			t.Fatal(query, err)
		}
	}
	base := maze.Spec{
		Algorithm: maze.Algorithm(given.Get("algo")), Shape: maze.Shape(given.Get("shape")), Seed: maze.ParseSeed(given.Get("seed")),
		Ends: maze.Ends(given.Get("ends")), Islands: maze.Islands(given.Get("islands")), Root: maze.Root(given.Get("root")), Cave: given.Has("cave"),
		Corridors: maze.Corridors(given.Get("corridors")),
	}
	level, options := 0, maze.LevelOptions{KeepSeed: given.Has("keepseed"), Within: given.Has("within")}
	scan("level", "%d", &level)
	scan("size", "%dx%d", &base.Width, &base.Height)
	scan("braid", "%g", &base.Braid)
	scan("route", "%g", &base.Route)
	scan("rooms", "%d", &base.Rooms)
	scan("trim", "%g", &base.Trim)
	scan("keys", "%d", &base.Keys)
	scan("weave", "%g", &base.Weave)
	scan("floors", "%d", &base.Floors)
	scan("room", "%dx%d", &options.Across, &options.Down)
	for name, end := range map[string]**maze.Point{"start": &base.Start, "goal": &base.Goal} {
		if given.Has(name) {
			*end = &maze.Point{}
			scan(name, "%d,%d", &(*end).X, &(*end).Y)
		}
	}
	if given.Has("mask") {
		if base.Mask, err = mask.Outline(given.Get("mask"), mask.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	switch spec, err := maze.FindLevel(t.Context(), base, level, options); {
	case errors.Is(err, maze.ErrOutOfReach):
		return "out-of-reach"
	case err != nil:
		return "refused"
	default:
		return spec.Code()
	}
}

// Between them, the rows take every branch that decides what a search finds.
func TestFrozenSearches(t *testing.T) {
	for _, row := range frozenRows(t, "searches.tsv") {
		if got := search(t, row[0]); got != row[1] {
			t.Errorf("%v: got %s", row, got)
		}
	}
}
