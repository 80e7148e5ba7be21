package maze_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
)

// roomsOf numbers each cell's room from 1, and counts the loops that lie inside rooms.
func roomsOf(m *maze.Maze) (roomOf map[int]int, innerLoops int) {
	roomOf = map[int]int{}
	for i, room := range m.Rooms() {
		for _, cell := range room {
			roomOf[cell] = i + 1
		}
		width, height := sidesOf(m, room)
		innerLoops += (width - 1) * (height - 1)
	}
	return roomOf, innerLoops
}

func sidesOf(m *maze.Maze, room []int) (width, height int) {
	first, last := m.Point(room[0]), m.Point(room[len(room)-1])
	return last.X - first.X + 1, last.Y - first.Y + 1
}

func straight(spec maze.Spec) maze.Spec {
	spec.Corridors = maze.StraightCorridors
	return spec
}

var endRules = []maze.Ends{maze.Corners, maze.Farthest, maze.Border, maze.Centre, maze.RandomEnds}

func TestEveryMixOfRoomsFloorsKeysAndEndsCanBeWon(t *testing.T) {
	for seed := range 1400 {
		spec := varied(seed, maze.Spec{Width: 17 + seed%4, Height: 14, Rooms: 3 + seed%5, Keys: seed % 11 % 3, Floors: seed % 13 % 4, Ends: endRules[seed/5%5], Trim: float64(seed % 19 % 2)})
		if seed%3 > 0 {
			spec = straight(spec)
		}
		switch seed % 17 {
		case 0:
			spec.Width, spec.Height, spec.Mask = 30, 30, outline(t, "heart")
		case 1, 2:
			spec.RoomSize = maze.Range{Min: 2 + seed%2, Max: 4}
		case 3:
			spec.Start = &maze.Point{X: seed % 17, Y: 0}
		}
		m := generate(t, spec)
		checkLevel(t, m)
		roomOf, innerLoops := roomsOf(m)
		if len(m.Rooms()) != spec.Rooms*m.Floors() || len(m.Stairs()) != m.Floors()-1 || len(m.Keys()) != spec.Keys || spec.Braid == 0 && m.Stats().Loops != innerLoops {
			t.Fatalf("%s: %d rooms, %d stairs, %d keys and %d loops", m.Code(), len(m.Rooms()), len(m.Stairs()), len(m.Keys()), m.Stats().Loops-innerLoops)
		}
		for _, stair := range m.Stairs() {
			if roomOf[stair[0]] == 0 || roomOf[stair[1]] == 0 || slices.Contains(stair[:], m.Start()) || slices.Contains(stair[:], m.Goals()[0]) {
				t.Fatalf("%s: the stair %v lies in no room, or under an end", m.Code(), stair)
			}
		}
		for _, room := range m.Rooms() {
			if width, height := sidesOf(m, room); spec.RoomSize.Max > 0 && (min(width, height) < spec.RoomSize.Min || max(width, height) > spec.RoomSize.Max) {
				t.Fatalf("%s has a room of %dx%d", m.Code(), width, height)
			}
		}
		for i, end := range []int{m.Start(), m.Goals()[0]} {
			at := m.Point(end)
			onBorder := at.X == 0 || at.X == spec.Width-1 || at.Y%spec.Height == 0 || at.Y%spec.Height == spec.Height-1
			switch {
			case m.Floor(end) != i*(m.Floors()-1):
			case i == 0 && spec.Start != nil && at == *spec.Start, spec.Ends != maze.Border && roomOf[end] > 0:
				continue
			case spec.Ends == maze.Border && roomOf[end] == 0 && (onBorder || spec.Mask != nil):
				continue
			}
			t.Fatalf("%s has an end at %v", m.Code(), at)
		}
		for _, key := range m.Keys() {
			if spec.Corridors == maze.StraightCorridors && (roomOf[key.Cell] == 0 || (roomOf[key.Door[0]] == 0) == (roomOf[key.Door[1]] == 0)) {
				t.Fatalf("%s: %v lies in no room, or its door in no doorway", m.Code(), key)
			}
		}
		if seed%23 == 0 {
			checkStored(t, spec, m, 1+min(spec.Keys+m.Floors()-1, 1))
		}
	}
}

func TestStraightCorridorsHaveFewTurnsAndKeepClearOfRooms(t *testing.T) {
	var cells, turns, hugging, keys, inSideRooms int
	for seed := range 200 {
		m := generate(t, straight(maze.Spec{Width: 32, Height: 22, Rooms: 10, Keys: 3, Braid: 0.15, Seed: uint64(seed)}))
		roomOf, _ := roomsOf(m)
		for cell := range m.Len() {
			if !m.Contains(cell) || roomOf[cell] > 0 {
				continue
			}
			if cells++; slices.Contains([]maze.Sides{3, 6, 12, 9}, m.Sides(cell)) {
				turns++
			}
			for next := range m.Neighbours(cell) {
				if roomOf[next] > 0 && !m.Linked(cell, next) {
					hugging++
				}
			}
		}
		direct := m.Path(m.Start(), m.Goals()[0])
		for _, key := range m.Keys() {
			if keys++; !slices.ContainsFunc(direct, func(cell int) bool { return roomOf[cell] == roomOf[key.Cell] }) {
				inSideRooms++
			}
		}
		if len(m.DeadEnds()) > 0 {
			t.Errorf("%s has dead ends", m.Code())
		}
	}
	if turns > cells/15 || hugging > cells/500 || inSideRooms < keys*95/100 {
		t.Errorf("of %d cells of corridor %d turn and %d hug a room; %d of %d keys lie in side rooms", cells, turns, hugging, inSideRooms, keys)
	}
}

func TestALittleBraidGivesAFewLargeLoops(t *testing.T) {
	for seed := range 100 {
		spec := straight(maze.Spec{Width: 36, Height: 24, Rooms: 12, Seed: uint64(seed)})
		tree := generate(t, spec)
		spec.Braid = 0.15
		m := generate(t, spec)
		_, innerLoops := roomsOf(m)
		if loops := m.Stats().Loops - innerLoops; loops != 2 || !reflect.DeepEqual(m.Rooms(), tree.Rooms()) {
			t.Fatalf("%s has %d loops", m.Code(), loops)
		}
		for _, doorway := range m.Doorways() {
			e := m.Edit()
			if err := e.Close(doorway[0], doorway[1]); err != nil {
				t.Fatal(err)
			}
			if round := e.Maze().Path(doorway[0], doorway[1]); round != nil && len(round) < 20 {
				t.Errorf("%s has a loop of %d cells", m.Code(), len(round))
			}
		}
	}
}

func TestTheAlgorithmChoosesWhichRoomsAreJoined(t *testing.T) {
	// The rooms with one doorway are the dead ends of the tree of rooms.
	leaves := map[maze.Algorithm]int{}
	for seed := range 30 {
		var rooms [][]int
		for _, algorithm := range []maze.Algorithm{maze.DFS, maze.Prim} {
			m := generate(t, straight(maze.Spec{Algorithm: algorithm, Width: 48, Height: 48, Rooms: 40, Seed: uint64(seed)}))
			roomOf, _ := roomsOf(m)
			doorways := map[int]int{}
			for _, doorway := range m.Doorways() {
				doorways[roomOf[doorway[0]]]++
			}
			for _, count := range doorways {
				if count == 1 {
					leaves[algorithm]++
				}
			}
			if rooms != nil && !reflect.DeepEqual(rooms, m.Rooms()) {
				t.Errorf("%s has other rooms", m.Code())
			}
			rooms = m.Rooms()
		}
	}
	if leaves[maze.DFS] >= leaves[maze.Prim]*3/4 {
		t.Errorf("depth-first should give fewer side rooms: %v", leaves)
	}
}

func TestACaveTakesKeysOnEveryShapeAndFloors(t *testing.T) {
	for seed := range 300 {
		spec := varied(seed, maze.Spec{Shape: maze.Shapes()[seed%4], Width: 24, Height: 24, Cave: true, Keys: 1 + seed%3, Ends: endRules[seed/4%5]})
		if spec.Braid = 0; spec.Shape == maze.Square {
			spec.Floors = seed / 4 % 4
		} else if spec.Shape == maze.Circle {
			spec.Width, spec.Height = 14, 14
		}
		m := generate(t, spec)
		checkLevel(t, m)
		if len(m.Keys()) != spec.Keys || len(m.Stairs()) != m.Floors()-1 || m.Floor(m.Start()) != 0 || m.Floor(m.Goals()[0]) != m.Floors()-1 {
			t.Fatalf("%s: keys %v, stairs %v", m.Code(), m.Keys(), m.Stairs())
		}
		if seed%23 == 0 {
			checkStored(t, spec, m, 2)
		}
	}
}

func TestTrimLeavesStairs(t *testing.T) {
	for seed := range 100 {
		spec := varied(seed, maze.Spec{Width: 8, Height: 8, Floors: 3, Trim: 1})
		m := generate(t, spec)
		checkLevel(t, m)
		checkStored(t, spec, m, 2)
	}
}

func TestRoomOptionsThatCannotWorkAreRefused(t *testing.T) {
	for want, spec := range map[string]maze.Spec{
		"Spec.Corridors needs Spec.Rooms":   {Corridors: maze.StraightCorridors},
		"Spec.RoomSize needs Spec.Rooms":    {RoomSize: maze.Range{Min: 3, Max: 4}},
		"does not go with Spec.Cave":        {Cave: true, Corridors: maze.StraightCorridors},
		"no room with sides of 30 cells":    {Rooms: 2, RoomSize: maze.Range{Min: 30, Max: 40}},
		"room size 5-3 is not allowed":      {Rooms: 2, RoomSize: maze.Range{Min: 5, Max: 3}},
		"room size 0-3 is not allowed":      {Rooms: 2, RoomSize: maze.Range{Max: 3}},
		"where 4 fit: choose a larger size": {Rooms: 5, RoomSize: maze.Range{Min: 7, Max: 8}},
	} {
		spec.Width, spec.Height = 20, 20
		if _, err := maze.Generate(spec); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkStraightDungeon(b *testing.B) {
	for _, size := range []int{200, 400, 800} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for spec := straight(maze.Spec{Width: size, Height: size, Rooms: size * size / 200, Keys: 3}); b.Loop(); spec.Seed++ {
				generate(b, spec)
			}
		})
	}
}
