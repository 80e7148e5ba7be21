package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// inputFlags are the flags that say how to read a MAZE argument.
type inputFlags struct {
	command    *cobra.Command
	from, wall string
	fold       bool
}

// addInputFlags gives a command the flags for reading a maze. Call it after
// addRecipeFlags, whose --start and --goal it then shares.
func addInputFlags(command *cobra.Command) *inputFlags {
	f, flags := &inputFlags{command: command}, command.Flags()
	formats := []format.Format{format.Text, format.Tiles, format.JSON, format.CSV, format.MovingAI, format.Micromouse, format.Image}
	flags.StringVar(&f.from, "from", "", "the file's `format`, if it is misjudged: "+i18n.List(formats))
	flags.StringVar(&f.wall, "wall-char", "", "the `characters` that are walls; for CSV 1 or 0, for an image dark or light")
	flags.BoolVar(&f.fold, "fold", false, "turn a regular picture of 2n+1 tiles into n cells")
	if flags.Lookup("start") == nil {
		flags.String("start", "", "start at `X,Y`, from 0 at the top left, whatever the maze says")
		flags.String("goal", "", "end at `X,Y`, whatever the maze says")
	}
	complete(command, "from", formats)
	return f
}

func (f *inputFlags) options() (format.ReadOptions, error) {
	start, startErr := f.point("start", grid.StartRole)
	goal, goalErr := f.point("goal", grid.GoalRole)
	options := format.ReadOptions{Format: format.Format(strings.ToLower(f.from)), Wall: f.wall, Fold: f.fold, Start: start, Goal: goal}
	return options, cmp.Or(startErr, goalErr)
}

func (f *inputFlags) point(name string, role i18n.Text) (*maze.Point, error) {
	flag := f.command.Flags().Lookup(name)
	if !flag.Changed {
		return nil, nil
	}
	point, err := recipe.ParsePoint(role, flag.Value.String())
	return &point, err
}

// oneMaze checks the arguments of a command that takes a MAZE.
func oneMaze(command *cobra.Command, args []string) error {
	if len(args) == 1 {
		return nil
	}
	return i18n.Errorf("%s takes one maze: a file, a maze code, or - for standard input",
		"%s 명령에는 미로를 하나 주세요. 파일, 미로 코드, 또는 표준 입력을 뜻하는 - 입니다", command.CommandPath())
}

// load opens a MAZE argument: a file, a maze code, or - for stdin.
func (a *app) load(ctx context.Context, arg string, flags *inputFlags) (*maze.Maze, error) {
	m, _, err := a.loadWithReport(ctx, arg, flags)
	return m, err
}

// codePattern finds a code, alone or in a link to the page. It is loose, so that
// a damaged code is called one and not a missing file.
var codePattern = regexp.MustCompile(`^\s*([mM]\d+-[^./\\]*)$|[?&]code=([^&#]*)`)

// A peekedFile still tells its size, by which the reader refuses a huge one at once.
type peekedFile struct {
	fs.File
	content *bufio.Reader
}

func (f peekedFile) Read(p []byte) (int, error) { return f.content.Read(p) }

// lonelyCode matches a file that holds a code and nothing else.
var lonelyCode = regexp.MustCompile(`^\s*[mM]\d+-[\w-]+\s*$`)

func (a *app) loadWithReport(ctx context.Context, arg string, flags *inputFlags) (*maze.Maze, format.Report, error) {
	options, err := flags.options()
	if err != nil {
		return nil, format.Report{}, err
	}
	file, name := a.stdin, i18n.Text{En: "standard input", Ko: "표준 입력"}
	if arg != "-" {
		file, err = os.Open(arg)
		if code := codePattern.FindStringSubmatch(arg); err != nil && code != nil {
			m, err := a.openCode(ctx, cmp.Or(code[1], code[2]), options)
			return m, format.Report{}, err
		} else if err != nil {
			return nil, format.Report{}, cannotRead(arg, err)
		}
		defer file.Close()
		name = i18n.Text{En: arg, Ko: arg}
	}
	// A failure to read shows again, and is explained, when the reader meets it.
	content := bufio.NewReaderSize(file, 1<<19)
	if beginning, _ := content.Peek(content.Size()); options.Format == "" && lonelyCode.Match(beginning) {
		m, err := a.openCode(ctx, string(beginning), options)
		return m, format.Report{}, err
	}
	m, report, err := format.Read(peekedFile{file, content}, options)
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, report, cannotRead(arg, err)
	} else if err != nil && report.Format != "" {
		return nil, report, i18n.Errorf("%v, read as %s: %v", "%v(%s 형식으로 읽음): %v", name, report.Format, err)
	} else if err != nil {
		return nil, report, i18n.Errorf("%v: %v", "%v: %v", name, err)
	}
	for _, notice := range report.Notices {
		a.tell(i18n.Text{En: notice.English, Ko: notice.Korean})
	}
	return m, report, nil
}

func cannotRead(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return i18n.Errorf("%s is neither a file nor a maze code: check the name", "%s: 그런 파일이 없고 미로 코드도 아닙니다. 이름을 확인하세요", i18n.Quote(path))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return i18n.Errorf("cannot read %s: %v", "%s 파일을 읽을 수 없습니다: %v", i18n.Quote(path), err)
}

// openCode makes a code's maze. An end that is moved leaves the other where it was.
func (a *app) openCode(ctx context.Context, code string, options format.ReadOptions) (*maze.Maze, error) {
	spec, err := maze.ParseCode(code)
	if err != nil {
		return nil, err
	}
	m, err := a.generate(ctx, spec)
	if err != nil || options.Start == nil && options.Goal == nil {
		return m, err
	}
	return m.WithEnds(*cmp.Or(options.Start, new(m.Point(m.Start()))), *cmp.Or(options.Goal, new(m.Point(m.Goals()[0]))))
}

const mazeArgumentHelp = `MAZE is a file, a maze code or a link that holds one, or - for standard input.
A file may be maze's own JSON, line art, wall tiles, 0/1 CSV, micromouse, a
Moving AI map or an image.

Its format is told from its content, and all that is assumed is said on
standard error. Tiles and images are counted in their own tiles unless you --fold.`
