package format_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
	"github.com/maze/maze/render"
)

const drawnCell = 28

func drawn(t testing.TB, m *maze.Maze, style render.Style) *image.RGBA {
	picture, err := png.Decode(strings.NewReader(encoded(t, func(w io.Writer) error { return render.PNG(w, m, style) })))
	if err != nil {
		t.Fatal(err)
	}
	result := image.NewRGBA(picture.Bounds())
	draw.Draw(result, result.Rect, picture, image.Point{}, draw.Src)
	return result
}

// roundTrip draws a seeded maze, distorts it and reads it. It returns what was done, and "right", "declined" or "wrong".
func roundTrip(t *testing.T, seed uint64) (done, outcome string) {
	random := rand.New(rand.NewPCG(seed, 14))
	spec := maze.Spec{
		Algorithm: []maze.Algorithm{maze.DFS, maze.Kruskal, maze.Wilson}[random.IntN(3)], Seed: seed, Ends: maze.Border,
		Shape: maze.Shapes()[seed%4], Width: 6 + random.IntN(9), Height: 6 + random.IntN(9),
	}
	switch {
	case spec.Shape == maze.Circle:
		spec.Width, spec.Height = 3+spec.Width/3, 0
	case random.IntN(4) == 0:
		spec.Width, spec.Height = 16, 14
		spec.Mask, _ = mask.Outline([]string{"heart", "disc", "house", "diamond"}[random.IntN(4)], mask.Options{Width: 16, Height: 14})
	}
	style, ends := render.Style{CellSize: drawnCell, WallWidth: 2 + random.IntN(5), NoMarks: true}, "openings"
	switch random.IntN(6) {
	case 0:
		style.NoMarks, spec.Ends, ends = false, maze.Farthest, "signs"
	case 1:
		style.NoMarks, spec.Ends, style.MarkColor, ends = false, maze.Farthest, color.RGBA{230, 30, 30, 255}, "colours"
	}
	m := generate(t, spec)
	shown := style
	if ends == "openings" && random.IntN(5) == 0 {
		shown.Route, ends = m.Solve(), "painted"
	}
	c := newCopy(drawn(t, m, shown), random)
	done = fmt.Sprintf("seed %d, %s, wall %d, %s", seed, spec.Shape, style.WallWidth, ends)
	for _, distortion := range distortions {
		// Inverted paint would be another test's subject.
		if random.IntN(5) < 2 && (distortion.name != "invert" || ends == "openings" || ends == "signs") {
			distortion.apply(c)
			done += ", " + distortion.name
		}
	}
	file := asPNG(t, c.RGBA)
	back, report, err := format.Read(strings.NewReader(file), format.ReadOptions{})
	if err = cmp.Or(err, report.Doubt); err != nil {
		return done + ": " + err.Error(), "declined"
	}
	pixels, _ := report.Pixels(cmp.Or(report.Centreline(), back).Solve())
	var found, truth []image.Point
	for _, at := range pixels {
		x, y := c.back(float64(at.X)+0.5, float64(at.Y)+0.5)
		found = append(found, image.Pt(int(x), int(y)))
	}
	style.Route, style.RouteColor, style.NoMarks = m.Solve(), pureBlue, true
	answer := drawn(t, m, style)
	for pixel := 0; pixel < len(answer.Pix)/4; pixel += 3 {
		if at := image.Pt(pixel%answer.Rect.Dx(), pixel/answer.Rect.Dx()); answer.RGBAAt(at.X, at.Y) == pureBlue {
			truth = append(truth, at)
		}
	}
	// The next corridor is a cell away, and among triangles half as far again.
	pitch := float64(drawnCell)
	if spec.Shape == maze.Triangle {
		pitch *= 1.5
	}
	if off := max(farthestFrom(found, truth), farthestFrom(truth, found)); off > 0.85*pitch {
		return fmt.Sprintf("%s: %.0f pixels off; %v", done, off, report.Notices), "wrong"
	}
	return done, "right"
}

func farthestFrom(these, those []image.Point) float64 {
	farthest := 0
	for _, a := range these {
		nearest := math.MaxInt32
		for _, b := range those {
			nearest = min(nearest, (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y))
		}
		farthest = max(farthest, nearest)
	}
	return math.Sqrt(float64(farthest))
}

// MAZE_ROUND_TRIPS asks for more than the few that make a quick test.
func TestDistortedPicturesGiveTheTrueRoute(t *testing.T) {
	trips, _ := strconv.Atoi(cmp.Or(os.Getenv("MAZE_ROUND_TRIPS"), "24"))
	counts := map[string]int{}
	for seed := range uint64(trips) {
		done, outcome := roundTrip(t, seed)
		counts[outcome]++
		if outcome != "right" {
			t.Log(outcome, done)
		}
	}
	t.Log(counts)
	if counts["wrong"] > 0 || 10*counts["right"] < 9*trips {
		t.Errorf("%v: nine in ten must be right, and none wrong", counts)
	}
}
