package open

import (
	"cmp"
	"compress/zlib"
	"context"
	"encoding/base64"
	"image"
	"io"
	"strings"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

var errDamagedLink = i18n.Errorf("the maze in this link is damaged, perhaps cut short: ask for the link again, or open the file",
	"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으니 링크를 다시 받거나 파일을 여세요")

// link opens the maze that a link to the page shows. Where it holds a file, o's options overrule the link's.
func (o Options) link(ctx context.Context, text string) (in Input, err error) {
	linked, err := api.Follow(ctx, text)
	if err != nil {
		return in, err
	} else if linked.Reading.Params == nil {
		in.Maze, err = o.Generate(ctx, linked.Spec, !strings.Contains(text, linked.Spec.Code()))
		return in, err
	}
	own, err := ReadingOf(linked.Reading)
	if err != nil {
		return in, err
	}
	file, err := unpack(linked.File)
	// The page follows a link and never packs one, and one that held itself would have no end.
	if inner, found := codeInFile(file[:min(len(file), maxCodeFile)]); err != nil || found && isLink(inner) {
		return in, errDamagedLink
	}
	o.Format, o.Wall, o.Fold, o.First = cmp.Or(o.Format, own.Format), cmp.Or(o.Wall, own.Wall), o.Fold || own.Fold, true
	o.Size = cmp.Or(o.Size, own.Size)
	if o.Start == nil && o.StartPixel == nil {
		o.Start, o.StartPixel = own.Start, own.StartPixel
	}
	if o.Goal == nil && o.GoalPixel == nil {
		o.Goal, o.GoalPixel = own.Goal, own.GoalPixel
	}
	return o.Bytes(ctx, file)
}

// unpack is the inverse of packFile in web/src/address/packing.ts.
func unpack(text string) ([]byte, error) {
	inflated, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	file, err := io.ReadAll(io.LimitReader(inflated, api.MaxBody+1))
	if len(file) > api.MaxBody {
		return nil, errDamagedLink // the page makes no such link
	}
	return file, err
}

// ReadingOf returns the options that the page's parameters give for reading a file.
func ReadingOf(request api.Request) (codec.ReadOptions, error) {
	var failure error
	point := func(name string, role i18n.Text) *image.Point {
		if request.Params.Get(name) == "" {
			return nil
		}
		at, err := recipe.ParsePoint(role, request.Params.Get(name))
		failure = cmp.Or(failure, api.Blame(name, err))
		return (*image.Point)(&at)
	}
	options := codec.ReadOptions{
		Format: request.Params.Get("format"), Wall: request.Params.Get("wall"), Fold: request.Params.Has("fold"), First: request.Params.Has("first"),
		Start: point("start", grid.StartRole), Goal: point("goal", grid.GoalRole),
		StartPixel: point("startpixel", grid.StartRole), GoalPixel: point("goalpixel", grid.GoalRole),
	}
	if size := request.Params.Get("grid"); size != "" {
		width, height, err := params.ParseSize(size)
		options.Size, failure = new(image.Pt(width, height)), cmp.Or(failure, api.Blame("grid", err))
	}
	return options, failure
}
