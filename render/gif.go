package render

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"io"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/replay"
)

const (
	maxGIFBoards = 12
	maxGIFPixels = 1 << 23
	maxGIFSide   = math.MaxUint16
)

// The timeline. Delays are in hundredths of a second.
const (
	frameDelay, pauseDelay, holdDelay     = 5, 50, 600
	carveFrames, floodFrames, routeFrames = 160, 36, 28
	allFrames                             = carveFrames + floodFrames + routeFrames
)

// GIF writes an animation of up to 12 recipes side by side. They carve in eight
// seconds whatever their size; then distance colours flood from the start, the
// solution is drawn, and the picture stays for six seconds before it repeats.
//
// The default colours are dark, and none can be transparent. Style's Route and
// Distances are not used. A board has at most 56,000 cells and 20 million steps,
// and the picture 2^23 pixels: more is refused before anything is written.
// Memory does not grow with the number of steps.
func GIF(ctx context.Context, w io.Writer, specs []maze.Spec, style Style) error {
	if len(specs) < 1 || len(specs) > maxGIFBoards {
		return i18n.Errorf("an animation of %d boards is not allowed: give 1 to %d",
			"판 %d개로는 애니메이션을 만들 수 없습니다. 1개부터 %d개까지입니다", len(specs), maxGIFBoards)
	}
	for _, spec := range specs {
		if err := checkAnimated(spec); err != nil {
			return err
		}
	}
	a, err := newAnimation(style)
	if err != nil {
		return err
	}
	for _, spec := range specs {
		b, err := a.add(progress.With(ctx, nil), spec)
		if err != nil {
			return err
		}
		defer b.carving.Close()
	}
	if err := a.layOut(w, style); err != nil {
		return err
	}
	return a.play(ctx)
}

// An animation is the panels of a GIF, and what they share.
type animation struct {
	*gifEncoder
	panels []*panel
	// One scale serves all boards, so that the longer route looks longer.
	farthest, longestRoute int

	background, wall, text, route, start, goal color.RGBA
}

func newAnimation(style Style) (*animation, error) {
	a := &animation{
		background: orColour(style.Background, palette.Background), wall: orColour(style.WallColor, palette.Wall),
		route: orColour(style.RouteColor, palette.White),
		start: orColour(style.MarkColor, white), goal: orColour(style.MarkColor, palette.Head),
		text: white,
	}
	if a.background.A&a.wall.A&a.route.A&a.start.A != 0xff {
		return nil, i18n.Errorf("an animation cannot be transparent: choose solid colours", "애니메이션은 투명할 수 없습니다. 불투명한 색을 고르세요")
	}
	if color.GrayModel.Convert(a.background).(color.Gray).Y > 0x80 {
		a.text = palette.Background
	}
	return a, nil
}

func checkAnimated(spec maze.Spec) error {
	_, shape, err := (*recipe.Spec)(&spec).Prepare()
	if err != nil {
		return err
	}
	return replay.CheckSize(shape.Len())
}

func (a *animation) add(ctx context.Context, spec maze.Spec) (*panel, error) {
	shape, shapeErr := recipe.Spec(spec).Layout()
	steps, err := maze.Steps(spec)
	if err := cmp.Or(err, shapeErr); err != nil {
		return nil, err
	}
	script, err := replay.NewScript(ctx, steps, shape.Len())
	if err != nil {
		return nil, err
	}
	m, err := maze.GenerateContext(ctx, spec)
	if err != nil {
		return nil, err
	}
	spec, _ = m.Spec()
	b := &panel{animation: a, algorithm: spec.Algorithm, distances: m.Distances(), solution: m.Solve()}
	b.View.Figure = figure.New((*grid.Sealed)(m).Board().Unfilled())
	b.carving = script.Play(b.Board, string(spec.Algorithm))
	a.panels = append(a.panels, b)
	a.farthest, a.longestRoute = max(a.farthest, int(slices.Max(b.distances))), max(a.longestRoute, len(b.solution))
	return b, nil
}

// The parts of a board's panel, in pixels.
const (
	gutter, cardPadding, leastPanelWidth   = 20, 8, 220
	titleHeight, numberHeight, labelHeight = 40, 44, 20
)

// layOut sizes the boards, starts the file and draws what never changes.
func (a *animation) layOut(w io.Writer, style Style) error {
	var across, down float64
	for _, b := range a.panels {
		width, height := b.Size()
		across, down = max(across, width), max(down, height)
	}
	rows := (len(a.panels) + 3) / 4
	columns := (len(a.panels) + rows - 1) / rows
	usualCell := int(min(860/(float64(columns)*across), (360+160*float64(rows))/(float64(rows)*down), 40))
	scale, err := style.scale().WithDefaults(max(usualCell, 4), 0.22)
	if err != nil {
		return err
	}
	scale.Margin = cardPadding
	card := image.Pt(leastPanelWidth, 0)
	for _, b := range a.panels {
		b.View = raster.NewView(b.Figure, scale)
		card = image.Pt(max(card.X, b.View.Width), max(card.Y, b.View.Height))
	}
	pitch := card.Add(image.Pt(gutter, titleHeight+numberHeight+labelHeight+gutter/2))
	width, height := columns*pitch.X+gutter, rows*pitch.Y+gutter
	if max(width, height) > maxGIFSide || int64(width)*int64(height) > maxGIFPixels {
		return i18n.Errorf("a GIF of %dx%d is too large: the most is %d pixels; choose a smaller cell size, a smaller maze or fewer boards",
			"GIF 크기 %dx%d: 너무 큽니다. 최대 %d픽셀입니다. 칸 크기, 미로 크기나 판의 수를 줄이세요", width, height, maxGIFPixels)
	}
	a.gifEncoder = newGIFEncoder(w, width, height)
	a.paint(image.Rect(0, 0, width, height), func(_, _ float64) color.RGBA { return a.background })
	for i, b := range a.panels {
		corner := image.Pt(gutter+i%columns*pitch.X, gutter/2+i/columns*pitch.Y+titleHeight)
		b.place(image.Rectangle{corner, corner.Add(card)}, style)
	}
	return nil
}

func (a *animation) play(ctx context.Context) error {
	for frame := range allFrames + 1 {
		if err := progress.Report(ctx, frame, allFrames); err != nil {
			return err
		}
		share := func(first, frames int) float64 { return min(max(float64(frame-first)/float64(frames), 0), 1) }
		flooded := int(math.Ceil(share(carveFrames, floodFrames) * float64(a.farthest+1)))
		traced := int(math.Ceil(share(carveFrames+floodFrames, routeFrames) * float64(a.longestRoute)))
		for _, b := range a.panels {
			b.carving.Seek(share(0, carveFrames))
			b.draw(flooded, traced)
			// Numbers that changed with every frame could not be read.
			if frame%4 == 0 {
				b.drawNumbers(traced)
			}
		}
		delay := frameDelay
		switch frame {
		case 0, carveFrames:
			delay = pauseDelay
		case allFrames:
			delay = holdDelay
		}
		if err := a.endFrame(delay); err != nil {
			return err
		}
	}
	return a.close()
}
