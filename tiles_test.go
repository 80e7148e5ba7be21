package maze_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func asTiles(t testing.TB, m *maze.Maze) *maze.Maze {
	t.Helper()
	tiles, err := m.AsTiles()
	if err != nil {
		t.Fatal(err)
	}
	return tiles
}

// someLevel turns through the kinds of square maze that have tiles.
func someLevel(seed int) maze.Spec {
	spec := []maze.Spec{
		{Width: 7, Height: 6, Braid: 0.5}, straight(maze.Spec{Width: 18, Height: 13, Rooms: 5, Braid: 0.2}),
		{Width: 14, Height: 12, Rooms: 3, Trim: 0.5}, {Width: 18, Height: 16, Cave: true},
	}[seed%4]
	spec.Seed, spec.Keys, spec.Floors = uint64(seed), seed%3, seed%5%3+1
	return spec
}

func throughJSON(t *testing.T, m *maze.Maze) (read *maze.Maze) {
	t.Helper()
	text, err := json.Marshal(m)
	if err == nil {
		err = json.Unmarshal(text, &read)
	}
	whole := func(m *maze.Maze) []any {
		return []any{fingerprint(m), m.Rooms(), m.Doorways(), m.Keys(), m.Stairs(), m.Solve(), m.FieldOfView(m.Start(), 9)}
	}
	if err != nil || !reflect.DeepEqual(whole(m), whole(read)) {
		t.Fatalf("%s does not come back whole: %v", text, err)
	}
	return read
}

func TestAsTilesIsTheSameLevel(t *testing.T) {
	for seed := range 120 {
		m := generate(t, someLevel(seed))
		tiles := asTiles(t, m)
		checkLevel(t, tiles)
		throughJSON(t, tiles)
		width, height := m.Size()
		if w, h := tiles.Size(); w != 2*width+1 || h != 2*height+1 || tiles.Floors() != m.Floors() || tiles.Code() != "" {
			t.Fatalf("%s has %dx%d tiles", m.Code(), w, h)
		}
		for cell := range m.Len() {
			at, tile := m.Point(cell), m.TileOf(cell)
			if tiles.Point(tile) != (maze.Point{X: 2*at.X + 1, Y: 2*at.Y + 1 + m.Floor(cell)}) || m.CellOf(tile) != cell || tiles.Contains(tile) != m.Contains(cell) {
				t.Fatalf("%s: cell %d is tile %d", m.Code(), cell, tile)
			}
			for next := range m.Neighbours(cell) {
				if between := (tile + m.TileOf(next)) / 2; m.Floor(next) == m.Floor(cell) && (tiles.Contains(between) != m.Linked(cell, next) || m.CellOf(between) != min(cell, next)) {
					t.Fatalf("%s: the tile between %d and %d is wrong", m.Code(), cell, next)
				}
			}
		}
		for i, room := range m.Rooms() {
			if w, h := sidesOf(m, room); len(tiles.Rooms()[i]) != (2*w-1)*(2*h-1) || tiles.Rooms()[i][0] != m.TileOf(room[0]) {
				t.Fatalf("%s: room %d has the tiles %v", m.Code(), i, tiles.Rooms()[i])
			}
		}
		// A move is two tiles, but a stair is one.
		route, stairs := m.Solve(), 0
		for i := range route[1:] {
			if m.Floor(route[i]) != m.Floor(route[i+1]) {
				stairs++
			}
		}
		if got := len(tiles.Solve()) - 1; got > 2*(len(route)-1)-stairs || got < 2*(len(route)-1)-3*stairs || len(tiles.Doorways()) != len(m.Doorways()) || len(tiles.Stairs()) != len(m.Stairs()) {
			t.Fatalf("%s: %d moves in tiles for %d", m.Code(), got, len(route)-1)
		}
		if m.TileOf(-1) != -1 || m.TileOf(m.Len()) != -1 || m.CellOf(-1) != -1 || m.CellOf(tiles.Len()) != -1 || tiles.TileOf(5) != 5 || tiles.CellOf(5) != 5 {
			t.Fatalf("%s converts what is off the board", m.Code())
		}
	}
}

func TestKeyAtAndStairFromAgreeWithTheLists(t *testing.T) {
	for seed := range 30 {
		cells := generate(t, someLevel(seed))
		woven := generate(t, maze.Spec{Width: 7, Height: 7, Weave: 1, Floors: 3, Keys: 1, Seed: uint64(seed)})
		for _, m := range []*maze.Maze{cells, asTiles(t, cells), woven, new(maze.Maze)} {
			keys, stairs := map[int]int{}, map[int]int{} // each is one more than the answer
			for i, key := range m.Keys() {
				keys[key.Cell] = i + 1
			}
			for _, stair := range m.Stairs() {
				stairs[stair[0]], stairs[stair[1]] = stair[1]+1, stair[0]+1
			}
			for cell := -1; cell <= m.Len(); cell++ {
				if m.KeyAt(cell) != keys[cell]-1 || m.StairFrom(cell) != stairs[cell]-1 {
					t.Fatalf("seed %d: cell %d has the key %d, and a stair to %d", seed, cell, m.KeyAt(cell), m.StairFrom(cell))
				}
			}
		}
	}
}

func TestAsTilesIsWhatATileFileReadsAs(t *testing.T) {
	for seed := range 60 {
		spec := someLevel(seed)
		m := generate(t, spec)
		var fromCells, fromTiles strings.Builder
		for _, f := range []format.Format{format.TMJ, format.Tiles} {
			fromCells.Reset()
			fromTiles.Reset()
			if format.Write(&fromCells, m, f, format.WriteOptions{}) != nil || format.Write(&fromTiles, asTiles(t, m), f, format.WriteOptions{}) != nil || fromCells.String() != fromTiles.String() {
				t.Fatalf("%s as %s:\n%s\n%s", m.Code(), f, &fromCells, &fromTiles)
			}
		}
		if m.Floors() == 1 {
			read, _, err := format.Read(strings.NewReader(fromCells.String()), format.ReadOptions{})
			if tiles := asTiles(t, m); err != nil || fingerprint(read) != fingerprint(tiles) || !slices.Equal(read.Keys(), tiles.Keys()) {
				t.Fatalf("%s is read as another level: %v", m.Code(), err)
			}
		}
	}
}

func TestRockIsDugAndWallsAreBuiltAndBothAreSaved(t *testing.T) {
	tiles := asTiles(t, generate(t, straight(maze.Spec{Width: 20, Height: 14, Rooms: 4, Floors: 2, Keys: 1, Seed: 1})))
	e, at := tiles.Edit(), tiles.Point(tiles.Start())
	for x := at.X; x > 0; x-- {
		if err := e.Open(tiles.Cell(x, at.Y), tiles.Cell(x-1, at.Y)); err != nil {
			t.Fatal(err)
		}
	}
	stair := tiles.Stairs()[0][0]
	if err := e.Close(tiles.Start(), tiles.Start()+1); err != nil || e.Close(stair+1, stair) == nil {
		t.Fatalf("a wall in a room gives %v, or one was built on a stair", err)
	}
	dug := throughJSON(t, e.Maze())
	if edge := dug.Cell(0, at.Y); len(dug.Path(dug.Start(), edge)) != at.X+1 || tiles.Contains(edge) || dug.Contains(dug.Start()+1) {
		t.Errorf("the tunnel is %v", dug.Path(dug.Start(), edge))
	}
}

func TestDiggingNeverWidensADoorNorLeadsThroughIt(t *testing.T) {
	for seed := range 60 {
		m := asTiles(t, generate(t, straight(maze.Spec{Width: 16, Height: 11, Rooms: 4, Keys: 1, Seed: uint64(seed)})))
		key, e, random := m.Keys()[0], m.Edit(), rand.New(rand.NewPCG(uint64(seed), 0))
		door := m.Point(key.Door[1])
		for range seed % 12 {
			x, y := door.X+random.IntN(3)-1, door.Y+random.IntN(3)-1
			if err := e.Open(m.Cell(x, y), m.Cell(x, y+1)); err != nil {
				t.Fatal(err)
			}
		}
		dug := throughJSON(t, e.Maze())
		locked := dug.Locked()
		for tile := range dug.Len() {
			if locked.Contains(tile) != (dug.Contains(tile) && tile != key.Door[1]) {
				t.Fatalf("seed %d: the door is %v, but locking changes %v", seed, door, m.Point(tile))
			}
		}
		for beside := range dug.Links(key.Door[1]) {
			if way := locked.Path(dug.Start(), beside); way != nil && !slices.Contains(way, key.Cell) && dug.Check(append(way, key.Door[1])).Verdict != maze.VerdictLocked {
				t.Fatalf("seed %d: the door %v is entered from %v with no key", seed, door, m.Point(beside))
			}
		}
	}
}

func TestADoorsSpanIsChecked(t *testing.T) {
	const room = `{"version":2,"tiles":true,"width":3,"height":3,"cells":[3,7,6,11,15,14,9,13,12],"keys":[{"cell":0,"door":[3,4]%s}]}`
	for span, walls := range map[string][]int{
		"": {1, 4, 7}, `,"span":[4,4]`: {4}, `,"span":[4,7]`: {4, 7},
		`,"span":[3,5]`: nil, `,"span":[7,1]`: nil, `,"span":[1,1]`: nil, `,"span":[-2,4]`: nil, `,"span":[4,10]`: nil, `,"span":[4]`: nil,
	} {
		var m *maze.Maze
		if err := json.Unmarshal(fmt.Appendf(nil, room, span), &m); (err != nil) != (walls == nil) {
			t.Fatalf("%s: %v", span, err)
		}
		for tile := 0; walls != nil && tile < m.Len(); tile++ {
			if m.Locked().Contains(tile) == slices.Contains(walls, tile) {
				t.Errorf("%s: tile %d is wrong when locked", span, tile)
			}
		}
	}
}

func TestAsTilesRefusesWhatTilesCannotShow(t *testing.T) {
	keyed := generate(t, maze.Spec{Width: 6, Height: 6, Keys: 1})
	e := keyed.Edit()
	if err := e.Close(keyed.Keys()[0].Door[0], keyed.Keys()[0].Door[1]); err != nil {
		t.Fatal(err)
	}
	for want, m := range map[string]*maze.Maze{
		"no square tiles": generate(t, maze.Spec{Shape: maze.Hex, Width: 4, Height: 4}), "crossing": generate(t, maze.Spec{Width: 8, Height: 8, Weave: 1}),
		"too large": generate(t, maze.Spec{Width: 20_000, Height: 1}), "walled up": e.Maze(), "no maze": nil,
	} {
		if tiles, err := m.AsTiles(); tiles != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func gapBetween(m *maze.Maze, a, b int) float64 {
	ax, ay := m.Centre(a)
	bx, by := m.Centre(b)
	return math.Hypot(ax-bx, ay-by)
}

func TestAmongThinWallsTheFieldOfViewIsWhatIsVisible(t *testing.T) {
	for seed := range 48 {
		spec := maze.Spec{Shape: maze.Shapes()[seed%4], Width: 9, Height: 9, Seed: uint64(seed), Braid: 1}
		switch seed / 4 % 3 {
		case 1:
			spec.Width, spec.Height, spec.Braid, spec.Cave = 12, 12, 0, true
		case 2:
			if spec.Shape == maze.Square {
				spec.Weave, spec.Floors = 1, 2
			}
		}
		m, radius := generate(t, spec), []float64{0, 1, 3.3, 6.1, math.Inf(1)}[seed%5]
		for from := seed % 7; from < m.Len(); from += 7 {
			var want []int
			for to := range m.Len() {
				if m.Floor(to) == m.Floor(from) && gapBetween(m, from, to) <= radius+0.002 && m.Visible(from, to) {
					want = append(want, to)
				}
			}
			if got := m.FieldOfView(from, radius); !slices.Equal(slices.Sorted(slices.Values(got)), want) || got != nil && got[0] != from {
				t.Fatalf("%s: %d sees %v within %v, want %v", m.Code(), from, got, radius, want)
			}
		}
	}
}

// clearOfDiamonds is the definition that symmetric shadowcasting computes. It returns the least and the most that it
// allows, which differ where the line between two tiles' centres only touches the diamond of a wall.
func clearOfDiamonds(m *maze.Maze, a, b int) (surely, possibly bool) {
	from, to := m.Point(a), m.Point(b)
	dx, dy := to.X-from.X, to.Y-from.Y
	surely, possibly = true, true
	steps := max(dx, -dx, dy, -dy)
	for i := 1; i < steps; i++ {
		x, y := float64(from.X)+float64(dx*i)/float64(steps), float64(from.Y)+float64(dy*i)/float64(steps)
		low, high := m.Contains(m.Cell(int(math.Ceil(x-0.5)), int(math.Ceil(y-0.5)))), m.Contains(m.Cell(int(math.Floor(x+0.5)), int(math.Floor(y+0.5))))
		surely, possibly = surely && low && high, possibly && (low || high)
	}
	return surely, possibly
}

func TestOnTilesTheFieldOfViewIsSymmetricAndHasItsWalls(t *testing.T) {
	for seed := range 12 {
		m, radius := asTiles(t, generate(t, someLevel(seed))), []float64{4, 7.5, 12}[seed%3]
		e := m.Edit()
		for tile := seed; tile < m.Len(); tile += 11 {
			_ = e.Close(tile+1, tile) // a pillar, wherever one may stand
		}
		m = e.Maze()
		views := make([][]int, m.Len())
		for tile := range views {
			views[tile] = slices.Sorted(slices.Values(m.FieldOfView(tile, radius)))
		}
		sees := func(a, b int) bool { _, found := slices.BinarySearch(views[a], b); return found }
		for a, view := range views {
			if len(slices.Compact(slices.Clone(view))) != len(view) || sees(a, a) != m.Contains(a) {
				t.Fatalf("seed %d: %d sees %v", seed, a, view)
			}
			for b := 0; b < m.Len() && view != nil; b++ {
				if m.Floor(a) != m.Floor(b) || gapBetween(m, a, b) > radius {
					if sees(a, b) {
						t.Fatalf("seed %d: %d sees %d, which is out of reach", seed, a, b)
					}
					continue
				}
				if surely, possibly := clearOfDiamonds(m, a, b); surely && !sees(a, b) || m.Contains(b) && (sees(a, b) != sees(b, a) || sees(a, b) && !possibly) {
					t.Fatalf("seed %d: %v sees %v: %v, and back: %v", seed, m.Point(a), m.Point(b), sees(a, b), sees(b, a))
				}
			}
		}
	}
}

func TestALockedDoorBlocksTheFieldOfView(t *testing.T) {
	for seed := range 40 {
		cells := generate(t, straight(maze.Spec{Width: 20, Height: 14, Rooms: 5, Keys: 1, Seed: uint64(seed)}))
		for _, m := range []*maze.Maze{cells, asTiles(t, cells)} {
			door := m.Keys()[0].Door
			beyond := 2*door[1] - door[0]
			locked, unlocked := m.Locked().FieldOfView(door[0], 9), m.Locked(0).FieldOfView(door[0], 9)
			if slices.Contains(locked, beyond) || slices.Contains(locked, door[1]) != (m != cells) || !slices.Contains(unlocked, beyond) {
				t.Fatalf("%s: at the door %v one sees %v, and with its key %v", cells.Code(), door, locked, unlocked)
			}
		}
	}
}

func TestScatterSpreadsCellsThatCanBeReached(t *testing.T) {
	for seed := range 40 {
		m := generate(t, someLevel(seed))
		if seed%2 == 0 {
			m = asTiles(t, m)
		}
		if seed%5 == 0 {
			m = m.Locked()
		}
		nearest := m.Distances()
		reachable := len(slices.DeleteFunc(slices.Clone(nearest), func(moves int32) bool { return moves <= 0 }))
		all, some := m.Scatter(m.Len(), uint64(seed)), m.Scatter(min(8, reachable), uint64(seed))
		if len(all) != reachable || len(slices.Compact(slices.Sorted(slices.Values(all)))) != reachable || !slices.Equal(some, all[:min(8, reachable)]) || m.Scatter(0, 1) != nil || m.Scatter(-1, 1) != nil {
			t.Fatalf("seed %d: %d places of %d, and %v first", seed, len(all), reachable, some)
		}
		marked := m.Goals()
		for _, key := range m.Keys() {
			marked = append(marked, key.Cell, key.Door[1])
		}
		for _, stair := range m.Stairs() {
			marked = append(marked, stair[:]...)
		}
		for _, cell := range marked {
			nearest[cell] = 0
		}
		for _, cell := range some {
			if farthest := slices.Max(nearest); farthest > 0 && (nearest[cell] < 1 || nearest[cell] < farthest*3/4) {
				t.Fatalf("seed %d: %d is %d moves from the others, where one is %d", seed, cell, nearest[cell], farthest)
			}
			for other, moves := range m.DistancesFrom(cell) {
				nearest[other] = min(nearest[other], moves)
			}
		}
		if reachable > 100 && slices.Equal(some, m.Scatter(8, 1000)) {
			t.Errorf("seed %d: another seed gives the same places", seed)
		}
	}
}
