package maze

import "github.com/maze/maze/internal/solve"

// A Verdict is what [Maze.Check] makes of a route.
type Verdict string

// The verdicts. The first two solve the maze.
const (
	VerdictShortest   Verdict = solve.VerdictShortest   // it reaches a goal in the fewest moves
	VerdictLonger     Verdict = solve.VerdictLonger     // it reaches a goal in more
	VerdictWall       Verdict = solve.VerdictWall       // it makes a move that no passage does
	VerdictLocked     Verdict = solve.VerdictLocked     // it goes through a door without its key
	VerdictUnfinished Verdict = solve.VerdictUnfinished // its moves are legal, and its last cell is no goal
	VerdictWrongStart Verdict = solve.VerdictWrongStart // its first cell is not the start
	VerdictUnreadable Verdict = solve.VerdictUnreadable // it has no cells
)

// Solves reports whether the route is legal and ends on a goal.
func (v Verdict) Solves() bool { return v == VerdictShortest || v == VerdictLonger }

// A CheckResult is the answer of [Maze.Check].
type CheckResult struct {
	Verdict Verdict `json:"verdict"`
	// Moves counts the legal moves before the first that is not.
	Moves int `json:"moves"`
	// FewestMoves is the moves of a shortest route, or -1 if the maze has none.
	FewestMoves int `json:"fewestMoves"`
}

// Check marks a route, which is cells from the start on, as [Maze.Solve] returns them. It
// picks up keys and honours doors. A stair is one move, and so is going under a bridge.
// A cell that repeats the one before is no move, so paths may be joined end to end.
func (m *Maze) Check(route []int) CheckResult {
	fewest := len(m.Solve()) - 1
	verdict, moves := solve.Check(m.contents(), route, fewest)
	return CheckResult{Verdict(verdict), moves, fewest}
}
