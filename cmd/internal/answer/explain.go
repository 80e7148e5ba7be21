package answer

import (
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// Route returns the cells of the legal moves.
func (r Result) Route() []int {
	if r.Verdict == maze.VerdictUnreadable || r.Verdict == maze.VerdictWrongStart {
		return nil
	}
	return r.walk.cells[:r.Moves+1]
}

// badMove returns the cells of the first move that is not legal, and the side that it tries. The last two may be None.
func (r Result) badMove() (from, to, side int) {
	from, to, side = r.walk.cells[r.Moves], r.walk.cells[r.Moves+1], grid.None
	if r.walk.headings != nil {
		side, _ = sideOf(r.board, from, r.walk.headings[r.Moves]) // it has been followed
		return from, to, side
	}
	for each := range r.board.Sides() {
		if next, _ := r.board.Across(from, each); next == to && to != grid.None {
			side = each
		}
	}
	// A crossing is no neighbour of the cells that lead under it.
	if side == grid.None && to != grid.None && r.board.Bridge(to) != grid.None {
		side = r.board.SideTo(from, 2*to-from)
	}
	return from, to, side
}

// Mistake returns where the answer goes wrong, for a picture: the wall or the door that it runs into, or else the cell.
func (r Result) Mistake() *[2]float64 {
	cell := grid.None
	switch r.Verdict {
	case maze.VerdictWrongStart:
		cell = r.walk.cells[0]
	case maze.VerdictWall, maze.VerdictLocked:
		from, to, side := r.badMove()
		for _, edge := range r.board.Outline(from, nil) {
			if edge.Side == side {
				return &[2]float64{(edge.From.X + edge.To.X) / 2, (edge.From.Y + edge.To.Y) / 2}
			}
		}
		if cell = to; to == grid.None {
			cell = from
		}
	}
	if cell == grid.None {
		return nil
	}
	return &[2]float64{r.board.Centre(cell).X, r.board.Centre(cell).Y}
}

// Explain says what the verdict means, and names the first bad move.
func (r Result) Explain() i18n.Text {
	if r.hint.En != "" {
		return i18n.Textf("%v %v", "%v %v", r.sentence(), r.hint)
	}
	return r.sentence()
}

func (r Result) name(cell int) i18n.Text {
	if cell == grid.None {
		return r.walk.outside
	}
	return r.walk.name.of(r.board, cell)
}

func (r Result) sentence() i18n.Text {
	moves := i18n.Counted(r.Moves, "move", "%d걸음")
	switch r.Verdict {
	case maze.VerdictShortest:
		return i18n.Textf("It reaches the goal in %v, the fewest possible.", "%v 만에 도착합니다. 가장 짧은 길입니다.", moves)
	case maze.VerdictLonger:
		return i18n.Textf("It reaches the goal in %v, and %d are enough.", "%v 만에 도착합니다. 가장 짧은 길은 %d걸음입니다.", moves, r.FewestMoves)
	case maze.VerdictWrongStart:
		return i18n.Textf("It begins at %v, and the start is %v: list the start too.", "%v에서 시작하는데 출발은 %v입니다. 출발 칸부터 적으세요.", r.name(r.walk.cells[0]), r.name(r.board.Start))
	case maze.VerdictUnreadable:
		return i18n.Textf("The answer %v.", "%v.", r.fault)
	case maze.VerdictUnfinished:
		last := r.name(r.walk.cells[r.Moves])
		if passed := slices.IndexFunc(r.walk.cells, func(cell int) bool { return slices.Contains(r.board.Goals, cell) }); passed >= 0 {
			return i18n.Textf("It passes the goal at move %d, and goes on to stop at %v.", "%d번째 걸음에 도착을 지나쳐 %v에서 멈춥니다.", passed, last)
		}
		return i18n.Textf("It stops at %[1]v after %[2]v, and the goal is %[3]v.", "%[2]v 뒤 %[1]v에서 멈추는데 도착은 %[3]v입니다.", last, moves, r.name(r.board.Goals[0]))
	}
	from, to, side := r.badMove()
	move := i18n.Textf("Move %d, from %v to %v,", "%d번째 걸음(%v → %v)이", r.Moves+1, r.name(from), r.name(to))
	if r.walk.headings != nil {
		move = i18n.Textf("Move %[1]d, %[2]v from %[3]v,", "%[1]d번째 걸음(%[3]v에서 %[2]v)이", r.Moves+1, headingNames[r.walk.headings[r.Moves]], r.name(from))
	}
	return i18n.Textf("%v %v", "%v %v", move, r.obstacle(from, to, side))
}

func (r Result) obstacle(from, to, side int) i18n.Text {
	switch {
	case r.Verdict == maze.VerdictLocked:
		var held grid.Held
		for _, cell := range r.Route() {
			held = r.board.Take(held, cell)
		}
		return i18n.Textf("meets a locked door, whose key lies at %v.", "잠긴 문에 막힙니다. 그 열쇠는 %v에 있습니다.", r.name(r.board.Keys[r.board.LockedDoor(held, from, to)].Cell))
	case side >= grid.Upstairs:
		return i18n.Text{En: "finds no such stairs there.", Ko: "없는 계단을 지납니다."}
	case r.board.Bridge(from) != grid.None || to != grid.None && side != grid.None && r.board.Bridge(to) != grid.None:
		return i18n.Text{En: "leaves its way at a crossing, where both ways go straight on.", Ko: "입체 교차로에서 길을 벗어납니다. 교차로에서는 곧장 가야 합니다."}
	case side != grid.None:
		return i18n.Text{En: "runs into a wall.", Ko: "벽에 막힙니다."}
	case to == grid.None:
		return i18n.Text{En: "leaves the board.", Ko: "판 밖으로 나갑니다."}
	}
	return i18n.Text{En: "is a jump: those cells are not neighbours.", Ko: "이웃하지 않은 칸으로 건너뜁니다."}
}
