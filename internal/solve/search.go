package solve

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Method is a way to solve that can be watched.
type Method struct {
	Name string
	find func(*search) []int
}

var methods = []Method{
	{"bfs", breadthFirst},
	{"dfs", depthFirst},
	{"astar", aStar},
	{"wall-follower", followWall},
	{"dead-end-filling", fillDeadEnds},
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
	return Method{}, i18n.Errorf("unknown method %s: choose one of %s",
		"알 수 없는 풀이 방법 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(MethodNames()))
}

// Run returns the route found, or nil, and how many different cells the method
// visited or filled. The listener may be nil.
func (m Method) Run(board *grid.Board, listen grid.Listener) (route []int, visited int) {
	s := &search{Board: board, goals: goalSet(board), seen: grid.NewBits(board.Len()), listen: listen}
	route = m.find(s)
	return route, s.visited
}

// A search is one method at work. Its loops go on while !stopped.
type search struct {
	*grid.Board
	goals, seen grid.Bits
	visited     int
	listen      grid.Listener
	stopped     bool
}

func goalSet(board *grid.Board) grid.Bits {
	goals := grid.NewBits(board.Len())
	for _, goal := range board.Goals {
		goals.Add(goal)
	}
	return goals
}

func (s *search) report(kind grid.StepKind, cell, other int) {
	if s.listen != nil && !s.stopped {
		s.stopped = !s.listen(kind, cell, other)
	}
}

// see counts a cell as visited, once.
func (s *search) see(cell int) {
	if !s.seen.Has(cell) {
		s.seen.Add(cell)
		s.visited++
	}
}
