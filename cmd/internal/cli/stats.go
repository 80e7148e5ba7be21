package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/survey"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(statsCommand) }

func statsCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "stats MAZE",
		Short: a.Say("Measure a maze", "미로를 측정합니다"),
		Long: a.Say("Measure a maze: dead ends, loops, solution and difficulty, and whether it is\nperfect, with exactly one route between any two cells.",
			`미로를 측정합니다. 막다른 길, 순환, 정답 길, 난이도와 함께, 어느 두 칸 사이에도
길이 하나뿐인 완전 미로인지 알려 줍니다.`) + a.mazeArgumentHelp(),
		Example: `  maze stats maze.json
  maze stats level.txt --fold --json
  maze stats mazes.jsonl --each-line --json
  echo m1-dfs-10x14-7-mqhy | maze stats -`,
		Args: oneMaze,
	}
	input := a.addInputFlags(command)
	asJSON := command.Flags().Bool("json", false, a.Say("print JSON", "JSON으로 출력합니다"))
	eachLine := a.addEachLineFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if *eachLine {
			return a.measureEach(command.Context(), args[0], input, *asJSON)
		}
		read, err := a.open(command.Context(), args[0], input)
		if err != nil {
			return err
		}
		report := survey.Measure(cmp.Or(read.Centreline(), read.Maze))
		report.InPixels, report.EndsInDoubt = read.Centreline() != nil, read.Doubt != nil
		if report.EndsInDoubt {
			a.Tell(i18n.Textf("No route is measured: %v.", "정답 길은 재지 않았습니다. %v.", read.Doubt))
		}
		return a.Output(command.Context(), "", func(w io.Writer) error {
			if *asJSON {
				encoder := json.NewEncoder(w)
				encoder.SetIndent("", "  ")
				return encoder.Encode(report.ForJSON())
			}
			return console.WriteTable(w, report.Rows(a.Lang), 2)
		})
	}
	return command
}

// measureEach prints a line of JSON for each maze, or a table.
func (a *app) measureEach(ctx context.Context, arg string, input *inputFlags, asJSON bool) error {
	return a.Output(ctx, "", func(w io.Writer) error {
		var gap [][]string
		return a.eachLine(ctx, arg, input, func(in open.Input) error {
			report := survey.Measure(in.Maze)
			if report.EndsInDoubt = in.Doubt != nil; asJSON {
				return json.NewEncoder(w).Encode(report.ForJSON())
			}
			rows := append(gap, report.Rows(a.Lang)...)
			gap = [][]string{{"", ""}}
			return console.WriteTable(w, rows, 2)
		})
	})
}
