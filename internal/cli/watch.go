package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/fit"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/replay"
	"github.com/maze/maze/internal/tui"
)

func init() { register(watchCommand) }

func watchCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "watch",
		Short: "Watch algorithms carve side by side in the terminal",
		Long: `Watch algorithms carve side by side in the terminal. Then colour floods from
the start, and the solution is drawn.

--algo takes a list or "all", and is dfs,kruskal,wilson by default. Space pauses,
. takes one step, + and - change the speed, ? lists all the keys, and q quits.`,
		Example: `  maze watch
  maze watch --algo prim,eller,division --seed 7
  maze watch --algo wilson --size 38x16`,
		Args: noArguments,
	}
	flags, ascii := addRecipeFlags(command), addASCIIFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error { return a.watch(command.Context(), flags, *ascii) }
	return command
}

func (a *app) watch(ctx context.Context, flags *recipeFlags, ascii bool) error {
	screen, noTerminal := tui.NewScreen(a.stdin, a.stdout, a.lang, ascii)
	base, err := flags.openSpec()
	if err != nil {
		return err
	}
	algorithms, sizer := flags.algorithmsFor(base, maze.DFS, maze.Kruskal, maze.Wilson), watchSizer(base, flags.cellForCell)
	spec, err := sizer(screen.WatchSize(len(algorithms)))
	if err != nil {
		return err
	}
	specs := make([]maze.Spec, len(algorithms))
	for i, algorithm := range algorithms {
		specs[i] = recipe.Among(spec, algorithm, algorithms)
		if err := cmp.Or(replay.Check(specs[i]), tui.CheckShape(spec.Shape)); err != nil {
			return err
		}
	}
	if noTerminal != nil {
		return noTerminal
	}
	counting, stop := a.showProgress(ctx, i18n.Text{En: "counting steps", Ko: "단계 세는 중"})
	show, err := tui.NewShow(counting, specs)
	if stop(); err != nil {
		return err
	}
	a.tidiesUp.Store(true)
	summary, err := screen.Watch(ctx, show, sizer)
	return cmp.Or(err, a.printLines(summary))
}

// watchSizer gives the page's 10×14 cells, or fewer if they do not fit. A mask
// takes all the room, to keep its outline.
func watchSizer(base maze.Spec, cellForCell bool) tui.Sizer {
	return func(across, down int) (maze.Spec, error) {
		switch {
		case base.Width != 0:
			return base, nil
		case base.Mask == nil:
			return fit.Within(base, min(across, 10), min(down, 14))
		case cellForCell:
			return fit.Own(base)
		}
		return fit.Within(base, across, down)
	}
}

func (a *app) printLines(lines []string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(a.stdout, line); err != nil {
			return err
		}
	}
	return nil
}
