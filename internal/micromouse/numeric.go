package micromouse

import (
	"bytes"
	"image"
	"strconv"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiletext"
)

// A numericCell is a line "X Y N E S W" of a micromouse file, where 1 is a wall
// and Y counts from the bottom.
type numericCell struct {
	x, y int
	open byte
}

// parseNumeric returns the index of the value at fault, or -1.
func parseNumeric(l codec.Line) (cell numericCell, fault int) {
	count := 0
	for _, field := range tiletext.Fields(l.Text) {
		value, err := strconv.Atoi(string(field))
		switch {
		case err != nil || value < 0 || value >= grid.MaxSide || count > 5 || count > 1 && value > 1:
			return cell, count
		case count == 0:
			cell.x = value
		case count == 1:
			cell.y = value
		case value == 0:
			cell.open |= 1 << codec.CompassSides[count-2]
		}
		count++
	}
	if count < 6 {
		return cell, count
	}
	return cell, -1
}

// looksNumeric tells a micromouse file from a list of 0 and 1 that is six wide:
// it has no commas, and larger numbers or else each cell of a tiny closed maze once.
// One larger number is not enough, since a list may have 2 for its start.
func looksNumeric(text []byte) bool {
	seen, beyondBits := map[image.Point]bool{}, false
	for l := range codec.EachLine(text) {
		cell, fault := parseNumeric(l)
		at := image.Point{X: cell.x, Y: cell.y}
		switch {
		case fault >= 0 && tiletext.IsListTitle(l):
			continue
		case fault >= 0 && len(seen) == 0, fault < 0 && seen[at], bytes.ContainsAny(l.Text, ",;"):
			return false
		case max(cell.x, cell.y) > 1 && beyondBits:
			return true
		case max(cell.x, cell.y) > 1:
			beyondBits = true
		case cell.x == 0 && cell.open>>grid.Left&1 != 0:
			return false
		}
		seen[at] = true
	}
	return seen[image.Point{}]
}

func readNumeric(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	var titles []codec.Line
	var width, height, count int
	var last codec.Line
	for l := range codec.EachLine(text) {
		cell, fault := parseNumeric(l)
		if fault >= 0 && count == 0 && len(titles) < 100 && tiletext.IsListTitle(l) {
			titles = append(titles, l)
			continue
		} else if fault >= 0 {
			return nil, tiletext.FieldPosition(l, fault).Errorf("a line is X Y N E S W: a place from 0 to %d, then four walls as 1 or 0",
				"한 줄은 X Y N E S W 꼴입니다. 0부터 %d까지의 좌표 두 개 뒤에 네 벽을 1 또는 0으로 쓰세요", grid.MaxSide-1)
		}
		width, height, count, last = max(width, cell.x+1), max(height, cell.y+1), count+1, l
	}
	if count == 0 {
		return nil, i18n.Errorf("no maze was found: no line is X Y N E S W", "미로를 찾지 못했습니다. X Y N E S W 꼴의 줄이 없습니다")
	}
	if count < width*height {
		return nil, last.At(last.Length()).Errorf("only %d cells of %dx%d are listed: a line is missing, or the file is cut off",
			"%[2]dx%[3]d칸 중 %[1]d칸만 적혀 있습니다. 빠진 줄이 있거나 파일이 잘렸습니다", count, width, height)
	}
	_, size := r.TrimTitles(titles, tiletext.IsListTitle)
	if err := size.Check(width, height); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, width, height)
	if err != nil {
		return nil, err
	}
	m, board := codec.NewMaze(shape)
	if err := fillNumeric(board, text); err != nil {
		return nil, err
	}
	return r.PlaceEnds(m, codec.Ends{Micromouse: true})
}

// fillNumeric checks each cell against the neighbours listed before it.
func fillNumeric(board *grid.Board, text []byte) error {
	_, height := board.Size()
	listedAt := make([]int32, board.Len())
	for l := range codec.EachLine(text) {
		listed, fault := parseNumeric(l)
		if fault >= 0 {
			continue // a title
		}
		cell := board.Cell(listed.x, height-1-listed.y)
		if listedAt[cell] != 0 {
			return l.At(0).Errorf("cell %d %d is already listed on line %d", "칸 %d %d: %d번째 줄에 이미 있습니다", listed.x, listed.y, listedAt[cell])
		}
		board.Open[cell], listedAt[cell] = listed.open, int32(l.Number)
		for i, side := range codec.CompassSides {
			open := listed.open >> side & 1
			switch next, back := board.Across(cell, side); {
			case next == grid.None && open != 0:
				return tiletext.FieldPosition(l, 2+i).Errorf("the outer wall is open here: close it, or see whether the file is cut off",
					"바깥 벽이 열려 있습니다. 벽을 막거나 파일이 잘리지 않았는지 확인하세요")
			case next != grid.None && listedAt[next] != 0 && board.Open[next]>>back&1 != open:
				return tiletext.FieldPosition(l, 2+i).Errorf("this cell and its neighbour on line %d disagree about the wall between them",
					"이 칸과 %d번째 줄의 이웃 칸이 사이의 벽을 서로 다르게 적었습니다", listedAt[next])
			}
		}
	}
	return nil
}
