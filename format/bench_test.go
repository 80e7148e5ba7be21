package format_test

import (
	"cmp"
	"encoding/json"
	"image"
	"image/jpeg"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/render"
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

// BenchmarkSolvePhotograph reads and solves a tilted, shaded JPEG of 12 megapixels.
func BenchmarkSolvePhotograph(b *testing.B) {
	for _, spec := range []maze.Spec{{Width: 24, Height: 18}, {Shape: maze.Circle, Width: 10}} {
		c := distorted(drawn(b, generate(b, spec), render.Style{NoMarks: true}), 1, "tilt", "shade")
		photo := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
		draw.ApproxBiLinear.Scale(photo, photo.Rect, c, c.Rect, draw.Src, nil)
		file := encoded(b, func(w io.Writer) error { return jpeg.Encode(w, photo, nil) })
		b.Run(string(cmp.Or(spec.Shape, maze.Square)), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				m, report := read(b, file, format.ReadOptions{})
				if report.Doubt != nil || cmp.Or(report.Centreline(), m).Solve() == nil {
					b.Fatal(report)
				}
			}
		})
	}
}

// BenchmarkSolveSamples reads and solves each picture of MAZE_SAMPLES. It reports the slowest, and the most memory that the
// process held, so run it alone.
func BenchmarkSolveSamples(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for line := range strings.Lines(sample(b, "cases.jsonl")) {
			var c struct {
				File  string
				Given bool
				Route [][2]int
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				b.Fatal(err)
			} else if c.Route == nil || strings.HasSuffix(c.File, ".svg") {
				continue
			}
			var options format.ReadOptions
			if last := c.Route[len(c.Route)-1]; c.Given {
				options.StartPixel, options.GoalPixel = &maze.Point{X: c.Route[0][0], Y: c.Route[0][1]}, &maze.Point{X: last[0], Y: last[1]}
			}
			runtime.GC()
			file, began := sample(b, c.File), time.Now()
			if m, report, err := format.Read(strings.NewReader(file), options); err == nil {
				cmp.Or(report.Centreline(), m).Solve()
			}
			slowest = max(slowest, time.Since(began))
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(slowest.Seconds(), "slowest-s")
	b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
}
