package format_test

import (
	"io"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func reportPerCell(b *testing.B, m *maze.Maze) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(m.Len()), "ns/cell")
}

func BenchmarkWrite(b *testing.B) {
	m := generate(b, maze.Spec{Width: 1000, Height: 1000})
	for _, f := range writable {
		b.Run(string(f), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := format.Write(io.Discard, m, f, format.WriteOptions{}); err != nil {
					b.Fatal(err)
				}
			}
			reportPerCell(b, m)
		})
	}
}

func BenchmarkRead(b *testing.B) {
	m := generate(b, maze.Spec{Width: 1000, Height: 1000})
	for _, f := range []format.Format{format.Text, format.Tiles, format.JSON, format.CSV, format.MovingAI} {
		file := write(b, m, f, format.WriteOptions{})
		b.Run(string(f), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(b, file, format.ReadOptions{})
			}
			reportPerCell(b, m)
		})
	}
}

// BenchmarkSolveImage reads, solves and draws over 4001×4001 pixels. All that it
// allocates is a bound on its peak memory.
func BenchmarkSolveImage(b *testing.B) {
	file := write(b, generate(b, maze.Spec{Width: 2000, Height: 2000}), format.TilePNG, format.WriteOptions{})
	b.ReportAllocs()
	for b.Loop() {
		m, report, err := format.Read(strings.NewReader(file), format.ReadOptions{})
		if err == nil {
			err = report.DrawRoute(io.Discard, m.Solve())
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
