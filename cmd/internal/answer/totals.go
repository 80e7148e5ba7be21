package answer

import (
	"fmt"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

var verdicts = []struct {
	maze.Verdict
	korean string
}{
	{maze.VerdictShortest, "가장 짧은 길"}, {maze.VerdictLonger, "돌아가는 길"}, {maze.VerdictWall, "벽"}, {maze.VerdictLocked, "잠긴 문"},
	{maze.VerdictUnfinished, "미완성"}, {maze.VerdictWrongStart, "잘못된 출발"}, {maze.VerdictUnreadable, "읽을 수 없음"},
}

// Title returns the verdict as a word for people.
func Title(verdict maze.Verdict, lang i18n.Lang) string {
	for _, each := range verdicts {
		if each.Verdict == verdict {
			return lang.Pick(string(verdict), each.korean)
		}
	}
	return string(verdict)
}

// Totals count the results of a file of answers. The zero value has none.
type Totals struct {
	Answers, Solved int
	rowColumn       int
	byVerdict       map[maze.Verdict]int
}

// Add counts a result.
func (t *Totals) Add(r Result) {
	if t.byVerdict == nil {
		t.byVerdict = map[maze.Verdict]int{}
	}
	t.Answers++
	t.byVerdict[r.Verdict]++
	if r.Verdict.Solves() {
		t.Solved++
	} else if r.RowColumn {
		t.rowColumn++
	}
}

func (t *Totals) share(count int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(count)/float64(t.Answers))
}

// Rows returns a row for each verdict: its name, its count and its share.
func (t *Totals) Rows(lang i18n.Lang) (rows [][]string) {
	for _, each := range verdicts {
		count := t.byVerdict[each.Verdict]
		rows = append(rows, []string{Title(each.Verdict, lang), strconv.Itoa(count), t.share(count)})
	}
	return rows
}

// Summary gives the score.
func (t *Totals) Summary() i18n.Text {
	score := i18n.Textf("Solved: %d of %d (%s).", "푼 문제: %[2]d개 중 %[1]d개 (%[3]s).", t.Solved, t.Answers, t.share(t.Solved))
	if t.rowColumn == 0 {
		return score
	}
	return i18n.Textf("%v %d more would be, if their pairs were row,column and not x,y.", "%v 좌표를 x,y가 아닌 행,열로 읽으면 %d개가 더 맞습니다.", score, t.rowColumn)
}
