// Package compare sets algorithms side by side over many seeds, and someone's own mazes beside them.
package compare

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/maze/maze/cmd/internal/survey"
	"github.com/maze/maze/internal/i18n"
)

// A Row is the figures of one algorithm.
type Row struct {
	Algorithm          string  `json:"algorithm"`
	Runs               int     `json:"runs"`
	MeanDeadEnds       float64 `json:"meanDeadEnds"`
	MeanSolutionLength float64 `json:"meanSolutionLength"`
	DeadEnds           spread  `json:"deadEnds"`
	SolutionLength     spread  `json:"solutionLength"`
	Skipped            int     `json:"skipped"` // seeds that could not hold the recipe
	// Verdicts are set for someone's own mazes.
	*Verdicts
}

type spread struct {
	mean      float64
	Min       int32     `json:"min"`
	Max       int32     `json:"max"`
	Deviation float64   `json:"deviation"`
	Histogram histogram `json:"histogram"`
}

// A histogram says how many mazes had each value.
type histogram map[int32]int

func histogramOf(values []int32) histogram {
	h := histogram{}
	for _, value := range values {
		h[value]++
	}
	return h
}

func (h histogram) spread() spread {
	s, values := spread{Histogram: h}, slices.Sorted(maps.Keys(h))
	if len(values) == 0 {
		return s
	}
	var count, sum, squares float64
	for _, value := range values {
		count, sum = count+float64(h[value]), sum+float64(h[value])*float64(value)
	}
	s.Min, s.Max, s.mean = values[0], values[len(values)-1], sum/count
	for _, value := range values {
		squares += float64(h[value]) * math.Pow(float64(value)-s.mean, 2)
	}
	s.Deviation = math.Sqrt(squares / count)
	return s
}

func newRow(name string, runs int, deadEnds, lengths histogram) Row {
	row := Row{Algorithm: name, Runs: runs, DeadEnds: deadEnds.spread(), SolutionLength: lengths.spread()}
	row.MeanDeadEnds, row.MeanSolutionLength = row.DeadEnds.mean, row.SolutionLength.mean
	return row
}

// RowOf returns the row of an algorithm's sample.
func RowOf(algorithm string, sample survey.Sample) Row {
	row := newRow(algorithm, len(sample.DeadEnds), histogramOf(sample.DeadEnds), histogramOf(sample.SolutionLengths))
	row.Skipped = sample.Skipped
	return row
}

// Print writes the table of dead ends, that of solution lengths, and any sentences under them.
func Print(w io.Writer, rows []Row, sentences []i18n.Text, lang i18n.Lang) {
	printSpread(w, lang.Pick("Dead ends", "막다른 길"), rows, lang, func(row Row) spread { return row.DeadEnds })
	fmt.Fprintln(w)
	printSpread(w, lang.Pick("Solution length", "정답 길이"), rows, lang, func(row Row) spread { return row.SolutionLength })
	if sentences != nil {
		fmt.Fprintln(w)
	}
	for _, sentence := range sentences {
		fmt.Fprintln(w, sentence.In(lang))
	}
}

// printSpread gives all rows one scale, so that their histograms line up.
func printSpread(w io.Writer, title string, rows []Row, lang i18n.Lang, of func(Row) spread) {
	const mostBars, nameWidth = 40, 13
	var values []int32
	for _, row := range rows {
		values = slices.AppendSeq(values, maps.Keys(of(row).Histogram))
	}
	least, most := slices.Min(values), slices.Max(values)
	// On square cells all routes are odd or all even, and bars of an odd width would look like a comb.
	stride := int32(2)
	for _, value := range values {
		stride = min(stride, 2-(value-least)%2)
	}
	barWidth := ((most-least)/(stride*mostBars) + 1) * stride
	count, runs := int((most-least)/barWidth+1), rows[len(rows)-1].Runs
	fmt.Fprintf(w, "%s (n = %d)\n", title, runs)
	low := fmt.Sprint(least)
	fmt.Fprintf(w, "%35s%s%*d\n", "", low, max(count-len(low), len(fmt.Sprint(most))+1), most)
	for _, row := range rows {
		bars, mazes := make([]int, count), 0
		for value, times := range of(row).Histogram {
			bars[(value-least)/barWidth] += times
			mazes += times
		}
		var drawn strings.Builder
		tallest := max(slices.Max(bars), 1)
		for _, bar := range bars {
			drawn.WriteRune([]rune(" ▁▂▃▄▅▆▇█")[(bar*8+tallest-1)/tallest])
		}
		if mazes != runs {
			fmt.Fprintf(&drawn, " (n = %d)", mazes)
		}
		name := row.Algorithm
		if row.Verdicts != nil {
			name = lang.Pick(name, "내 미로")
		}
		name += strings.Repeat(" ", max(nameWidth-lipgloss.Width(name), 0))
		fmt.Fprintf(w, "  %s %8.1f ± %-7.1f %s\n", name, of(row).mean, of(row).Deviation, strings.TrimRight(drawn.String(), " "))
	}
}
