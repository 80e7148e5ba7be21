package codec

import (
	"cmp"
	"image"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// A Marker is an end that a file shows, at a tile or a cell.
type Marker struct {
	image.Point
	Position
}

// Ends is all that a file says about its start, its goals and its keys.
type Ends struct {
	Starts, Goals []Marker
	Locks         Locks
	// Gaps are the openings in the outer wall, in reading order.
	Gaps []Marker
	// Micromouse asks for the micromouse's ends where there are no others.
	Micromouse bool
	// Locate, if set, finds a cell in the file.
	Locate func(image.Point) Position
}

// Add notes a start or a goal. A second start is enough to refuse them, so no more are kept.
func (e *Ends) Add(isStart bool, m Marker) error {
	switch {
	case isStart && len(e.Starts) < 2:
		e.Starts = append(e.Starts, m)
	case !isStart && len(e.Goals) == grid.MaxGoals:
		return m.Wrap(grid.ErrTooManyGoals)
	case !isStart:
		e.Goals = append(e.Goals, m)
	}
	return nil
}

// PlaceEnds gives a maze its ends: those that the caller chose, or else the marked
// ones, or else gaps in the outer wall, or else defaults. It doubts a guess that does not fit.
func (r *Reader) PlaceEnds(m *grid.Sealed, e Ends) (*grid.Sealed, error) {
	board := m.Board()
	if board.Count() == 0 {
		return nil, i18n.Errorf("there is no floor: every tile is a wall", "빈 칸이 없습니다. 모든 타일이 벽입니다")
	}
	if r.WallsOnly {
		board.Start, board.Goals = board.First(), []int{board.Last()}
		return m, e.Locks.placeOn(board)
	}
	starts, err := e.choose(board, grid.StartRole, StartOption, r.Start, e.Starts)
	if err != nil {
		return nil, err
	}
	if len(starts) > 1 {
		return nil, e.Starts[1].Errorf("this is a second start, after the one at line %d, column %d: delete one, or choose the start yourself",
			"출발이 두 개입니다. %d번째 줄 %d번째 칸에도 있습니다. 하나를 지우거나 출발을 직접 지정하세요", e.Starts[0].Line, e.Starts[0].Column)
	}
	if board.Goals, err = e.choose(board, grid.GoalRole, GoalOption, r.Goal, e.Goals); err != nil {
		return nil, err
	}
	if starts == nil {
		starts = r.defaultEnd(board, e, grid.StartRole, board.Goals)
	}
	board.Start = starts[0]
	if board.Goals == nil {
		board.Goals = r.defaultEnd(board, e, grid.GoalRole, starts)
	}
	apart := board.CheckEndsApart(r.Start != nil || r.StartPixel != nil, r.Goal != nil || r.GoalPixel != nil)
	if r.Start != nil {
		apart = StartOption.Blame(apart)
	} else if r.Goal != nil {
		apart = GoalOption.Blame(apart)
	}
	if err := cmp.Or(apart, e.Locks.placeOn(board)); err != nil {
		return nil, err
	}
	r.checkGuess(board, e)
	return m, nil
}

// HasBothEnds reports whether the start and the goal are each marked or chosen.
func (r *Reader) HasBothEnds(e Ends) bool {
	return (r.Start != nil || e.Starts != nil) && (r.Goal != nil || e.Goals != nil)
}

// choose returns the cell that the caller chose, or else the marked ones.
func (e Ends) choose(board *grid.Board, role i18n.Text, option i18n.Option, chosen *image.Point, marks []Marker) (cells []int, err error) {
	if chosen != nil {
		cell, err := board.End(role, chosen.X, chosen.Y)
		if err != nil && e.Locate != nil && board.Cell(chosen.X, chosen.Y) != grid.None {
			err = e.Locate(*chosen).Wrap(err)
		}
		return []int{cell}, option.Blame(err)
	}
	for _, m := range marks {
		cell, err := board.End(role, m.X, m.Y)
		if err != nil {
			return nil, m.Wrap(err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// defaultEnd finds an end that nobody gave, away from the other ends, and says so.
func (r *Reader) defaultEnd(board *grid.Board, e Ends, role i18n.Text, others []int) []int {
	isStart := role == grid.StartRole
	cells, why := e.freeGap(board, isStart, others)
	if guess := cells != nil || !e.Micromouse; isStart {
		r.guessed[0] = guess
	} else {
		r.guessed[1] = guess
	}
	switch width, height := board.Size(); {
	case cells != nil:
	case e.Micromouse && isStart:
		cells, why = []int{board.Cell(0, height-1)}, i18n.Text{En: "the bottom-left cell, as in micromouse", Ko: "마이크로마우스 규칙에 따른 왼쪽 아래 칸"}
	case e.Micromouse:
		for y := (height - 1) / 2; y <= height/2; y++ {
			for x := (width - 1) / 2; x <= width/2; x++ {
				if cell := board.Cell(x, y); cell != others[0] {
					cells = append(cells, cell)
				}
			}
		}
		why = i18n.Text{En: "the centre, as in micromouse", Ko: "마이크로마우스 규칙에 따른 한가운데"}
	case isStart:
		cells, why = []int{board.First()}, i18n.Text{En: "the first open cell", Ko: "첫 번째 빈 칸"}
	default:
		cells, why = []int{board.Last()}, i18n.Text{En: "the last open cell", Ko: "마지막 빈 칸"}
	}
	if board.Count() == 1 {
		cells = []int{board.First()}
	} else if len(cells) == 0 || slices.Contains(others, cells[0]) || len(others) > 0 && e.inOneGap(board, cells[0], others[0]) {
		cells, why = []int{farthest(board, others)}, i18n.Text{En: "the cell farthest from the other end", Ko: "반대쪽 끝에서 가장 먼 칸"}
	}
	x, y := board.XY(cells[0])
	where := i18n.Textf("%d,%d", "%d,%d", x, y)
	if len(cells) > 1 {
		lastX, lastY := board.XY(cells[len(cells)-1])
		where = i18n.Textf("%v to %d,%d", "%v~%d,%d", where, lastX, lastY)
	}
	r.Notef("No %[1]s is marked, so it is %[2]s: %[3]s.", "%[1]s 표시가 없어 %[3]s(%[2]s)에 두었습니다.", role, where, why)
	return cells
}

// inOneGap reports whether two ends would stand in the same opening.
func (e Ends) inOneGap(board *grid.Board, a, b int) bool {
	return slices.ContainsFunc(e.Gaps, func(m Marker) bool {
		gap := board.Cell(m.X, m.Y)
		return board.On(gap) && sharesGap(board, gap, a) && sharesGap(board, gap, b)
	})
}

// farthest returns the cell with the longest walk to any of the ends. If they
// are sealed in, it is some other cell, which has no route to them.
func farthest(board *grid.Board, ends []int) int {
	distances := solve.Distances(board, ends...)
	if most := slices.Max(distances); most > 0 {
		return slices.Index(distances, most)
	}
	for cell, distance := range slices.Backward(distances) {
		if distance != 0 && board.On(cell) {
			return cell
		}
	}
	return board.First()
}

// freeGap returns the first gap for a start and the last for a goal, leaving
// out the one that the other end stands in.
func (e Ends) freeGap(board *grid.Board, isStart bool, others []int) ([]int, i18n.Text) {
	var free []int
	for _, gap := range e.Gaps {
		cell := board.Cell(gap.X, gap.Y)
		if board.On(cell) && (len(others) == 0 || !sharesGap(board, cell, others[0])) {
			free = append(free, cell)
		}
	}
	if len(free) == 0 {
		return nil, i18n.Text{}
	}
	why := i18n.Text{En: "a gap in the outer wall", Ko: "바깥 벽의 틈"}
	if many := len(e.Gaps) > 2; many && isStart {
		why = i18n.Textf("the first of %d gaps in the outer wall", "바깥 벽의 틈 %d개 중 첫 번째", len(e.Gaps))
	} else if many {
		why = i18n.Textf("the last of %d gaps in the outer wall", "바깥 벽의 틈 %d개 중 마지막", len(e.Gaps))
	}
	if isStart {
		return free[:1], why
	}
	return free[len(free)-1:], why
}

// sharesGap reports whether an end stands in a gap. A gap of tiles can be wide,
// and the end may stand one step inside it.
func sharesGap(board *grid.Board, gap, end int) bool {
	if gap == end || !board.Tiles {
		return gap == end
	}
	width, height := board.Size()
	gapX, gapY := board.XY(gap)
	endX, endY := board.XY(end)
	step := 1
	switch {
	case (gapY == 0 || gapY == height-1) && max(gapY-endY, endY-gapY) <= 1:
		end = board.Cell(endX, gapY)
	case (gapX == 0 || gapX == width-1) && max(gapX-endX, endX-gapX) <= 1:
		end, step = board.Cell(gapX, endY), width
	default:
		return false
	}
	for cell := min(gap, end); cell <= max(gap, end); cell += step {
		if !board.On(cell) {
			return false
		}
	}
	return true
}

// SortMarkers puts them in reading order.
func SortMarkers(marks []Marker) {
	slices.SortFunc(marks, func(a, b Marker) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}
