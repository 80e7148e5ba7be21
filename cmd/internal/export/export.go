// Package export is the one table of all that a maze can be written as, for the
// command line and the page alike. It touches no file of the user's.
package export

import (
	"cmp"
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/render"
)

// Options adjust [Format.Write]. A format ignores those that it has no use for.
type Options struct {
	// Route is the solution to show, or nil.
	Route []int
	// CorridorWidth, WallWidth, ASCII and OpenBorder are as in format.WriteOptions.
	CorridorWidth, WallWidth int
	ASCII, OpenBorder        bool
	// Style is for pictures. Its Route is replaced by the one above.
	Style render.Style
	// Sheet is for a PDF.
	Sheet book.Sheet
	// Algorithms, if set, carve side by side in a GIF, in place of the recipe's own.
	Algorithms []maze.Algorithm
}

// Traits say what a format can do.
type Traits uint

// The traits.
const (
	AnyShape    Traits = 1 << iota // it holds every shape, not only squares
	ShowsRoute                     // it uses Options.Route
	KeepsEnds                      // it records the start and the goals
	Widens                         // it uses CorridorWidth and WallWidth
	Styled                         // it uses Style
	Binary                         // it is not for a terminal
	Streams                        // several mazes can follow each other in one file
	NeedsRecipe                    // it is only for a maze that has a code
	NeedsCells                     // it is not for a maze that is counted in tiles
	Opens                          // it uses OpenBorder
	Stairs                         // it shows floors
	Doors                          // it records keys and doors
	Printed                        // it uses Sheet
	Measured                       // it uses Style.Millimetres
	Arrays                         // it is a data set, which is packed once all its mazes are known
)

// A Format is a row of the table.
type Format struct {
	Name      string
	Extension string // with its dot
	Traits    Traits
	// Companions are files that must stand beside this one.
	Companions []Companion

	// write is nil for the formats of package format.
	write func(context.Context, io.Writer, *maze.Maze, Options) error
}

// A Companion is a file that is the same for every maze.
type Companion struct {
	Name  string
	Write func(io.Writer) error
}

var tileset = []Companion{{format.TilesetName, format.WriteTileset}}

// Where formats share an extension, the first is the one that it picks.
var formats = []Format{
	{"text", ".txt", ShowsRoute | KeepsEnds | Streams | Opens | Stairs | Doors, nil, nil},
	{"tiles", ".txt", ShowsRoute | KeepsEnds | Streams | Widens | Opens | Stairs | Doors, nil, nil},
	{"json", ".json", AnyShape | ShowsRoute | KeepsEnds | Stairs | Doors, nil, nil},
	{"jsonl", ".jsonl", AnyShape | ShowsRoute | KeepsEnds | Streams | Stairs | Doors, nil, nil},
	{"csv", ".csv", Widens | Opens, nil, nil},
	{"edges", ".csv", AnyShape | Stairs | Doors, nil, nil},
	{"svg", ".svg", AnyShape | ShowsRoute | KeepsEnds | Styled | Measured | Stairs | Doors, nil, picture(render.SVG)},
	{"png", ".png", AnyShape | ShowsRoute | KeepsEnds | Styled | Binary | Stairs | Doors, nil, picture(render.PNG)},
	{"gif", ".gif", AnyShape | ShowsRoute | KeepsEnds | Styled | Binary | NeedsRecipe | NeedsCells | Stairs | Doors, nil, writeGIF},
	{"pdf", ".pdf", AnyShape | ShowsRoute | KeepsEnds | Binary | Printed | Stairs | Doors, nil, writePDF},
	{"tile-png", ".png", ShowsRoute | Widens | Opens | Binary, nil, nil},
	{"tmj", ".tmj", ShowsRoute | KeepsEnds | Widens | Opens | Stairs | Doors, tileset, nil},
	{"tmx", ".tmx", ShowsRoute | KeepsEnds | Widens | Opens | Stairs | Doors, tileset, nil},
	{"movingai", ".map", Widens | Opens, nil, nil},
	{"micromouse", ".txt", KeepsEnds | NeedsCells, nil, nil},
	{"maz", ".maz", Binary | NeedsCells, nil, nil},
	{"npz", ".npz", ShowsRoute | KeepsEnds | Binary | Streams | NeedsCells | Arrays, nil, writeArrays},
}

// otherExtensions also pick a format.
var otherExtensions = map[string]string{".tiles": "tiles", ".edges": "edges", ".ndjson": "jsonl", ".maz": "micromouse"}

func picture(draw func(io.Writer, *maze.Maze, render.Style) error) func(context.Context, io.Writer, *maze.Maze, Options) error {
	return func(_ context.Context, w io.Writer, m *maze.Maze, options Options) error {
		options.Style.Route = options.Route
		return draw(w, m, options.Style)
	}
}

func writeGIF(ctx context.Context, w io.Writer, m *maze.Maze, options Options) error {
	spec, ok := m.Spec()
	if !ok {
		return i18n.Errorf("a GIF shows a maze being carved, and this one came from a file with no code: choose png or svg",
			"GIF는 미로가 만들어지는 과정을 보여 주는데, 이 미로는 코드가 없는 파일에서 왔습니다. png나 svg를 고르세요")
	}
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

func writePDF(_ context.Context, w io.Writer, m *maze.Maze, options Options) error {
	return options.Sheet.PDF(w, m, options.Route)
}

// Formats returns the table, in the order in which menus show it.
func Formats() []Format { return slices.Clone(formats) }

// Has reports whether the format has all the given traits.
func (f Format) Has(traits Traits) bool { return f.Traits&traits == traits }

// Names lists the formats that have all the given traits.
func Names(traits Traits) (names []string) {
	for _, f := range formats {
		if f.Has(traits) {
			names = append(names, f.Name)
		}
	}
	return names
}

// Named finds a format.
func Named(name string) (Format, error) {
	for _, f := range formats {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return Format{}, i18n.Errorf("unknown format %s: choose one of %s", "알 수 없는 형식 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Names(0)))
}

// ForFile finds the format that a file's extension stands for.
func ForFile(name string) (Format, bool) {
	extension := strings.ToLower(path.Ext(name))
	for _, f := range formats {
		if f.Extension == extension || f.Name == otherExtensions[extension] {
			return f, true
		}
	}
	return Format{}, false
}

// CheckShape says why the format cannot hold a shape, before a maze is made.
func (f Format) CheckShape(shape maze.Shape) error {
	if f.Has(AnyShape) || grid.TraitsOf(shape).Square {
		return nil
	}
	return i18n.Errorf("the format %s cannot hold a %s maze: choose one of %s",
		"%s 형식에는 %s 미로를 담을 수 없습니다. %s 중에서 고르세요", f.Name, shape, i18n.List(Names(AnyShape)))
}

// CheckFeatures says why the format cannot show crossings, floors or keys. Only the formats for every shape have crossings.
func (f Format) CheckFeatures(woven bool, floors, keys int) error {
	switch {
	case woven && !f.Has(AnyShape):
		return i18n.Errorf("the format %s cannot show the crossings of weave: choose one of %s",
			"%s 형식으로는 weave의 교차로를 나타낼 수 없습니다. %s 중에서 고르세요", f.Name, i18n.List(Names(AnyShape)))
	case floors > 1 && !f.Has(Stairs):
		return i18n.Errorf("the format %s cannot show the stairs of floors: choose one of %s",
			"%s 형식으로는 floors의 계단을 나타낼 수 없습니다. %s 중에서 고르세요", f.Name, i18n.List(Names(Stairs)))
	case keys > 0 && !f.Has(Doors):
		return i18n.Errorf("the format %s cannot hold keys and doors: choose one of %s",
			"%s 형식에는 열쇠와 문을 담을 수 없습니다. %s 중에서 고르세요", f.Name, i18n.List(Names(Doors)))
	}
	return nil
}

// CheckMaze says why the format cannot hold a maze.
func (f Format) CheckMaze(m *maze.Maze) error {
	board := (*grid.Sealed)(m).Board()
	err := cmp.Or(f.CheckShape(m.Shape()), f.CheckFeatures(grid.Woven(board.Shape), m.Floors(), len(board.Keys)), f.checkArrays(board.Tiles))
	if err == nil && f.write == nil {
		err = format.Check(m, format.Format(f.Name))
	}
	return err
}

// Write writes a maze, but not the format's companions.
func (f Format) Write(ctx context.Context, w io.Writer, m *maze.Maze, options Options) error {
	if err := f.CheckMaze(m); err != nil {
		return err
	}
	if f.write != nil {
		return f.write(ctx, w, m, options)
	}
	return format.Write(w, m, format.Format(f.Name), format.WriteOptions{
		Route: options.Route, CorridorWidth: options.CorridorWidth, WallWidth: options.WallWidth, ASCII: options.ASCII,
		OpenBorder: options.OpenBorder,
	})
}
