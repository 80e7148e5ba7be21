package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Method is a way to solve that can be watched.
type Method struct {
	Name string
	// fetchesKeys marks the methods that are offered on a maze with doors. The steps
	// of the others would mean nothing once they pass a cell a second time.
	fetchesKeys bool
	find        func(*search) []int
}

var methods = []Method{
	{"bfs", true, breadthFirst},
	{"dfs", false, depthFirst},
	{"astar", false, aStar},
	{"wall-follower", false, followWall},
	{"dead-end-filling", false, fillDeadEnds},
}

// MethodNames lists the methods in menu order.
func MethodNames() []string {
	names := make([]string, len(methods))
	for i, method := range methods {
		names[i] = method.Name
	}
	return names
}

// MethodNamed finds a method.
func MethodNamed(name string) (Method, error) {
	for _, method := range methods {
		if method.Name == name {
			return method, nil
		}
	}
	return Method{}, UnknownMethod(name, MethodNames())
}

// UnknownMethod refuses a name that is not among the known ones.
func UnknownMethod(name string, known []string) error {
	return i18n.Errorf("unknown method %s: choose one of %s",
		"알 수 없는 풀이 방법 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(known))
}

// Run returns the route found, or nil, and how many different cells the method
// visited or filled. The listener may be nil.
func (m Method) Run(board *grid.Board, listen grid.Listener) (route []int, visited int) {
	s := newSearch(board, graphOf(board, board.Start, 0))
	if listen != nil {
		s.listen = func(kind grid.StepKind, state, other State) bool { return listen(kind, state.Cell(), other.Cell()) }
	}
	route = m.find(s)
	return route, s.visited
}

// A search is one method at work. Its loops go on while !stopped.
type search struct {
	// board gives the goals and the geometry. Only the methods that feel along walls read its passages.
	board   *grid.Board
	graph   Graph
	isGoal  func(cell int) bool
	parents table[State]
	buffer  []Move

	// These are best-first search's.
	costs    table[float64]
	statuses table[status]
	open     frontier

	// seen is nil where nobody asks how many cells were visited.
	seen    grid.Bits
	visited int
	listen  func(kind grid.StepKind, state, other State) bool
	stopped bool
}

func newSearch(board *grid.Board, graph Graph) *search {
	s := &search{board: board, graph: graph, isGoal: GoalSet(board).Has, seen: grid.NewBits(board.Len())}
	s.parents.cells, s.costs.cells, s.statuses.cells = board.Len(), board.Len(), board.Len()
	return s
}

// GoalSet returns a board's goals.
func GoalSet(board *grid.Board) grid.Bits {
	goals := grid.NewBits(board.Len())
	for _, goal := range board.Goals {
		goals.Add(goal)
	}
	return goals
}

// moves returns those from a state. They last until the next call.
func (s *search) moves(from State) []Move {
	s.buffer = s.graph.Moves(from, s.buffer[:0])
	return s.buffer
}

// visit reports a state that is taken from the frontier, and whether it is at a goal.
func (s *search) visit(state State) (arrived bool) {
	s.see(state.Cell())
	s.report(grid.StepVisit, state, state)
	return s.isGoal(state.Cell())
}

// discover reports a state that joins the frontier.
func (s *search) discover(next, from State) {
	if !s.graph.Undirected {
		s.parents.set(next, from)
	}
	s.report(grid.StepFrontier, next, from)
}

// trace returns the cells from the start to a state. In an undirected graph it
// goes back by the first move that is on a best route.
func (s *search) trace(state State, leadsBack func(from State, move Move) bool) []int {
	route := []int{state.Cell()}
	for ; state != s.graph.Start; route = append(route, state.Cell()) {
		if !s.graph.Undirected {
			state = s.parents.get(state)
			continue
		}
		moves := s.moves(state)
		state = moves[slices.IndexFunc(moves, func(move Move) bool { return leadsBack(state, move) })].To
	}
	slices.Reverse(route)
	return route
}

func (s *search) report(kind grid.StepKind, state, other State) {
	if s.listen != nil && !s.stopped {
		s.stopped = !s.listen(kind, state, other)
	}
}

// see counts a cell as visited, once.
func (s *search) see(cell int) {
	if s.seen != nil && !s.seen.Has(cell) {
		s.seen.Add(cell)
		s.visited++
	}
}
