package maze_test

import (
	"fmt"
	"testing"

	"github.com/maze/maze"
)

func perCell(b *testing.B, cells int) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(cells), "ns/cell")
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range [][2]int{{10, 14}, {1000, 1000}, {4000, 4000}} {
		for _, algorithm := range (maze.Spec{}).Algorithms() {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], algorithm), func(b *testing.B) {
				b.ReportAllocs()
				spec := maze.Spec{Algorithm: algorithm, Width: size[0], Height: size[1]}
				for ; b.Loop(); spec.Seed++ {
					generate(b, spec)
				}
				perCell(b, size[0]*size[1])
			})
		}
	}
}

func BenchmarkShapes(b *testing.B) {
	for shape, size := range map[maze.Shape]int{maze.Hex: 1000, maze.Triangle: 1000, maze.Circle: 540} {
		b.Run(string(shape), func(b *testing.B) {
			b.ReportAllocs()
			var m *maze.Maze
			for b.Loop() {
				m = generate(b, maze.Spec{Algorithm: maze.DFS, Shape: shape, Width: size, Height: size})
			}
			perCell(b, m.Len())
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, size := range []int{1000, 4000} {
		for _, algorithm := range []maze.Algorithm{maze.DFS, maze.Wilson} {
			b.Run(fmt.Sprintf("%d/%s", size, algorithm), func(b *testing.B) {
				b.ReportAllocs()
				m := generate(b, maze.Spec{Algorithm: algorithm, Width: size, Height: size})
				for b.Loop() {
					m.Solve()
				}
				perCell(b, m.Len())
			})
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	plain, locked := generate(b, maze.Spec{Width: 1000, Height: 1000}), generate(b, maze.Spec{Width: 1000, Height: 1000, Keys: 3})
	for _, method := range maze.Methods() {
		b.Run(string(method), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = plain.Search(method)
			}
		})
	}
	b.Run("keys", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			locked.Solve()
		}
	})
}

// A path between neighbours and an edit should cost the same at every size.
func BenchmarkAFrame(b *testing.B) {
	for _, size := range []int{200, 2000} {
		m := generate(b, maze.Spec{Width: size, Height: size})
		e, next := m.Edit(), m.Solve()[1]
		for name, work := range map[string]func(){
			"Path":     func() { m.Path(0, next) },
			"Cheapest": func() { m.CheapestPath(0, next, func(_, _ int) float64 { return 2 }) },
			"Visible":  func() { m.Visible(0, next) },
			"Slide":    func() { m.Slide(0.5, 0.5, 0.03, 0.02, 0.25) },
			"Edit":     func() { _, _ = e.Close(0, next), e.Open(0, next) },
		} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					work()
				}
			})
		}
	}
}
