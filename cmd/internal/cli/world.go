package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/world"
)

func init() { register(worldCommand) }

type worldFlags struct {
	*app
	command               *cobra.Command
	output                *outputFlags
	seed, at, size, exits string
	braid                 float64
}

func worldCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "world [CODE]",
		Short: a.Say("Cut a window from an endless maze", "끝없는 미로에서 한 부분을 잘라 냅니다"),
		Long: a.Say(`Cut a window from an endless maze. One seed gives one perfect maze over the whole
plane, and windows agree where they overlap. CODE is a world's code, in place of
--seed and --braid.

A window is written with a closed border, so it is in pieces. Its start and goal
lie in the largest. --open-border and --exits show the passages that leave it.`,
			`끝없는 미로에서 창 하나만큼을 잘라 냅니다. 시드 하나가 평면 전체를 덮는 완전
미로 하나를 정하며, 창끼리 겹치는 곳은 언제나 같습니다. CODE는 --seed와 --braid
대신 쓰는 세계 코드입니다.

창은 바깥 벽을 막은 채 저장되므로 여러 조각으로 나뉩니다. 출발과 도착은 가장 큰
조각에 놓입니다. 창 밖으로 나가는 길은 --open-border와 --exits로 알 수 있습니다.`),
		Example: `  maze world --seed 7 --at=-8,-5 --open-border
  maze world --seed 7 --at=1000000000000000,0 --size 120x80 -o far.png
  maze world --seed 7 --braid 0.1 --size 32 -o 0_0.tmj --exits 0_0.json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return i18n.Errorf("maze world takes one world code at most: use --at for a place, and --size for a size",
					"maze world에는 세계 코드를 하나만 줄 수 있습니다. 위치는 --at, 크기는 --size를 쓰세요")
			}
			return nil
		},
	}
	f, flags := &worldFlags{app: a, command: command}, command.Flags()
	flags.StringVar(&f.seed, "seed", "", recipe.Named("seed").Usage.In(a.Lang))
	flags.Float64Var(&f.braid, "braid", 0, a.Say("`chance` that a dead end is opened into a loop, 0 to 1", "막다른 길을 뚫어 순환 길로 만들 `확률`, 0부터 1까지"))
	flags.StringVar(&f.at, "at", "0,0", a.Say("the window's top left cell, `X,Y`", "창의 왼쪽 위 칸, `X,Y`"))
	flags.StringVar(&f.size, "size", fmt.Sprintf("%dx%d", defaultAcross, defaultDown), a.Say("the window's size in cells, `WxH` or N", "칸 수로 센 창의 크기, `WxH` 또는 N"))
	group(command, a.Say("The world", "세계"))
	f.output = a.addOutputFlags(command, 0, export.NeedsRecipe)
	flags.StringVar(&f.exits, "exits", "", a.Say("also list the passages that leave the window in this JSON `file`", "창 밖으로 나가는 길의 목록을 이 JSON `파일`에 함께 저장합니다"))
	f.output.addSolutionFlag(a)
	flags.Lookup("open-border").Usage = a.Say("open the passages that leave the window, in text and tile formats", "글자 그림과 타일 형식에서 창 밖으로 나가는 길을 틔웁니다")
	command.RunE = func(command *cobra.Command, args []string) error { return f.run(command.Context(), args) }
	return command
}

func (f *worldFlags) world(args []string) (*world.World, error) {
	flags, spec := f.command.Flags(), world.Spec{Seed: params.RandomSeed(), Braid: f.braid}
	switch {
	case len(args) == 1 && (flags.Changed("seed") || flags.Changed("braid")):
		return nil, i18n.Errorf("a world code holds its own seed and braid: leave out the code, or --seed and --braid",
			"세계 코드에는 시드와 순환 비율이 들어 있습니다. 코드를 빼거나 --seed와 --braid를 빼세요")
	case len(args) == 1:
		var err error
		if spec, err = world.ParseCode(args[0]); err != nil {
			return nil, err
		}
	case flags.Changed("seed"):
		if err := params.CheckWorldSeed(f.seed); err != nil {
			return nil, err
		}
		spec.Seed = maze.ParseSeed(f.seed)
	}
	return world.New(spec)
}

func (f *worldFlags) checkOutput(t output.Target, width, height int) error {
	switch {
	case t.Has(export.NeedsRecipe):
		return i18n.Errorf("the format %s shows a maze being carved, which a world cannot be: choose png or svg",
			"%s 형식은 미로가 만들어지는 과정을 보여 주므로 world에는 쓸 수 없습니다. png나 svg를 고르세요", t.Name)
	case f.command.Flags().Changed("exits") && f.SameOutput(t.Path, f.exits):
		return i18n.Errorf("--exits and the window would go to the same place: give each a file of its own",
			"--exits와 창이 같은 곳에 저장됩니다. 서로 다른 파일을 주세요")
	}
	return cmp.Or(t.CheckSpec(maze.Spec{Width: width, Height: height}), f.CheckWritable(t.Path, f.exits))
}

func (f *worldFlags) run(ctx context.Context, args []string) error {
	w, worldErr := f.world(args)
	x, y, placeErr := params.ParsePlace(f.at)
	width, height, sizeErr := params.ParseSize(f.size)
	t, targetErr := f.output.target(f.app)
	if err := cmp.Or(worldErr, placeErr, sizeErr, targetErr); err != nil {
		return err
	}
	if err := f.checkOutput(t, width, height); err != nil {
		return err
	}
	window, err := w.Window(x, y, width, height)
	if err != nil {
		return err
	}
	m := window.Maze()
	var route []int
	if f.output.solution {
		route = m.Solve()
	}
	err = safefile.Together(ctx, func(ctx context.Context) error {
		if err := f.app.Output(ctx, t.Path, func(out io.Writer) error { return t.WriteMaze(ctx, out, m, route) }); err != nil || !f.command.Flags().Changed("exits") {
			return err
		}
		return f.app.Output(ctx, f.exits, func(out io.Writer) error {
			return json.NewEncoder(out).Encode(exitsFile{w.Code(), x, y, width, height, window.Exits()})
		})
	})
	if err != nil {
		return err
	}
	t.TellFormat(m)
	if len(args) == 0 && !f.command.Flags().Changed("seed") {
		f.Tell(i18n.Textf("World code: %s", "세계 코드: %s", w.Code()))
	}
	return t.SaveCompanions(ctx, t.Path)
}

type exitsFile struct {
	Code   string       `json:"code"`
	X      int64        `json:"x"`
	Y      int64        `json:"y"`
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Exits  []world.Exit `json:"exits"`
}
