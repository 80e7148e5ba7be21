// Package answer marks routes as people and language models type them.
//
// An answer is narrowed to the part that gives the route, split into tokens, and read as
// moves or as places. That gives a walk, which the library's own check judges.
package answer

import (
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// A walk is one reading of an answer.
type walk struct {
	// cells has no cell twice in a row. The last is None if the answer leaves the passages or the board there.
	cells []int
	// headings has one for each move, if the answer gave them.
	headings []heading
	name     notation
	// outside is the place that is not on the board.
	outside i18n.Text
}

// A Result is the mark for one answer.
type Result struct {
	maze.CheckResult
	// RowColumn is set for a wrong answer that would be right if its pairs were row,column.
	RowColumn bool `json:"rowColumn,omitzero"`

	board *grid.Board
	walk  walk
	// fault goes on from "The answer" to say why it is unreadable, and hint how else it would be right.
	fault error
	hint  i18n.Text
}

// A Marker marks answers to one maze.
type Marker struct {
	board  *grid.Board
	fewest int
	// rowFirst is set for a maze whose own file gives places as row,column.
	rowFirst bool
}

// NewMarker solves the maze once. Format is that of the file which it came from.
func NewMarker(m *maze.Maze, format string) Marker {
	return Marker{(*grid.Sealed)(m).Board(), len(m.Solve()) - 1, format == "tokens"}
}

func (k Marker) judge(w walk) Result {
	verdict, moves := solve.Check(k.board, w.cells, k.fewest)
	return Result{CheckResult: maze.CheckResult{Verdict: maze.Verdict(verdict), Moves: moves, FewestMoves: k.fewest}, board: k.board, walk: w}
}

// best judges readings that are all allowed, and returns the first that solves the maze, or else the one that gets furthest.
func (k Marker) best(walks ...walk) (best Result) {
	for i, w := range walks {
		result := k.judge(w)
		if result.Verdict.Solves() {
			return result
		} else if i == 0 || result.Moves > best.Moves {
			best = result
		}
	}
	return best
}

// Mark marks the text of an answer.
func (k Marker) Mark(text string) Result {
	route, rowFirst, err := find(text)
	var result Result
	if err == nil && route.hasDirections() {
		result, err = k.markMoves(route.tokens)
	} else if err == nil {
		result, err = k.markPlaces(route.tokens, rowFirst)
	}
	if err != nil {
		result = k.judge(walk{})
		result.fault = err
	}
	return result
}

func (k Marker) markMoves(tokens []token) (Result, error) {
	moves, err := movesOf(tokens, k.board.Name() == string(maze.Hex))
	if err != nil {
		return Result{}, err
	}
	w, err := follow(k.board, moves, false)
	if err != nil || !grid.Woven(k.board.Shape) {
		return k.judge(w), err
	}
	byCells, _ := follow(k.board, moves, true) // a fault that only this reading reaches leaves it short of the goal
	return k.best(w, byCells), nil
}

func (k Marker) markPlaces(numbers []token, rowFirst bool) (Result, error) {
	if slices.ContainsFunc(numbers, func(t token) bool { return t.kind != number }) {
		return Result{}, errNoRoute
	}
	given, err := notationOf(numbers)
	if err != nil {
		return Result{}, err
	}
	read := func(n notation) walk {
		return n.read(k.board, numbers).underBridges(k.board)
	}
	given.RowFirst = given.Paired && (given.RowFirst || rowFirst)
	if given.Paired && !given.RowFirst && k.rowFirst {
		return k.best(read(notation{Paired: true, RowFirst: true}), read(given)), nil
	}
	result := k.judge(read(given))
	for _, other := range []struct {
		notation
		hint i18n.Text
	}{
		{notation{Paired: true, RowFirst: true}, i18n.Text{En: "Its pairs would work only as row,column: give them as x,y, the column first.", Ko: "행,열 순서로 읽어야만 맞는 길입니다. 열이 먼저 오는 x,y로 적으세요."}},
		{notation{Paired: given.Paired, RowFirst: given.RowFirst, First: 1}, i18n.Text{En: "It would work only if counted from 1: count from 0.", Ko: "1부터 센 것으로 읽어야만 맞는 길입니다. 0부터 세세요."}},
		{notation{Paired: true, RowFirst: true, First: 1}, i18n.Text{En: "Its pairs would work only as row,column from 1: give them as x,y from 0.", Ko: "1부터 센 행,열로 읽어야만 맞는 길입니다. 0부터 센 x,y로 적으세요."}},
	} {
		if !result.Verdict.Solves() && other.Paired == given.Paired && k.judge(read(other.notation)).Verdict.Solves() {
			result.hint, result.RowColumn = other.hint, other.RowFirst && !given.RowFirst
			break
		}
	}
	return result, nil
}
