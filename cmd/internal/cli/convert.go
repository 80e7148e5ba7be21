package cli

import (
	"github.com/spf13/cobra"

	"github.com/maze/maze"
)

func init() { register(convertCommand) }

func convertCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert MAZE",
		Short: a.say("Write a maze in another format", "미로를 다른 형식으로 저장합니다"),
		Long: a.say("Write a maze in another format.",
			`미로를 다른 형식으로 저장합니다.`) + a.mazeArgumentHelp(),
		Example: `  maze convert maze.json -o maze.svg --solution
  maze convert level.txt -o level.tmx
  maze convert scan.png --fold --format micromouse`,
		Args: oneMaze,
	}
	input, output := a.addInputFlags(command), a.addOutputFlags(command)
	output.addSolutionFlag(a)
	command.RunE = func(command *cobra.Command, args []string) error {
		t, err := output.target(a)
		if err != nil {
			return err
		}
		if err := checkWritable(t.path); err != nil {
			return err
		}
		input.checkRecipe = t.checkRecipe
		m, err := a.load(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		var route []int
		if output.solution {
			route = m.Solve()
			if route == nil {
				return answerNo{maze.ErrNoRoute}
			}
		}
		return a.save(command.Context(), t, m, route)
	}
	return command
}
