// Package files adds to the page's core operations those that read and write
// files. They are the larger half of the code.
package files

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture"
	"github.com/maze/maze/internal/tiled"
	"github.com/maze/maze/internal/tilemap"
)

// Service returns every operation of the page.
func Service() *api.Service {
	service := api.Core()
	service.Read = read
	service.Operations["formats"] = formats
	service.Operations["export"] = write
	service.Operations["book"] = printBook
	service.Operations["sheets"] = printSheets
	service.Operations["picture"] = solvePicture
	service.Operations["unsupported"] = isUnsupported
	service.Operations["recorded"] = readRecorded
	return service
}

func read(ctx context.Context, request api.Request) (*maze.Maze, []i18n.Text, error) {
	in, err := openBody(ctx, request)
	if err == nil && in.Centreline() != nil && in.Maze.Len() > api.MaxCells {
		err = api.Blame("picture", i18n.Errorf("this picture has no square grid, so it is only solved, under Learn and Solving",
			"이 그림은 사각 격자가 아니어서 배우기의 길 찾기에서 풀이만 볼 수 있습니다"))
	}
	if err == nil && in.Doubt != nil {
		in.Notices = append(in.Notices, open.GuessNotice(in.Doubt))
	}
	if slices.ContainsFunc(in.Notices, func(notice i18n.Text) bool { return proposes(notice, codec.WallOption, codec.StartOption) }) {
		in.Notices = append(in.Notices, i18n.Text{En: "These settings are in Open, under “If it is read wrongly”.", Ko: "이 설정은 열기의 ‘잘못 읽혔다면’ 아래에 있습니다."})
	}
	if errors.Is(err, picture.ErrNoMaze) || err != nil && in.Image != nil {
		err = api.Blame("picture", err)
	}
	return in.Maze, in.Notices, err
}

// proposes reports whether a message names any of some options.
func proposes(message error, options ...i18n.Option) (found bool) {
	i18n.Namer(func(named i18n.Option, _ i18n.Lang) string {
		found = found || slices.Contains(options, named.With(nil))
		return ""
	}).Message(message, i18n.English)
	return found
}

// generate holds a code in a file to the limits of one in the address.
func generate(ctx context.Context, spec maze.Spec, _ bool) (*maze.Maze, error) {
	m, _, err := api.Request{Params: url.Values{"code": {spec.Code()}}}.Maze(ctx)
	return m, err
}

// A small file can declare a maze or a picture that takes a gigabyte to unpack. The tiles
// leave room for the page's largest maze, with walls and corridors four tiles wide.
const maxTiles, maxPixels = 1 << 22, 1 << 24

func openBody(ctx context.Context, request api.Request) (open.Input, error) {
	release, err := admitPicture(ctx, request.Body)
	if err != nil {
		return open.Input{}, err
	}
	defer release()
	options, err := open.ReadingOf(request)
	if err != nil {
		return open.Input{}, err
	}
	options.MaxTiles = maxTiles
	in, err := open.Options{Generate: generate, ReadOptions: options}.Bytes(ctx, request.Body)
	if errors.Is(err, codec.ErrTooLarge) {
		err = api.Blame("file", i18n.Errorf("this file is too large for the page, which reads up to %d tiles: the command line takes larger ones",
			"이 파일은 페이지에서 열기에 너무 큽니다. 타일 %d개까지 읽습니다. 더 큰 파일은 명령줄에서 여세요", maxTiles))
	}
	return in, err
}

// formats answers with the formats that can hold the request's maze.
func formats(ctx context.Context, request api.Request) (*api.Reply, error) {
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	type choice struct {
		Name    string   `json:"name"`
		Options []string `json:"options"`
		Output  string   `json:"output"` // the flags that write it from the command line
	}
	var pictures, others []choice
	for _, f := range export.Formats() {
		if f.Has(export.Arrays) || f.CheckMaze(m) != nil {
			continue
		}
		c := choice{f.Name, []string{}, "-o maze" + f.Extension()}
		if usual, _ := export.ForFile(c.Output); usual.Name != f.Name {
			c.Output = "--format " + f.Name + " " + c.Output
		}
		for option, trait := range map[string]codec.Traits{"solution": codec.ShowsRoute, "distances": export.Styled | codec.ShowsRoute, "widths": codec.Widens, "open-border": codec.Opens, "show-ends": codec.CanShowEnds, "tile-size": codec.SizesTiles, "width-mm": export.Measured} {
			if f.Has(trait) && !(trait == codec.ShowsRoute && f.Has(codec.AlwaysSolved|codec.Streams)) && (trait != codec.Opens || tilemap.CheckOpenBorder((*grid.Sealed)(m).Board()) == nil) {
				c.Options = append(c.Options, option)
			}
		}
		if f.Has(export.Styled) || f.Has(export.Printed) {
			pictures = append(pictures, c)
		} else {
			others = append(others, c)
		}
	}
	return &api.Reply{Value: append(pictures, others...)}, nil
}

// write answers with the maze "as" a format: one block for each file, and the ends if the file lacks them.
func write(ctx context.Context, request api.Request) (*api.Reply, error) {
	// Wider tiles than this would let one request write gigabytes.
	const maxWidth = 8
	f, formatErr := export.Named(request.Params.Get("as"))
	corridor, corridorErr := request.Number("corridorWidth", 1, 1, maxWidth)
	wall, wallErr := request.Number("wallWidth", 1, 1, maxWidth)
	tileSize, tileErr := request.Number("tile-size", 0, 1, tiled.MaxTileSize)
	m, _, err := request.Maze(ctx)
	if err := cmp.Or(formatErr, corridorErr, wallErr, tileErr, err); err != nil {
		return nil, err
	}
	options := export.Options{WriteOptions: codec.WriteOptions{CorridorWidth: corridor, WallWidth: wall, TileSize: tileSize, OpenBorder: request.Params.Has("open-border")}}
	options.ShowEnds, options.Korean = request.Params.Has("show-ends"), request.Params.Get("lang") == string(i18n.Korean)
	options.Style.Distances = request.Params.Has("distances")
	millimetres, err := request.Number("width-mm", 0, 1, 100_000)
	if err != nil {
		return nil, err
	}
	options.Style.Millimetres = float64(millimetres)
	if request.Params.Has("solution") {
		options.Route = m.Solve()
	}
	reply := &api.Reply{}
	if ends, needed := f.EndsApart(m, options); needed {
		reply.Value = api.Explain(ends)
	}
	err = attach(reply, "maze"+f.Extension(), func(w io.Writer) error { return f.Write(ctx, w, m, options) })
	if err == nil && f.Companion != nil {
		name, write := f.Companion(options.WriteOptions)
		err = attach(reply, name, write)
	}
	return reply, err
}

func attach(reply *api.Reply, name string, write func(io.Writer) error) error {
	var file bytes.Buffer
	err := write(&file)
	reply.Attach(name, file.Bytes())
	return err
}
