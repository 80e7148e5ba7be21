package codec

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// LockLetters are the keys and then their doors, in the order of keyTile and doorTile.
const LockLetters = "abcdefABCDEF"

// LockLettersIn returns those that mean keys and doors in a text. Some also mark
// ends, so it takes a key that stands once, with its door. If G is then there, all of them do.
// Beside both S and G none marks an end, so that a door whose key was deleted is not taken for a goal.
func LockLettersIn(count func(letter byte) int) (letters string) {
	for i := range grid.MaxKeys {
		if key, door := LockLetters[i], LockLetters[grid.MaxKeys+i]; count(key) == 1 && count(door) > 0 {
			letters += string([]byte{key, door})
		}
	}
	switch {
	case count('G') > 0 && letters != "":
		return LockLetters
	case count('G') > 0 && count('S') > 0:
		return endLikeKeys + strings.ToUpper(endLikeKeys)
	}
	return letters
}

// endLikeKeys are the keys whose capitals can also mark an end.
const endLikeKeys = "abe"

// A Lock is a key and its door as a file shows them, in tiles. With thin walls, cell x,y is tile 2x+1,2y+1.
type Lock struct {
	name string
	keys []image.Point
	// door holds all the door's pieces, which have so many tiles together.
	door      image.Rectangle
	doorTiles int
	// The places are those of the last key and of the first piece.
	keyPlace, doorPlace Position
}

// OneTile returns the rectangle of a tile.
func OneTile(at image.Point) image.Rectangle { return image.Rectangle{at, at.Add(image.Pt(1, 1))} }

// PassageTile returns the tile between two cells in the maze's tile map, or among tiles the second.
func PassageTile(board *grid.Board, passage [2]int) image.Rectangle {
	tile := image.Pt(board.XY(passage[1]))
	if !board.Tiles {
		tile = tile.Add(image.Pt(board.XY(passage[0]))).Add(image.Pt(1, 1))
	}
	return OneTile(tile)
}

// DoorTiles returns where a door stands in the maze's tile map.
func DoorTiles(board *grid.Board, key grid.Key) (door image.Rectangle) {
	for _, passage := range board.DoorPassages(key) {
		door = door.Union(PassageTile(board, passage))
	}
	return door
}

// Locks are in the order of their names.
type Locks []Lock

// Named returns a lock that lasts until the next call. All past the limit are one, which is enough to refuse them.
func (all *Locks) Named(name string) *Lock {
	i, found := slices.BinarySearchFunc(*all, name, func(l Lock, name string) int { return strings.Compare(l.name, name) })
	if !found && len(*all) <= grid.MaxKeys {
		*all = slices.Insert(*all, i, Lock{name: name})
	}
	return &(*all)[min(i, len(*all)-1)]
}

// AddKey keeps at most two, which are enough to refuse them.
func (l *Lock) AddKey(tile image.Point, at Position) {
	l.keys, l.keyPlace = append(l.keys[:min(len(l.keys), 1)], tile), at
}

// AddDoor adds a piece of the door.
func (l *Lock) AddDoor(tiles image.Rectangle, at Position) {
	l.door, l.doorTiles, l.doorPlace = l.door.Union(tiles), l.doorTiles+tiles.Dx()*tiles.Dy(), cmp.Or(l.doorPlace, at)
}

// AddLetter takes one of LockLetters. Locating it can take a scan of the file, so that is done only where a message may need it.
func (all *Locks) AddLetter(letter byte, tile image.Point, locate func() Position) {
	i := strings.IndexByte(LockLetters, letter)
	switch l := all.Named(string(LockLetters[i%grid.MaxKeys])); {
	case i < grid.MaxKeys && len(l.keys) < 2:
		l.AddKey(tile, locate())
	case i < grid.MaxKeys: // two are enough to refuse them
	case l.doorTiles == 0:
		l.AddDoor(OneTile(tile), locate())
	default:
		l.AddDoor(OneTile(tile), l.doorPlace)
	}
}

// LocksOf is the inverse of placeOn, for a maze that is counted in tiles.
func LocksOf(board *grid.Board, locate func(cell int) Position) (all Locks) {
	for i, key := range board.Keys {
		l := all.Named(LockLetters[i : i+1])
		l.AddKey(image.Pt(board.XY(key.Cell)), locate(key.Cell))
		l.AddDoor(DoorTiles(board, key), locate(key.Door[1]))
	}
	return all
}

// Moved returns the locks with each tile in its new place.
func (all Locks) Moved(to func(image.Point) image.Point) (moved Locks) {
	for _, l := range all {
		l.keys = slices.Clone(l.keys)
		for i, key := range l.keys {
			l.keys[i] = to(key)
		}
		if whole := l.doorTiles == l.door.Dx()*l.door.Dy(); whole && l.doorTiles > 0 {
			l.door = OneTile(to(l.door.Min)).Union(OneTile(to(l.door.Max.Sub(image.Pt(1, 1)))))
			l.doorTiles = l.door.Dx() * l.door.Dy()
		} else if !whole {
			l.doorTiles = -1
		}
		moved = append(moved, l)
	}
	return moved
}

// placeOn gives a board its keys. Each door begins on the side that is nearer to the start.
func (all Locks) placeOn(board *grid.Board) error {
	if len(all) == 0 {
		return nil
	} else if len(all) > grid.MaxKeys {
		return i18n.Errorf("there are too many keys: the most is %d", "열쇠가 너무 많습니다. 최대 %d개입니다", grid.MaxKeys)
	}
	distances := solve.Distances(board, board.Start)
	for _, l := range all {
		name := i18n.Quote(l.name)
		switch {
		case l.keys == nil && len(l.name) == 1 && strings.Contains(endLikeKeys, l.name):
			return l.doorPlace.Errorf("this door has no key: add the key %s, or delete the door. In text, a further goal is another G",
				"이 문에는 열쇠가 없습니다. 열쇠(%s)를 놓거나 문을 지우세요. 텍스트에서 도착을 더 두려면 G를 쓰세요", name)
		case l.keys == nil:
			return l.doorPlace.Errorf("this door has no key: add the key %s, or delete the door", "이 문에는 열쇠가 없습니다. 열쇠(%s)를 놓거나 문을 지우세요", name)
		case len(l.keys) > 1:
			return l.keyPlace.Errorf("this is a second key %s: delete one", "열쇠(%s)가 두 개입니다. 하나를 지우세요", name)
		case l.doorTiles == 0:
			return l.keyPlace.Errorf("the key %s has no door: add one, or delete the key", "열쇠(%s)에 맞는 문이 없습니다. 문을 놓거나 열쇠를 지우세요", name)
		case l.doorTiles != l.door.Dx()*l.door.Dy():
			return l.doorPlace.Errorf("the key %s has several doors: keep one, or give each a key of its own", "열쇠(%s)에 문이 여러 개 있습니다. 하나만 남기거나 문마다 열쇠를 따로 두세요", name)
		}
		key := grid.Key{Cell: cellAt(board, l.keys[0])}
		if key.Cell == grid.None {
			return l.keyPlace.Errorf("the key %s lies on no cell: move it onto the floor", "열쇠(%s)가 칸 위에 있지 않습니다. 바닥으로 옮기세요", name)
		}
		entries := doorEntries(board, l.door)
		if entries == nil {
			return l.doorPlace.Errorf("the door of the key %s must stand across a passage, from wall to wall: move it. With thin walls, it takes the place of a wall between two cells",
				"열쇠(%s)의 문은 벽에서 벽까지 통로를 가로막아야 합니다. 문을 옮기세요. 얇은 벽에서는 두 칸 사이의 벽 자리에 놓습니다", name)
		}
		// As a uint32, the -1 of a cell that is cut off is the farthest.
		key.Door = slices.MinFunc(entries, func(a, b [2]int) int { return cmp.Compare(uint32(distances[a[0]]), uint32(distances[b[0]])) })
		board.Keys = append(board.Keys, board.SpanCorridor(key))
	}
	return nil
}

// cellAt returns the cell of the maze that a tile stands for, or grid.None.
func cellAt(board *grid.Board, tile image.Point) int {
	if !board.Tiles {
		if tile.X%2 != 1 || tile.Y%2 != 1 {
			return grid.None
		}
		tile = tile.Div(2)
	}
	if cell := board.Cell(tile.X, tile.Y); cell != grid.None && board.On(cell) {
		return cell
	}
	return grid.None
}

// doorEntries returns a passage into a door from each of its two sides, or nil if it is not across a corridor.
func doorEntries(board *grid.Board, door image.Rectangle) [][2]int {
	floorIn := func(area image.Rectangle) (count int) {
		width, height := board.Size()
		area = area.Intersect(image.Rect(0, 0, width, height))
		for tile := range area.Dx() * area.Dy() {
			if cellAt(board, area.Min.Add(image.Pt(tile%area.Dx(), tile/area.Dx()))) != grid.None {
				count++
			}
		}
		return count
	}
	first, last := door.Min, door.Max.Sub(image.Pt(1, 1))
	for side, step := range [...]image.Point{grid.Right: {1, 0}, grid.Down: {0, 1}} {
		before, after := cellAt(board, first.Sub(step)), cellAt(board, last.Add(step))
		along, across := image.Rectangle{door.Min.Sub(step), door.Max.Add(step)}, image.Rectangle{door.Min.Sub(image.Pt(step.Y, step.X)), door.Max.Add(image.Pt(step.Y, step.X))}
		switch {
		case before == grid.None || after == grid.None:
		case !board.Tiles && first == last && board.Open[before]>>side&1 != 0:
			return [][2]int{{before, after}, {after, before}}
		case board.Tiles && floorIn(along) == along.Dx()*along.Dy() && floorIn(across) == floorIn(door):
			return [][2]int{{before, cellAt(board, first)}, {after, cellAt(board, last)}}
		}
	}
	return nil
}

// CheckDoors refuses a door that a reader would not find again: each must stand alone, across an open passage.
func CheckDoors(board *grid.Board) error {
	var doors []image.Rectangle
	for _, key := range board.Keys {
		door := DoorTiles(board, key)
		fits := board.Open[key.Door[0]]>>board.SideTo(key.Door[0], key.Door[1])&1 != 0 && !slices.ContainsFunc(doors, door.Overlaps)
		if board.Tiles {
			onDoor := func(cell int) bool { return image.Pt(board.XY(cell)).In(door) }
			fits = fits && doorEntries(board, door) != nil && !onDoor(board.Start) && !slices.ContainsFunc(board.Goals, onDoor) &&
				!slices.ContainsFunc(board.Keys, func(key grid.Key) bool { return onDoor(key.Cell) })
		}
		if doors = append(doors, door); !fits {
			x, y := board.XY(key.Door[1])
			return i18n.Errorf("the door at %d,%d is walled up, or does not stand alone across its passage from wall to wall, which this format cannot show: choose json or a picture",
				"%d,%d의 문이 벽으로 막혔거나 통로를 벽에서 벽까지 홀로 가로막고 있지 않아 이 형식으로는 나타낼 수 없습니다. json이나 그림을 고르세요", x, y)
		}
	}
	return nil
}

// CheckLetters is CheckDoors for text, and also refuses a cell that would need two letters.
// Line art has room for a start that is also a goal.
func CheckLetters(board *grid.Board, lineArt bool) error {
	if err := CheckDoors(board); err != nil {
		return err
	}
	shared := grid.None
	if !lineArt && slices.Contains(board.Goals, board.Start) && board.Count() > 1 {
		shared = board.Start
	}
	for i, key := range board.Keys {
		if key.Cell == board.Start || slices.Contains(board.Goals, key.Cell) || board.IsJoint(key.Cell) || board.Take(0, key.Cell) != 1<<i {
			shared = key.Cell
		}
	}
	if shared == grid.None {
		return nil
	}
	x, y := board.XY(shared)
	return i18n.Errorf("cell %d,%d would need two letters, since ends or keys share it: move an end, or choose json, tmj or a picture",
		"%d,%d 칸에 출발, 도착, 열쇠가 겹쳐 글자 하나로 나타낼 수 없습니다. 출발이나 도착을 옮기거나 json, tmj, 그림을 고르세요", x, y)
}

// LockLegend is the Legend of the formats that write keys as letters.
func LockLegend(board *grid.Board) []i18n.Text {
	if board.Keys == nil {
		return nil
	}
	return []i18n.Text{{En: "A small letter is a key, and its capital is the door that it opens.", Ko: "소문자는 열쇠이고, 같은 대문자는 그 열쇠로 여는 문입니다."}}
}
