package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/compare"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/survey"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(compareCommand) }

func compareCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "compare",
		Short: a.Say("Compare algorithms over many seeds, and your own with them", "여러 시드로 알고리즘을 비교합니다. 직접 만든 것도 견줍니다"),
		Long: a.Say(`Make many mazes with each algorithm, from the seed upwards, and show how their
dead ends and solution lengths are spread. --algo takes a list, or "all".

--mazes adds those of your own generator, on their board. It says how many are
perfect and, on a board as small as 3x3, whether all are equally likely.`,
			`시드를 하나씩 올려 가며 알고리즘마다 미로를 많이 만들고, 막다른 길 수와 정답
길이의 분포를 보여 줍니다. --algo에는 목록이나 "all"을 쓸 수 있습니다.

--mazes는 직접 만든 생성기의 미로를 같은 판에서 나란히 보여 줍니다. 완전 미로가
몇 개인지, 3x3처럼 작은 판이면 모든 미로가 고르게 나오는지도 알려 줍니다.`),
		Example: `  maze compare --runs 1000
  maze compare --algo all --size 30 --runs 200
  maze compare --algo kruskal,wilson --seed 7 --json
  maze compare --mazes homework.txt --size 3x3`,
		Args: console.NoArguments,
	}
	flags := a.addRecipeFlags(command, grid.AllFeatures)
	runs := command.Flags().Int("runs", 1000, a.Say("`number` of mazes for each algorithm", "알고리즘마다 만들 미로의 `개수`"))
	file := command.Flags().String("mazes", "", a.Say("`file` of your own mazes, or - for standard input; a list of edges needs --size", "직접 만든 미로들이 든 `파일`, 또는 표준 입력을 뜻하는 -. 간선 목록에는 --size가 필요합니다"))
	asJSON := command.Flags().Bool("json", false, a.Say("print JSON", "JSON으로 출력합니다"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		spec, err := flags.spec(10, 14)
		if err != nil {
			return err
		}
		var rows []compare.Row
		var verdicts []i18n.Text
		if command.Flags().Changed("mazes") {
			own := compare.Own{KeepsEnds: spec.Ends != "" && spec.Ends != maze.Corners || spec.Start != nil || spec.Goal != nil}
			input := &inputFlags{command: command, fold: true, wallsOnly: !own.KeepsEnds}
			err := a.eachLine(command.Context(), *file, input, func(in open.Input) error { return own.Add(in.Maze, in.Line) })
			if _, unread := errors.AsType[unreadSet](err); unread && !flags.set.Changed("size") {
				return i18n.Errorf("%v. If the file lists passages, give the board's size, as in --size 3x3", "%v. 통로 목록이라면 --size 3x3처럼 판의 크기를 주세요", err)
			} else if err != nil {
				return err
			}
			spec = own.OnItsBoard(spec)
			row, sentences := own.Row()
			rows, verdicts = append(rows, row), sentences
		}
		ours, err := a.compare(command.Context(), spec, flags.algorithmsFor(spec, maze.DFS, maze.Kruskal, maze.Wilson), *runs)
		if err != nil {
			return err
		}
		if rows = append(rows, ours...); !flags.seeded() {
			a.Tell(i18n.Textf("seed %d", "시드 %d", spec.Seed))
		}
		return a.Output(command.Context(), "", func(w io.Writer) error {
			if *asJSON {
				for _, sentence := range verdicts {
					a.Tell(sentence)
				}
				return json.NewEncoder(w).Encode(rows)
			}
			compare.Print(w, rows, verdicts, a.Lang)
			return nil
		})
	}
	return command
}

func (a *app) compare(ctx context.Context, spec maze.Spec, algorithms []maze.Algorithm, runs int) (rows []compare.Row, _ error) {
	for _, algorithm := range algorithms {
		if err := survey.Check(params.Among(spec, algorithm, algorithms), runs, survey.MaxCells); err != nil {
			return nil, err
		}
	}
	for _, algorithm := range algorithms {
		ctx, stop := a.ShowProgress(ctx, i18n.Textf("%s", "%s", algorithm))
		sample, err := survey.Take(ctx, params.Among(spec, algorithm, algorithms), runs, params.Skips{})
		stop()
		if params.SeedFailed(err) {
			return nil, i18n.Errorf("%s: %v", "%s: %v", algorithm, err)
		} else if err != nil {
			return nil, err
		}
		if sample.Skipped > 0 {
			a.Tell(i18n.Textf("%s: %v", "%s: %v", algorithm, params.Skips{Made: runs, Skipped: sample.Skipped}.Notice()))
		}
		rows = append(rows, compare.RowOf(string(algorithm), sample))
	}
	return rows, nil
}
