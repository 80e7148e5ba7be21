package format

import (
	"bytes"
	"io"
	"maps"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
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
	// Fold turns a regular picture of 2n+1 tiles into n cells, or fails with the
	// tile that prevents it. Corridors and walls may each be several tiles wide.
	Fold bool
	// First reads the first maze of JSON that holds several, which is otherwise refused.
	First bool
	// MaxTiles, if set, refuses text and Tiled maps that declare more, before any memory
	// is taken for them. Set it for files from strangers: a few lines can declare gigabytes.
	MaxTiles int
}

// A Report says how a file was read.
type Report struct {
	Format Format
	// Notices are for the user: all that was assumed or left out.
	Notices []Notice
	// Doubt is set if an image's walls were made out but its ends were not, and
	// says what was seen. The maze's ends are then a guess, and so is any route.
	Doubt error

	source *source
}

// A reader is one call of Read.
type reader struct {
	ReadOptions
	Report Report
}

func (r *reader) notef(en, ko string, args ...any) {
	text := i18n.Textf(en, ko, args...)
	r.Report.Notices = append(r.Report.Notices, Notice{text.En, text.Ko})
}

var readers = map[Format]func(*reader, []byte) (*maze.Maze, error){
	Text: (*reader).text, Tiles: (*reader).tiles, JSON: (*reader).json, JSONL: (*reader).json,
	CSV: (*reader).csv, MovingAI: (*reader).movingAI, Micromouse: (*reader).micromouse,
	Image: (*reader).image, TilePNG: (*reader).image,
	Maz: (*reader).maz, TMJ: (*reader).tiled, TMX: (*reader).tiled,
}

// Read reads one maze, of at most 256 MiB. It may have loops, sealed areas,
// several goals or no route. A fault at one place in the file is a [*ParseError].
// A file of several mazes gives [ErrSeveralMazes].
func Read(from io.Reader, options ReadOptions) (*maze.Maze, Report, error) {
	if _, ok := readers[options.Format]; !ok && options.Format != "" {
		return nil, Report{}, i18n.Errorf("cannot read the format %s: choose one of %s", "%s 형식은 읽을 수 없습니다. %s 중에서 고르세요",
			i18n.Quote(string(options.Format)), i18n.List(slices.Sorted(maps.Keys(readers))))
	}
	data, err := infile.ReadAll(from)
	if err != nil {
		return nil, Report{}, err
	}
	r := &reader{ReadOptions: options}
	m, err := r.read(data)
	return m, r.Report, err
}

func (r *reader) read(data []byte) (m *maze.Maze, err error) {
	format := r.Format
	if format == "" && isImage(data) {
		format = Image
	} else if (format == "" || format == Micromouse) && isMaz(data) {
		format = Maz
	}
	if format != Image && format != TilePNG {
		if r.StartPixel != nil || r.GoalPixel != nil {
			return nil, i18n.Errorf("only an image has pixels: give the ends in cells, with --start and --goal",
				"픽셀은 그림에만 있습니다. 출발과 도착을 --start와 --goal로 칸 단위로 지정하세요")
		}
		if format != Maz {
			if data, err = plainText(data); err != nil {
				return nil, err
			}
		}
	}
	if bytes.HasPrefix(data, []byte("1F\n")) && bytes.Contains(data, []byte("\n2F\n")) {
		return nil, errFloors
	}
	if format == "" {
		if format, err = detect(data, r.Wall); err != nil {
			return nil, err
		}
	}
	r.Report.Format = format
	if r.Wall != "" && !slices.Contains([]Format{Tiles, CSV, JSON, TMJ, TMX, Image, TilePNG}, format) {
		return nil, errNoWallCharacter(format)
	}
	if r.MaxTiles > 0 && slices.Contains([]Format{JSON, JSONL, TMJ, TMX}, format) {
		if err := r.checkDeclared(parsedSize(data)); err != nil {
			return nil, err
		}
	}
	return readers[format](r, data)
}

// parsedSize estimates the memory of JSON or XML, in tiles. A number counts as
// one, but an element, array or string takes far more, however short it is.
func parsedSize(text []byte) float64 {
	const elementTiles = 16
	count := func(char string) float64 { return float64(bytes.Count(text, []byte(char))) }
	return count(",") + elementTiles*(count("<")+count("{")+count("[")+count(`"`)/2)
}

var errFloors = i18n.Errorf("this maze has floors, which are read from JSON alone: give its code, or write it as json",
	"이 미로에는 층이 여러 개 있는데, 그런 미로는 JSON으로만 읽습니다. 미로 코드를 주거나 json으로 저장하세요")

// ErrTooLarge is wrapped by the error for a file past [ReadOptions].MaxTiles.
var ErrTooLarge = i18n.Errorf("the maze in this file is too large", "이 파일의 미로는 너무 큽니다")

// checkDeclared comes before memory is taken for a size that a short file can declare.
func (r *reader) checkDeclared(tiles float64) error {
	if r.MaxTiles > 0 && tiles > float64(r.MaxTiles) {
		return i18n.Errorf("%[2]v: the most is %[1]d tiles", "%[2]v. 타일은 최대 %[1]d개입니다", r.MaxTiles, ErrTooLarge)
	}
	return nil
}

func errNoWallCharacter(format Format) error {
	return i18n.Errorf("the format %s has no wall character to choose: leave it out, or read the file as tiles",
		"%s 형식에서는 벽 문자를 고를 수 없습니다. 벽 문자를 빼거나 tiles 형식으로 읽으세요", format)
}
