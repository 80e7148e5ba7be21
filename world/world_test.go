package world_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/world"
)

var places = [][2]int64{
	{0, 0}, {-200, -200}, {-1 << 31, 1<<31 - 100}, {1<<32 - 50, -1<<32 - 50}, {1e15, -1e15}, {-1 << 52, 1 << 52},
	{math.MinInt64 + 1, math.MaxInt64 - 400},
}

var moves = map[maze.Sides][2]int{maze.Right: {1, 0}, maze.Down: {0, 1}, maze.Left: {-1, 0}, maze.Up: {0, -1}}

func create(t testing.TB, spec world.Spec) *world.World {
	w, err := world.New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func cut(t testing.TB, w *world.World, x, y int64, width, height int) *world.Window {
	window, err := w.Window(x, y, width, height)
	if err != nil {
		t.Fatal(err)
	}
	return window
}

// pieces numbers the connected parts of a window by its own search, and counts its loops.
func pieces(t *testing.T, window *world.Window) (piece []int, loops int) {
	width, height := window.Size()
	piece = make([]int, width*height)
	count, passageEnds := 0, 0
	for first := range piece {
		if piece[first] != 0 {
			continue
		}
		count++
		piece[first] = count
		for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
			column, row := queue[0]%width, queue[0]/width
			for side, move := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				x, y := column+move[0], row+move[1]
				if window.Sides(column, row)>>side&1 == 0 || x < 0 || y < 0 || x == width || y == height {
					continue
				}
				if window.Sides(x, y)>>(side^2)&1 == 0 {
					t.Fatalf("the passage from %d,%d to %d,%d leads one way", column, row, x, y)
				}
				passageEnds++
				if piece[y*width+x] == 0 {
					piece[y*width+x] = count
					queue = append(queue, y*width+x)
				}
			}
		}
	}
	return piece, passageEnds/2 - len(piece) + count
}

func TestWindowsHoldNoLoopAndNoPocket(t *testing.T) {
	for seed, at := range places {
		window := cut(t, create(t, world.Spec{Seed: uint64(seed)}), at[0], at[1], 300, 260)
		piece, loops := pieces(t, window)
		leaves := map[int]bool{}
		for _, exit := range window.Exits() {
			leaves[piece[exit.Cell]] = true
		}
		if loops != 0 || len(leaves) != slices.Max(piece) {
			t.Errorf("at %v: %d loops, and %d of %d pieces have a way out", at, loops, len(leaves), slices.Max(piece))
		}
	}
}

// A group of n×n chunks is centred on chunk 0,0 or a multiple of n from it. Its ragged rim is 9 cells either way.
func TestWholeGroupsOfChunksAreConnected(t *testing.T) {
	for seed, group := range [][3]int64{{1, 5, -8}, {3, 0, 0}, {3, -7, 1e13}, {9, 0, 0}, {9, -1, -1}, {9, 1 << 44, -1 << 44}, {27, -1e12, 3}} {
		n := group[0]
		side := int(32*n + 18)
		corner := func(index int64) int64 { return 32*(index*n-n/2) - 9 }
		piece, loops := pieces(t, cut(t, create(t, world.Spec{Seed: uint64(seed)}), corner(group[1]), corner(group[2]), side, side))
		for cell := range piece {
			if x, y := cell%side, cell/side; min(x, y) >= 18 && max(x, y) < side-18 && piece[cell] != piece[18*side+18] || loops != 0 {
				t.Fatalf("group %v: %d loops, or %d,%d is cut off", group, loops, x, y)
			}
		}
	}
}

func TestWindowsAndCellsAgreeInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, spec := range []world.Spec{{Seed: 3}, {Seed: 3, Braid: 0.4}} {
		for _, at := range places {
			whole, walked := cut(t, create(t, spec), at[0], at[1], 150, 150), create(t, spec)
			for range 12 {
				left, top, width, height := random.IntN(100), random.IntN(100), 1+random.IntN(50), 1+random.IntN(20)
				part := cut(t, create(t, spec), at[0]+int64(left), at[1]+int64(top), width, height)
				for cell := range width * height {
					x, y := left+cell%width, top+cell/width
					want := whole.Sides(x, y)
					if a, b := part.Sides(x-left, y-top), walked.Sides(at[0]+int64(x), at[1]+int64(y)); a != want || b != want {
						t.Fatalf("%v at %v + %d,%d: sides %d, %d and %d", spec, at, x, y, want, a, b)
					}
				}
			}
		}
	}
}

func TestLinksLeadThereAndBack(t *testing.T) {
	w := create(t, world.Spec{Seed: 4, Braid: 0.3})
	for x := int64(-50); x < 50; x++ {
		var there, back int
		for nextX, nextY := range w.Links(x, -1e15) {
			there++
			for backX, backY := range w.Links(nextX, nextY) {
				if backX == x && backY == -1e15 {
					back++
				}
			}
		}
		if there != back || there != bits.OnesCount(uint(w.Sides(x, -1e15))) {
			t.Errorf("cell %d has %d links, and %d lead back", x, there, back)
		}
	}
}

// leastOpen returns the least share of open walls along a row or a column.
func leastOpen(window *world.Window) float64 {
	side, _ := window.Size()
	least := side
	for line := range side {
		across, down := 0, 0
		for i := range side {
			across += int(window.Sides(line, i) & maze.Right)
			down += int(window.Sides(i, line) & maze.Down / maze.Down)
		}
		least = min(least, across, down)
	}
	return float64(least) / float64(side)
}

func TestNoSeamShows(t *testing.T) {
	for seed, at := range places {
		if least := leastOpen(cut(t, create(t, world.Spec{Seed: uint64(seed)}), at[0], at[1], 400, 400)); least < 0.3 {
			t.Errorf("at %v a line is only %.2f open", at, least)
		}
	}
}

func TestBraidOpensItsShareOfDeadEndsAndKeepsTheTree(t *testing.T) {
	const side = 200
	tree := cut(t, create(t, world.Spec{Seed: 5}), -70, 1e15, side, side)
	// An opening can also end another dead end.
	for braid, left := range map[float64][2]float64{0.1: {0.85, 0.9}, 0.5: {0.38, 0.5}, 1: {0, 0}} {
		looped := cut(t, create(t, world.Spec{Seed: 5, Braid: braid}), -70, 1e15, side, side)
		before, after := 0.0, 0.0
		for cell := range side * side {
			was, is := tree.Sides(cell%side, cell/side), looped.Sides(cell%side, cell/side)
			if is&was != was {
				t.Fatalf("braid %v closed a passage of cell %d", braid, cell)
			}
			if bits.OnesCount(uint(was)) == 1 {
				before++
			}
			if bits.OnesCount(uint(is)) == 1 {
				after++
			}
		}
		piece, loops := pieces(t, looped)
		if after/before < left[0] || after/before > left[1] || loops == 0 {
			t.Errorf("braid %v leaves %.3f of the dead ends, with %d loops", braid, after/before, loops)
		}
		// Loops cross the chunks' borders, so the middle is joined without leaving the window.
		if piece[50*side+50] != piece[150*side+150] || piece[50*side+150] != piece[150*side+50] {
			t.Errorf("braid %v leaves the window's middle in pieces", braid)
		}
	}
}

func TestAWindowAsAMazeIsClosedAndHasARoute(t *testing.T) {
	w := create(t, world.Spec{Seed: 9})
	for _, size := range [][2]int{{1, 1}, {1, 9}, {9, 1}, {2, 2}, {16, 10}, {90, 70}} {
		window := cut(t, w, -31, 17, size[0], size[1])
		m, leaving := window.Maze(), map[int]maze.Sides{}
		for _, exit := range window.Exits() {
			at, move := m.Point(exit.Cell), moves[exit.Side]
			if leaving[exit.Cell] |= exit.Side; m.Cell(at.X+move[0], at.Y+move[1]) != -1 {
				t.Errorf("%v: %v stays inside", size, exit)
			}
		}
		piece, _ := pieces(t, window)
		sizes := make([]int, len(piece)+1)
		for cell := range m.Len() {
			sizes[piece[cell]]++
			if at := m.Point(cell); m.Sides(cell)^leaving[cell] != window.Sides(at.X, at.Y) {
				t.Fatalf("%v: cell %d has the sides %d", size, cell, m.Sides(cell))
			}
		}
		if sizes[piece[m.Start()]] != slices.Max(sizes) || len(m.Solve())-1 != int(slices.Max(m.Distances())) {
			t.Errorf("%v: the ends are not far apart in the largest piece", size)
		}
		saved, err := m.MarshalJSON()
		if err != nil || new(maze.Maze).UnmarshalJSON(saved) != nil {
			t.Errorf("%v: it cannot be saved and read: %v", size, err)
		}
	}
}

func TestWindowsWithOpenBordersFitTogetherAsTiles(t *testing.T) {
	w := create(t, world.Spec{Seed: 2, Braid: 0.2})
	tiles := func(x int64, width int, open bool) []string {
		var text strings.Builder
		if err := format.Write(&text, cut(t, w, x, -4, width, 12).Maze(), format.CSV, format.WriteOptions{OpenBorder: open}); err != nil {
			t.Fatal(err)
		}
		return strings.Fields(strings.ReplaceAll(text.String(), ",", ""))
	}
	whole, left, right, closed := tiles(-10, 20, true), tiles(-10, 10, true), tiles(0, 10, true), tiles(0, 10, false)
	for y, row := range whole {
		if row[:21] != left[y] || row[20:] != right[y] || closed[y][0] != '1' {
			t.Errorf("row %d: %s is not %s and %s, or %s is open", y, row, left[y], right[y], closed[y])
		}
	}
}

func TestWalkersShareAWorldInBoundedMemory(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	w, before := new(world.World), heap()
	var walkers sync.WaitGroup
	for walker := range int64(3) {
		walkers.Go(func() {
			for x := range int64(1500) {
				if w.Sides(32*x+16, walker*20) == 0 {
					t.Errorf("cell %d is sealed", x)
				}
			}
		})
	}
	walkers.Wait()
	if grown := heap() - before; grown > 2e6 {
		t.Errorf("it holds %d bytes", grown)
	}
	w.Sides(0, 0)
	if allocations := testing.AllocsPerRun(10, func() { w.Sides(0, 0) }); allocations != 0 {
		t.Errorf("a known cell takes %v allocations", allocations)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	refusal := func(_ any, err error) string { return fmt.Sprint(err) }
	w := new(world.World)
	for _, row := range [][2]string{
		{refusal(world.New(world.Spec{Braid: math.NaN()})), "braid NaN"},
		{refusal(world.New(world.Spec{Braid: 1.5})), "from 0 to 1"},
		{refusal(w.Window(0, 0, 0, 5)), "0x5"},
		{refusal(w.Window(0, 0, 30000, 30000)), "30000x30000"},
		{refusal(w.Window(math.MaxInt64-3, 0, 5, 5)), "keep it within"},
		{refusal(w.Window(0, math.MinInt64, 5, 5)), "keep it within"},
		{refusal(world.ParseCode("m1-wilson-10x14-7-6738")), "not a world code"},
		{refusal(world.ParseCode("")), "not a world code"},
		{refusal(world.ParseCode("w1-7")), "damaged"},
		{refusal(world.ParseCode("w1-8" + strings.TrimPrefix(world.Spec{Seed: 7}.Code(), "w1-7"))), "damaged"},
		{refusal(world.ParseCode("w2-7")), "newer version"},
		{refusal(world.ParseCode(world.Spec{Braid: 2}.Code())), "newer version"},
		{refusal(maze.ParseCode(w.Code())), "maze world"},
	} {
		if !strings.Contains(row[0], row[1]) {
			t.Errorf("got %q, want %q in it", row[0], row[1])
		}
	}
}

func TestCodesReadBack(t *testing.T) {
	for _, spec := range []world.Spec{{}, {Seed: math.MaxUint64, Braid: 1}, {Seed: 7, Braid: 1.0 / 3}, {Braid: 1e-12}} {
		if got, err := world.ParseCode(" " + strings.ToUpper(spec.Code()) + "\r\n"); got != spec || err != nil {
			t.Errorf("%s: got %v, %v", spec.Code(), got, err)
		}
	}
}

func BenchmarkWindow(b *testing.B) {
	for _, row := range []struct {
		name  string
		at    int64
		side  int
		braid float64
	}{{"origin", 0, 400, 0}, {"1e15", 1e15, 400, 0}, {"loops", 0, 400, 0.3}, {"64x64", 0, 64, 0}, {"2000x2000", 0, 2000, 0}} {
		b.Run(row.name, func(b *testing.B) {
			// A new world each time has nothing in its cache.
			for seed := uint64(0); b.Loop(); seed++ {
				cut(b, create(b, world.Spec{Seed: seed, Braid: row.braid}), row.at, -row.at, row.side, row.side)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*row.side*row.side), "ns/cell")
		})
	}
}

// BenchmarkWalk keeps a hand on the wall, and so finds new chunks for ever.
func BenchmarkWalk(b *testing.B) {
	w, side := create(b, world.Spec{Seed: 1}), 0
	for x, y := int64(1e15), int64(0); b.Loop(); {
		open := w.Sides(x, y)
		for side = (side + 1) % 4; open>>side&1 == 0; {
			side = (side + 3) % 4
		}
		x, y = x+[]int64{1, 0, -1, 0}[side], y+[]int64{0, 1, 0, -1}[side]
	}
}
