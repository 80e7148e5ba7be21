package edgelist

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// notations are tried in this order, and the first in which every passage joins neighbours is taken.
var notations = []grid.Notation{
	{}, {Paired: true}, {Paired: true, RowFirst: true},
	{First: 1}, {Paired: true, First: 1}, {Paired: true, RowFirst: true, First: 1},
}

// An edgeFile is the text of one maze, with what its header says.
type edgeFile struct {
	text               []byte
	hasKeys, rowsFirst bool
}

func readEdges(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	if r.Size == nil {
		return nil, i18n.Errorf("a list of edges does not say how large its board is: give the columns and rows, as in %v",
			"간선 목록에는 판의 크기가 없습니다. %v처럼 열과 행의 수를 주세요", codec.SizeOption.With(codec.XY("10x10")))
	}
	shape, err := grid.NewShape(r.Shape, r.Size.X, r.Size.Y)
	if err == nil {
		err = r.CheckDeclared(float64(shape.Len()))
	}
	if err != nil {
		return nil, err
	}
	file, err := readTitles(r, text)
	if err != nil {
		return nil, err
	}
	// The reading that got furthest has the fault that is worth telling.
	var fault error
	furthest := -1
	m, board := codec.NewMaze(shape)
	for _, n := range notations {
		if file.rowsFirst && !n.RowFirst {
			continue
		}
		listed, err := file.link(board, n)
		if err == nil {
			return finish(r, m, n, listed)
		} else if listed > furthest {
			fault, furthest = err, listed
		}
	}
	return nil, fault
}

// numberField tells a damaged row of a table from a header.
var numberField = regexp.MustCompile(`^\W*\d+"?[,;\t]|[,;\t]\W*\d+\W*$`)

// readTitles notes the lines that have no passage. Passages after such a line are another maze's.
func readTitles(r *codec.Reader, text []byte) (file edgeFile, _ error) {
	var skipped []codec.Line
	var numbers []int
	begun, ended := false, false
	for l := range codec.EachLine(text) {
		lower := bytes.ToLower(l.Text[:min(len(l.Text), 80)])
		switch numbers = NumbersOfLine(numbers[:0], l.Text); {
		case len(numbers) > 0 && ended:
			return file, codec.ErrSecondMaze(l.At(0))
		case len(numbers) > 0:
			begun = true
		case numberField.Match(l.Text):
			return file, l.At(0).Errorf("this row has a value that is no cell number: correct it, or delete the row",
				"이 줄에는 칸 번호가 아닌 값이 있습니다. 고치거나 줄을 지우세요")
		case !begun && bytes.ContainsAny(l.Text, ",;\t"):
			name := bytes.TrimLeft(lower, `" `)
			file.hasKeys, file.rowsFirst = bytes.Contains(lower, []byte("key")), bytes.HasPrefix(name, []byte("row")) || bytes.HasPrefix(name, []byte("r1"))
		case hasLetter(l.Text):
			skipped, ended = append(skipped, l), begun
		case bytes.ContainsAny(l.Text, "0123456789"):
			return file, l.At(0).Errorf("a passage needs two cells, and this line has one number: add the other, or delete the line",
				"통로에는 칸이 두 개 필요한데 이 줄에는 수가 하나뿐입니다. 나머지를 적거나 줄을 지우세요")
		}
	}
	if !begun && !headerPattern.Match(text) {
		return file, i18n.Errorf("there is no passage: write each as two cell numbers, such as 0,1, on lines with no words",
			"통로가 없습니다. 통로마다 칸 번호 두 개를 0,1처럼, 낱말이 없는 줄에 적으세요")
	}
	r.NoteSkipped(skipped)
	file.text = text
	return file, nil
}

// link opens the file's passages on a cleared board, and counts those that it got through.
func (f edgeFile) link(board *grid.Board, n grid.Notation) (listed int, _ error) {
	clear(board.Open)
	board.Keys = nil
	width, height := board.Size()
	each := n.Numbers()
	var numbers []int
	for l := range codec.EachLine(f.text) {
		numbers = NumbersOfLine(numbers[:0], l.Text)
		key := grid.None
		if f.hasKeys && len(numbers) == 3 {
			key, numbers = numbers[2], numbers[:2]
		}
		if len(numbers)%(2*each) != 0 {
			return listed, l.At(0).Errorf("this line has %d numbers: a passage is two cell numbers, or two places x,y",
				"이 줄에는 수가 %d개 있습니다. 통로는 칸 번호 두 개나 좌표 x,y 두 개로 적습니다", len(numbers))
		}
		for passage := range slices.Chunk(numbers, 2*each) {
			from, to := passage[:each], passage[each:]
			cell, next := n.Cell(board.Shape, from[0], from[each-1]), n.Cell(board.Shape, to[0], to[each-1])
			side := grid.None
			if min(cell, next) >= 0 {
				side = board.SideTo(cell, next)
			}
			if side == grid.None && listed == 0 && slices.Equal(numbers, []int{width, height}) {
				continue // a size line
			} else if side == grid.None {
				return listed, l.At(0).Errorf("%v and %v are not neighbours on a %s board of %dx%d: check the passage, and %v. Crossings and floors are read from JSON alone",
					"%[4]dx%[5]d %[3]s 판에서 %[1]v 칸과 %[2]v 칸은 이웃이 아닙니다. 이 통로와 %[6]v를 확인하세요. 교차로와 층은 JSON으로만 읽습니다",
					nameOf(from), nameOf(to), board.Name(), width, height, codec.SizeOption)
			}
			board.Link(cell, side)
			if listed++; key == grid.None {
				continue
			}
			if key >= board.Len() || len(board.Keys) == grid.MaxKeys || board.Take(0, key) != 0 {
				return listed, l.At(0).Errorf("this key is not allowed: give up to %d, each on a cell of its own and with one door",
					"이 열쇠는 쓸 수 없습니다. 열쇠는 %d개까지, 서로 다른 칸에 두고 문을 하나씩 주세요", grid.MaxKeys)
			}
			board.Keys = append(board.Keys, grid.Key{Cell: key, Door: [2]int{cell, next}})
		}
	}
	return listed, nil
}

func nameOf(numbers []int) any {
	if len(numbers) == 1 {
		return numbers[0]
	}
	return i18n.Textf("%d,%d", "%d,%d", numbers[0], numbers[1])
}

func finish(r *codec.Reader, m *grid.Sealed, n grid.Notation, listed int) (*grid.Sealed, error) {
	board, passages := m.Board(), 0
	for range board.Passages {
		passages++
	}
	// A list may have each passage from both its ends.
	if listed > 2*passages {
		return nil, i18n.Errorf("%v, or lists its passages over and over: put a blank line or a title between mazes",
			"%v. 아니면 같은 통로가 거듭 적혀 있습니다. 미로 사이에 빈 줄이나 제목을 넣으세요", codec.ErrSeveralMazes)
	} else if listed != passages && listed != 2*passages {
		r.Notef("Some passages are listed more than once, and count once.", "여러 번 적힌 통로는 한 번만 셌습니다.")
	}
	if n.RowFirst {
		r.Notef("Places were read as row,column, from %d.", "좌표를 %d부터 세는 행,열로 읽었습니다.", n.First)
	} else if n.Paired {
		r.Notef("Places were read as x,y, from %d.", "좌표를 %d부터 세는 x,y로 읽었습니다.", n.First)
	} else if n.First == 1 {
		r.Notef("Cells were read as numbered from 1.", "칸 번호를 1부터 센 것으로 읽었습니다.")
	}
	if _, err := r.PlaceEnds(m, codec.Ends{}); err != nil || board.Keys == nil {
		return m, err
	}
	// A door begins on the side that is nearer to the start, and keys are in the order of their doors.
	distances := solve.Distances(board, board.Start)
	for i, key := range board.Keys {
		if distances[key.Door[0]] > distances[key.Door[1]] {
			slices.Reverse(board.Keys[i].Door[:])
		}
	}
	slices.SortStableFunc(board.Keys, func(a, b grid.Key) int { return int(distances[a.Door[0]] - distances[b.Door[0]]) })
	return m, nil
}
