package cli

import (
	"github.com/spf13/cobra"

	"github.com/maze/maze/internal/grid"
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
		Short: a.Say("Make a maze, or many", "미로를 하나 또는 여러 개 만듭니다"),
		Long: a.Say(`Make a maze, or many. Unless the flags say otherwise it is carved by Wilson's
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
  maze new --title Homework --count 30 -o class.pdf --solution-file answers.pdf
  maze new --count 20 --level 4 -o 'maze-{n}.png' --solution-file 'answer-{n}.png'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return i18n.Errorf("maze new takes only flags, not %s: use --size for a size, -o for a file, or \"maze convert\" for a code",
				"maze new에는 옵션만 줄 수 있습니다 (%s). 크기는 --size, 파일은 -o, 코드는 \"maze convert\"를 쓰세요", i18n.Quote(args[0]))
		},
	}
	b := &newFlags{recipe: a.addRecipeFlags(command, grid.AllFeatures)}
	b.Console, b.FindLevel = &a.Console, b.findLevel
	b.level = a.addLevelFlag(command, b.recipe)
	output := a.addOutputFlags(command, 0, 0)
	output.addSolutionFlag(a)
	b.addFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		if b.Target, err = output.target(a); err != nil {
			return err
		}
		b.Solution, b.Counted = output.solution, command.Flags().Changed("count")
		b.Seeded, b.Level = b.recipe.seeded(), b.level.level
		if command.Flags().Changed("seeds") {
			if err := b.readSeeds(); err != nil {
				return err
			}
		}
		b.recipe.printsText = b.Target.Options.Sheet.IsWorksheet()
		b.recipe.wrapsWords = b.recipe.printsText
		if err := b.readRecipe(command.Context()); err != nil {
			return err
		}
		if err := b.Check(); err != nil {
			return err
		}
		b.tellWidenedSize()
		return b.Make(command.Context())
	}
	return command
}

// tellWidenedSize says that --tiles counts the tiles before they are widened.
func (b *newFlags) tellWidenedSize() {
	corridor, wall := b.Target.Options.CorridorWidth, b.Target.Options.WallWidth
	if b.recipe.set.Changed("tiles") && max(corridor, wall) > 1 {
		width, height := b.Base.Width, b.Base.Height
		b.Tell(i18n.Textf("The map has %dx%d tiles: --tiles gave it %dx%d cells, whose corridors and walls are then widened.",
			"지도는 타일 %dx%d개입니다. --tiles로 정한 %dx%d칸의 복도와 벽을 넓힌 크기입니다.", width*(corridor+wall)+wall, height*(corridor+wall)+wall, width, height))
	}
}
