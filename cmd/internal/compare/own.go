package compare

import (
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/refine"
	"github.com/maze/maze/internal/solve"
)

// Verdicts are what only someone's own mazes need.
type Verdicts struct {
	Perfect int `json:"perfect"`
	// Fair is nil where the sample cannot tell.
	Fair *bool `json:"fair"`
}

// Own measures someone's mazes one by one. The zero value has none.
type Own struct {
	// first is the first maze, whose board all the others have.
	first *maze.Maze
	count int
	// KeepsEnds measures each route between the maze's own ends, and not from its first cell to its last as ours are.
	KeepsEnds bool

	perfect           int
	deadEnds, lengths histogram
	// fault says what is wrong with the first maze that is not perfect.
	fault    i18n.Text
	fairness *fairness
}

// Add measures the maze that begins on a line of its file.
func (o *Own) Add(m *maze.Maze, line int) error {
	board := (*grid.Sealed)(m).Board()
	if o.first == nil {
		o.first, o.deadEnds, o.lengths, o.fairness = m, histogram{}, histogram{}, newFairness(board)
	}
	if first := (*grid.Sealed)(o.first).Board(); !grid.SameLayout(first.Shape, board.Shape) {
		width, height := o.first.Size()
		return i18n.Errorf("its board is not the first maze's, %dx%d %s: give mazes of one size and shape",
			"첫 미로(%dx%d %s)와 판이 다릅니다. 크기와 모양이 같은 미로들을 주세요", width, height, first.Name())
	} else if board.Traits().Layered || !slices.Equal(first.Off, board.Off) {
		o.fairness = nil
	}
	o.count++
	if !o.KeepsEnds {
		m = (*maze.Maze)(refine.WithEnds((*grid.Sealed)(m), board.First(), []int{board.Last()}))
	}
	o.deadEnds[int32(solve.DeadEnds(board))]++
	if route := m.Solve(); route != nil {
		o.lengths[int32(len(route))]++
	}
	if fault, found := faultOf(board); !found {
		o.perfect++
		o.fairness.add(board)
	} else if o.fault.En == "" {
		o.fault = i18n.Textf("The first that is not is maze %d, on line %d: %v.", "처음으로 어긋난 것은 %d번째 미로(%d번째 줄)입니다. %v.", o.count, line, fault)
	}
	return nil
}

// OnItsBoard returns a recipe with the size, the floors, the shape and the outline of the mazes.
func (o *Own) OnItsBoard(spec maze.Spec) maze.Spec {
	spec.Shape = o.first.Shape()
	spec.Width, spec.Height = o.first.Size()
	if floors := o.first.Floors(); floors > 1 {
		spec.Floors = floors
	}
	if made, known := o.first.Spec(); known {
		spec.Mask, spec.Islands = made.Mask, made.Islands
	} else if board := (*grid.Sealed)(o.first).Board(); board.Off != nil && board.Traits().Square {
		spec.Mask, _ = maze.NewMask(spec.Width, spec.Height, func(x, y int) bool { return board.On(board.Cell(x, y)) }) // one too large leaves the whole board
	}
	return spec
}

// faultOf says why a maze is not perfect, and names a passage or a cell to look at.
func faultOf(board *grid.Board) (fault i18n.Text, found bool) {
	sets, loops := grid.NewSets(board.Len()), 0
	var closing [2]int
	for cell, next := range board.Passages {
		if sets.Join(cell, next) {
			continue
		}
		if loops++; loops == 1 {
			closing = [2]int{cell, next}
		}
	}
	cutOff, first := 0, grid.None
	for cell := board.Len() - 1; cell >= 0; cell-- {
		if board.On(cell) && sets.Root(cell) != sets.Root(board.Start) {
			cutOff, first = cutOff+1, cell
		}
	}
	if loops+cutOff == 0 {
		return fault, false
	}
	name := func(cell int) i18n.Text {
		x, y := board.XY(cell)
		return i18n.Textf("%d (%d,%d)", "%d번 칸(%d,%d)", cell, x, y)
	}
	var faults []i18n.Text
	if loops > 0 {
		faults = append(faults, i18n.Textf("it has %v, and the passage between cells %v and %v lies on one", "%v가 있고, %v과 %v 사이의 통로가 그 위에 있습니다",
			i18n.Counted(loops, "loop", "순환 %d개"), name(closing[0]), name(closing[1])))
	}
	if cutOff > 0 {
		faults = append(faults, i18n.Textf("%v cannot be reached from the start, such as cell %v", "출발에서 갈 수 없는 칸이 %v 있습니다. %v이 그렇습니다",
			i18n.Counted(cutOff, "cell", "%d개"), name(first)))
	}
	if len(faults) == 2 {
		return i18n.Textf("%v; and %v", "%v. 또 %v", faults[0], faults[1]), true
	}
	return faults[0], true
}

// Row returns the mazes' figures, and the sentences that go under the table.
func (o *Own) Row() (Row, []i18n.Text) {
	row := newRow("mine", o.count, o.deadEnds, o.lengths)
	fair, why := o.fairness.verdict(o.perfect, o.count)
	row.Verdicts = &Verdicts{o.perfect, fair}
	sentences := []i18n.Text{i18n.Textf("Perfect: %d of %d.", "완전 미로: %[2]d개 중 %[1]d개.", o.perfect, o.count)}
	if o.perfect < o.count {
		sentences = append(sentences, o.fault)
	}
	return row, append(sentences, why)
}
