package files

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

type tracing struct {
	// Problem says why there is no route. The picture is shown all the same, so that its ends can be set.
	Problem *api.Message  `json:"problem"`
	Notices []api.Message `json:"notices"`
	// Found says where the route's ends are, and what shows them.
	Found *api.Message `json:"found"`
	// NeedsEnds is set if other ends might mend the problem.
	NeedsEnds bool `json:"needsEnds"`
	// Playable is set if the picture has a square grid that the page can show.
	Playable bool `json:"playable"`
	DeadEnds int  `json:"deadEnds"`
	Loops    int  `json:"loops"`
	// Width is that of the block "picture", or 0 if the image cannot be decoded.
	Width int `json:"width"`
}

// largePicture is held while one is read, so that their memory does not add up.
var largePicture = make(chan struct{}, 1)

// admitPicture refuses an image that is too large, and has a large one wait its turn. Any other file passes.
func admitPicture(ctx context.Context, file []byte) (release func(), err error) {
	config, _, _ := image.DecodeConfig(bytes.NewReader(file)) // what is no picture has no pixels
	if pixels := int64(config.Width) * int64(config.Height); pixels > maxPixels {
		return nil, i18n.Errorf("an image of %dx%d is too large for the page, which takes up to %d pixels: the command line takes larger ones",
			"%dx%d 그림은 페이지에서 열기에 너무 큽니다. %d픽셀까지 됩니다. 더 큰 그림은 명령줄에서 여세요", config.Width, config.Height, maxPixels)
	} else if pixels <= maxPixels/16 {
		return func() {}, nil
	}
	select {
	case largePicture <- struct{}{}:
		return func() { <-largePicture }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// decodePicture returns an image as the readers see it, laid on white.
func decodePicture(ctx context.Context, file []byte) (*image.RGBA, error) {
	release, err := admitPicture(ctx, file)
	if err != nil {
		return nil, err
	}
	defer release()
	decoded, err := infile.Image(file, func(int, int) error { return nil })
	if err != nil {
		return nil, err
	}
	shown := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(shown, shown.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(shown, shown.Rect, decoded, decoded.Bounds().Min, draw.Over)
	return shown, nil
}

// isUnsupported answers whether a picture is of a kind that only the browser reads, which can then redraw it.
// A damaged one is not: a browser would show a part of it, and say nothing.
func isUnsupported(ctx context.Context, request api.Request) (*api.Reply, error) {
	_, err := decodePicture(ctx, request.Body)
	return &api.Reply{Value: errors.Is(err, infile.ErrUnsupported) || !infile.IsImage(request.Body)}, ctx.Err()
}

// solvePicture answers with the route through an image as "pixels", x and y in turn. For any other file its value is null.
// The image itself comes back as "picture", in RGBA, because a browser may turn the same file another way.
func solvePicture(ctx context.Context, request api.Request) (*api.Reply, error) {
	if !infile.IsImage(request.Body) {
		return &api.Reply{}, nil
	}
	t := &tracing{Notices: []api.Message{}}
	reply := &api.Reply{Value: t}
	size := image.Pt(1, 1)
	if shown, err := decodePicture(ctx, request.Body); err == nil {
		size, t.Width = shown.Rect.Size(), shown.Rect.Dx()
		reply.Attach("picture", shown.Pix)
	}
	in, err := openBody(ctx, request)
	if in.Doubt != nil {
		err = in.Doubt
	}
	if err != nil {
		t.NeedsEnds = proposes(err, codec.StartPixelOption) || request.Params.Has("startpixel") || request.Params.Has("goalpixel")
		if in.Doubt != nil && in.Doubt.OnlyEnds {
			// The reader's own words list pixels, and the page asks for the taps.
			err, t.NeedsEnds = i18n.Errorf("it is not clear where this maze starts and ends", "이 미로의 출발과 도착이 어디인지 분명하지 않습니다"), true
		}
		t.Problem = new(api.Explain(err))
		return reply, nil
	}
	for _, notice := range in.Notices {
		t.Notices = append(t.Notices, api.Explain(notice))
	}
	width, height := in.Maze.Size()
	t.Playable = in.Centreline() == nil && api.CheckSize(width, height, in.Maze.Len()) == nil
	m := cmp.Or(in.Centreline(), in.Maze)
	stats, route := m.Stats(), m.Solve()
	t.DeadEnds, t.Loops = stats.DeadEnds, stats.Loops
	pixels, err := in.Image.Pixels(route)
	switch t.NeedsEnds = true; {
	case route == nil:
		t.Problem = new(api.Explain(maze.ErrNoRoute))
	case len(route) == 1:
		t.Problem = new(api.Explain(i18n.Errorf("the start and the goal are in the same place", "출발과 도착이 같은 곳에 있습니다")))
	case err == nil:
		t.Found = new(api.Explain(i18n.Textf("The route starts %v, and ends %v.", "출발은 %v, 도착은 %v입니다.",
			endInWords(pixels[0], size, in.Clues[0]), endInWords(pixels[len(pixels)-1], size, in.Clues[1]))))
	}
	var block []byte
	for _, at := range pixels {
		block = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(block, uint32(at.X)), uint32(at.Y))
	}
	reply.Attach("pixels", block)
	return reply, err
}

// ninths names the parts of a picture, row by row.
var ninths = [3][3]i18n.Text{
	{{En: "at the top left", Ko: "왼쪽 위"}, {En: "at the top", Ko: "위쪽"}, {En: "at the top right", Ko: "오른쪽 위"}},
	{{En: "on the left", Ko: "왼쪽"}, {En: "near the middle", Ko: "가운데 근처"}, {En: "on the right", Ko: "오른쪽"}},
	{{En: "at the bottom left", Ko: "왼쪽 아래"}, {En: "at the bottom", Ko: "아래쪽"}, {En: "at the bottom right", Ko: "오른쪽 아래"}},
}

func endInWords(at, size image.Point, clue i18n.Text) i18n.Text {
	third := func(place, side int) int { return min(max(3*place/side, 0), 2) }
	place := ninths[third(at.Y, size.Y)][third(at.X, size.X)]
	if clue.En == "" {
		return place
	}
	return i18n.Textf("%v (%v)", "%v(%v)", place, clue)
}
