package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(newCommand) }

// The default size fills a terminal of 80×24 as text, and leaves room for the prompt.
const defaultAcross, defaultDown = 16, 10

// A worksheet is upright.
const sheetAcross, sheetDown = 16, 19

// Other shapes are never text, and need more cells to make a good picture.
const picturedAcross, picturedDown = 28, 22

// Boards that carve side by side are upright, as on the page.
const sideBySideAcross, sideBySideDown = 10, 14

func newCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "new",
		Short: a.say("Make a maze, or many", "미로를 하나 또는 여러 개 만듭니다"),
		Long: a.say(`Make a maze, or many. Unless the flags say otherwise it is carved by Wilson's
algorithm, has 16x10 square cells, and is printed as text.

The same flags with the same --seed always give the same maze. With no --seed,
the maze's code goes to standard error: every command takes it in place of a file.`,
			`미로를 하나 또는 여러 개 만듭니다. 옵션이 없으면 윌슨 알고리즘으로 16x10
사각형 칸 미로를 만들어 글자로 출력합니다.

옵션과 --seed가 같으면 언제나 같은 미로가 나옵니다. --seed가 없으면 미로 코드를
표준 오류로 알려 줍니다. 모든 명령이 파일 대신 이 코드를 받습니다.`),
		Example: `  maze new --size 12x8 --seed 7 --solution
  maze new --shape hex --size 20 -o maze.svg
  maze new --algo dfs,kruskal,wilson -o carve.gif
  maze new --size 20x15 --corridor-tiles 2 --open-border -o level.tmj
  maze new --count 100000 --size 10x14 --seed 1 -o mazes.jsonl
  maze new --seeds 1-50 --size 12 -o 'maze-{seed}.svg'
  maze new --count 1000 --size 6 --unique --ends random --split 80,20 -o '{split}.npz'
  maze new --count 20 --level 4 -o 'maze-{n}.png' --solution-file 'answer-{n}.png'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return i18n.Errorf("maze new takes only flags, not %s: use --size for a size, -o for a file, or \"maze convert\" for a code",
				"maze new에는 옵션만 줄 수 있습니다 (%s). 크기는 --size, 파일은 -o, 코드는 \"maze convert\"를 쓰세요", i18n.Quote(args[0]))
		},
	}
	b := &maker{shelf: shelf{app: a}, recipe: a.addRecipeFlags(command)}
	b.level = a.addLevelFlag(command, b.recipe)
	output := a.addOutputFlags(command)
	output.addSolutionFlag(a)
	b.addFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		if b.target, err = output.target(a); err != nil {
			return err
		}
		b.solution, b.counted = output.solution, command.Flags().Changed("count")
		if command.Flags().Changed("seeds") {
			if err := b.readSeeds(); err != nil {
				return err
			}
		}
		b.names = batch.Names{Count: b.count, Counted: b.counted || b.seedRange != ""}
		b.recipe.printsText = b.target.options.Sheet.IsWorksheet()
		b.recipe.wrapsWords = b.recipe.printsText
		if err := b.check(); err != nil {
			return err
		}
		b.tellWidenedSize()
		if b.makesMany() || b.numbered() || b.solutionPath != "" || b.isSet() {
			return b.run(command.Context())
		}
		return b.single(command.Context())
	}
	return command
}

// tellWidenedSize owns up that --tiles counts the tiles before they are widened.
func (b *maker) tellWidenedSize() {
	corridor, wall := b.target.options.CorridorWidth, b.target.options.WallWidth
	if b.recipe.set.Changed("tiles") && max(corridor, wall) > 1 {
		width, height := b.base.Width, b.base.Height
		b.tell(i18n.Textf("The map has %dx%d tiles: --tiles gave it %dx%d cells, whose corridors and walls are then widened.",
			"지도는 타일 %dx%d개입니다. --tiles로 정한 %dx%d칸의 복도와 벽을 넓힌 크기입니다.", width*(corridor+wall)+wall, height*(corridor+wall)+wall, width, height))
	}
}

// single makes one maze, with a progress bar for its carving.
func (b *maker) single(ctx context.Context) error {
	spec, err := b.spec(ctx, 0)
	if err != nil {
		return err
	}
	if b.target.Has(export.NeedsRecipe) {
		err = b.animate(ctx, spec)
	} else {
		var m *maze.Maze
		m, err = b.generate(ctx, spec, params.Generate)
		if err == nil {
			err = b.save(ctx, b.target, m, b.route(m))
		}
	}
	if err == nil {
		b.tellCode(spec)
	}
	return err
}

// animate makes no maze first, so that a board too large for a GIF is refused at once.
func (b *maker) animate(ctx context.Context, spec maze.Spec) error {
	if err := params.CheckEnds(ctx, spec); err != nil {
		return err
	}
	ctx, stop := b.showProgress(ctx, i18n.Text{En: "drawing", Ko: "그리는 중"})
	defer stop()
	return b.output(ctx, b.target.path, func(w io.Writer) error { return export.Animate(ctx, w, spec, b.target.options) })
}

// tellCode gives the code, unless the flags already say all that it does.
func (b *maker) tellCode(spec maze.Spec) {
	if !b.recipe.seeded() || b.level.given() || b.minLength > 0 || spec.Seed != b.base.Seed {
		b.tell(i18n.Textf("Maze code: %s", "미로 코드: %s", spec.Code()))
	}
}
