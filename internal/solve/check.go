package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// The verdicts, which maze.Verdict documents.
const (
	VerdictShortest   = "shortest"
	VerdictLonger     = "longer"
	VerdictWall       = "wall"
	VerdictLocked     = "locked"
	VerdictUnfinished = "unfinished"
	VerdictWrongStart = "wrong-start"
	VerdictUnreadable = "unreadable"
)

// Check follows a route from the start as far as its moves are legal, and counts those. A cell
// that repeats the one before is no move. Fewest is the moves of a shortest route, or -1.
func Check(board *grid.Board, route []int, fewest int) (verdict string, moves int) {
	switch {
	case len(route) == 0:
		return VerdictUnreadable, 0
	case route[0] != board.Start:
		return VerdictWrongStart, 0
	}
	at, held := board.Start, board.Take(0, board.Start)
	for _, next := range route {
		if next == at {
			continue
		}
		if !board.Linked(at, next) {
			return VerdictWall, moves
		} else if board.LockedDoor(held, at, next) != grid.None {
			return VerdictLocked, moves
		}
		at, held, moves = next, board.Take(held, next), moves+1
	}
	switch {
	case !slices.Contains(board.Goals, at):
		return VerdictUnfinished, moves
	case moves == fewest:
		return VerdictShortest, moves
	}
	return VerdictLonger, moves
}
