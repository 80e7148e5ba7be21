package maze_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/mask"
)

// checkSteps replays a recipe twice: by StepCarve alone, and with the drafts opened and closed.
func checkSteps(t *testing.T, spec maze.Spec, m *maze.Maze) (kinds map[maze.StepKind]int) {
	t.Helper()
	steps, err := maze.Steps(spec)
	if err != nil {
		t.Fatal(err)
	}
	carved, drafts, kinds := map[[2]int]bool{}, map[[2]int]bool{}, map[maze.StepKind]int{}
	for step := range steps {
		kinds[step.Kind]++
		wall, fine := [2]int{min(step.Cell, step.Other), max(step.Cell, step.Other)}, true
		switch step.Kind {
		case maze.StepCarve:
			fine, carved[wall] = !carved[wall] && !drafts[wall] && m.Linked(step.Cell, step.Other), true
		case maze.StepDraft:
			fine, drafts[wall] = !carved[wall] && !drafts[wall], true
		case maze.StepClose:
			fine = drafts[wall]
			delete(drafts, wall)
		}
		if !fine {
			t.Fatalf("%s: %v is out of turn", m.Code(), step)
		}
	}
	if len(carved) != m.Stats().Passages || len(drafts) != 0 {
		t.Fatalf("%s: %d carved and %d drafts left, for %d passages", m.Code(), len(carved), len(drafts), m.Stats().Passages)
	}
	for range steps {
		break
	}
	return kinds
}

func outline(t testing.TB, name string) *maze.Mask {
	m, err := mask.Outline(name, mask.Options{Width: 40})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestARouteHasItsShareOnEveryBoard(t *testing.T) {
	loops := 0
	for _, shape := range maze.Shapes() {
		for seed, algorithm := range (maze.Spec{Shape: shape}).Algorithms() {
			spec := maze.Spec{Algorithm: algorithm, Shape: shape, Width: 12, Height: 12, Seed: uint64(seed), Route: 0.4, Braid: float64(seed%3) / 2}
			if seed%2 == 0 && algorithm != maze.Sidewinder && algorithm != maze.GrowingTree {
				spec.Mask, spec.Ends = outline(t, "ring"), maze.Border
			}
			m := generate(t, spec)
			if stats := m.Stats(); 10*stats.SolutionLength < 4*stats.Cells || stats.Components != 1 || spec.Braid == 0 && !stats.Perfect {
				t.Errorf("%s: %+v", m.Code(), stats)
			}
			checkSteps(t, spec, m)
			loops += m.Stats().Loops
		}
	}
	if loops < 50 {
		t.Errorf("only %d loops were opened", loops)
	}
}

// deepDecoys counts the wrong turns that lead eight moves or more from the route.
func deepDecoys(m *maze.Maze) (count float64) {
	route := m.Solve()
	var depth func(from, cell int) int
	depth = func(from, cell int) (deepest int) {
		for next := range m.Links(cell) {
			if next != from {
				deepest = max(deepest, depth(cell, next))
			}
		}
		return deepest + 1
	}
	for _, cell := range route {
		for next := range m.Links(cell) {
			if !slices.Contains(route, next) && depth(cell, next) >= 8 {
				count++
			}
		}
	}
	return count
}

func TestALongRouteRoamsAndKeepsItsDecoys(t *testing.T) {
	const runs = 40
	var blocks, depth, depthBefore float64
	for seed := range uint64(runs) {
		spec := maze.Spec{Width: 24, Height: 33, Seed: seed}
		depthBefore += deepDecoys(generate(t, spec))
		spec.Route = 0.25
		m, entered := generate(t, spec), map[[2]int]bool{}
		for _, cell := range m.Solve() {
			entered[[2]int{m.Point(cell).X * 4 / 24, m.Point(cell).Y * 4 / 33}] = true
		}
		if length := len(m.Solve()); length < 198 || length > 237 || checkSteps(t, spec, m)[maze.StepReroute] == 0 {
			t.Errorf("%s has a route of %d", m.Code(), length)
		}
		blocks, depth = blocks+float64(len(entered))/16/runs, depth+deepDecoys(m)
	}
	t.Logf("%.2f of the blocks; %.1f deep decoys, from %.1f", blocks, depth/runs, depthBefore/runs)
	if blocks <= 0.8 || depth < depthBefore {
		t.Fail()
	}
}

func TestAShareOutOfReachNamesOneThatCanBeHad(t *testing.T) {
	for seed := range uint64(30) {
		spec := maze.Spec{Shape: maze.Shapes()[seed%4], Width: 8, Height: 8, Seed: seed, Route: 1}
		_, err := maze.Generate(spec)
		if err == nil {
			continue
		}
		spec.Route, _ = strconv.ParseFloat(regexp.MustCompile(`0\.\d+`).FindString(err.Error()), 64)
		if stats := generate(t, spec).Stats(); spec.Route < 0.4 || float64(stats.SolutionLength) < spec.Route*float64(stats.Cells) {
			t.Errorf("%v, and then %+v", err, stats)
		}
	}
}

func TestTheRouteDrawsAHiddenPictureThatDoesNotShowBefore(t *testing.T) {
	var cells, onRoute, deadEnds [2]float64 // outside the picture, and inside
	for seed, name := range mask.Outlines() {
		picture, algorithms := outline(t, name), maze.Spec{Shape: maze.Hex}.Algorithms()
		width, height := picture.Size()
		spec := maze.Spec{Algorithm: algorithms[seed%len(algorithms)], Width: 2*width + 4 + seed%2, Height: 2*height + 6 + seed%2, Seed: uint64(seed), Reveal: picture}
		m := generate(t, spec)
		within := func(cell int) int {
			if picture.On(m.Point(cell).X/2-1, m.Point(cell).Y/2-1) {
				return 1
			}
			return 0
		}
		for cell := range m.Len() {
			cells[within(cell)]++
		}
		for _, cell := range m.Solve() {
			onRoute[within(cell)]++
		}
		for _, cell := range m.DeadEnds() {
			deadEnds[within(cell)]++
		}
		if !m.Stats().Perfect || parse(t, m.Code()).Code() != m.Code() {
			t.Errorf("%s: %+v", name, m.Stats())
		}
		checkSteps(t, spec, m)
	}
	t.Logf("on the route: %.3f outside and %.3f inside; dead ends: %.3f and %.3f", onRoute[0]/cells[0], onRoute[1]/cells[1], deadEnds[0]/cells[0], deadEnds[1]/cells[1])
	if onRoute[0] > 0.08*cells[0] || onRoute[1] < 0.85*cells[1] || math.Abs(deadEnds[0]/cells[0]-deadEnds[1]/cells[1]) > 0.025 {
		t.Fail()
	}
}

func TestAnyPictureCanBeHidden(t *testing.T) {
	for seed := range uint64(300) {
		picture, err := maze.NewMask(4, 3, func(x, y int) bool { return (seed*2654435761+1)>>(4*y+x)&1 != 0 })
		if err != nil {
			continue
		}
		if m := generate(t, maze.Spec{Width: 16 + int(seed%5), Height: 16 + int(seed%3), Seed: seed, Reveal: picture}); !m.Stats().Perfect {
			t.Fatalf("%s: %+v", m.Code(), m.Stats())
		}
	}
	for want, spec := range map[string]maze.Spec{`Shape = "hex"`: {Shape: maze.Hex}, `Algorithm = "eller"`: {Algorithm: maze.Eller}, "Braid": {Braid: 1}} {
		spec.Width, spec.Height, spec.Reveal = 20, 20, outline(t, "star")
		if err := spec.Validate(); !strings.Contains(fmt.Sprint(err), "Spec.Reveal does not go with Spec."+want) {
			t.Error(err)
		}
	}
}

func BenchmarkRoute(b *testing.B) {
	for _, size := range []int{30, 200, 1000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for spec := (maze.Spec{Width: size, Height: size, Route: 0.25}); b.Loop(); spec.Seed++ {
				generate(b, spec)
			}
		})
	}
}
