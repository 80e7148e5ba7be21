package format_test

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
	"github.com/maze/maze/render"
)

var bare = render.Style{CellSize: drawnCell, NoMarks: true}

func solvedPixels(t *testing.T, file string, options format.ReadOptions) []maze.Point {
	t.Helper()
	m, report := read(t, file, options)
	pixels, err := report.Pixels(cmp.Or(report.Centreline(), m).Solve())
	if err != nil || report.Doubt != nil || len(pixels) == 0 {
		t.Fatal(err, report.Doubt, report.Notices)
	}
	return pixels
}

func apart(a, b maze.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func TestAScannedSquareGridFoldsIntoItsMaze(t *testing.T) {
	house, _ := mask.Outline("house", mask.Options{Width: 12, Height: 11})
	for seed, names := range []string{"scale", "blur jpeg", "tilt shade", "title frame invert", "hand", "tilt jpeg"} {
		spec := maze.Spec{Width: 12, Height: 11, Seed: uint64(seed), Braid: float64(seed%2) / 2}
		if seed == 5 {
			spec.Mask = house
		}
		m := generate(t, spec)
		file := asPNG(t, distorted(drawn(t, m, bare), uint64(seed), strings.Fields(names)...).RGBA)
		back, report := read(t, file, format.ReadOptions{Fold: true})
		// A picture does not show the empty columns beside a mask.
		if back.Stats() != m.Stats() || spec.Mask == nil && describe(back) != describe(m) {
			t.Errorf("%s: %s came back as\n%s%v", names, m.Code(), write(t, back, format.Text, format.WriteOptions{}), report.Notices)
		}
	}
}

func TestOurMaskedAndThinPicturesFold(t *testing.T) {
	tree, _ := mask.Outline("tree", mask.Options{Width: 29, Height: 36})
	for _, spec := range []maze.Spec{{Width: 29, Height: 36, Mask: tree, Seed: 1}, {Width: 1, Height: 8}, {Width: 8, Height: 1}} {
		m := generate(t, spec)
		back, _ := read(t, asPNG(t, drawn(t, m, render.Style{})), format.ReadOptions{Fold: true})
		if back.Stats() != m.Stats() {
			t.Errorf("%s: %+v, want %+v", m.Code(), back.Stats(), m.Stats())
		}
	}
}

func TestTheCentrelineHasTheMazesLoopsAndKeepsClearOfItsWalls(t *testing.T) {
	for seed, shape := range []maze.Shape{maze.Hex, maze.Triangle, maze.Circle, maze.Hex} {
		m := generate(t, maze.Spec{Shape: shape, Width: 7, Height: 7, Seed: uint64(seed), Ends: maze.Border})
		picture := drawn(t, m, bare)
		_, report := read(t, asPNG(t, picture), format.ReadOptions{})
		got, want := report.Centreline().Stats(), m.Stats()
		if !got.Perfect || math.Abs(float64(got.DeadEnds-want.DeadEnds)) > 2+0.2*float64(want.DeadEnds) {
			t.Errorf("%s: %+v, with %d dead ends in truth", m.Code(), got, want.DeadEnds)
		}
		for _, at := range solvedPixels(t, asPNG(t, picture), format.ReadOptions{}) {
			for i := range 49 {
				if picture.RGBAAt(at.X+i%7-3, at.Y+i/7-3).R < 128 {
					t.Fatalf("%s: the route touches a wall at %v", m.Code(), at)
				}
			}
		}
	}
}

func TestASignThatTouchesAWallMakesNoLoop(t *testing.T) {
	for seed := range uint64(8) {
		m := generate(t, maze.Spec{Shape: maze.Hex, Width: 8, Height: 8, Seed: seed})
		if _, report := read(t, pixelsAlone(t, m, render.Style{}), format.ReadOptions{}); report.Doubt != nil || !report.Centreline().Stats().Perfect {
			t.Errorf("%s: %v, %+v", m.Code(), report.Doubt, report.Centreline().Stats())
		}
	}
}

func TestWithOneOpeningTheGoalIsTheMiddle(t *testing.T) {
	picture := drawn(t, generate(t, maze.Spec{Shape: maze.Circle, Width: 5, Seed: 3}), bare)
	pixels := solvedPixels(t, asPNG(t, picture), format.ReadOptions{})
	if middle := maze.Point(picture.Rect.Max.Div(2)); apart(pixels[len(pixels)-1], middle) > drawnCell/2 || apart(pixels[0], middle) < 4*drawnCell {
		t.Errorf("from %v to %v, round %v", pixels[0], pixels[len(pixels)-1], middle)
	}
}

func TestAClosedPictureIsInDoubtUntilItsEndsAreGiven(t *testing.T) {
	for _, shape := range []maze.Shape{maze.Square, maze.Hex} {
		m := generate(t, maze.Spec{Shape: shape, Width: 8, Height: 8, Start: &maze.Point{X: 2, Y: 2}, Goal: &maze.Point{X: 5, Y: 5}})
		marked, file := solvedPixels(t, asPNG(t, drawn(t, m, render.Style{CellSize: drawnCell})), format.ReadOptions{}), asPNG(t, drawn(t, m, bare))
		if _, report := read(t, file, format.ReadOptions{}); !strings.Contains(fmt.Sprint(report.Doubt), "closed") {
			t.Errorf("%s: the doubt is %v", shape, report.Doubt)
		}
		start, goal := marked[0], marked[len(marked)-1]
		given := solvedPixels(t, file, format.ReadOptions{StartPixel: &start, GoalPixel: &goal})
		if apart(given[0], start) > 2 || apart(given[len(given)-1], goal) > 2 || math.Abs(float64(len(given)-len(marked))) > drawnCell {
			t.Errorf("%s: %d pixels from %v, want %d from %v", shape, len(given), given[0], len(marked), start)
		}
		for at, want := range map[maze.Point]string{{X: 2, Y: 100}: "neither inside", {X: 9999, Y: 1}: "off the picture"} {
			if _, _, err := format.Read(strings.NewReader(file), format.ReadOptions{StartPixel: &at, GoalPixel: &goal}); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s from %v: %v, want %q", shape, at, err, want)
			}
		}
	}
}

func TestAMapOfColouredTilesHasThePicturesEdgeForItsBorder(t *testing.T) {
	const tiles = "S..#....#.\n.#.#.##...\n.#...#..#.\n.####.#.#.\n..#...#.##\n#.#.#.#...\n....#..#.G"
	want, _ := read(t, tiles, format.ReadOptions{})
	for _, colours := range [][2]color.RGBA{{{0, 0, 0, 255}, {255, 255, 255, 255}}, {{120, 70, 30, 255}, {230, 210, 150, 255}}} {
		picture := paint(tiles, 24, 0, colours[0], colours[1]).(*image.NRGBA)
		draw.Draw(picture, image.Rect(0, 0, 24, 24), image.NewUniform(color.RGBA{0, 220, 0, 255}), image.Point{}, draw.Src)
		draw.Draw(picture, image.Rect(216, 144, 240, 168), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
		if got, report := read(t, asPNG(t, picture), format.ReadOptions{}); describe(got) != describe(want) {
			t.Errorf("%v: read as\n%s%v", colours, write(t, got, format.Tiles, format.WriteOptions{}), report.Notices)
		}
	}
}

// onSheet pastes pictures side by side on white paper, with room below.
func onSheet(below int, pictures ...*image.RGBA) *image.RGBA {
	size := pictures[0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, len(pictures)*size.X, size.Y+below))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, picture := range pictures {
		draw.Draw(sheet, picture.Rect.Add(image.Pt(i*size.X, 0)), picture, image.Point{}, draw.Src)
	}
	return sheet
}

func TestAFooterBarAndCoinsAreNoPartOfTheMaze(t *testing.T) {
	m := generate(t, maze.Spec{Width: 12, Height: 12, Seed: 5})
	for _, gap := range []int{0, 10, 50} {
		sheet := onSheet(gap+45, drawn(t, m, bare))
		draw.Draw(sheet, image.Rect(0, sheet.Rect.Dy()-45, sheet.Rect.Dx(), sheet.Rect.Dy()), image.Black, image.Point{}, draw.Src)
		for _, cell := range []image.Point{{-3, 1}, {2, -4}} {
			at := image.Pt(sheet.Rect.Dx(), sheet.Rect.Dx()).Add(cell.Mul(2 * drawnCell)).Add(image.Pt(drawnCell, drawnCell)).Div(2)
			draw.Draw(sheet, image.Rectangle{at, at}.Inset(-4), image.NewUniform(color.RGBA{240, 200, 0, 255}), image.Point{}, draw.Src)
		}
		if back, report := read(t, asPNG(t, sheet), format.ReadOptions{Fold: true}); describe(back) != describe(m) {
			t.Errorf("%d pixels below: read as\n%s%v", gap, write(t, back, format.Text, format.WriteOptions{}), report.Notices)
		}
	}
}

func TestTwoMazesSideBySideAreADoubt(t *testing.T) {
	picture := drawn(t, generate(t, maze.Spec{Width: 9, Height: 9, Seed: 5}), bare)
	file := asPNG(t, onSheet(0, picture, picture))
	if _, _, err := format.Read(strings.NewReader(file), format.ReadOptions{}); !strings.Contains(fmt.Sprint(err), "several mazes") {
		t.Errorf("the doubt is %v", err)
	}
	// The advice is to give the ends.
	want := solvedPixels(t, asPNG(t, picture), format.ReadOptions{})
	for i := range want {
		want[i].X += picture.Rect.Dx()
	}
	if got := solvedPixels(t, file, format.ReadOptions{StartPixel: &want[0], GoalPixel: &want[len(want)-1]}); math.Abs(float64(len(got)-len(want))) > drawnCell {
		t.Errorf("%d pixels in the second maze, want %d", len(got), len(want))
	}
}

func TestLightWallsAreToldFromDarkOnes(t *testing.T) {
	m := generate(t, maze.Spec{Width: 8, Height: 8, Seed: 4})
	tiles := []byte(strings.TrimSpace(write(t, m, format.Tiles, format.WriteOptions{})))
	tiles[1], tiles[len(tiles)-2] = ' ', ' '
	for _, margin := range []int{0, 4, 11} {
		back, _ := read(t, asPNG(t, paint(string(tiles), 4, margin, color.White, color.Black)), format.ReadOptions{Fold: true})
		if describe(back) != describe(m) {
			t.Errorf("with a margin of %d:\n%s", margin, write(t, back, format.Text, format.WriteOptions{}))
		}
	}
}

// withOrientation puts an EXIF segment with that one tag into a JPEG.
func withOrientation(file string, orientation byte) string {
	return file[:2] + "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(orientation) + "\x00\x00\x00\x00\x00\x00" + file[2:]
}

func TestPicturesAndMasksAreTurnedAsAViewerShowsThem(t *testing.T) {
	stored := encoded(t, func(w io.Writer) error {
		return jpeg.Encode(w, paint("# #\n###", 16, 0, color.Black, color.White), nil)
	})
	for orientation, want := range map[byte]string{1: "#.#/###", 2: "#.#/###", 3: "###/#.#", 4: "###/#.#", 5: "##/.#/##", 6: "##/#./##", 7: "##/#./##", 8: "##/.#/##"} {
		rows := strings.Split(want, "/")
		got, err := mask.Read(strings.NewReader(withOrientation(stored, orientation)), mask.Options{Width: len(rows[0])})
		if err != nil {
			t.Fatal(err)
		}
		for y, row := range rows {
			for x := range row {
				if _, height := got.Size(); height != len(rows) || got.On(x, y) != (row[x] == '.') {
					t.Errorf("orientation %d: pixel %d,%d of %s is wrong", orientation, x, y, want)
				}
			}
		}
	}
	picture := drawn(t, generate(t, maze.Spec{Width: 9, Height: 5}), bare)
	file := encoded(t, func(w io.Writer) error { return jpeg.Encode(w, picture, nil) })
	gap, turned := solvedPixels(t, file, format.ReadOptions{})[0], solvedPixels(t, withOrientation(file, 6), format.ReadOptions{})
	if want := (maze.Point{X: picture.Rect.Dy() - 1 - gap.Y, Y: gap.X}); min(apart(turned[0], want), apart(turned[len(turned)-1], want)) > 2 {
		t.Errorf("the turned route runs from %v to %v, want an end at %v", turned[0], turned[len(turned)-1], want)
	}
}

func TestBMPReadsAsPNGDoes(t *testing.T) {
	picture := paint(gapped, 3, 2, color.Black, color.White)
	file := encoded(t, func(w io.Writer) error { return bmp.Encode(w, picture) })
	if got, want := solvedPixels(t, file, format.ReadOptions{}), solvedPixels(t, asPNG(t, picture), format.ReadOptions{}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The listed moves hug the walls, so a route down the middle is somewhat longer.
func TestSamplePictures(t *testing.T) {
	for _, row := range sampleTable(t, "pictures.tsv") {
		t.Run(row[0], func(t *testing.T) {
			var options format.ReadOptions
			one, other, moves := point(t, row[2]), point(t, row[3]), point(t, row[4]+",0").X
			if row[1] == "given" {
				options.StartPixel, options.GoalPixel = &one, &other
			}
			pixels := solvedPixels(t, sample(t, row[0]), options)
			first, last := pixels[0], pixels[len(pixels)-1]
			off := min(max(apart(first, one), apart(last, other)), max(apart(first, other), apart(last, one)))
			if off > 12 || len(pixels) < moves || 10*len(pixels) > 16*moves {
				t.Errorf("%d pixels from %v to %v", len(pixels), first, last)
			}
		})
	}
}

func TestWithoutItsRecordOurPictureIsRightOrDeclined(t *testing.T) {
	for name, spec := range map[string]maze.Spec{"floors": {Floors: 2}, "keys": {Keys: 2}, "crossings": {Weave: 0.6}} {
		t.Run(name, func(t *testing.T) {
			judgeAll(t, 6, 0, func(seed uint64) trial {
				spec.Width, spec.Height, spec.Seed, spec.Ends = 10, 9, seed, []maze.Ends{maze.Corners, maze.Farthest}[seed%2]
				m, style := generate(t, spec), render.Style{CellSize: 16 + 4*int(seed%6)}
				return newTrial(t, fmt.Sprint(name, " ", seed), newCopy(drawn(t, m, style), nil), m, style)
			})
		})
	}
}

func TestAWallThatIsPaintedInIsNeverCrossed(t *testing.T) {
	judgeAll(t, 12, 0, func(seed uint64) trial {
		m, style := generate(t, maze.Spec{Shape: maze.Shapes()[seed%4], Width: 7, Height: 7, Seed: seed}), render.Style{CellSize: drawnCell}
		// The wall cuts the one route, so any answer is wrong.
		route, editor := m.Solve(), m.Edit()
		if err := editor.Close(route[len(route)/2], route[len(route)/2-1]); err != nil {
			t.Fatal(err)
		}
		before, picture := drawn(t, m, style), drawn(t, editor.Maze(), style)
		for i := 0; i < len(picture.Pix); i += 4 {
			if paint := inks[seed%uint64(len(inks))]; picture.Pix[i] < before.Pix[i]/2 {
				copy(picture.Pix[i:], []uint8{paint.R, paint.G, paint.B})
			}
		}
		return trial{name: fmt.Sprint("painted ", seed), copied: newCopy(picture, nil), routes: slices.Values([][]image.Point{nil}), record: recordIn(ownPNG(t, m, style))}
	})
}

func TestTheAdviceAboutAColouredLineSolvesThePicture(t *testing.T) {
	picture := drawn(t, generate(t, maze.Spec{Shape: maze.Hex, Width: 9, Height: 9, Seed: 5, Ends: maze.Border}), bare)
	want := solvedPixels(t, asPNG(t, picture), format.ReadOptions{})
	stain := around(image.Point(want[len(want)/2]), drawnCell/2)
	newCopy(picture, nil).recolour(func(x, y, channel int, value float64) float64 {
		if channel == 2 && image.Pt(x, y).In(stain) {
			return 0 // as with a yellow highlighter
		}
		return value
	})
	var options format.ReadOptions
	for _, advice := range []string{"StartPixel", `Wall = "dark"`} {
		_, _, err := format.Read(strings.NewReader(asPNG(t, picture)), options)
		doubt, found := errors.AsType[*format.DoubtError](err)
		if !found || doubt.Guess == nil || !strings.Contains(err.Error(), advice) || doubt.OnlyEnds != (options.StartPixel == nil) {
			t.Fatalf("got %v, want advice on %s", err, advice)
		}
		options.StartPixel, options.GoalPixel = &want[0], &want[len(want)-1]
	}
	options.Wall = "dark"
	if got := solvedPixels(t, asPNG(t, picture), options); math.Abs(float64(len(got)-len(want))) > drawnCell {
		t.Errorf("%d pixels, want %d", len(got), len(want))
	}
}

func TestAnOpeningInADentStillFolds(t *testing.T) {
	c := distortedTrial(t, "plain", 20296)
	if _, _, err := format.Read(strings.NewReader(asPNG(t, c.RGBA)), format.ReadOptions{Fold: true}); err != nil {
		t.Error(c.name, err)
	}
}

func TestAStraightCorridorFromTheDiscToTheStarIsNoNotch(t *testing.T) {
	// A comb, so that the goal is a dead end with its gap straight ahead.
	m := generate(t, maze.Spec{Width: 5, Height: 6, Start: &maze.Point{X: 2, Y: 1}, Goal: &maze.Point{X: 2, Y: 5}})
	editor := m.Edit()
	for cell := range m.Len() {
		at := m.Point(cell)
		if at.Y > 0 {
			editor.Open(cell, m.Cell(at.X, at.Y-1))
		}
		if at.X > 0 && at.Y == 0 {
			editor.Open(cell, cell-1)
		} else if at.X > 0 {
			editor.Close(cell, cell-1)
		}
	}
	m = editor.Maze()
	back, _ := read(t, asPNG(t, distorted(drawn(t, m, render.Style{CellSize: drawnCell}), 1, "blur").RGBA), format.ReadOptions{Fold: true})
	if describe(back) != describe(m) {
		t.Errorf("came back as\n%s", write(t, back, format.Text, format.WriteOptions{}))
	}
}

func TestMarksThatJPEGHasBlurredAwayAreNotReplacedByCorners(t *testing.T) {
	const tile = 4
	m := generate(t, maze.Spec{Width: 12, Height: 12, Seed: 3})
	picture := image.NewRGBA(image.Rect(0, 0, 25*tile, 25*tile))
	paint := func(x, y int) { fill(picture, image.Rect(x*tile, y*tile, (x+1)*tile, (y+1)*tile), color.White) }
	fill(picture, picture.Rect, color.Black)
	for cell := range m.Len() {
		at := m.Point(cell)
		paint(2*at.X+1, 2*at.Y+1)
		for next := range m.Links(cell) {
			paint(at.X+m.Point(next).X+1, at.Y+m.Point(next).Y+1)
		}
	}
	if back, _ := read(t, asPNG(t, picture), format.ReadOptions{Fold: true}); len(back.Solve()) != len(m.Solve()) {
		t.Errorf("bare tiles: a route of %d, want %d", len(back.Solve()), len(m.Solve()))
	}
	picture.Set(7*tile, 7*tile, color.RGBA{215, 235, 215, 255})
	picture.Set(17*tile, 17*tile, color.RGBA{240, 215, 215, 255})
	_, _, err := format.Read(strings.NewReader(asPNG(t, picture)), format.ReadOptions{})
	if doubt, found := errors.AsType[*format.DoubtError](err); !found || !doubt.OnlyEnds {
		t.Errorf("got %v, want a doubt about the ends", err)
	}
}

func TestACorridorRoundTheMazeIsNoMargin(t *testing.T) {
	const tile, cells, depth = 8, 12, 9
	for seed := range uint64(4) {
		m := generate(t, maze.Spec{Width: cells, Height: cells, Seed: seed})
		picture := image.NewRGBA(image.Rect(0, 0, (2*cells+5)*tile, (2*cells+5)*tile))
		paint := func(x, y int, with color.Color) {
			fill(picture, image.Rect(0, 0, tile, tile).Add(image.Pt(x+2, y+2).Mul(tile)), with)
		}
		for ring, with := range []color.Color{color.Black, color.White, color.Black} {
			fill(picture, picture.Rect.Inset(ring*tile), with)
		}
		for cell := range m.Len() {
			at := m.Point(cell)
			paint(2*at.X+1, 2*at.Y+1, color.White)
			for next := range m.Links(cell) {
				paint(at.X+m.Point(next).X+1, at.Y+m.Point(next).Y+1, color.White)
			}
		}
		// The marks lie at the ends of two straight alleys from the corridor.
		for x, mark := range map[int]color.Color{3: color.RGBA{0, 200, 0, 255}, 2*cells - 3: color.RGBA{220, 0, 0, 255}} {
			for y := range depth {
				paint(x, y, color.White)
			}
			paint(x, depth, mark)
		}
		whole, _ := read(t, asPNG(t, picture), format.ReadOptions{})
		want, scaled := len(whole.Solve()), newCopy(picture, nil)
		scaled.scale(0.85)
		if back, _ := read(t, asPNG(t, scaled.RGBA), format.ReadOptions{}); back.Len() != (2*cells+5)*(2*cells+5) || len(back.Solve()) != want {
			t.Errorf("seed %d: a route of %d in %d tiles, want %d", seed, len(back.Solve()), back.Len(), want)
		}
	}
}

func TestTheOpeningsThatAreSuggestedShowThatThereIsNoRoute(t *testing.T) {
	for seed := range uint64(4) {
		m := generate(t, maze.Spec{Width: 10, Height: 10, Seed: seed})
		route, editor := m.Solve(), m.Edit()
		editor.Close(route[len(route)/2], route[len(route)/2+1])
		picture := image.NewRGBA(image.Rect(0, 0, 360, 360))
		fill(picture, picture.Rect, color.White)
		cut := editor.Maze()
		for cell := range cut.Len() {
			at := cut.Point(cell)
			for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				isOpening := cell == 0 && step.Y < 0 || cell == cut.Len()-1 && step.Y > 0
				if !isOpening && !slices.ContainsFunc(slices.Collect(cut.Links(cell)), func(next int) bool {
					return cut.Point(next) == maze.Point{X: at.X + step.X, Y: at.Y + step.Y}
				}) {
					middle, half := image.Pt(45+30*at.X, 45+30*at.Y).Add(step.Mul(15)), image.Pt(15*step.Y*step.Y+1, 15*step.X*step.X+1)
					fill(picture, image.Rectangle{middle.Sub(half), middle.Add(half)}, color.Black)
				}
			}
		}
		file := asPNG(t, distorted(picture, seed, "blur").RGBA)
		_, _, err := format.Read(strings.NewReader(file), format.ReadOptions{})
		var start, goal maze.Point
		_, listed, _ := strings.Cut(fmt.Sprint(err), "at pixel ")
		if _, unread := fmt.Sscanf(listed, "%d,%d, an opening in the outer wall at pixel %d,%d", &start.X, &start.Y, &goal.X, &goal.Y); unread != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if back, _ := read(t, file, format.ReadOptions{StartPixel: &start, GoalPixel: &goal}); back.Solve() != nil {
			t.Errorf("seed %d has a route", seed)
		}
	}
}
