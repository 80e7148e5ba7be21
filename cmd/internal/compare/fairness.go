package compare

import (
	"maps"
	"math"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

const (
	// mostTrees admits 4×4, which has 100,352 perfect mazes.
	mostTrees = 200_000
	// Pearson's test needs about this many of each maze.
	leastEach = 5
	// With this many mazes the test catches Kruskal's bias, the slightest of our algorithms', at least nine times in ten.
	leastForFair = 8000
	// A fair generator passes this many standard deviations once in a thousand samples.
	criticalScore = 3.09
)

// fairness counts how often each perfect maze of a small board comes up. It is nil for a board with too many.
type fairness struct {
	trees  int
	counts map[string]int
}

func newFairness(board *grid.Board) *fairness {
	// The determinant takes the cube of the cells.
	const mostCells = 200
	if board.Len() > mostCells {
		return nil
	}
	if trees := spanningTrees(board); trees >= 1 && trees <= mostTrees {
		return &fairness{int(trees), map[string]int{}}
	}
	return nil
}

// spanningTrees counts a board's perfect mazes by Kirchhoff's theorem: the determinant of its Laplacian, less one cell.
func spanningTrees(board *grid.Board) float64 {
	var cells []int
	for cell := board.First() + 1; cell < board.Len(); cell++ {
		if board.On(cell) {
			cells = append(cells, cell)
		}
	}
	matrix := make([][]float64, len(cells))
	for i, cell := range cells {
		matrix[i] = make([]float64, len(cells))
		for _, next := range board.Around(cell, board.Exits(cell)) {
			matrix[i][i]++
			if j, found := slices.BinarySearch(cells, next); found {
				matrix[i][j]--
			}
		}
	}
	// The matrix is positive definite if the board is in one piece, so elimination needs no pivoting.
	determinant := 1.0
	for i, pivot := range matrix {
		determinant *= pivot[i]
		for _, row := range matrix[i+1:] {
			factor := row[i] / pivot[i]
			for j := range row {
				row[j] -= factor * pivot[j]
			}
		}
	}
	return math.Round(determinant)
}

func (f *fairness) add(board *grid.Board) {
	if f != nil {
		f.counts[string(board.Open)]++
	}
}

// score is Pearson's chi-squared statistic as standard deviations of a normal variable, by Wilson and Hilferty's cube root.
func (f *fairness) score(mazes int) float64 {
	expected, freedom := float64(mazes)/float64(f.trees), float64(f.trees-1)
	squares := 0
	for _, count := range f.counts {
		squares += count * count
	}
	chiSquared, variance := float64(squares)/expected-float64(mazes), 2/(9*freedom)
	return (math.Cbrt(chiSquared/freedom) - 1 + variance) / math.Sqrt(variance)
}

// verdict judges so many perfect mazes out of all. Finding no bias in a small sample is no sign of fairness.
func (f *fairness) verdict(perfect, all int) (*bool, i18n.Text) {
	if perfect == 0 {
		return nil, i18n.Text{En: "Fair? That is asked of perfect mazes.", Ko: "공평할까? 완전 미로가 되어야 알 수 있습니다."}
	} else if f == nil {
		return nil, i18n.Text{
			En: "Fair? This board has too many different mazes to tell: give 8,000 or more of 2x3 or 3x3 cells.",
			Ko: "공평할까? 이 판은 나올 수 있는 미로가 너무 많아 알 수 없습니다. 2x3이나 3x3 미로를 8,000개 이상 주세요."}
	}
	enough := max(leastEach*f.trees, leastForFair)
	board := i18n.Textf("The board has %v", "이 판에는 %v가 있고", i18n.Counted(f.trees, "perfect maze", "완전 미로 %d가지"))
	if perfect < leastEach*f.trees {
		return nil, i18n.Textf("Fair? Too few to tell. %v: give %d or more.", "공평할까? 미로가 적어 알 수 없습니다. %v, %d개 이상이 필요합니다.", board, enough)
	}
	counts := slices.Collect(maps.Values(f.counts))
	seen := i18n.Textf("%v, and %d came up, %d to %d times each.", "%v, 그중 %d가지가 %d~%d번씩 나왔습니다.", board, len(counts), slices.Min(counts), slices.Max(counts))
	switch {
	case f.trees > 1 && f.score(perfect) > criticalScore:
		return new(false), i18n.Textf("Not fair. %v Chance explains that less than once in 1,000.", "공평하지 않습니다. %v 우연히 이렇게 될 확률은 1,000분의 1이 안 됩니다.", seen)
	case perfect < all:
		return nil, i18n.Textf("Fair? Not known until all the mazes are perfect. %v", "공평할까? 모두 완전 미로가 되어야 알 수 있습니다. %v", seen)
	case perfect < enough && f.trees > 1:
		return nil, i18n.Textf("Fair? No bias shows, but a slight one could hide in fewer than %d mazes. %v", "공평할까? 치우침은 보이지 않지만 %d개보다 적으면 작은 치우침을 놓칠 수 있습니다. %v", enough, seen)
	}
	return new(true), i18n.Textf("Fair. %v Chance explains that.", "공평합니다. %v 우연으로 생길 만한 차이입니다.", seen)
}
