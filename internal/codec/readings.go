package codec

import (
	"fmt"
	"image"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// A Reading is one way to understand a file.
type Reading struct {
	Read func(*Reader) (*grid.Sealed, error)
	// Wall is the value of ReadOptions.Wall that asks for this reading. With none, its ends do.
	Wall string
	// Unusual is set for a reading that is never the answer. If it has a route, it puts the answer in doubt.
	Unusual bool
	// Origin is where the maze's cell 0,0 lies in the file.
	Origin image.Point
}

// An outcome is what came of a Reading.
type outcome struct {
	Reading
	reader Reader
	maze   *grid.Sealed
	err    error
	route  []image.Point
}

// try leaves r as it was.
func (r *Reader) try(reading Reading) *outcome {
	o := &outcome{Reading: reading, reader: *r}
	o.reader.Report.Notices = slices.Clone(r.Report.Notices)
	if o.maze, o.err = reading.Read(&o.reader); o.err == nil {
		for _, cell := range solve.Shortest(o.maze.Board()) {
			o.route = append(o.route, image.Pt(o.maze.Board().XY(cell)).Add(reading.Origin))
		}
	}
	return o
}

// Accepts reports whether a reading gives a maze.
func (r *Reader) Accepts(reading Reading) bool { return r.try(reading).err == nil }

// survives reports whether the reading may be the true one. "No route" is an answer too, if the ends are sure.
func (o *outcome) survives() bool {
	return o.route != nil || o.err == nil && !o.Unusual && o.reader.Report.Doubt == nil
}

// Choose answers with the first reading that survives, or else with the first of all.
// If another survives with another route, it calls doubt, which is r.DoubtWalls or
// r.DoubtEnds, with the question and the options that ask for each of the two.
func (r *Reader) Choose(doubt func(error), question i18n.Text, readings ...Reading) (*grid.Sealed, error) {
	if len(readings) == 1 {
		return readings[0].Read(r)
	}
	answer := r.try(readings[0])
	var rival *outcome
	for _, reading := range readings[1:] {
		switch other := r.try(reading); {
		case !other.survives():
		case !answer.survives() && !other.Unusual:
			answer = other
		case !slices.Equal(answer.route, other.route):
			rival = other
		}
		if rival != nil {
			break
		}
	}
	*r = answer.reader
	if answer.err == nil && rival != nil {
		r.Report.Doubt = wallsOnly(r.Report.Doubt) // the options below settle the ends too
		doubt(i18n.Errorf("%v, and the routes differ: choose with %v or %v", "%v. 어느 쪽인지에 따라 길이 달라집니다. %v 또는 %v 중에서 고르세요",
			question, answer.options(), rival.options()))
	}
	return answer.maze, answer.err
}

func wallsOnly(doubt *Doubt) *Doubt {
	if doubt != nil && doubt.OnlyEnds {
		return nil
	}
	return doubt
}

// options are all that it takes to get the reading with no doubt.
func (o *outcome) options() i18n.Text {
	ends := endOptions(o.maze.Board(), [2]bool{true, true})
	switch doubt := o.reader.Report.Doubt; {
	case o.Wall == "":
		return ends
	case doubt != nil && doubt.OnlyEnds && o.route == nil:
		return i18n.Textf("%v %v", "%v %v", WallOption.With(o.Wall), endOptions(nil, o.reader.guessed))
	case doubt != nil && doubt.OnlyEnds:
		return i18n.Textf("%v %v", "%v %v", WallOption.With(o.Wall), ends)
	}
	return i18n.Textf("%v", "%v", WallOption.With(o.Wall))
}

// endOptions names the options for the start, the goal or both: with the board's ends, or with X,Y if it is nil.
func endOptions(board *grid.Board, which [2]bool) i18n.Text {
	start, goal := StartOption.With(XY("X,Y")), GoalOption.With(XY("X,Y"))
	if board != nil {
		start, goal = StartOption.With(cellXY(board, board.Start)), GoalOption.With(cellXY(board, board.Goals[0]))
	}
	switch which {
	case [2]bool{true, false}:
		return i18n.Textf("%v", "%v", start)
	case [2]bool{false, true}:
		return i18n.Textf("%v", "%v", goal)
	}
	return i18n.Textf("%v %v", "%v %v", start, goal)
}

func cellXY(board *grid.Board, cell int) XY {
	x, y := board.XY(cell)
	return XY(fmt.Sprintf("%d,%d", x, y))
}

// checkGuess doubts ends that were guessed, if they have no route, or if another gap would do as well.
func (r *Reader) checkGuess(board *grid.Board, e Ends) {
	if r.guessed == [2]bool{} {
		return
	}
	distances := solve.Distances(board, board.Start)
	start, goal := cellXY(board, board.Start), cellXY(board, board.Goals[0])
	if !slices.ContainsFunc(board.Goals, func(cell int) bool { return distances[cell] >= 0 }) {
		r.DoubtEnds(i18n.Errorf("the file does not show both ends, and no route joins the likeliest ones, %v and %v: add %v",
			"출발과 도착이 다 표시되어 있지 않고, 짐작한 두 곳(%v → %v)은 이어지지 않습니다. %v를 더하세요", start, goal, endOptions(nil, r.guessed)))
		return
	}
	for _, gap := range e.Gaps {
		cell := board.Cell(gap.X, gap.Y)
		isEnd := func(end int) bool { return sharesGap(board, cell, end) }
		if distances[cell] >= 0 && !isEnd(board.Start) && !slices.ContainsFunc(board.Goals, isEnd) {
			r.DoubtEnds(i18n.Errorf("the file does not show both ends, and the gap in the outer wall at %v could be one too: add %v, or give others",
				"출발과 도착이 다 표시되어 있지 않고, 바깥 벽의 틈이 %v에도 있습니다. %v를 더하거나 다른 곳을 지정하세요", cellXY(board, cell), endOptions(board, r.guessed)))
			return
		}
	}
}
