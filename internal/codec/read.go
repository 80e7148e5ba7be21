package codec

import (
	"bytes"
	"image"
	"io"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// ReadOptions are format.ReadOptions, which documents them.
type ReadOptions struct {
	Format, Wall, Shape                      string
	Start, Goal, StartPixel, GoalPixel, Size *image.Point
	// WallsOnly, which format.ReadOptions lacks, is for a caller that sets the ends itself. None are then looked for.
	WallsOnly   bool
	Fold, First bool
	MaxTiles    int
}

// The options, for messages that advise or blame them.
var (
	FormatOption     = i18n.Option{Name: "ReadOptions.Format"}
	WallOption       = i18n.Option{Name: "ReadOptions.Wall"}
	StartOption      = i18n.Option{Name: "ReadOptions.Start"}
	GoalOption       = i18n.Option{Name: "ReadOptions.Goal"}
	StartPixelOption = i18n.Option{Name: "ReadOptions.StartPixel"}
	GoalPixelOption  = i18n.Option{Name: "ReadOptions.GoalPixel"}
	SizeOption       = i18n.Option{Name: "ReadOptions.Size"}
	ShapeOption      = i18n.Option{Name: "ReadOptions.Shape"}
	FoldOption       = i18n.Option{Name: "ReadOptions.Fold"}
)

// An XY is a point as an option's value. Unlike a string, it is not quoted for a Go caller.
type XY string

// A Report says how a file was read.
type Report struct {
	Format string
	// Notices are all that was assumed or left out.
	Notices []i18n.Text
	// Doubt is set if Read failed with one.
	Doubt *Doubt
	// Image is set if the maze was read from one.
	Image Image
	// Clues name what in an image was taken for the start, and for the goal. One that was given has none.
	Clues [2]i18n.Text
}

// An Image is the picture that a maze was read from. The methods of format.Report document these.
type Image interface {
	Centreline() *grid.Sealed
	Pixels(route []int) ([]image.Point, error)
	DrawRoute(w io.Writer, route []int) error
}

// A Reader is the state of one call of Read.
type Reader struct {
	ReadOptions
	Report Report
	// guessed is set for the start, and for the goal, if the file does not show it and no rule of its format gives it.
	guessed [2]bool
}

// Notef adds a notice to the report.
func (r *Reader) Notef(en, ko string, args ...any) {
	r.Report.Notices = append(r.Report.Notices, i18n.Textf(en, ko, args...))
}

// Read reads one maze in any registered format.
func Read(from io.Reader, options ReadOptions) (*grid.Sealed, Report, error) {
	f := registered.Named(options.Format)
	if options.Format != "" && (f == nil || f.Read == nil) {
		return nil, Report{}, FormatOption.Blame(i18n.Errorf("cannot read the format %s: choose one of %s", "%s 형식은 읽을 수 없습니다. %s 중에서 고르세요",
			i18n.Quote(options.Format), i18n.List(slices.Sorted(slices.Values(Readable().Names())))))
	}
	data, err := infile.ReadAll(from)
	if err != nil {
		return nil, Report{}, err
	}
	r := &Reader{ReadOptions: options}
	m, err := r.read(f, data)
	if doubt := r.Report.Doubt; err != nil {
		r.Report.Doubt = nil
		m = nil
	} else if doubt != nil {
		doubt.Guess, m, err = m, nil, doubt
	}
	// These options change how all of a file is understood, so any fault may be theirs.
	switch {
	case options.StartPixel != nil:
		err = StartPixelOption.Blame(err)
	case options.GoalPixel != nil:
		err = GoalPixelOption.Blame(err)
	case options.Wall != "":
		err = WallOption.Blame(err)
	case options.Format != "":
		err = FormatOption.Blame(err)
	}
	return m, r.Report, err
}

// read detects the format if f is nil.
func (r *Reader) read(f *Format, data []byte) (m *grid.Sealed, err error) {
	if f == nil || f.BinaryForm != "" {
		if found, err := sniff(Sample{Data: data}, ByMagicNumber, ByLength); f == nil && err != nil {
			return nil, err
		} else if f == nil || found != nil && found.Name == f.BinaryForm {
			f = found
		}
	}
	if (f == nil || !f.Has(HasPixels)) && (r.StartPixel != nil || r.GoalPixel != nil) {
		return nil, i18n.Errorf("only an image has pixels: give the ends in cells, with %v and %v",
			"픽셀은 그림에만 있습니다. 출발과 도착을 %v와 %v로 칸 단위로 지정하세요", StartOption, GoalOption)
	}
	if f == nil || !f.Has(Binary) {
		if data, err = plainText(data); err != nil {
			return nil, err
		}
		if r.Size == nil {
			data = r.breakOneLine(data)
		}
	}
	if bytes.HasPrefix(data, []byte("1F\n")) && bytes.Contains(data, []byte("\n2F\n")) {
		return nil, ErrFloors
	}
	if f == nil {
		if f, err = DetectText(data, r.ReadOptions); err != nil {
			return nil, err
		}
	}
	r.Report.Format = f.Name
	if r.Wall != "" && !f.Has(TakesWall) {
		return nil, ErrNoWallCharacter(f.Name)
	}
	if m, err = f.Read(r, data); err == nil && !f.Has(TakesSize) {
		err = r.CheckBoard(m.Board())
	}
	return m, err
}

// CheckBoard refuses a size or a shape that the maze contradicts.
func (r ReadOptions) CheckBoard(board *grid.Board) error {
	width, height := grid.FloorSize(board.Shape)
	if r.Size != nil && *r.Size != image.Pt(width, height) || r.Shape != "" && r.Shape != board.Name() {
		return i18n.Errorf("the maze has its own board, %dx%d %s: leave out %v and %v, which are for a list of edges",
			"미로에 판이 정해져 있습니다 (%dx%d %s). 간선 목록에 쓰는 %v와 %v는 빼세요", width, height, board.Name(), SizeOption, ShapeOption)
	}
	return nil
}

// NewMaze returns a maze of closed cells, and its board for a reader to fill in.
func NewMaze(shape grid.Shape) (*grid.Sealed, *grid.Board) {
	sealed := grid.NewClosed(shape)
	return sealed, sealed.Board()
}

// CheckParsedSize is CheckDeclared for the memory that JSON or XML takes once parsed. A number
// counts as one tile, but an element, array or string takes far more, however short it is.
func (r *Reader) CheckParsedSize(text []byte) error {
	if r.MaxTiles == 0 {
		return nil
	}
	const elementTiles = 16
	count := func(char string) float64 { return float64(bytes.Count(text, []byte(char))) }
	return r.CheckDeclared(count(",") + elementTiles*(count("<")+count("{")+count("[")+count(`"`)/2))
}

// ErrFloors refuses a file that shows several floors, which only JSON links up.
var ErrFloors = i18n.Errorf("this maze has floors, which are read from JSON alone: give its code, or write it as json",
	"이 미로에는 층이 여러 개 있는데, 그런 미로는 JSON으로만 읽습니다. 미로 코드를 주거나 json으로 저장하세요")

// ErrTooLarge is wrapped by the error for a file past ReadOptions.MaxTiles.
var ErrTooLarge = i18n.Errorf("the maze in this file is too large", "이 파일의 미로는 너무 큽니다")

// CheckDeclared comes before memory is taken for a size that a short file can declare.
func (r *Reader) CheckDeclared(tiles float64) error {
	if r.MaxTiles > 0 && tiles > float64(r.MaxTiles) {
		return i18n.Errorf("%[2]v: the most is %[1]d tiles", "%[2]v. 타일은 최대 %[1]d개입니다", r.MaxTiles, ErrTooLarge)
	}
	return nil
}

// ErrNoWallCharacter refuses ReadOptions.Wall.
func ErrNoWallCharacter(format string) error {
	return i18n.Errorf("the format %s has no wall character to choose: leave it out, or read the file as tiles",
		"%s 형식에서는 벽 문자를 고를 수 없습니다. 벽 문자를 빼거나 tiles 형식으로 읽으세요", format)
}

// NoteOpenBottom says where the maze ends, since rows that are missing would look the same.
func (r *Reader) NoteOpenBottom(line int) {
	r.Notef("The maze ends at line %d, and its bottom wall is open.", "미로는 %d번째 줄에서 끝나며 아래쪽 벽이 뚫려 있습니다.", line)
}

// ErrSeveralMazes is wrapped by the error for a file that holds more than one.
var ErrSeveralMazes = i18n.Errorf("the file holds several mazes", "파일에 미로가 여러 개 있습니다")

// ErrSecondMaze is ErrSeveralMazes with the place where the second begins.
func ErrSecondMaze(at Position) error {
	return at.Errorf("%v, and the second begins here: keep one, or save each in a file of its own",
		"%v. 여기서 두 번째 미로가 시작됩니다. 하나만 남기거나 파일을 나누세요", ErrSeveralMazes)
}
