package maze

import (
	"bufio"
	"bytes"
	"errors"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
)

// MarshalJSON writes the maze in the JSON format of package format.
func (m Maze) MarshalJSON() ([]byte, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	w := bufio.NewWriter(&text)
	mazejson.Write(w, mazejson.OneLine, m.contents(), nil)
	err := w.Flush()
	return bytes.TrimSpace(text.Bytes()), err
}

// UnmarshalJSON reads what MarshalJSON writes. The cells decide: a code that
// does not make them is dropped. This is the one method that changes a Maze, so
// do not decode into one that is shared.
func (m *Maze) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	file, err := mazejson.Read(text, false)
	if fault, ok := errors.AsType[*mazejson.Fault](err); ok {
		return fault.Err
	} else if err != nil {
		return err
	}
	read, board := file.Maze, file.Maze.Board()
	switch {
	case file.More:
		return i18n.Errorf("the JSON holds several mazes: give one", "JSON에 미로가 여러 개 있습니다. 하나만 주세요")
	case board.Count() == 0:
		return i18n.Errorf("every cell is masked: a maze needs at least one", "모든 칸이 가려져 있습니다. 칸이 하나는 있어야 합니다")
	}
	if board.Start == grid.None {
		board.Start = board.First()
	}
	if len(board.Goals) == 0 {
		board.Goals = []int{board.Last()}
	}
	if made, err := mazejson.WithCode(read, file.Code); err == nil {
		read = made
	}
	*m = Maze(*read)
	return nil
}
