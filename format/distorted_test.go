package format_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"slices"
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
	picture, err := render.Image(m, style)
	if err != nil {
		t.Fatal(err)
	}
	result := image.NewRGBA(picture.Bounds())
	draw.Draw(result, result.Rect, picture, image.Point{}, draw.Src)
	return result
}

// A trial is a picture of a maze, and the truth about it.
type trial struct {
	name string
	*copied
	// routes are all the shortest ones, in the pixels of the first drawing, where the next corridor is a pitch away.
	routes iter.Seq[[]image.Point]
	pitch  float64
	// record, if set, is what an editor kept of our own PNG.
	record []byte
}

// shortestRoutes has more than one only in a maze with loops.
func shortestRoutes(m *maze.Maze) [][]int {
	if len(m.Keys()) > 0 {
		return [][]int{m.Solve()}
	}
	left, routes := m.DistancesFrom(m.Goals()[0]), [][]int{{m.Start()}}
	for distance := left[m.Start()] - 1; distance >= 0; distance-- {
		var longer [][]int
		for _, route := range routes {
			for next := range m.Links(route[len(route)-1]) {
				if left[next] == distance {
					longer = append(longer, append(slices.Clone(route), next))
				}
			}
		}
		routes = longer
	}
	return routes
}

// newTrial takes the routes from drawings of them.
func newTrial(t testing.TB, name string, c *copied, m *maze.Maze, style render.Style) trial {
	result := trial{name: name, copied: c, pitch: float64(style.CellSize)}
	style.RouteColor, style.NoMarks = pureBlue, true
	result.routes = func(yield func([]image.Point) bool) {
		for _, style.Route = range shortestRoutes(m) {
			var route []image.Point
			answer := drawn(t, m, style)
			for pixel := 0; pixel < len(answer.Pix)/4; pixel += 3 {
				if at := image.Pt(pixel%answer.Rect.Dx(), pixel/answer.Rect.Dx()); answer.RGBAAt(at.X, at.Y) == pureBlue {
					route = append(route, at)
				}
			}
			if !yield(route) {
				return
			}
		}
	}
	if m.Shape() == maze.Triangle {
		result.pitch *= 1.5
	}
	return result
}

// judge returns "right", "declined" or "wrong", and why.
func (c trial) judge(t testing.TB) (outcome, why string) {
	file := asPNG(t, c.RGBA)
	if c.record != nil {
		file = withChunk(t, c.RGBA, "tEXt", c.record)
	}
	back, report, err := format.Read(strings.NewReader(file), format.ReadOptions{})
	if err != nil {
		return "declined", err.Error()
	}
	pixels, _ := report.Pixels(cmp.Or(report.Centreline(), back).Solve())
	var found []image.Point
	for _, at := range pixels {
		x, y := c.back(float64(at.X)+0.5, float64(at.Y)+0.5)
		found = append(found, image.Pt(int(x), int(y)))
	}
	off := math.Inf(1)
	for route := range c.routes {
		if off = min(off, max(farthestFrom(found, route), farthestFrom(route, found))); off <= 0.85*c.pitch {
			return "right", ""
		}
	}
	return "wrong", fmt.Sprintf("%.0f pixels off; %v", off, report.Notices)
}

// distortedTrial draws a seeded maze of a kind, and distorts it.
func distortedTrial(t testing.TB, kind string, seed uint64) trial {
	random := rand.New(rand.NewPCG(seed, 14))
	spec := maze.Spec{
		Algorithm: []maze.Algorithm{maze.DFS, maze.Kruskal, maze.Wilson}[random.IntN(3)], Seed: seed, Ends: maze.Border,
		Shape: maze.Shapes()[seed%4], Width: 6 + random.IntN(9), Height: 6 + random.IntN(9),
	}
	switch kind {
	case "crossings":
		spec.Shape, spec.Weave, spec.Braid = maze.Square, 0.2+0.8*random.Float64(), float64(seed%3/2)/2
	case "keys":
		spec.Keys = 1 + random.IntN(3)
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
	m, err := maze.Generate(spec)
	for ; err != nil && spec.Keys > 1; m, err = maze.Generate(spec) {
		spec.Keys--
	}
	if err != nil {
		t.Fatal(err)
	}
	shown := style
	if ends == "openings" && random.IntN(5) == 0 {
		shown.Route, ends = m.Solve(), "painted"
	}
	c := newCopy(drawn(t, m, shown), random)
	done := fmt.Sprintf("%s %d, %s, wall %d, %s", kind, seed, spec.Shape, style.WallWidth, ends)
	for _, distortion := range distortions {
		// Inverted paint would be another test's subject.
		if random.IntN(5) < 2 && (distortion.name != "invert" || ends == "openings" || ends == "signs") {
			distortion.apply(c)
			done += ", " + distortion.name
		}
	}
	return newTrial(t, done, c, m, style)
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

// trialSeeds are the few that make a quick test. MAZE_ROUND_TRIPS asks for more, and MAZE_FIRST_SEED for others.
func trialSeeds(usual int) (seeds []uint64) {
	trips, _ := strconv.Atoi(cmp.Or(os.Getenv("MAZE_ROUND_TRIPS"), strconv.Itoa(usual)))
	first, _ := strconv.ParseUint(os.Getenv("MAZE_FIRST_SEED"), 10, 64)
	for i := range uint64(trips) {
		seeds = append(seeds, first+i)
	}
	return seeds
}

// judgeAll fails a test unless no trial is wrong, and a share are right.
func judgeAll(t *testing.T, usual int, share float64, draw func(seed uint64) trial) {
	t.Parallel()
	seeds, counts := trialSeeds(usual), map[string]int{}
	for _, seed := range seeds {
		c := draw(seed)
		outcome, why := c.judge(t)
		if counts[outcome]++; outcome == "wrong" || outcome == "declined" && share > 0 {
			t.Log(outcome, c.name+":", why)
		}
	}
	t.Log(counts)
	if counts["wrong"] > 0 || float64(counts["right"]) < share*float64(len(seeds)) {
		t.Errorf("%v: none may be wrong, and %.0f%% must be right", counts, 100*share)
	}
}

func TestDistortedPicturesGiveTheTrueRoute(t *testing.T) {
	// Crossings and keys are not read from pixels, so they are right only where the route needs none.
	for kind, share := range map[string]float64{"plain": 0.95, "crossings": 0, "keys": 0} {
		t.Run(kind, func(t *testing.T) {
			judgeAll(t, 24, share, func(seed uint64) trial { return distortedTrial(t, kind, seed) })
		})
	}
}

// These have an opening in a dent, a sign that touches a wall, a blurred key, a faint wall or rail, a frame in step with the walls,
// a tall or broken frame, a dull door at an opening, a darker patch of a few cells, walls that one ink misses, or two shortest routes.
func TestHardPicturesAreNotMisread(t *testing.T) {
	t.Parallel()
	for kind, seeds := range map[string][]uint64{
		"plain":           {179, 1758, 30264, 30287, 30294, 30634, 30737, 30856, 50204, 50616, 50665, 80907, 80994, 110591, 130695, 230018, 240571, 270188, 280347, 420955, 431320, 440310},
		"keys":            {30712, 30765, 60252, 70821, 90339, 150370, 200445, 210288, 250598, 300694, 300782, 300996, 290030, 420949, 460126, 461133, 463004},
		"crossings":       {1754, 50198, 60237, 80118, 160144, 190884, 210461, 260327, 300332},
		"one darker wall": {1063, 1078, 1087, 1088, 6087, 60153, 4086, 7053}, "dark corridors with marks": {1014, 7065, 7215, 8074, 8094}, "walls of several colours": {3058, 3072, 10054, 14000, 60217},
	} {
		draw := distortedTrial
		if _, found := styles[kind]; found {
			draw = styledTrial
		}
		for _, seed := range seeds {
			c := draw(t, kind, seed)
			if outcome, why := c.judge(t); outcome == "wrong" || outcome == "declined" && kind == "plain" {
				t.Error(outcome, c.name+":", why)
			}
		}
	}
}

// Three have a dent between their marks, in one blur has left specks of the signs, and shade hides the tip of the paint or the wall beside an opening.
func TestUnclearEndsAreNotGuessed(t *testing.T) {
	t.Parallel()
	for _, seed := range []uint64{100586, 150230, 430094, 260395, 423177, 420208} {
		if outcome, why := distortedTrial(t, "plain", seed).judge(t); outcome == "wrong" {
			t.Error(seed, why)
		}
	}
}

// The first reading of each passes the verifier, and is wrong.
func TestASecondReadingThatDiffersIsADoubt(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]trial{
		"give different routes": distortedTrial(t, "plain", 60369), "the ends may be at pixels": styledTrial(t, "one darker wall", 160038),
	} {
		if outcome, why := c.judge(t); outcome != "declined" || !strings.Contains(why, want) {
			t.Errorf("%s: %s, %s; want %q", c.name, outcome, why, want)
		}
	}
}
