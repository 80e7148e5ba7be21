package cli

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"io/fs"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/recipe"
)

// inputFlags are the flags that say how to read a MAZE argument.
type inputFlags struct {
	command    *cobra.Command
	from, wall string
	fold       bool
	// checkRecipe, if set, can refuse a code before its maze is carved.
	checkRecipe func(maze.Spec) error
	// needsEnds makes ends that are in doubt an error in a set.
	needsEnds bool
	wallsOnly bool
	// quiet takes a code as it is, and says nothing of how its maze was made.
	quiet bool
}

// addInputFlags gives a command the flags for reading a maze. Call it after
// addRecipeFlags, whose --start, --goal, --size and --shape it then shares.
func (a *app) addInputFlags(command *cobra.Command) *inputFlags {
	f, flags := &inputFlags{command: command}, command.Flags()
	formats := codec.Offered().Names()
	flags.StringVar(&f.from, "from", "", a.Say("the file's `format`, if it is misjudged: ", "파일 `형식`을 잘못 알아볼 때: ")+i18n.List(formats))
	flags.StringVar(&f.wall, "wall-char", "", a.Say("the `characters` that are walls; for CSV values such as 0, for Tiled a layer or tile numbers, for an image dark or light", "벽으로 볼 `문자`. CSV는 0 같은 값, Tiled는 레이어나 타일 번호, 그림은 dark 또는 light"))
	flags.BoolVar(&f.fold, "fold", false, a.Say("turn a regular picture of 2n+1 tiles into n cells", "2n+1개의 타일로 된 반듯한 그림을 n칸으로 접습니다"))
	if flags.Lookup("start") == nil {
		flags.String("start", "", a.Say("start at `X,Y`, from 0 at the top left, whatever the maze says", "미로의 표시와 상관없이 `X,Y`에서 출발합니다. 왼쪽 위가 0,0"))
		flags.String("goal", "", a.Say("end at `X,Y`, whatever the maze says", "미로의 표시와 상관없이 `X,Y`에 도착합니다"))
	}
	if flags.Lookup("size") == nil {
		flags.String("size", "", a.Say("the board of a list of edges: `WxH`, or N", "간선 목록의 판 크기: `WxH` 또는 N"))
		flags.String("shape", "", a.Say("the `shape` of its cells, unless square", "그 칸의 `모양` (기본값: square)"))
		complete(command, "shape", maze.Shapes())
	}
	flags.String("start-pixel", "", a.Say("in a picture, start at its pixel `X,Y`", "그림의 픽셀 `X,Y`에서 출발합니다"))
	flags.String("goal-pixel", "", a.Say("in a picture, end at its pixel `X,Y`", "그림의 픽셀 `X,Y`에 도착합니다"))
	group(command, a.Say("Reading a MAZE", "MAZE 읽기"))
	complete(command, "from", formats)
	return f
}

func (f *inputFlags) options() (codec.ReadOptions, error) {
	start, startErr := f.point("start", grid.StartRole)
	goal, goalErr := f.point("goal", grid.GoalRole)
	options := codec.ReadOptions{Format: strings.ToLower(f.from), Wall: f.wall, Fold: f.fold, WallsOnly: f.wallsOnly, Start: start, Goal: goal}
	var startPixelErr, goalPixelErr error
	options.StartPixel, startPixelErr = f.point("start-pixel", grid.StartRole)
	options.GoalPixel, goalPixelErr = f.point("goal-pixel", grid.GoalRole)
	var sizeErr error
	if size := f.command.Flags().Lookup("size"); size.Changed {
		options.Size = new(image.Point)
		options.Size.X, options.Size.Y, sizeErr = params.ParseSize(size.Value.String())
	}
	options.Shape = f.command.Flags().Lookup("shape").Value.String()
	return options, cmp.Or(startErr, goalErr, startPixelErr, goalPixelErr, sizeErr)
}

func (f *inputFlags) point(name string, role i18n.Text) (*image.Point, error) {
	flag := f.command.Flags().Lookup(name)
	if flag == nil || !flag.Changed {
		return nil, nil
	}
	point, err := recipe.ParsePoint(role, flag.Value.String())
	return (*image.Point)(&point), err
}

// oneMaze checks the arguments of a command that takes a MAZE.
func oneMaze(command *cobra.Command, args []string) error {
	if len(args) == 1 {
		return nil
	}
	return i18n.Errorf("%s takes one maze: a file, a maze code, or - for standard input",
		"%s 명령에는 미로를 하나 주세요. 파일, 미로 코드, 또는 표준 입력을 뜻하는 - 입니다", command.CommandPath())
}

// load opens a MAZE argument, and goes on with ends that are in doubt.
func (a *app) load(ctx context.Context, arg string, flags *inputFlags) (*maze.Maze, error) {
	in, err := a.open(ctx, arg, flags)
	if err == nil && in.Doubt != nil {
		a.Tell(open.GuessNotice(in.Doubt))
	}
	return in.Maze, err
}

// openSure is open for a command that has no use for ends that are in doubt.
func (a *app) openSure(ctx context.Context, arg string, flags *inputFlags) (open.Input, error) {
	in, err := a.open(ctx, arg, flags)
	if err == nil && in.Doubt != nil {
		err = i18n.Errorf("%s: %v", "%s: %v", i18n.Quote(arg), in.Doubt)
	}
	return in, err
}

func (a *app) openOptions(flags *inputFlags) (options open.Options, err error) {
	options.Convert = a.prepareImage
	options.ReadOptions, err = flags.options()
	options.Generate = func(ctx context.Context, spec maze.Spec, typed bool) (*maze.Maze, error) {
		return a.generateInput(ctx, spec, typed, flags, options.ReadOptions)
	}
	return options, err
}

// open opens a MAZE argument: a file, a maze code, a link, or - for stdin.
func (a *app) open(ctx context.Context, arg string, flags *inputFlags) (in open.Input, err error) {
	options, err := a.openOptions(flags)
	if err := cmp.Or(err, a.NoteInput(arg)); err != nil {
		return in, err
	}
	name := i18n.Text{En: arg, Ko: arg}
	if arg == "-" {
		name = console.StdinName
		in, err = options.File(ctx, a.Stdin)
	} else {
		in, err = options.Name(ctx, arg)
	}
	switch _, unreadable := errors.AsType[*fs.PathError](err); {
	case in.FromCode && err != nil:
		return in, err
	case unreadable:
		return in, cannotRead(arg, err)
	case in.IsSet:
		return in, flags.errSet(name)
	case err != nil && in.Format != "":
		return in, i18n.Errorf("%v, read as %s: %v", "%v(%s 형식으로 읽음): %v", name, in.Format, err)
	case err != nil:
		return in, i18n.Errorf("%v: %v", "%v: %v", name, err)
	}
	for _, notice := range in.Notices {
		a.Tell(notice)
	}
	return in, nil
}

// prepareImage draws SVG as pixels, and readies the process for a large image.
func (a *app) prepareImage(head []byte, whole io.Reader) (io.Reader, error) {
	if svgimage.Is(head) {
		return svgimage.PNG(whole, svgimage.Options{WidenHairlines: true, KeepRecord: true, SkipText: a.Tell})
	} else if infile.IsImage(head) {
		// Left alone, the collector would keep a huge image's first copy until the heap had doubled.
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), 1700<<20))
	}
	return whole, nil
}

func (f *inputFlags) errSet(name i18n.Text) error {
	if f.command.Flags().Lookup("each-line") == nil {
		return i18n.Errorf("%v holds several mazes, and this command has no --each-line: give it one of them, or its code",
			"%v: 미로가 여러 개 있는데 이 명령에는 --each-line이 없습니다. 그중 하나나 그 코드를 주세요", name)
	}
	return i18n.Errorf("%v holds several mazes: add --each-line to take them all, or give just one",
		"%v: 미로가 여러 개 있습니다. 모두 처리하려면 --each-line을 더하고, 아니면 하나만 주세요", name)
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

// generateInput makes the maze of a code or a link. An end that is moved leaves the other where it was.
func (a *app) generateInput(ctx context.Context, spec maze.Spec, typed bool, flags *inputFlags, options codec.ReadOptions) (*maze.Maze, error) {
	if options.StartPixel != nil || options.GoalPixel != nil {
		return nil, i18n.Errorf("a maze code has no pixels: give the ends in cells, with --start and --goal",
			"미로 코드에는 픽셀이 없습니다. 출발과 도착을 --start와 --goal로 칸 단위로 지정하세요")
	}
	engine := maze.GenerateContext
	if typed {
		engine = params.Generate
		a.Tell(i18n.Textf("The link's current maze is %s", "링크의 현재 미로: %s", spec.Code()))
	}
	if flags.checkRecipe != nil {
		if err := flags.checkRecipe(spec); err != nil {
			return nil, err
		}
	}
	if flags.quiet {
		return engine(ctx, spec)
	}
	m, err := batch.Generate(ctx, &a.Console, spec, engine)
	if err == nil {
		err = options.CheckBoard((*grid.Sealed)(m).Board())
	}
	start, goal := (*maze.Point)(options.Start), (*maze.Point)(options.Goal)
	if err != nil || start == nil && goal == nil {
		return m, err
	}
	m, err = m.WithEnds(*cmp.Or(start, new(m.Point(m.Start()))), *cmp.Or(goal, new(m.Point(m.Goals()[0]))))
	if err != nil {
		return nil, err
	}
	return m, (*grid.Sealed)(m).Board().CheckEndsApart(start != nil, goal != nil)
}

func (a *app) mazeArgumentHelp() string {
	return a.Say(`

MAZE is a file, a maze code, a link to the page, or - for standard input.
A file may be JSON, line art, wall tiles, CSV, micromouse (text or binary), a
Tiled or Moving AI map, tokens, a list of edges with --size, or an image.

Its format is told from its content, and all that is assumed is said on
standard error. Tiles and images are counted in their own tiles unless you --fold.`, `

MAZE는 파일, 미로 코드, 페이지 링크, 또는 표준 입력을 뜻하는 - 입니다.
파일은 JSON, 선 그림, 벽 타일, CSV, 마이크로마우스(텍스트와 이진), Tiled 지도,
Moving AI 지도, 토큰, 간선 목록(--size 필요), 그림을 읽습니다.

형식은 내용을 보고 알아내며, 짐작한 것은 모두 표준 오류로 알려 줍니다. 타일과
그림은 --fold가 없으면 타일 단위로 셉니다.`)
}
