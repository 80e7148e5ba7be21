package mazejson

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

type key struct {
	Cell *int  `json:"cell"`
	Door []int `json:"door"`
	Span []int `json:"span"`
}

type crossing struct {
	Cell int   `json:"cell"`
	Over []int `json:"over"`
}

func (d *document) misfit(name string, index int, en, ko string) {
	d.failf(d.values[name].from, "item %[2]d of %[1]q "+en, "%[1]q 항목의 %[2]d번째: "+ko, name, index+1)
}

// layers returns the shape with its floors, crossings and stairs.
func (d *document) layers(floor grid.Shape, floors int) grid.Shape {
	stack, err := grid.Stack(floor, floors)
	if err != nil || !floor.Traits().Square {
		d.failf(d.values["width"].from, "only a square maze of up to %d cells can have crossings and floors", "교차로와 층은 %d칸까지의 사각형 미로에만 있습니다", grid.MaxCells)
		return nil
	}
	l := stack.Furnished()
	width, _ := l.Size()
	var crossings []crossing
	d.optional("crossings", &crossings, `list of {"cell", "over"}`)
	for i, c := range crossings {
		bridge := slices.IndexFunc([]int{1, width}, func(step int) bool { return slices.Equal(c.Over, []int{c.Cell - step, c.Cell + step}) })
		if uint(c.Cell) >= uint(l.Len()) || bridge < 0 || !l.CanCross(c.Cell, nil) {
			d.misfit("crossings", i, "must lie between the two cells that it is over, and touch no edge and no other crossing",
				"교차로는 over의 두 칸 사이에 있어야 하고, 가장자리나 다른 교차로에 닿으면 안 됩니다")
			return l
		}
		l.AddCrossing(c.Cell, bridge)
	}
	var stairs [][]int
	d.optional("stairs", &stairs, "list of pairs of cells")
	for i, stair := range stairs {
		if len(stair) != 2 || stair[0] < 0 || stair[0] >= l.Len() || stair[1] != stair[0]+floor.Len() || !l.AddStair(stair[0]) {
			d.misfit("stairs", i, "must be a cell and the one above it, with no other stair or crossing", "계단은 한 칸과 그 바로 위층 칸이어야 하고, 다른 계단이나 교차로와 겹치면 안 됩니다")
		}
	}
	return l
}

func (d *document) dungeon(board *grid.Board) {
	missing := func(cell int) bool { return uint(cell) >= uint(board.Len()) || !board.On(cell) }
	var rooms [][]int
	var keys []key
	var cave bool
	d.optional("rooms", &rooms, "list of lists of cells")
	d.optional("keys", &keys, `list of {"cell", "door"}`)
	d.optional("cave", &cave, "boolean")
	// A tile of a room may since have been made a wall.
	unfit := func(cell int) bool { return board.CheckCell(cell) != nil }
	for i, room := range rooms {
		if len(room) == 0 || slices.ContainsFunc(room, unfit) {
			d.misfit("rooms", i, "must list cells of the maze", "미로에 있는 칸들이어야 합니다")
		}
	}
	for i, k := range keys {
		switch {
		case i == grid.MaxKeys:
			d.failf(d.values["keys"].from, "there are %d keys, and the most is %d", "열쇠가 %d개인데 최대 %d개입니다", len(keys), grid.MaxKeys)
		case k.Cell == nil || missing(*k.Cell) || len(k.Door) != 2 || slices.ContainsFunc(k.Door, missing) || uint(board.SideTo(k.Door[0], k.Door[1])) >= grid.Upstairs:
			d.misfit("keys", i, "needs a cell of the maze, and a door between two neighbours", "미로에 있는 칸과, 이웃한 두 칸 사이의 문이 있어야 합니다")
		default:
			key := board.SpanCorridor(grid.Key{Cell: *k.Cell, Door: [2]int(k.Door)})
			if copy(key.Span[:], k.Span); k.Span != nil && (len(k.Span) != 2 || !spansFloor(board, key)) {
				d.misfit("keys", i, "may have a span only among tiles, as the first and the last of a straight run of floor across its door: mend it, or delete it",
					"span은 타일 단위에서만 쓰며, 문을 곧게 가로지르는 바닥의 첫 타일과 끝 타일이어야 합니다. 고치거나 지우세요")
			}
			board.Keys = append(board.Keys, key)
		}
	}
	if d.err == nil && len(rooms) > 0 {
		board.SetRooms(rooms)
	} else if d.err == nil && cave {
		board.SetCave()
	}
}

// spansFloor reports whether a key's span is floor tiles that are linked in a line through its door.
func spansFloor(board *grid.Board, key grid.Key) bool {
	if key.Span[0] < 0 || key.Span[1] >= board.Len() || !board.IsDoorTile(key, key.Door[1]) || !board.IsDoorTile(key, key.Span[0]) || !board.IsDoorTile(key, key.Span[1]) {
		return false
	}
	passages := board.DoorPassages(key)
	for i, passage := range passages[1:] {
		if !board.Linked(passages[i][1], passage[1]) {
			return false
		}
	}
	return true
}

// features writes what most mazes lack.
func (w writer) features(board *grid.Board) {
	pair := func(name string, cells [2]int) {
		w.write(",", w.space.value, `"`, name, `":`, w.space.value)
		w.numbers(cells[:])
	}
	begin := func(cell int) {
		w.write(`{"cell":`, w.space.value)
		w.number(cell)
	}
	if board.IsCave() {
		w.key("cave").write("true")
	}
	w.list("rooms", len(board.Rooms), func(i int) { w.numbers(board.Rooms[i]) })
	w.list("keys", len(board.Keys), func(i int) {
		begin(board.Keys[i].Cell)
		if pair("door", board.Keys[i].Door); board.Tiles {
			pair("span", board.Keys[i].Span)
		}
		w.write("}")
	})
	var crossings [][2]int
	for cell, bridge := range board.Crossings() {
		width, _ := board.Size()
		crossings = append(crossings, [2]int{cell, [...]int{grid.Right: 1, grid.Down: width}[bridge]})
	}
	w.list("crossings", len(crossings), func(i int) {
		cell, step := crossings[i][0], crossings[i][1]
		begin(cell)
		pair("over", [2]int{cell - step, cell + step})
		w.write("}")
	})
	stairs := board.Stairs()
	w.list("stairs", len(stairs), func(i int) { w.numbers(stairs[i][:]) })
}

// list writes a field with an item a line, unless there are none.
func (w writer) list(name string, count int, item func(i int)) {
	for i := range count {
		if i == 0 {
			w.key(name).write("[")
		} else {
			w.write(",")
		}
		w.write(w.space.row)
		if item(i); i == count-1 {
			w.write(w.space.field, "]")
		}
	}
}
