package solve

import (
	"github.com/maze/maze/internal/grid"
)

// LessonMethods are the searches that can be explained step by step, in the order of teaching.
var LessonMethods = []string{"bfs", "dfs", "dijkstra", "greedy", "astar"}

var lessonSearches = map[string]func(*search) []int{"bfs": breadthFirst, "dfs": depthFirst, "dijkstra": dijkstra, "greedy": greedy, "astar": aStar}

// An EventKind says what happened to a state.
type EventKind byte

// The kinds of event.
const (
	Begin     EventKind = iota // the start is opened
	Take                       // it leaves the queue or the heap, and is closed
	Add                        // it is found from Parent, and opened
	Relax                      // it is open, and Parent gives it a cheaper way
	Backtrack                  // it leaves the stack, and is closed
	Arrive                     // it is a goal
	Trace                      // the route goes back from it to Parent
	Finish                     // the route to it is whole
	Fail                       // nothing is open, and no goal was found
)

// EventNames holds the name of each kind.
var EventNames = []string{"begin", "take", "add", "relax", "backtrack", "arrive", "trace", "finish", "fail"}

// An Event is one step of a search, with all that is then known of its state. The start is its own Parent.
type Event struct {
	Kind          EventKind
	State, Parent State
	// Cost and Moves are those of the way that the parents give, also where the method ignores them.
	Cost, Moves int32
	Estimate    int32
}

// Explain runs one of LessonMethods on a board whose cells cost at least 1 to enter, until listen returns false.
func Explain(board *grid.Board, method string, costOf func(cell int) int32, listen func(Event) bool) {
	plain := graphOf(board, board.Start, 0)
	s := newSearch(board, Graph{Start: plain.Start, Moves: func(from State, moves []Move) []Move {
		moves = plain.Moves(from, moves)
		for i, move := range moves {
			moves[i].Cost = float64(costOf(move.To.Cell()))
		}
		return moves
	}})
	known, last := map[State]Event{}, plain.Start
	tell := func(kind EventKind, state State) bool {
		event := known[state]
		event.Kind = kind
		s.stopped = s.stopped || !listen(event)
		return !s.stopped
	}
	known[last] = Event{State: last, Parent: last, Estimate: int32(movesLeft(board, board.Start))}
	tell(Begin, last)
	s.listen = func(kind grid.StepKind, state, other State) bool {
		switch kind {
		case grid.StepVisit:
			last = state
			// Depth-first leaves a state on its stack while it works there.
			return method == "dfs" || tell(Take, state)
		case grid.StepBacktrack:
			return tell(Backtrack, state)
		case grid.StepWalk:
			state, other, last = other, state, other
		}
		_, wasOpen := known[state]
		known[state] = Event{State: state, Parent: other, Cost: known[other].Cost + costOf(state.Cell()),
			Moves: known[other].Moves + 1, Estimate: int32(movesLeft(board, state.Cell()))}
		if wasOpen {
			return tell(Relax, state)
		}
		return tell(Add, state)
	}
	if lessonSearches[method](s) == nil {
		if method == "dfs" {
			tell(Backtrack, plain.Start)
		}
		tell(Fail, plain.Start)
		return
	}
	tell(Arrive, last)
	for state := last; state != plain.Start; state = known[state].Parent {
		tell(Trace, state)
	}
	tell(Finish, last)
}
