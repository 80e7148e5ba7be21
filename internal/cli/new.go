package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/export"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(newCommand) }

// The default size fills a terminal of 80×24 as text, and leaves room for the prompt.
const defaultAcross, defaultDown = 16, 10

// Other shapes are never text, and need more cells to make a good picture.
const picturedAcross, picturedDown = 28, 22

// Boards that carve side by side are upright, as on the page.
const sideBySideAcross, sideBySideDown = 10, 14

func newCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "new",
		Short: "Make a maze, or many",
		Long: `Make a maze, or many. Unless the flags say otherwise it is carved by Wilson's
algorithm, has 16x10 square cells, and is printed as text.

The same flags with the same --seed always give the same maze. With no --seed,
the maze's code goes to standard error: every command takes it in place of a file.`,
		Example: `  maze new --size 12x8 --seed 7 --solution
  maze new --shape hex --size 20 -o maze.svg
  maze new --algo dfs,kruskal,wilson -o carve.gif
  maze new --tiles 41x31 --corridor-tiles 2 -o level.tmj
  maze new --count 100000 --size 10x14 --seed 1 -o mazes.jsonl
  maze new --count 20 --level 4 -o 'maze-{n}.png' --solution-file 'answer-{n}.png'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return i18n.Errorf("maze new takes only flags, not %s: use --size for a size, -o for a file, or \"maze convert\" for a code",
				"maze new에는 옵션만 줄 수 있습니다 (%s). 크기는 --size, 파일은 -o, 코드는 \"maze convert\"를 쓰세요", i18n.Quote(args[0]))
		},
	}
	command.Flags().SortFlags = false
	b := &batch{app: a, recipe: addRecipeFlags(command)}
	b.level = addLevelFlag(command, b.recipe)
	b.addFlags(command)
	output := addOutputFlags(command)
	output.addSolutionFlag()
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		if b.target, err = output.target(a); err != nil {
			return err
		}
		b.solution = output.solution
		if err := b.check(); err != nil {
			return err
		}
		if b.count > 1 || b.numbered() || b.solutionPath != "" {
			return b.run(command.Context())
		}
		return b.single(command.Context())
	}
	return command
}

// single makes one maze, with a progress bar for its carving.
func (b *batch) single(ctx context.Context) error {
	spec, err := b.spec(ctx, 0)
	if err != nil {
		return err
	}
	if b.target.Has(export.NeedsRecipe) {
		err = b.animate(ctx, spec)
	} else {
		var m *maze.Maze
		if m, err = b.generate(ctx, spec); err == nil {
			err = b.save(ctx, b.target, m, b.route(m))
		}
	}
	if err == nil {
		b.tellCode(spec.Code())
	}
	return err
}

// animate makes no maze first, so that a board too large for a GIF is refused at once.
func (b *batch) animate(ctx context.Context, spec maze.Spec) error {
	ctx, stop := b.showProgress(ctx, i18n.Text{En: "drawing", Ko: "그리는 중"})
	defer stop()
	return b.output(ctx, b.target.path, func(w io.Writer) error { return export.Animate(ctx, w, spec, b.target.options) })
}

// tellCode gives the code, unless the flags already say all that it does.
func (b *batch) tellCode(code string) {
	if !b.recipe.seeded() || b.level.given() {
		b.tell(i18n.Textf("Maze code: %s", "미로 코드: %s", code))
	}
}
