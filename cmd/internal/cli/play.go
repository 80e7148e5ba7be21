package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/tui"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(playCommand) }

// classicSide is the cells a side of the traditional board of 25×25 tiles.
const classicSide = 12

type playFlags struct {
	recipe       *recipeFlags
	input        *inputFlags
	level        *levelFlag
	classic, fog bool
	ascii        *bool
}

func playCommand(a *app) *cobra.Command {
	var f playFlags
	command := &cobra.Command{
		Use:   "play [MAZE]",
		Short: a.Say("Walk a maze in the terminal", "터미널에서 미로를 풉니다"),
		Long: a.Say(`Walk a maze in the terminal: take @@ to GG.

Arrows, WASD or hjkl move, and with Shift run to the next fork. ? lists all
the keys, and q quits.

With no MAZE, the flags make one: by default a Wilson maze that fits the window.`,
			`터미널에서 미로를 풉니다. @@를 GG까지 옮기세요.

방향키, WASD, hjkl로 움직이고, Shift를 함께 누르면 다음 갈림길까지 달립니다.
?는 키 목록, q는 끝내기입니다.

MAZE가 없으면 옵션대로 만듭니다. 기본값은 창 크기에 맞춘 윌슨 미로입니다.`) + a.mazeArgumentHelp(),
		Example: a.Say(`  maze play                  a maze that fits the window
  maze play --level 1        start easy; n makes the next one harder
  maze play --classic        the traditional console board
  maze play --size 40 --fog  a board that scrolls, in the dark
  maze play level.txt        a maze of your own`,
			`  maze play                  창 크기에 맞춘 미로
  maze play --level 1        쉬운 미로부터. n을 누르면 더 어려운 미로
  maze play --classic        옛 콘솔 게임 모양
  maze play --size 40 --fog  안개 속에서 스크롤되는 큰 판
  maze play level.txt        직접 만든 미로`),
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return oneMaze(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error { return a.play(command.Context(), &f, args) },
	}
	f.recipe = a.addRecipeFlags(command, tui.Shown)
	f.input = a.addInputFlags(command)
	f.level = a.addLevelFlag(command, f.recipe)
	command.Flags().BoolVar(&f.classic, "classic", false, a.Say("the traditional board: 25x25 tiles by binary tree, red on green", "옛 콘솔 게임 모양: 이진 트리로 만든 25x25 타일, 초록 바탕에 빨간 벽"))
	command.Flags().BoolVar(&f.fog, "fog", false, a.Say("show only what the player has seen", "눈으로 본 곳만 보여 줍니다"))
	f.ascii = a.addASCIIFlag(command)
	group(command, a.Say("The game", "게임"))
	return command
}

func (a *app) addASCIIFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("ascii", false, a.Say("draw the board in ASCII characters alone", "판을 ASCII 글자로만 그립니다"))
}

func (a *app) play(ctx context.Context, f *playFlags, args []string) error {
	keyboard := a.Stdin
	if slices.Contains(args, "-") {
		// If there is no terminal to open, NewScreen says so.
		if opened, err := tui.OpenKeyboard(); err == nil {
			defer opened.Close()
			keyboard = opened
		}
	}
	screen, noTerminal := tui.NewScreen(keyboard, a.Stdout, a.Lang, *f.ascii)
	var m *maze.Maze
	var base maze.Spec
	var err error
	if len(args) > 0 {
		m, base, err = a.givenMaze(ctx, f, args[0])
	} else {
		m, base, err = a.mazeFromFlags(ctx, f, screen, noTerminal)
	}
	if err != nil {
		return err
	}
	first, err := game.NewRound(m)
	if err != nil {
		return console.AnswerNo{Err: i18n.Errorf("%v, so this maze cannot be won: choose other ends with --start and --goal",
			"%v. 깰 수 없는 미로이니 --start와 --goal로 출발과 도착을 바꿔 보세요", err)}
	}
	if noTerminal != nil {
		return noTerminal
	}
	a.tidiesUp.Store(true)
	outcome, err := screen.Play(ctx, first, tui.PlayOptions{Base: base, Classic: f.classic, Fog: f.fog})
	err = cmp.Or(err, a.printLines(outcome.Results))
	if outcome.Unfinished != "" {
		a.Tell(i18n.Textf("Same maze again: maze play %s", "같은 미로 다시 하기: maze play %s", outcome.Unfinished))
	}
	return err
}

// givenMaze opens a MAZE. The mazes that follow it keep its outline and loops.
func (a *app) givenMaze(ctx context.Context, f *playFlags, arg string) (m *maze.Maze, base maze.Spec, err error) {
	unused := slices.DeleteFunc(f.recipe.given(), func(name string) bool { return slices.Contains([]string{"start", "goal", "size", "shape"}, name) })
	if f.level.given() {
		unused = append(unused, "level")
	}
	if len(unused) > 0 {
		return nil, base, i18n.Errorf("--%s is for making a new maze, and %s is one already: leave out one of them",
			"--%s 옵션은 새 미로를 만들 때 씁니다. 이 옵션과 미로 %s 중 하나를 빼세요", unused[0], i18n.Quote(arg))
	}
	if m, err = a.load(ctx, arg, f.input); err != nil {
		return nil, base, err
	}
	spec, _ := m.Spec()
	return m, maze.Spec{Mask: spec.Mask, Islands: spec.Islands, Braid: spec.Braid, Ends: spec.Ends,
		Route: spec.Route, Rooms: spec.Rooms, Trim: spec.Trim, Cave: spec.Cave, Keys: spec.Keys, Corridors: spec.Corridors, RoomSize: spec.RoomSize}, tui.Check(m.Shape(), (*grid.Sealed)(m).Board().Features())
}

// mazeFromFlags makes a maze, if there is a terminal to play it in. The mazes
// that follow it keep what the flags chose.
func (a *app) mazeFromFlags(ctx context.Context, f *playFlags, screen tui.Screen, noTerminal error) (m *maze.Maze, base maze.Spec, err error) {
	if given := f.input.command.Flags().Changed; f.input.from != "" || f.input.wall != "" || f.input.fold || given("start-pixel") || given("goal-pixel") {
		return nil, base, i18n.Errorf("--from, --wall-char, --fold, --start-pixel and --goal-pixel are for reading a file: name one, or - for standard input",
			"--from, --wall-char, --fold, --start-pixel, --goal-pixel은 파일을 읽을 때 씁니다. 파일이나 표준 입력을 뜻하는 - 를 함께 주세요")
	}
	if base, err = f.recipe.openSpec(); err != nil {
		return nil, base, err
	}
	if err := tui.Check(base.Shape, params.Features(base)); err != nil {
		return nil, base, err
	}
	// A mask rules out the traditional board, and so do most levels: then only the colours stay.
	if f.classic && base.Mask == nil && !f.level.given() {
		base.Algorithm = cmp.Or(base.Algorithm, maze.BinaryTree)
		base.Width, base.Height = cmp.Or(base.Width, classicSide), cmp.Or(base.Height, classicSide)
	}
	spec := base
	switch across, down := screen.PlaySize(); {
	case f.level.given():
		spec, err = f.level.find(ctx, base, across, down)
	case base.Width == 0:
		spec, err = f.recipe.spec(across, down)
	}
	err = cmp.Or(err, spec.Validate(), noTerminal)
	if err == nil {
		m, err = batch.Generate(ctx, &a.Console, spec, params.Generate)
	}
	return m, base, err
}
