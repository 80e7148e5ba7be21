package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/pasted"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/scan"
)

// inputFlags are the flags that say how to read a MAZE argument.
type inputFlags struct {
	command    *cobra.Command
	from, wall string
	fold       bool
	// checkRecipe, if set, can refuse a code before its maze is carved.
	checkRecipe func(maze.Spec) error
}

// addInputFlags gives a command the flags for reading a maze. Call it after
// addRecipeFlags, whose --start and --goal it then shares.
func (a *app) addInputFlags(command *cobra.Command) *inputFlags {
	f, flags := &inputFlags{command: command}, command.Flags()
	formats := []format.Format{format.Text, format.Tiles, format.JSON, format.CSV, format.TMJ, format.TMX, format.MovingAI, format.Micromouse, format.Maz, format.Image}
	flags.StringVar(&f.from, "from", "", a.say("the file's `format`, if it is misjudged: ", "파일 `형식`을 잘못 알아볼 때: ")+i18n.List(formats))
	flags.StringVar(&f.wall, "wall-char", "", a.say("the `characters` that are walls; for CSV values such as 0, for Tiled a layer or tile numbers, for an image dark or light", "벽으로 볼 `문자`. CSV는 0 같은 값, Tiled는 레이어나 타일 번호, 그림은 dark 또는 light"))
	flags.BoolVar(&f.fold, "fold", false, a.say("turn a regular picture of 2n+1 tiles into n cells", "2n+1개의 타일로 된 반듯한 그림을 n칸으로 접습니다"))
	if flags.Lookup("start") == nil {
		flags.String("start", "", a.say("start at `X,Y`, from 0 at the top left, whatever the maze says", "미로의 표시와 상관없이 `X,Y`에서 출발합니다. 왼쪽 위가 0,0"))
		flags.String("goal", "", a.say("end at `X,Y`, whatever the maze says", "미로의 표시와 상관없이 `X,Y`에 도착합니다"))
	}
	flags.String("start-pixel", "", a.say("in a picture, start at its pixel `X,Y`", "그림의 픽셀 `X,Y`에서 출발합니다"))
	flags.String("goal-pixel", "", a.say("in a picture, end at its pixel `X,Y`", "그림의 픽셀 `X,Y`에 도착합니다"))
	group(command, a.say("Reading a MAZE", "MAZE 읽기"))
	complete(command, "from", formats)
	return f
}

func (f *inputFlags) options() (format.ReadOptions, error) {
	start, startErr := f.point("start", grid.StartRole)
	goal, goalErr := f.point("goal", grid.GoalRole)
	options := format.ReadOptions{Format: format.Format(strings.ToLower(f.from)), Wall: f.wall, Fold: f.fold, Start: start, Goal: goal}
	var startPixelErr, goalPixelErr error
	options.StartPixel, startPixelErr = f.point("start-pixel", grid.StartRole)
	options.GoalPixel, goalPixelErr = f.point("goal-pixel", grid.GoalRole)
	return options, cmp.Or(startErr, goalErr, startPixelErr, goalPixelErr)
}

func (f *inputFlags) point(name string, role i18n.Text) (*maze.Point, error) {
	flag := f.command.Flags().Lookup(name)
	if !flag.Changed {
		return nil, nil
	}
	point, err := recipe.ParsePoint(role, flag.Value.String())
	return (*maze.Point)(&point), err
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
	m, report, err := a.loadWithReport(ctx, arg, flags)
	if err == nil && report.Doubt != nil {
		a.tell(i18n.Textf("The ends are a guess: %v.", "출발과 도착은 짐작으로 정했습니다. %v.", withWayOut(report.Doubt)))
	}
	return m, err
}

func (a *app) loadWithReport(ctx context.Context, arg string, flags *inputFlags) (*maze.Maze, format.Report, error) {
	options, err := flags.options()
	if err != nil {
		return nil, format.Report{}, err
	}
	if err := a.noteInput(arg); err != nil {
		return nil, format.Report{}, err
	}
	file, name := a.stdin, stdinName
	if arg != "-" {
		file, err = os.Open(arg)
		if err != nil && (pasted.IsCode(arg) || pasted.IsLink(arg)) {
			m, err := a.openCode(ctx, arg, flags, options)
			return m, format.Report{}, err
		} else if err != nil {
			return nil, format.Report{}, cannotRead(arg, err)
		}
		defer file.Close()
		name = i18n.Text{En: arg, Ko: arg}
	}
	head, whole := infile.Peek(file, pasted.MaxCodeFile)
	if code, found := pasted.CodeInFile(head); options.Format == "" && found {
		m, err := a.openCode(ctx, code, flags, options)
		return m, format.Report{}, err
	}
	// A set can be too large to read whole, so its first lines tell it too.
	isSet := bytes.HasPrefix(head, []byte(`{"`)) && bytes.Contains(head, []byte("}\n{\""))
	m, report, err := readMaze(head, whole, options)
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, report, cannotRead(arg, err)
	} else if errors.Is(err, format.ErrSeveralMazes) && report.Format == format.JSONL || isSet && errors.Is(err, infile.ErrTooLarge) {
		return nil, report, flags.errSet(name)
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

func (f *inputFlags) errSet(name i18n.Text) error {
	if f.command.Flags().Lookup("each-line") == nil {
		return i18n.Errorf("%v holds several mazes, and this command has no --each-line: give it one of them, or its code",
			"%v: 미로가 여러 개 있는데 이 명령에는 --each-line이 없습니다. 그중 하나나 그 코드를 주세요", name)
	}
	return i18n.Errorf("%v holds several mazes: add --each-line to take them all, or give just one",
		"%v: 미로가 여러 개 있습니다. 모두 처리하려면 --each-line을 더하고, 아니면 하나만 주세요", name)
}

func readMaze(head []byte, whole io.Reader, options format.ReadOptions) (m *maze.Maze, report format.Report, err error) {
	if infile.IsImage(head) {
		// Left alone, the collector would keep a huge image's first copy until the heap had doubled.
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), 1700<<20))
	}
	if svgimage.Is(head) {
		whole, err = svgimage.PNG(whole)
	}
	if err == nil {
		m, report, err = format.Read(whole, options)
	}
	return m, report, withWayOut(err)
}

// withWayOut adds to a doubt about a picture the flags that settle it.
func withWayOut(err error) error {
	doubt, found := errors.AsType[scan.Doubt](err)
	switch {
	case !found:
		return err
	case doubt.Fatal:
		return i18n.Errorf("%v: give ends inside the maze with --start-pixel X,Y and --goal-pixel X,Y, say --wall-char dark or light, or crop the picture to the maze",
			"%v. --start-pixel X,Y와 --goal-pixel X,Y로 미로 안의 두 곳을 지정하거나, --wall-char dark 또는 light를 쓰거나, 그림에서 미로만 잘라 내세요", err)
	}
	return i18n.Errorf("%v: give the ends with --start-pixel X,Y and --goal-pixel X,Y", "%v. --start-pixel X,Y와 --goal-pixel X,Y로 출발과 도착을 지정하세요", err)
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

// openCode makes the maze of a code or a link. An end that is moved leaves the other where it was.
func (a *app) openCode(ctx context.Context, code string, flags *inputFlags, options format.ReadOptions) (*maze.Maze, error) {
	if options.StartPixel != nil || options.GoalPixel != nil {
		return nil, i18n.Errorf("a maze code has no pixels: give the ends in cells, with --start and --goal",
			"미로 코드에는 픽셀이 없습니다. 출발과 도착을 --start와 --goal로 칸 단위로 지정하세요")
	}
	engine := maze.GenerateContext
	spec, err := maze.ParseCode(code)
	if pasted.IsLink(code) {
		spec, err = api.LinkedSpec(ctx, code)
		if err == nil && !strings.Contains(code, spec.Code()) {
			engine = params.Generate
			a.tell(i18n.Textf("The link's current maze is %s", "링크의 현재 미로: %s", spec.Code()))
		}
	}
	if err == nil && flags.checkRecipe != nil {
		err = flags.checkRecipe(spec)
	}
	if err != nil {
		return nil, err
	}
	m, err := a.generate(ctx, spec, engine)
	if err != nil || options.Start == nil && options.Goal == nil {
		return m, err
	}
	m, err = m.WithEnds(*cmp.Or(options.Start, new(m.Point(m.Start()))), *cmp.Or(options.Goal, new(m.Point(m.Goals()[0]))))
	if err != nil {
		return nil, err
	}
	return m, (*grid.Sealed)(m).Board().CheckEndsApart(options.Start != nil, options.Goal != nil)
}

func (a *app) mazeArgumentHelp() string {
	return a.say(`

MAZE is a file, a maze code, a link to the page, or - for standard input.
A file may be JSON, line art, wall tiles, CSV, micromouse (text or binary), a
Tiled or Moving AI map, or an image.

Its format is told from its content, and all that is assumed is said on
standard error. Tiles and images are counted in their own tiles unless you --fold.`, `

MAZE는 파일, 미로 코드, 페이지 링크, 또는 표준 입력을 뜻하는 - 입니다.
파일은 JSON, 선 그림, 벽 타일, CSV, 마이크로마우스(텍스트와 이진), Tiled 지도,
Moving AI 지도, 그림을 읽습니다.

형식은 내용을 보고 알아내며, 짐작한 것은 모두 표준 오류로 알려 줍니다. 타일과
그림은 --fold가 없으면 타일 단위로 셉니다.`)
}
