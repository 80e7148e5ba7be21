package maze

import (
	"iter"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// Distances returns the fewest moves from the start to each cell, and -1 for
// the cells that cannot be reached.
func (m *Maze) Distances() []int32 { return solve.Distances(m.contents(), m.Start()) }

// Scatter returns n different cells that can be reached from the start, for monsters
// and treasure: many moves from each other, and from the start. A larger n adds to the
// same list. Goals, keys, doors, stairs and crossings come last, and never the start;
// if that leaves too few cells, it returns them all. It passes doors, as [Maze.Path] does.
func (m *Maze) Scatter(n int, seed uint64) []int { return solve.Scatter(m.contents(), n, seed) }

// DistancesFrom is [Maze.Distances] from any cell.
func (m *Maze) DistancesFrom(cell int) []int32 {
	if !m.Contains(cell) {
		return solve.Distances(m.contents())
	}
	return solve.Distances(m.contents(), cell)
}

// Path returns the cells of a shortest route between two cells, both included,
// or nil if there is none. It costs what it searches, whatever the maze's size.
// Like [Maze.Links] and the distances, it passes doors: see [Maze.Locked].
func (m *Maze) Path(from, to int) []int {
	if !m.Contains(from) || !m.Contains(to) {
		return nil
	}
	return solve.Path(m.contents(), from, to)
}

// CheapestPath is [Maze.Path] for moves that differ in price. cost(a, b) is that of the move from a
// to its linked neighbour b: positive, or +Inf to forbid it. It is asked only about the moves that the
// search reaches, once each. A cost that is negative or NaN makes the answer nil. With a nil cost this is Path.
func (m *Maze) CheapestPath(from, to int, cost func(a, b int) float64) []int {
	if cost == nil || !m.Contains(from) || !m.Contains(to) {
		return m.Path(from, to)
	}
	return solve.CheapestPath(m.contents(), from, to, cost)
}

// Solve returns the cells of a shortest route from the start to the nearest
// goal, both ends included. It returns nil if there is no route, which never
// happens in a generated maze. With keys it fetches them, and so doubles back.
func (m *Maze) Solve() []int { return solve.Shortest(m.contents()) }

// A Method is a way to solve a maze.
type Method string

// The methods.
const (
	MethodBFS            Method = "bfs"              // breadth-first; shortest
	MethodDFS            Method = "dfs"              // depth-first; with loops, not always shortest
	MethodAStar          Method = "astar"            // A*; shortest
	MethodWallFollower   Method = "wall-follower"    // right hand on the wall; with loops, can circle
	MethodDeadEndFilling Method = "dead-end-filling" // shortest
)

// Methods lists the methods.
func Methods() []Method { return named[Method](solve.MethodNames()) }

// The ways in which [Maze.Search] can fail to arrive.
var (
	ErrNoRoute = i18n.Errorf("there is no route from the start to a goal", "출발에서 도착까지 가는 길이 없습니다")
	ErrKeys    = i18n.Errorf("this method cannot fetch keys: choose bfs", "이 풀이 방법은 열쇠를 찾아오지 못합니다. bfs를 고르세요")
	ErrCircled = i18n.Errorf("the wall follower came back to where it began without finding the goal; another method will find it",
		"벽 따라가기가 도착을 찾지 못하고 제자리로 돌아왔습니다. 다른 방법으로는 찾을 수 있습니다")
)

// A Solution is what one [Method] found.
type Solution struct {
	Path    []int // the cells from the start to a goal, or nil
	Visited int   // how many different cells it visited or filled
}

// Search solves the maze by one method, and always ends. If it fails with
// [ErrNoRoute] or [ErrCircled], Visited is still set.
func (m *Maze) Search(method Method) (Solution, error) {
	found, err := m.solver(method)
	if err != nil {
		return Solution{}, err
	}
	path, visited := found.Run(m.contents(), nil)
	if path == nil {
		err = ErrNoRoute
		if method == MethodWallFollower && m.Solve() != nil {
			err = ErrCircled
		}
	}
	return Solution{path, visited}, err
}

func (m *Maze) solver(method Method) (solve.Method, error) {
	if err := m.check(); err != nil {
		return solve.Method{}, err
	}
	found, err := solve.MethodNamed(string(method))
	if err == nil && !found.Suits(m.contents()) {
		err = ErrKeys
	}
	return found, err
}

// SearchSteps returns the work of [Maze.Search], step by step.
func (m *Maze) SearchSteps(method Method) (iter.Seq[Step], error) {
	found, err := m.solver(method)
	if err != nil {
		return nil, err
	}
	return func(yield func(Step) bool) { found.Run(m.contents(), listener(yield)) }, nil
}

// Stats are the measurements of a maze. Those that need a route are 0 without one.
type Stats struct {
	Cells      int  `json:"cells"`      // not counting masked ones
	Passages   int  `json:"passages"`   // open walls
	Components int  `json:"components"` // areas sealed off from each other
	Loops      int  `json:"loops"`      // passages more than it takes to connect each area
	DeadEnds   int  `json:"deadEnds"`   // cells with exactly one passage
	Junctions  int  `json:"junctions"`  // cells with three or more
	Perfect    bool `json:"perfect"`    // one component and no loops

	SolutionLength int `json:"solutionLength"` // cells on the route, both ends counted
	Forks          int `json:"forks"`          // cells on the route with more than one way on
	DeepestBranch  int `json:"deepestBranch"`  // the most moves that a wrong turn can lead from the route

	// MeanBranchDepth is how many moves the dead ends lie from the route, on average.
	MeanBranchDepth float64 `json:"meanBranchDepth"`
	// Effort is the mean number of moves of a model solver who sees the goal,
	// prefers passages that head for it, and backs out of dead ends. It is the
	// same on every machine. The model has not been tried on people.
	Effort float64 `json:"effort"`
}

// Stats measures the maze, in time linear in its cells.
func (m *Maze) Stats() Stats { return Stats(solve.Measure(m.contents())) }
