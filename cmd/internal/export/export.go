// Package export adds to the library's formats those that lie above it, for the
// command line and the page alike. It touches no file of the user's.
package export

import (
	"context"
	"io"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/params"
	_ "github.com/maze/maze/format" // registers the library's formats
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/replay"
	"github.com/maze/maze/render"
)

// Options adjust [Format.Write]. A format ignores those that it has no use for.
type Options struct {
	codec.WriteOptions
	// Style is for pictures. Its Route is replaced by the one above.
	Style render.Style
	// Sheet is for a PDF.
	Sheet book.Sheet
	// Algorithms, if set, carve side by side in a GIF, in place of the recipe's own.
	Algorithms []maze.Algorithm
}

// The traits that only these formats have.
const (
	Styled      = codec.FirstFreeTrait << iota // it uses Style
	Measured                                   // it uses Style.Millimetres
	Printed                                    // it uses Sheet
	NeedsRecipe                                // it is only for a maze that has a code
	Arrays                                     // it is a data set, which is packed once all its mazes are known
)

// A Format is one that can be written.
type Format struct {
	*codec.Format
	// write is nil for the library's formats.
	write func(context.Context, io.Writer, *maze.Maze, Options) error
	// checkSize, if set, refuses a drawing before its maze is carved.
	checkSize func(*figure.Figure, Options) error
}

const drawing = codec.KeepsEnds | codec.ShowsRoute

var above = []Format{{
	&codec.Format{Name: "svg", Order: 70, Extensions: []string{".svg"}, Traits: drawing | Styled | Measured, Holds: grid.AllFeatures},
	picture(render.SVG), func(f *figure.Figure, o Options) error { return f.CheckSVG(o.scale()) },
}, {
	&codec.Format{Name: "png", Order: 80, Extensions: []string{".png"}, Traits: drawing | codec.Binary | Styled, Holds: grid.AllFeatures},
	picture(render.PNG), func(f *figure.Figure, o Options) error { return f.CheckPNG(o.scale()) },
}, {
	&codec.Format{Name: "gif", Order: 90, Extensions: []string{".gif"}, Traits: drawing | codec.Binary | codec.AlwaysSolved | Styled | NeedsRecipe, Holds: grid.AllFeatures &^ grid.InTiles},
	writeGIF, func(f *figure.Figure, _ Options) error { return replay.CheckSize(f.Board.Len()) },
}, {
	&codec.Format{Name: "pdf", Order: 100, Extensions: []string{".pdf"}, Traits: drawing | codec.Binary | codec.Streams | Printed, Holds: grid.AllFeatures},
	writePDF, func(f *figure.Figure, o Options) error { return o.Sheet.Check(f) },
}, {
	&codec.Format{Name: "npz", Order: 170, Extensions: []string{".npz"}, Traits: codec.KeepsEnds | codec.ShowsRoute | codec.AlwaysSolved | codec.Binary | codec.Streams | Arrays, Holds: grid.WithHalls},
	writeArrays, nil,
}}

func (o Options) scale() figure.Scale {
	return figure.Scale{Cell: o.Style.CellSize, Wall: o.Style.WallWidth}
}

func picture(draw func(io.Writer, *maze.Maze, render.Style) error) func(context.Context, io.Writer, *maze.Maze, Options) error {
	return func(_ context.Context, w io.Writer, m *maze.Maze, options Options) error {
		options.Style.Route = options.Route
		return draw(w, m, options.Style)
	}
}

func writeGIF(ctx context.Context, w io.Writer, m *maze.Maze, options Options) error {
	spec, _ := m.Spec() // CheckMaze has seen that there is one
	return Animate(ctx, w, spec, options)
}

// Animate writes the format gif from a recipe, whose maze need not have been made.
func Animate(ctx context.Context, w io.Writer, spec maze.Spec, options Options) error {
	specs := slices.Repeat([]maze.Spec{spec}, max(len(options.Algorithms), 1))
	for i, algorithm := range options.Algorithms {
		specs[i] = params.Among(spec, algorithm, options.Algorithms)
	}
	return render.GIF(ctx, w, specs, options.Style)
}

// Write writes a maze, but not the format's companions.
func (f Format) Write(ctx context.Context, w io.Writer, m *maze.Maze, options Options) error {
	if err := f.CheckMaze(m); err != nil {
		return err
	}
	if f.write != nil {
		return f.write(ctx, w, m, options)
	}
	return f.Encode(w, (*grid.Sealed)(m), options.WriteOptions)
}
