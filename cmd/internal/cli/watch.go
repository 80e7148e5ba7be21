package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/tui"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

func init() { register(watchCommand) }

func watchCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "watch",
		Short: a.Say("Watch algorithms carve side by side in the terminal", "알고리즘들이 미로를 만드는 모습을 터미널에서 나란히 봅니다"),
		Long: a.Say(`Watch algorithms carve side by side in the terminal. Then colour floods from
the start, and the solution is drawn.

--algo takes a list or "all", and is dfs,kruskal,wilson by default. Space pauses,
. takes one step, + and - change the speed, ? lists all the keys, and q quits.`,
			`알고리즘들이 미로를 만드는 모습을 터미널에서 나란히 봅니다. 다 만들면 출발점에서
색이 번지고 정답 길이 그려집니다.

--algo에는 목록이나 "all"을 쓸 수 있고, 기본값은 dfs,kruskal,wilson입니다. Space는
멈춤, .은 한 단계, +와 -는 속도, ?는 키 목록, q는 끝내기입니다.`),
		Example: `  maze watch
  maze watch --algo prim,eller,division --seed 7
  maze watch --algo wilson --size 38x16`,
		Args: console.NoArguments,
	}
	flags, ascii := a.addRecipeFlags(command, tui.Shown), a.addASCIIFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error { return a.watch(command.Context(), flags, *ascii) }
	return command
}

func (a *app) watch(ctx context.Context, flags *recipeFlags, ascii bool) error {
	screen, noTerminal := tui.NewScreen(a.Stdin, a.Stdout, a.Lang, ascii)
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
		specs[i] = params.Among(spec, algorithm, algorithms)
		if err := tui.CheckWatch(specs[i]); err != nil {
			return err
		}
		if err := params.CheckEnds(ctx, specs[i]); err != nil {
			return err
		}
	}
	if noTerminal != nil {
		return noTerminal
	}
	counting, stop := a.ShowProgress(ctx, i18n.Text{En: "counting steps", Ko: "단계 세는 중"})
	show, err := tui.NewShow(counting, specs)
	stop()
	if err != nil {
		return err
	}
	a.tidiesUp.Store(true)
	summary, err := screen.Watch(ctx, show, sizer)
	return cmp.Or(err, a.printLines(summary))
}

// watchSizer gives the page's 10×14 cells, or fewer if they do not fit. A mask
// takes all the room, to keep its outline, and rooms or a cave what they need.
func watchSizer(base maze.Spec, cellForCell bool) tui.Sizer {
	return func(across, down int) (maze.Spec, error) {
		switch {
		case base.Width != 0:
			return base, nil
		case recipe.Spec(base).CellsWanted() > 0:
			across, down = params.Roomy(base, 10, 14)
		case base.Mask == nil:
			return params.Within(base, min(across, 10), min(down, 14))
		case cellForCell:
			return params.Own(base)
		}
		return params.Within(base, across, down)
	}
}

func (a *app) printLines(lines []string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(a.Stdout, line); err != nil {
			return err
		}
	}
	return nil
}
