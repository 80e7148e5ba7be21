package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/survey"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(compareCommand) }

func compareCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "compare",
		Short: a.Say("Compare algorithms over many seeds", "여러 시드로 알고리즘을 비교합니다"),
		Long: a.Say(`Make many mazes with each algorithm, from the seed upwards, and show how their
dead ends and solution lengths are spread. --algo takes a list, or "all".`,
			`시드를 하나씩 올려 가며 알고리즘마다 미로를 많이 만들고, 막다른 길 수와 정답
길이의 분포를 보여 줍니다. --algo에는 목록이나 "all"을 쓸 수 있습니다.`),
		Example: `  maze compare --runs 1000
  maze compare --algo all --size 30 --runs 200
  maze compare --algo kruskal,wilson --seed 7 --json`,
		Args: noArguments,
	}
	flags := a.addRecipeFlags(command)
	runs := command.Flags().Int("runs", 1000, a.Say("`number` of mazes for each algorithm", "알고리즘마다 만들 미로의 `개수`"))
	asJSON := command.Flags().Bool("json", false, a.Say("print JSON", "JSON으로 출력합니다"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		spec, err := flags.spec(10, 14)
		if err != nil {
			return err
		}
		algorithms := flags.algorithmsFor(spec, maze.DFS, maze.Kruskal, maze.Wilson)
		rows, err := a.compare(command.Context(), spec, algorithms, *runs)
		if err != nil {
			return err
		}
		if !flags.seeded() {
			a.Tell(i18n.Textf("seed %d", "시드 %d", spec.Seed))
		}
		return a.Output(command.Context(), "", func(w io.Writer) error {
			if *asJSON {
				return json.NewEncoder(w).Encode(rows)
			}
			printSpread(w, a.Lang.Pick("Dead ends", "막다른 길"), rows, func(row comparison) spread { return row.DeadEnds })
			fmt.Fprintln(w)
			printSpread(w, a.Lang.Pick("Solution length", "정답 길이"), rows, func(row comparison) spread { return row.SolutionLength })
			return nil
		})
	}
	return command
}

type comparison struct {
	Algorithm          maze.Algorithm `json:"algorithm"`
	Runs               int            `json:"runs"`
	MeanDeadEnds       float64        `json:"meanDeadEnds"`
	MeanSolutionLength float64        `json:"meanSolutionLength"`
	DeadEnds           spread         `json:"deadEnds"`
	SolutionLength     spread         `json:"solutionLength"`
	Skipped            int            `json:"skipped"` // seeds that could not hold the recipe
}

type spread struct {
	mean      float64
	Min       int32   `json:"min"`
	Max       int32   `json:"max"`
	Deviation float64 `json:"deviation"`
	// Histogram says how many mazes had each value.
	Histogram map[int32]int `json:"histogram"`
}

func spreadOf(values []int32) spread {
	s := spread{Min: slices.Min(values), Max: slices.Max(values), Histogram: map[int32]int{}}
	var sum, squares float64
	for _, value := range values {
		sum += float64(value)
		s.Histogram[value]++
	}
	s.mean = sum / float64(len(values))
	for _, value := range values {
		squares += math.Pow(float64(value)-s.mean, 2)
	}
	s.Deviation = math.Sqrt(squares / float64(len(values)))
	return s
}

func (a *app) compare(ctx context.Context, spec maze.Spec, algorithms []maze.Algorithm, runs int) (rows []comparison, _ error) {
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
		deadEnds, lengths := spreadOf(sample.DeadEnds), spreadOf(sample.SolutionLengths)
		rows = append(rows, comparison{algorithm, runs, deadEnds.mean, lengths.mean, deadEnds, lengths, sample.Skipped})
	}
	return rows, nil
}

// printSpread gives all rows one scale, so that their histograms line up.
func printSpread(w io.Writer, title string, rows []comparison, of func(comparison) spread) {
	const mostBars = 40
	least, most := of(rows[0]).Min, of(rows[0]).Max
	for _, row := range rows {
		least, most = min(least, of(row).Min), max(most, of(row).Max)
	}
	// On square cells all routes are odd or all even, and bars of an odd width would look like a comb.
	stride := int32(2)
	for _, row := range rows {
		for value := range of(row).Histogram {
			stride = min(stride, 2-(value-least)%2)
		}
	}
	barWidth := ((most-least)/(stride*mostBars) + 1) * stride
	count := int((most-least)/barWidth + 1)
	fmt.Fprintf(w, "%s (n = %d)\n", title, rows[0].Runs)
	low := fmt.Sprint(least)
	fmt.Fprintf(w, "%35s%s%*d\n", "", low, max(count-len(low), len(fmt.Sprint(most))+1), most)
	for _, row := range rows {
		bars := make([]int, count)
		for value, mazes := range of(row).Histogram {
			bars[(value-least)/barWidth] += mazes
		}
		var drawn strings.Builder
		tallest := slices.Max(bars)
		for _, bar := range bars {
			drawn.WriteRune([]rune(" ▁▂▃▄▅▆▇█")[(bar*8+tallest-1)/tallest])
		}
		fmt.Fprintf(w, "  %-13s %8.1f ± %-7.1f %s\n", row.Algorithm, of(row).mean, of(row).Deviation, strings.TrimRight(drawn.String(), " "))
	}
}
