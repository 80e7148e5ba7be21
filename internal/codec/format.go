// Package codec is the registry of file formats, and what their readers and writers share.
//
// As with image.RegisterFormat, a package describes each of its formats in one
// call of [Register], from init. Package format imports them all.
package codec

import (
	"io"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Format is all that the program knows of a kind of file.
type Format struct {
	Name string
	// Order sorts menus and messages. Of formats that share an extension, the first is the one that it picks.
	Order int
	// Extensions have their dots. The first is the usual one.
	Extensions []string
	Traits     Traits

	// Read is nil for a format that is only written. Unless the format is Binary, it gets plain UTF-8.
	Read func(r *Reader, data []byte) (*grid.Sealed, error)
	// Sniffers tell the format from a file's content.
	Sniffers []Sniffer
	// BinaryForm names a format that is read in place of this one, if the file's bytes show it.
	BinaryForm string

	// Write is nil for a format that is only read.
	Write Writer
	// Holds are the features that Write keeps. A maze with any other is refused.
	Holds grid.Features
	// Check, if set, refuses what depends on more than features. The board may be one that is not yet carved.
	Check func(*grid.Board) error
	// Coordinates is for a format without KeepsEnds, whose ends are told apart from the file. Nil means cell numbers.
	Coordinates func(*grid.Board, WriteOptions) Coordinates
	// Separator stands between the mazes of a format that Streams.
	Separator string
	// Companion, if set, gives a file that must stand beside this one, and is the same for every maze.
	Companion func(WriteOptions) (name string, write func(io.Writer) error)
	// Legend, if set, explains the symbols of a maze to someone who sees it in a terminal.
	Legend func(*grid.Board) []i18n.Text
	// ExtensionNotes are for someone who chose the format by its extension alone.
	ExtensionNotes []i18n.Text
}

// Traits say which options a format uses, and what kind of file it makes.
type Traits uint

// The traits. Formats above the library number their own from FirstFreeTrait.
const (
	Binary       Traits = 1 << iota // it is not text
	KeepsEnds                       // it shows the start and the goals to any program
	Streams                         // several mazes can follow each other in one file
	ShowsRoute                      // it uses WriteOptions.Route
	AlwaysSolved                    // it shows a shortest route, whatever WriteOptions.Route is
	Widens                          // it uses CorridorWidth and WallWidth
	Opens                           // it uses OpenBorder
	HasASCII                        // it uses ASCII
	CanShowEnds                     // it uses ShowEnds
	SizesTiles                      // it uses TileSize
	TakesSize                       // its reader uses ReadOptions.Size and Shape
	TakesWall                       // its reader uses ReadOptions.Wall
	HasPixels                       // its reader uses StartPixel and GoalPixel
	Variant                         // its files are detected as another format's, so menus of readers leave it out
	FirstFreeTrait
)

// Has reports whether the format has all the given traits.
func (f *Format) Has(traits Traits) bool { return f.Traits&traits == traits }

// Coordinates are how a file's own users would name a cell.
type Coordinates struct {
	Unit i18n.Text
	Of   func(cell int) string
	// OwnEnds is set if a reader assumes other ends than the first cell and the last.
	OwnEnds bool
}

// A List is formats in their Order.
type List []*Format

var registered List

// Register adds a format. It is for init functions.
func Register(f Format) {
	registered = registered.With(&f)
	for _, s := range f.Sniffers {
		s.format = &f
		sniffers = append(sniffers, s)
	}
	sortSniffers()
}

// Readable returns the registered formats that can be read.
func Readable() List { return registered.Where(func(f *Format) bool { return f.Read != nil }) }

// Offered is Readable for a menu, which leaves out the variants.
func Offered() List { return Readable().Where(func(f *Format) bool { return !f.Has(Variant) }) }

// Writable returns the registered formats that can be written.
func Writable() List { return registered.Where(func(f *Format) bool { return f.Write != nil }) }

// With returns a list that also has the given formats.
func (l List) With(more ...*Format) List {
	return slices.SortedStableFunc(slices.Values(slices.Concat(l, more)), func(a, b *Format) int { return a.Order - b.Order })
}

// Where returns the formats that pass a test.
func (l List) Where(test func(*Format) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(f *Format) bool { return !test(f) })
}

// Named returns a format, or nil.
func (l List) Named(name string) *Format {
	for _, f := range l {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Names lists the formats' names.
func (l List) Names() (names []string) {
	for _, f := range l {
		names = append(names, f.Name)
	}
	return names
}
