package format

import (
	"bufio"
	"regexp"
	"strconv"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

var edgesPattern = regexp.MustCompile(`^\s*a,b(,key)?\s*(\n\d+,\d+(,\d*)?\s|$)`)

func init() {
	codec.Register(codec.Format{
		Name: string(Edges), Order: 60, Extensions: []string{".csv", ".edges"},
		Sniffers: []codec.Sniffer{{
			Rank: codec.BySignature, Match: func(s codec.Sample) bool { return edgesPattern.Match(s.Head) },
			Refusal: i18n.Errorf("a list of edges has no size or shape, and cannot be read: use the maze's code or its JSON",
				"간선 목록에는 크기와 모양이 없어 읽을 수 없습니다. 미로 코드나 JSON을 쓰세요"),
		}},
		Write: writeEdges, Holds: grid.AllFeatures, Check: codec.CheckDoors,
	})
}

// writeEdges lists each passage once, lower cell first. Where there are doors, a
// third column has the cell of the key that a passage needs.
func writeEdges(w *bufio.Writer, m *grid.Sealed, _ codec.WriteOptions) error {
	board := m.Board()
	keyColumn := board.Keys != nil
	if w.WriteString("a,b"); keyColumn {
		w.WriteString(",key")
	}
	w.WriteByte('\n')
	first := make([]byte, 0, 36)
	for cell := 0; cell < len(board.Open) && !codec.WriteFailed(w); cell++ {
		first = append(strconv.AppendInt(first[:0], int64(cell), 10), ',')
		for _, next := range board.Links(cell) {
			if next < cell {
				continue
			}
			line := strconv.AppendInt(first, int64(next), 10)
			if keyColumn {
				line = append(line, ',')
				if key := board.LockedDoor(0, cell, next); key != grid.None {
					line = strconv.AppendInt(line, int64(board.Keys[key].Cell), 10)
				}
			}
			w.Write(append(line, '\n'))
		}
	}
	return nil
}
