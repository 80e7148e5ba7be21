package format

import (
	"bufio"
	"bytes"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// mazTable sees a file as a byte a cell, column by column from the bottom left.
// Some mice keep notes in the upper four bits.
func mazTable(data []byte) (t wallTable, ok bool) {
	for _, side := range grid.MouseSides {
		if len(data) == side*side {
			return wallTable{side, side, func(x, y int) byte { return data[x*side+side-1-y] }}, true
		}
	}
	return t, false
}

// isSound allows for the slips that contest files have, but not for another layout.
func (t wallTable) isSound() bool {
	oneSided, gaps := t.faults()
	return oneSided <= t.width*t.height/8 && gaps <= t.width+t.height
}

// isMaz goes by the length and the walls, since the format has no signature.
func isMaz(data []byte) bool {
	t, ok := mazTable(data)
	return ok && len(bytes.Trim(data, "\t\n\r")) > 0 && (slices.Max(data) < 16 || t.isSound() && slices.ContainsFunc(data, func(char byte) bool { return char&0x7f < '\t' }))
}

func (r *reader) maz(data []byte) (*maze.Maze, error) {
	t, ok := mazTable(data)
	switch {
	case !ok:
		return nil, i18n.Errorf("a binary micromouse file has 256 or 1024 bytes, and this one has %d: if it is text, read it as micromouse",
			"마이크로마우스 이진 파일은 256바이트나 1024바이트인데 이 파일은 %d바이트입니다. 텍스트라면 micromouse 형식으로 읽으세요", len(data))
	case !t.isSound():
		return nil, i18n.Errorf("the walls do not fit together: cells must run column by column from the bottom left, with north 1, east 2, south 4 and west 8",
			"벽이 서로 맞지 않습니다. 칸은 왼쪽 아래부터 열 단위로, 벽은 북 1, 동 2, 남 4, 서 8로 적혀 있어야 합니다")
	}
	return r.fromTable(t, ends{mouse: true})
}

// writeMaz makes masked cells sealed ones.
func writeMaz(w *bufio.Writer, m *maze.Maze, _ WriteOptions) error {
	board := boardOf(m)
	if board.Tiles {
		return errThinWalls
	}
	if err := board.CheckMouseSize(); err != nil {
		return err
	}
	side, _ := board.Size()
	for i := range board.Open {
		var walls byte
		for bit, towards := range compassSides {
			walls |= ^board.Open[board.Cell(i/side, side-1-i%side)] >> towards & 1 << bit
		}
		w.WriteByte(walls)
	}
	return nil
}
