package format

import (
	"errors"
	"image"
	"io"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
)

// ReadOptions overrule what [Read] would work out. The zero value is fine.
type ReadOptions struct {
	// Format is told from the content if empty.
	Format Format
	// Wall holds the characters that are walls in Tiles; all others are then
	// floor or ends. For CSV and a grid in JSON it is values parted by commas, such
	// as "0"; for a Tiled map tile numbers or a layer's name; for an Image "dark" or "light".
	Wall string
	// Start and Goal replace the file's ends. They count cells of the maze that
	// is returned: with Fold, cells and not tiles. One that is given alone must
	// not fall on the other.
	Start, Goal *maze.Point
	// StartPixel and GoalPixel replace the ends of an Image, in its own pixels
	// as a viewer shows it. An end is given in cells or in pixels, not both.
	StartPixel, GoalPixel *maze.Point
	// Size and Shape are the board of Edges, which has neither. Size is the columns and
	// the rows, and no Shape means squares. With any other format they must be the file's own.
	Size  *maze.Point
	Shape maze.Shape
	// Fold turns a regular picture of 2n+1 tiles into n cells, or fails with the
	// tile that prevents it. Corridors and walls may each be several tiles wide.
	Fold bool
	// First reads the first maze of JSON that holds several, which is otherwise refused.
	First bool
	// MaxTiles, if set, refuses text, Tiled maps and our own pictures that declare more, before any
	// memory is taken for them. Set it for files from strangers: a few lines can declare gigabytes.
	MaxTiles int
}

// A Report says how a file was read.
type Report struct {
	Format Format
	// Notices are for the user: all that was assumed or left out.
	Notices []Notice
	// Doubt is the error of [Read], if that is a [*DoubtError]. The rest of the report is then about its guess.
	Doubt error

	image codec.Image
}

// Read reads one maze, of at most 256 MiB. It may have loops, sealed areas,
// several goals or no route. A fault at one place in the file is a [*ParseError].
// A file of several mazes gives [ErrSeveralMazes], and one that could be misread a [*DoubtError].
func Read(from io.Reader, options ReadOptions) (*maze.Maze, Report, error) {
	m, found, err := codec.Read(from, codec.ReadOptions{
		Format: string(options.Format), Wall: options.Wall, Fold: options.Fold, First: options.First, MaxTiles: options.MaxTiles,
		Start: (*image.Point)(options.Start), Goal: (*image.Point)(options.Goal), Size: (*image.Point)(options.Size), Shape: string(options.Shape),
		StartPixel: (*image.Point)(options.StartPixel), GoalPixel: (*image.Point)(options.GoalPixel),
	})
	report := Report{Format: Format(found.Format), image: found.Image}
	for _, notice := range found.Notices {
		report.Notices = append(report.Notices, Notice{notice.En, notice.Ko})
	}
	if fault, ok := err.(i18n.Fault); ok {
		err = fault.Err
	}
	if doubt := found.Doubt; doubt != nil {
		err = &DoubtError{Err: doubt.Err, Guess: (*maze.Maze)(doubt.Guess), OnlyEnds: doubt.OnlyEnds}
		report.Doubt = err
	} else if fault, ok := err.(*codec.ParseError); ok {
		err = (*ParseError)(fault)
	} else if fault, ok := errors.AsType[*codec.ParseError](err); ok {
		err = wrappedFault{err, (*ParseError)(fault)}
	}
	return (*maze.Maze)(m), report, err
}

// A DoubtError is for a file that can be read in several ways, or whose reading could not be confirmed.
type DoubtError struct {
	// Err says what was seen, and which option settles it.
	Err error
	// Guess is the likeliest maze.
	Guess *maze.Maze
	// OnlyEnds is set if the walls of Guess are sure, so that only its ends and its route may be wrong.
	OnlyEnds bool
}

func (e *DoubtError) Error() string { return e.Err.Error() }

// Unwrap returns Err.
func (e *DoubtError) Unwrap() error { return e.Err }

// A wrappedFault lets errors.As find the public type of a fault that lies inside another error.
type wrappedFault struct {
	error
	fault *ParseError
}

func (w wrappedFault) Unwrap() []error { return []error{w.error, w.fault} }

// ErrTooLarge is wrapped by the error for a file past [ReadOptions].MaxTiles.
var ErrTooLarge = codec.ErrTooLarge

// ErrSeveralMazes is wrapped by the error for a file that holds more than one.
var ErrSeveralMazes = codec.ErrSeveralMazes

var errNoImage = i18n.Errorf("there is no image to draw on", "길을 그려 넣을 그림이 없습니다")

// Centreline is for an image with no square grid, whose maze has a cell for
// each pixel of its floor. It returns that maze thinned to the lines down the
// middle of its corridors, with the same cell numbers. Routes in it keep clear
// of the walls, and its dead ends and loops are those that a person sees.
// For any other file it returns nil.
func (r Report) Centreline() *maze.Maze {
	if r.image == nil {
		return nil
	}
	return (*maze.Maze)(r.image.Centreline())
}

// Pixels returns a route of the maze as pixels of the image that was read, from
// 0 at the top left as a viewer shows it. Each is beside the one before, except
// where the route takes stairs. It fails if no image was read.
func (r Report) Pixels(route []int) (pixels []maze.Point, err error) {
	if r.image == nil {
		return nil, errNoImage
	}
	points, err := r.image.Pixels(route)
	pixels = slices.Grow(pixels, len(points))
	for _, at := range points {
		pixels = append(pixels, maze.Point(at))
	}
	return pixels, err
}

// DrawRoute writes, as a PNG of the same size, the image that was read with a
// route of its maze drawn over it in red. It fails if no image was read.
func (r Report) DrawRoute(w io.Writer, route []int) error {
	if r.image == nil {
		return errNoImage
	}
	return r.image.DrawRoute(w, route)
}
