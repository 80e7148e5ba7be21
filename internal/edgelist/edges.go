package edgelist

import (
	"bufio"
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() {
	codec.Register(codec.Format{
		Name: "edges", Order: 60, Extensions: []string{".csv", ".edges"}, Traits: codec.Streams | codec.TakesSize,
		Read: readEdges, Sniffers: []codec.Sniffer{{Rank: codec.BySignature, Match: isEdges}},
		Write: writeEdges, Holds: grid.AllFeatures, Check: checkDoors, Separator: "\n",
	})
}

var headerPattern = regexp.MustCompile(`^\s*a,b(,key)?\s*(\n\d+,\d+(,\d*)?\s|$)`)

// isEdges goes by our header or, where a size is given, by lines of numbers that are more than the 0 and 1 of tiles.
func isEdges(s codec.Sample) bool {
	passages, pastOne := 0, false
	for _, l := range s.Lines {
		if numbers := NumbersOfLine(nil, l.Text); numbers != nil {
			passages++
			pastOne = pastOne || bytes.ContainsAny(l.Text, "23456789(-")
		}
	}
	return s.Sized && pastOne && 2*passages >= len(s.Lines) || headerPattern.Match(s.Head)
}

// NumbersOfLine appends those of a line of passages, which may begin with a label such as "Maze 7:". A header or a title adds none.
func NumbersOfLine(numbers []int, line []byte) []int {
	if label, rest, found := bytes.Cut(line, []byte(":")); found && hasLetter(label) {
		line = rest
	}
	if more := appendNumbers(numbers, line); len(more) >= len(numbers)+2 && !hasLetter(line) {
		return more
	}
	return numbers
}

// checkDoors also refuses a door of several tiles, since each key has one passage.
func checkDoors(board *grid.Board) error {
	if slices.ContainsFunc(board.Keys, func(key grid.Key) bool { return key.Span[0] != key.Span[1] }) {
		return i18n.Errorf("edges cannot show a door that is several tiles wide: fold the maze into cells, or choose json, tiles or tmj",
			"edges로는 타일 여러 개에 걸친 문을 나타낼 수 없습니다. 칸 단위로 접거나 json, tiles, tmj를 고르세요")
	}
	return codec.CheckDoors(board)
}

// writeEdges adds, where there are doors, a third column with the cell of the key that a passage needs.
func writeEdges(w *bufio.Writer, m *grid.Sealed, _ codec.WriteOptions) error {
	board := m.Board()
	keyColumn := board.Keys != nil
	if w.WriteString("a,b"); keyColumn {
		w.WriteString(",key")
	}
	w.WriteByte('\n')
	line := make([]byte, 0, 36)
	for cell, next := range board.Passages {
		line = strconv.AppendInt(append(strconv.AppendInt(line[:0], int64(cell), 10), ','), int64(next), 10)
		if keyColumn {
			line = append(line, ',')
			if key := board.LockedDoor(0, cell, next); key != grid.None && slices.Contains([]int{cell, next}, board.Keys[key].Door[0]) {
				line = strconv.AppendInt(line, int64(board.Keys[key].Cell), 10)
			}
		}
		if _, err := w.Write(append(line, '\n')); err != nil {
			break
		}
	}
	return nil
}
