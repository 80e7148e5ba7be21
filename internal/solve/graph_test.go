package solve

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/maze/maze/internal/grid"
)

// scatteredBoard has about two walls in three open, and so has loops and sealed areas.
func scatteredBoard(random *rand.Rand) *grid.Board {
	shape, _ := grid.NewShape(grid.ShapeNames()[random.IntN(4)], 6, 6)
	board := grid.NewClosed(shape).Board()
	for cell := range board.Len() {
		for side, next := range board.Around(cell, board.Exits(cell)) {
			if next > cell && random.IntN(3) > 0 {
				board.Link(cell, side)
			}
		}
	}
	board.Start, board.Goals = random.IntN(board.Len()), []int{random.IntN(board.Len())}
	return board
}

// leastCost is Bellman and Ford's method, on the states that can be reached.
func leastCost(graph Graph, goal int) float64 {
	costs, least := map[State]float64{graph.Start: 0}, math.Inf(1)
	for changed := true; changed; {
		changed = false
		for state, cost := range costs {
			if state.Cell() == goal {
				least = min(least, cost)
			}
			for _, move := range graph.Moves(state, nil) {
				if known, reached := costs[move.To]; !reached || cost+move.Cost < known {
					costs[move.To], changed = cost+move.Cost, true
				}
			}
		}
	}
	return least
}

// costOf follows a route through a graph. It is NaN for one with a move that the graph lacks.
func costOf(graph Graph, route []int) (cost float64) {
	if route == nil {
		return math.Inf(1)
	}
	state := graph.Start
	for _, cell := range route[1:] {
		moves := graph.Moves(state, nil)
		i := slices.IndexFunc(moves, func(move Move) bool { return move.To.Cell() == cell })
		if i < 0 {
			return math.NaN()
		}
		state, cost = moves[i].To, cost+moves[i].Cost
	}
	return cost
}

func TestBestFirstFindsTheCheapestRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for run := range 300 {
		board := scatteredBoard(random)
		mud := random.Perm(board.Len())
		graph := passages(board, board.Start)
		plain := graph.Moves
		graph.Undirected = run%2 == 0
		graph.Moves = func(from State, moves []Move) []Move {
			moves = plain(from, moves)
			for i, move := range moves {
				if moves[i].Cost += float64(mud[move.To]%5) / 4; graph.Undirected {
					moves[i].Cost += float64(mud[from]%5) / 4
				}
			}
			return moves
		}
		want := leastCost(graph, board.Goals[0])
		for name, route := range map[string][]int{"A*": aStar(newSearch(board, graph)), "Dijkstra": dijkstra(newSearch(board, graph))} {
			if got := costOf(graph, route); got != want {
				t.Fatalf("run %d: %s costs %v, and the least is %v", run, name, got, want)
			}
		}
	}
}

func TestEverySearchOfAGraphRespectsDoors(t *testing.T) {
	random, detours := rand.New(rand.NewPCG(3, 4)), 0
	for run := range 300 {
		board := scatteredBoard(random)
		direct := Shortest(board)
		for i := 0; i+1 < len(direct) && i < 3; i++ {
			board.Keys = append(board.Keys, grid.Key{Cell: random.IntN(board.Len()), Door: [2]int{direct[len(direct)-2-i], direct[len(direct)-1-i]}})
		}
		graph := graphOf(board, board.Start, 0)
		want := leastCost(graph, board.Goals[0])
		if want > float64(len(direct)) && !math.IsInf(want, 1) {
			detours++
		}
		for name, find := range map[string]func(*search) []int{"bfs": breadthFirst, "astar": aStar, "dfs": depthFirst} {
			got := costOf(graph, find(newSearch(board, graph)))
			if got != want && (name != "dfs" || !(got > want) || math.IsInf(got, 1)) {
				t.Fatalf("run %d: %s takes %v moves, and the fewest are %v", run, name, got, want)
			}
		}
	}
	if detours < 30 {
		t.Errorf("only %d boards needed a detour", detours)
	}
}

func TestTheTunedSearchesGiveTheRouteOfThePlainOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for run := range 300 {
		board := scatteredBoard(random)
		want := breadthFirst(newSearch(board, passages(board, board.Start)))
		if flooded, path := Shortest(board), Path(board, board.Start, board.Goals[0]); !slices.Equal(flooded, want) || !slices.Equal(path, want) {
			t.Fatalf("run %d: got %v and %v, want %v", run, flooded, path, want)
		}
	}
}
