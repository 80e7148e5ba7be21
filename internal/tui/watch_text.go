package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// algorithmWords are each algorithm's name, and its character in a pane's width.
var algorithmWords = map[maze.Algorithm]struct{ name, caption i18n.Text }{
	maze.DFS:          {i18n.Text{En: "Depth-first", Ko: "깊이 우선"}, i18n.Text{En: "long corridors", Ko: "긴 복도, 갈래 적음"}},
	maze.Kruskal:      {i18n.Text{En: "Kruskal", Ko: "크루스칼"}, i18n.Text{En: "many short branches", Ko: "짧은 갈래 많음"}},
	maze.Wilson:       {i18n.Text{En: "Wilson", Ko: "윌슨"}, i18n.Text{En: "all mazes equally likely", Ko: "고르게 무작위"}},
	maze.BinaryTree:   {i18n.Text{En: "Binary tree", Ko: "이진 트리"}, i18n.Text{En: "right or down", Ko: "오른쪽 아니면 아래"}},
	maze.Prim:         {i18n.Text{En: "Prim", Ko: "프림"}, i18n.Text{En: "spreads from one cell", Ko: "한 칸에서 퍼짐"}},
	maze.Eller:        {i18n.Text{En: "Eller", Ko: "엘러"}, i18n.Text{En: "one row at a time", Ko: "한 줄씩 차례로"}},
	maze.Sidewinder:   {i18n.Text{En: "Sidewinder", Ko: "사이드와인더"}, i18n.Text{En: "runs that open upwards", Ko: "가로 구간마다 위로"}},
	maze.HuntAndKill:  {i18n.Text{En: "Hunt-and-kill", Ko: "헌트 앤 킬"}, i18n.Text{En: "digs on, then hunts", Ko: "막히면 새 자리 찾기"}},
	maze.AldousBroder: {i18n.Text{En: "Aldous-Broder", Ko: "올더스-브로더"}, i18n.Text{En: "one long random walk", Ko: "한 번의 긴 무작위 걸음"}},
	maze.Division:     {i18n.Text{En: "Division", Ko: "재귀 분할"}, i18n.Text{En: "long straight walls", Ko: "길고 곧은 벽"}},
	maze.GrowingTree:  {i18n.Text{En: "Growing tree", Ko: "자라는 나무"}, i18n.Text{En: "corridors or branches", Ko: "복도와 갈래 사이"}},
}

func (w *watch) draw() []string {
	view, z, cropped := w.view()
	count := w.panesInView(len(w.panes))
	first := min(w.first, len(w.panes)-count)
	var columns [][]string
	for _, p := range w.panes[first:][:count] {
		words := func(rows ...phrase) (lines []string) {
			for _, row := range rows {
				lines = append(lines, w.line(centred(row, view.Dx()), view.Dx(), w.backdrop()))
			}
			return lines
		}
		about := algorithmWords[p.spec().Algorithm]
		columns = append(columns, slices.Concat(
			words(phrase{{about.name.In(w.lang), accent}}, phrase{{about.caption.In(w.lang), quiet}}),
			w.picture(view, z, w.painter(p)),
			words(w.numbers(p, view.Dx()), w.steps(p, view.Dx()), w.note(p))))
	}
	body := w.sideBySide(columns, view.Dx())
	if w.keysShown {
		w.card(body, midway, w.allKeys()...)
	}
	return w.page(w.status(first, count), body, w.footer(w.Screen, w.mainKeys(cropped, count < len(w.panes))...))
}

// sideBySide fills the room between the top line and the help line.
func (w *watch) sideBySide(columns [][]string, columnWidth int) []string {
	body := slices.Repeat([]string{w.middleLine(nil)}, max(w.height-2, 0))
	gap := w.line(nil, 1, w.backdrop())
	rest := w.line(nil, w.width+1-len(columns)*(columnWidth+1), w.backdrop())
	height := min(len(columns[0]), len(body))
	for y := range height {
		parts := make([]string, len(columns))
		for x, column := range columns {
			parts[x] = column[y]
		}
		body[(len(body)-height)/2+y] = strings.Join(parts, gap) + rest
	}
	return body
}

func (w *watch) numbers(p pane, width int) phrase {
	length := "-"
	if w.at > carveTime+floodTime {
		length = fmt.Sprint(p.length)
	}
	worded := func(deadEnds, cells string) phrase {
		return phrase{{deadEnds, quiet}, {fmt.Sprint(p.DeadEnds), plain}, {cells, quiet}, {length, plain}}
	}
	return firstFitting(width,
		worded(w.say("Dead ends ", "막다른 길 "), w.say("  Length ", "  길이 ")),
		worded(w.say("Ends ", "막힘 "), w.say(" Length ", " 길이 ")))
}

func (w *watch) steps(p pane, width int) phrase {
	if p.Done() {
		return phrase{{w.lang.Pick(counted(p.Steps, "step"), fmt.Sprintf("%d단계", p.Steps)), quiet}}
	}
	return firstFitting(width,
		phrase{{w.say("Step %d of %d", "%d / %d단계", p.Taken, p.Steps), quiet}},
		phrase{{fmt.Sprintf("%d/%d", p.Taken, p.Steps), quiet}})
}

func (w *watch) note(p pane) phrase {
	if p.Hurried() && !w.paused {
		return phrase{{w.say("long walk, hurried", "긴 걸음은 빨리 감는 중"), plain}}
	}
	// A tie for all marks none.
	beaten := slices.ContainsFunc(w.panes, func(other pane) bool { return other.DeadEnds < p.DeadEnds })
	beats := slices.ContainsFunc(w.panes, func(other pane) bool { return other.DeadEnds > p.DeadEnds })
	if w.at >= carveTime && beats && !beaten {
		return phrase{{w.say("fewest dead ends", "막다른 길이 가장 적음"), good}}
	}
	return nil
}

func (w *watch) status(first, count int) phrase {
	spec := w.panes[0].spec()
	recipe := phrase{{w.say("%dx%d   Seed ", "%dx%d   시드 ", spec.Width, spec.Height), quiet}, {fmt.Sprint(spec.Seed), plain}}
	if count < len(w.panes) {
		recipe = append(recipe, span{w.say("   %d-%d of %d", "   %[3]d개 중 %[1]d-%[2]d", first+1, first+count, len(w.panes)), quiet})
	}
	var stage span
	switch {
	case w.at == showTime:
		stage = span{w.say("Done", "완료"), good}
	case w.paused:
		stage = span{w.say("Paused", "일시 정지"), accent}
	case w.at < carveTime:
		stage = span{w.say("Carving", "길 내는 중"), plain}
	case w.at < carveTime+floodTime:
		stage = span{w.say("Distances", "거리 색"), plain}
	default:
		stage = span{w.say("Solution", "정답 길"), plain}
	}
	speed := fmt.Sprintf("x%d", 1<<max(w.notch, 0))
	if w.notch < 0 {
		speed += fmt.Sprintf("/%d", 1<<-w.notch)
	}
	return apart(recipe, phrase{stage, {w.say("   Speed ", "   속도 "), quiet}, {speed, plain}}, w.width)
}

func (w *watch) mainKeys(cropped, paged bool) (keys []legend) {
	if paged {
		keys = append(keys, w.legend("Tab", "other boards", "다른 판"))
	}
	if cropped {
		keys = append(keys, w.legend(w.say("Arrows", "방향키"), "scroll", "스크롤"))
	}
	pause := w.legend("Space", "pause", "멈춤")
	if w.paused {
		pause = w.legend("Space", "go on", "계속")
	}
	if w.at < showTime {
		keys = append(keys, pause, w.legend(".", "step", "한 단계"), w.legend("+ -", "speed", "속도"),
			w.legend("e", "end", "끝으로"), w.legend("n", "new", "새 시드"))
	} else {
		keys = append(keys, w.legend("n", "new seed", "새 시드"), w.legend("r", "replay", "다시 보기"),
			w.legend("c", "distances", "거리 색"), w.legend("p", "solution", "정답 길"))
	}
	return keys
}

func (w *watch) allKeys() []phrase {
	return w.table(
		w.legend("Space", "pause, or go on", "멈춤 또는 계속"),
		w.legend(".", "one step", "한 단계 진행"),
		w.legend("+ -", "faster, slower", "빠르게, 느리게"),
		w.legend("e", "skip to the end", "끝으로 건너뛰기"),
		w.legend("r", "replay", "다시 보기"),
		w.legend("n", "new seed", "새 시드"),
		w.legend("c", "distances on or off", "거리 색 켜고 끄기"),
		w.legend("p", "solution on or off", "정답 길 켜고 끄기"),
		w.legend(w.say("Arrows", "방향키"), "scroll large boards", "큰 판 스크롤"),
		w.legend("Tab", "boards that do not fit", "가려진 판 보기"),
		w.legend("q", "quit", "끝내기"))
}

// summary gives each finished maze's numbers and code.
func (w *watch) summary() (lines []string) {
	name := func(p pane) string { return algorithmWords[p.spec().Algorithm].name.In(w.lang) }
	widest := 0
	for _, p := range w.panes {
		widest = max(widest, lipgloss.Width(name(p)))
	}
	for _, p := range w.panes {
		lines = append(lines, w.say("%s  dead ends %-3d length %-3d %s", "%s  막다른 길 %-3d 길이 %-3d %s",
			name(p)+spaces(widest-lipgloss.Width(name(p))).text, p.Maze.Stats().DeadEnds, p.length, p.Maze.Code()))
	}
	return lines
}
