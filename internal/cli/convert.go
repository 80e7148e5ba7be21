package cli

import (
	"github.com/spf13/cobra"

	"github.com/maze/maze"
)

func init() { register(convertCommand) }

func convertCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert MAZE",
		Short: "Write a maze in another format",
		Long:  "Write a maze in another format.\n\n" + mazeArgumentHelp,
		Example: `  maze convert maze.json -o maze.svg --solution
  maze convert level.txt -o level.tmx
  maze convert scan.png --fold --format micromouse`,
		Args: oneMaze,
	}
	command.Flags().SortFlags = false
	input, output := addInputFlags(command), addOutputFlags(command)
	output.addSolutionFlag()
	command.RunE = func(command *cobra.Command, args []string) error {
		t, err := output.target(a)
		if err != nil {
			return err
		}
		m, err := a.load(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		var route []int
		if output.solution {
			if route = m.Solve(); route == nil {
				return answerNo{maze.ErrNoRoute}
			}
		}
		return a.save(command.Context(), t, m, route)
	}
	return command
}
