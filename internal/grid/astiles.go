package grid

import (
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// AsTiles returns the maze counted in the tiles of its TileMap, except that each floor has an outer wall of its own.
func (s *Sealed) AsTiles() (*Sealed, error) {
	b := &s.board
	tiles, err := b.TileMap()
	if err != nil {
		return nil, err
	} else if b.Tiles {
		return s.Clone(), nil
	}
	_, rows := FloorSize(b.Shape)
	shape, err := NewShape(Square, tiles.Width, 2*rows+1)
	if err == nil {
		shape, err = Stacked(shape, Floors(b.Shape))
	}
	if err != nil {
		return nil, i18n.Errorf("the maze is too large to count in tiles, where %v", "타일 단위로 바꾸기에는 미로가 너무 큽니다. 타일로는 %v", err)
	}
	if layers, ok := shape.(*Layers); ok {
		shape = layers.Furnished()
	}
	sealed, row := NewClosed(shape), make([]byte, tiles.Width)
	t := sealed.Board()
	t.Tiles, t.Off, t.Islands, t.Start = true, NewBits(t.Len()), b.Islands, b.TileOf(b.Start)
	for y := range t.Len() / tiles.Width {
		tiles.Row(y-y/(2*rows+1), row)
		for x, tile := range row {
			if tile == WallTile {
				t.Off.Add(y*tiles.Width + x)
			}
		}
	}
	t.LinkTiles()
	for _, goal := range b.Goals {
		t.Goals = append(t.Goals, b.TileOf(goal))
	}
	for _, stair := range b.Stairs() {
		if foot := b.TileOf(stair[0]); b.Linked(stair[0], stair[1]) && shape.(*Layers).AddStair(foot) {
			t.Link(foot, Upstairs)
		}
	}
	if b.Rooms != nil {
		t.SetRooms(b.roomTiles(t))
	}
	for i, key := range b.Keys {
		from := b.TileOf(key.Door[0])
		door := (from + b.TileOf(key.Door[1])) / 2
		t.Keys = append(t.Keys, t.SpanCorridor(Key{Cell: b.TileOf(key.Cell), Door: [2]int{from, door}}))
		if !t.On(door) || t.Keys[i].Span != [2]int{door, door} {
			return nil, i18n.Errorf("door %d is walled up, or stands in open floor, which tiles cannot show: open its passage, or put walls beside it",
				"%d번 문이 벽으로 막혔거나 트인 바닥에 있어 타일로 나타낼 수 없습니다. 통로를 열거나 문 옆에 벽을 세우세요", i+1)
		}
	}
	return sealed, nil
}

// roomTiles returns, for each room, the floor tiles that touch none but its own cells, row by row.
func (b *Board) roomTiles(t *Board) [][]int {
	width, _ := b.Size()
	rooms := make([][]int, len(b.Rooms))
	for i, inRoom := range b.roomSets {
		has := func(cell int) bool { return cell < b.Len() && inRoom.Has(cell) }
		for _, cell := range b.Rooms[i] {
			tile, right, below := b.TileOf(cell), has(cell+1), has(cell+width)
			for corner, within := range [...]bool{true, right, below, right && below && has(cell+width+1)} {
				if at := tile + corner%2 + corner/2*(2*width+1); within && t.On(at) {
					rooms[i] = append(rooms[i], at)
				}
			}
		}
		slices.Sort(rooms[i])
	}
	return rooms
}

// TileOf returns the number that AsTiles gives to the tile of a square cell.
func (b *Board) TileOf(cell int) int {
	if b.Tiles {
		return cell
	}
	width, _ := b.Size()
	x, y := b.XY(cell)
	return (2*y+1+FloorOf(b.Shape, cell))*(2*width+1) + 2*x + 1
}

// CellOf is the inverse of TileOf. A tile between cells goes with the one above it and to
// its left, and one of the outer wall with the nearest. It returns None past the last tile.
func (b *Board) CellOf(tile int) int {
	width, rows := FloorSize(b.Shape)
	if b.Tiles {
		return b.Cell(tile%width, tile/width)
	}
	x, y := tile%(2*width+1), tile/(2*width+1)
	return b.Cell(min(max(x-1, 0)/2, width-1), y/(2*rows+1)*rows+min(max(y%(2*rows+1)-1, 0)/2, rows-1))
}

// LinkTiles opens the way between all neighbours that are on, but takes no stairs.
func (b *Board) LinkTiles() {
	width, _ := b.Size()
	on := func(cell int) byte { return byte(^b.Off[cell>>6] >> (cell & 63) & 1) }
	for first := 0; first < len(b.Open); first += width {
		left := byte(0)
		for cell := first; cell < first+width; cell++ {
			here := on(cell)
			if cell > first {
				b.Open[cell-1] |= here & left << Right
				b.Open[cell] |= here & left << Left
			}
			left = here
			if first > 0 {
				both := here & on(cell-width)
				b.Open[cell-width] |= both << Down
				b.Open[cell] |= both << Up
			}
		}
	}
}
