package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/replay"
)

func (p pane) title() replay.Title { return replay.Titles[string(p.spec().Algorithm)] }

// Korean terminals disagree on how wide a middle dot is.
var withoutMiddleDots = strings.NewReplacer(" · ", ", ", "·", "/")

func (w *watch) nature(p pane, width int) phrase {
	whole := withoutMiddleDots.Replace(p.title().Nature.In(w.lang))
	first, _, _ := strings.Cut(whole, ",")
	return firstFitting(width, phrase{{whole, quiet}}, phrase{{first, quiet}})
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
		columns = append(columns, slices.Concat(
			words(phrase{{p.title().Name.In(w.lang), accent}}, w.nature(p, view.Dx())),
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
		worded(replay.Captions.DeadEnds.In(w.lang)+" ", "  "+replay.Captions.Length.In(w.lang)+" "),
		worded(w.say("Ends ", "막힘 "), w.say(" Length ", " 길이 ")))
}

func (w *watch) steps(p pane, width int) phrase {
	if p.Done() {
		return phrase{{i18n.Counted(p.Steps, "step", "%d단계").In(w.lang), quiet}}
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
		return phrase{{replay.Captions.FewestDeadEnds.In(w.lang), good}}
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
		stage = span{replay.Captions.Distances.In(w.lang), plain}
	default:
		stage = span{replay.Captions.Solution.In(w.lang), plain}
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
	name := func(p pane) string { return p.title().Name.In(w.lang) }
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
