package micromouse

import (
	"bufio"
	"bytes"
	"fmt"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() {
	codec.Register(codec.Format{
		Name: "maz", Order: 160, Extensions: []string{".maz"}, Traits: codec.Binary,
		Read: readMaz, Sniffers: []codec.Sniffer{{Rank: codec.ByLength, Match: func(s codec.Sample) bool { return isMaz(s.Data) }}},
		Write: writeMaz, Holds: grid.WithHalls, Check: checkContestSize, Coordinates: fromBottomLeft,
	})
}

// contestSides are those of the two contests, classic and half-size. The file records no size, so it holds no others.
var contestSides = []int{16, 32}

func checkContestSize(board *grid.Board) error {
	width, height := board.Size()
	if width == height && slices.Contains(contestSides, width) {
		return nil
	}
	return i18n.Errorf("the format maz holds 16x16 or 32x32 cells, not %dx%d: choose one of those sizes, or the format micromouse",
		"maz 형식에는 16x16칸이나 32x32칸만 담을 수 있습니다 (지금은 %dx%d). 크기를 맞추거나 micromouse 형식을 고르세요", width, height)
}

func fromBottomLeft(board *grid.Board, _ codec.WriteOptions) codec.Coordinates {
	_, height := board.Size()
	return codec.Coordinates{
		Unit: i18n.Text{En: "as X,Y in cells, from 0 at the bottom left", Ko: "왼쪽 아래가 0,0인 칸 좌표 X,Y"}, OwnEnds: true,
		Of: func(cell int) string {
			x, y := board.XY(cell)
			return fmt.Sprintf("%d,%d", x, height-1-y)
		},
	}
}

// mazTable sees a file as a byte a cell, column by column from the bottom left.
// Some mice keep notes in the upper four bits.
func mazTable(data []byte) (t codec.WallTable, ok bool) {
	for _, side := range contestSides {
		if len(data) == side*side {
			return codec.WallTable{Width: side, Height: side, Walls: func(x, y int) byte { return data[x*side+side-1-y] }}, true
		}
	}
	return t, false
}

// isSound allows for the slips that contest files have, but not for another layout.
func isSound(t codec.WallTable) bool {
	oneSided, gaps := t.Faults()
	return oneSided <= t.Width*t.Height/8 && gaps <= t.Width+t.Height
}

// isMaz goes by the length and the walls, since the format has no signature.
func isMaz(data []byte) bool {
	t, ok := mazTable(data)
	return ok && len(bytes.Trim(data, "\t\n\r")) > 0 && (slices.Max(data) < 16 || isSound(t) && slices.ContainsFunc(data, func(char byte) bool { return char&0x7f < '\t' }))
}

func readMaz(r *codec.Reader, data []byte) (*grid.Sealed, error) {
	t, ok := mazTable(data)
	switch {
	case !ok:
		return nil, i18n.Errorf("a binary micromouse file has 256 or 1024 bytes, and this one has %d: if it is text, read it as micromouse",
			"마이크로마우스 이진 파일은 256바이트나 1024바이트인데 이 파일은 %d바이트입니다. 텍스트라면 micromouse 형식으로 읽으세요", len(data))
	case !isSound(t):
		return nil, i18n.Errorf("the walls do not fit together: cells must run column by column from the bottom left, with north 1, east 2, south 4 and west 8",
			"벽이 서로 맞지 않습니다. 칸은 왼쪽 아래부터 열 단위로, 벽은 북 1, 동 2, 남 4, 서 8로 적혀 있어야 합니다")
	}
	return r.FromWallTable(t, codec.Ends{Micromouse: true})
}

// writeMaz makes masked cells sealed ones.
func writeMaz(w *bufio.Writer, m *grid.Sealed, _ codec.WriteOptions) error {
	board := m.Board()
	side, _ := board.Size()
	for i := range board.Open {
		var walls byte
		for bit, towards := range codec.CompassSides {
			walls |= ^board.Open[board.Cell(i/side, side-1-i%side)] >> towards & 1 << bit
		}
		w.WriteByte(walls)
	}
	return nil
}
