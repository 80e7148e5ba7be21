package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/output"
)

func init() { register(convertCommand) }

func convertCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert MAZE",
		Short: a.Say("Write a maze in another format", "미로를 다른 형식으로 저장합니다"),
		Long: a.Say("Write a maze in another format.",
			`미로를 다른 형식으로 저장합니다.`) + a.mazeArgumentHelp(),
		Example: `  maze convert maze.json -o maze.svg --solution
  maze convert level.txt -o level.tmx
  maze convert mazes.jsonl --each-line -o 'maze-{n}.png'
  maze convert scan.png --fold --format micromouse`,
		Args: oneMaze,
	}
	input, output := a.addInputFlags(command), a.addOutputFlags(command, 0, 0)
	output.addSolutionFlag(a)
	eachLine := a.addEachLineFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		t, err := output.target(a)
		if err != nil {
			return err
		}
		routeOf := func(m *maze.Maze) (route []int, err error) {
			if output.solution {
				if route = m.Solve(); route == nil {
					err = console.AnswerNo{Err: maze.ErrNoRoute}
				}
			}
			return route, err
		}
		if *eachLine {
			return a.convertEach(command.Context(), args[0], input, t, routeOf)
		}
		if err := a.CheckWritable(t.Path); err != nil {
			return err
		}
		input.checkRecipe = t.CheckSpec
		m, err := a.load(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		route, err := routeOf(m)
		if err != nil {
			return err
		}
		return t.Save(command.Context(), m, route)
	}
	return command
}

func (a *app) convertEach(ctx context.Context, arg string, input *inputFlags, t output.Target, routeOf func(*maze.Maze) ([]int, error)) error {
	each := func(ctx context.Context, use func(*maze.Maze) error) error {
		return a.eachLine(ctx, arg, input, func(in open.Input) error { return use(in.Maze) })
	}
	return batch.Convert(ctx, arg, each, t, func(m *maze.Maze, options *export.Options) (err error) {
		options.Route, err = routeOf(m)
		return err
	})
}
