package tui

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func (p *play) draw() []string {
	board, playerLine := p.drawBoard()
	switch {
	case p.keysShown:
		p.card(board, midway, p.allKeys()...)
	case p.resultShown && p.glide.ahead() == nil:
		place := high
		if playerLine < len(board)/2 {
			place = low
		}
		p.card(board, place, p.resultCard()...)
	}
	return p.page(p.status(), board, p.footer(p.Screen, p.mainKeys()...))
}

func clock(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (p *play) status() phrase {
	score := p.Score()
	numbers := phrase{
		{p.say("Time ", "시간 "), quiet}, {clock(score.Time), plain},
		{p.say("   Moves ", "   이동 "), quiet}, {fmt.Sprintf("%-3d", score.Moves), plain},
	}
	if keys := len(p.plan.board.Keys); keys > 0 {
		numbers = append(phrase{{p.say("Keys ", "열쇠 "), quiet}, {fmt.Sprintf("%d/%d   ", bits.OnesCount8(byte(p.Held())), keys), plain}}, numbers...)
	}
	var title phrase
	if p.Level > 0 {
		title = phrase{{p.say("Level %d   ", "난이도 %d   ", p.Level), accent}}
	}
	width, height := p.Maze.Size()
	sized := append(slices.Clip(title), span{fmt.Sprintf("%dx%d", width, height), quiet})
	goal := append(slices.Clip(sized), span{p.say("   Take @@ to GG", "   @@에서 GG까지 가세요"), good})
	if p.Ticking() || p.Won() {
		goal = sized
	}
	if key := p.KeyNeeded(); key != grid.None && !p.Won() {
		title = phrase{{p.say("Locked", "잠김"), accent}}
		sized = phrase{{p.say("Locked: find the key ", "잠김: 맞는 열쇠는 "), accent}, {p.keyPaint(key, false).mark, plain}}
		goal = sized
	}
	return apart(firstFitting(p.width-numbers.width()-4, goal, sized, title), numbers, p.width)
}

func (p *play) mainKeys() []legend {
	switch {
	case p.Guiding():
		return []legend{p.legend("g", "stop walking", "멈추기")}
	case p.Won():
		return []legend{
			p.legend("n", "next", "다음 미로"), p.legend("o", "same level", "같은 난이도"),
			p.legend("r", "retry", "다시"), p.legend("Esc", "see the maze", "미로 보기"),
		}
	}
	return []legend{
		p.legend(p.say("Arrows", "방향키"), "move", "이동"), p.legend("Shift", "run", "달리기"), p.legend("u", "undo", "무르기"),
		p.legend("i", "hint", "힌트"), p.legend("n", "next", "다음"), p.legend("f", "fog", "안개"),
	}
}

func (p *play) allKeys() []phrase {
	keys := []legend{
		p.legend(p.say("Arrows", "방향키"), "move (or WASD, hjkl)", "이동 (WASD, hjkl도 됩니다)"),
		p.legend("Shift", "run to the next fork", "다음 갈림길까지 달리기"),
		p.legend("u", "undo", "무르기"),
		p.legend("i", "hint", "힌트"),
		p.legend("g", "go to the goal by itself", "도착까지 알아서 걷기"),
		p.legend("r", "restart", "처음부터 다시"),
		p.legend("n", "next maze, harder", "더 어려운 다음 미로"),
		p.legend("o", "another of this level", "같은 난이도의 다른 미로"),
		p.legend("t", "trail on or off", "발자취 켜고 끄기"),
		p.legend("f", "fog on or off", "안개 켜고 끄기"),
	}
	if p.fine() {
		keys = append(keys, p.legend("m", "zoom out or in", "작게 또는 크게 보기"))
	}
	if p.plan.board.Keys != nil {
		keys = append(keys, p.legend("k1, D1", "a key, and the door that it opens", "열쇠와 그 열쇠로 열리는 문"))
	}
	return p.table(append(keys, p.legend("q", "quit", "끝내기"))...)
}

// result words a win: its time, and then its counts.
func (p *play) result() (headline, counts string) {
	score := p.Score()
	headline = p.say("Solved in %s.%d", "%s.%d 만에 도착", clock(score.Time), score.Time.Milliseconds()/100%10)
	parts := []string{i18n.Textf("%v (best %d)", "%v (최단 %d번)", i18n.Counted(score.Moves, "move", "이동 %d번"), score.Best).In(p.lang)}
	if score.Hints > 0 {
		parts = append(parts, i18n.Counted(score.Hints, "hint", "힌트 %d번").In(p.lang))
	}
	if score.Guided {
		parts = append(parts, p.say("with auto-walk", "자동 걷기 사용"))
	}
	return headline, strings.Join(parts, ", ")
}

func (p *play) resultLine() string {
	headline, counts := p.result()
	line := headline + ", " + counts + "."
	if p.Maze.Code() == "" {
		return line
	}
	code := p.say("Code: %s", "코드: %s", p.Maze.Code())
	// A code that wraps is hard to copy.
	if lipgloss.Width(line+code) >= p.width {
		return line + "\n" + code
	}
	return line + " " + code
}

func (p *play) resultCard() []phrase {
	headline, counts := p.result()
	headline += "!"
	if score := p.Score(); score.Moves == score.Best && score.Hints == 0 && !score.Guided {
		headline += p.say(" No shorter way exists.", " 가장 짧은 길이었어요.")
	}
	rows := []phrase{{{headline, good}}, {{counts, plain}}}
	if code := p.Maze.Code(); code != "" {
		rows = append(rows, firstFitting(p.width,
			phrase{{p.say("Code: ", "코드: "), quiet}, {code, plain}},
			phrase{{code, plain}},
			phrase{{p.say("Quit to see the code.", "코드는 끝낼 때 나옵니다."), quiet}}))
	}
	return rows
}
