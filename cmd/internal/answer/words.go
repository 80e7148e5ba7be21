package answer

import (
	"strings"

	"github.com/maze/maze/internal/i18n"
)

// A heading is a direction as the text gives it. The first four are the sides of a square, in their order.
type heading int

const (
	right heading = iota
	down
	left
	up
	downRight
	downLeft
	upLeft
	upRight
	upstairs
	downstairs
	stairs // whichever way they lead
)

var headingNames = [...]i18n.Text{
	{En: "right", Ko: "오른쪽"}, {En: "down", Ko: "아래"}, {En: "left", Ko: "왼쪽"}, {En: "up", Ko: "위"},
	{En: "down-right", Ko: "오른쪽 아래"}, {En: "down-left", Ko: "왼쪽 아래"}, {En: "up-left", Ko: "왼쪽 위"}, {En: "up-right", Ko: "오른쪽 위"},
	{En: "upstairs", Ko: "위층"}, {En: "downstairs", Ko: "아래층"}, {En: "stairs", Ko: "계단"},
}

// Each alphabet has a letter for right, down, left and up.
var alphabets = [][]rune{[]rune("rdlu"), []rune("eswn"), []rune("우하좌상"), []rune("동남서북"), []rune("오아왼위")}

var arrows = []rune("→↓←↑↘↙↖↗")

// vocabulary has the words that may stand in a route. Any other word breaks it off.
var vocabulary = map[string]token{}

func init() {
	add := func(t token, words string) {
		for word := range strings.FieldsSeq(words) {
			vocabulary[word] = t
		}
	}
	for h, words := range [...]string{
		"right rightward rightwards east 오른 우측", "down downward downwards south 아래 밑", "left leftward leftwards west 왼 좌측", "up upward upwards north 위",
		"downright southeast", "downleft southwest", "upleft northwest", "upright northeast",
		"upstairs 위층 윗층", "downstairs 아래층 아랫층", "stairs stair 계단",
	} {
		add(token{kind: direction, value: h}, words)
	}
	for i, words := range []string{"once one 한", "twice two 두", "thrice three 세", "four 네", "five 다섯", "six 여섯", "seven 일곱", "eight 여덟", "nine 아홉", "ten 열"} {
		add(token{kind: count, value: i + 1}, words)
	}
	add(token{kind: filler}, `then and just go going move moving walk head take step steps moves cell cells square squares space spaces tile tiles
		time times to from at the by for again next first finally start starting goal end finish reach g x y row col column
		rightarrow text mathrm texttt json 칸 번 걸음 이동 이동합니다 이동하고 그리고 다음 그다음 후 가고 갑니다 가세요 간 출발 도착 에서 까지 으로 로 입니다`)
}

// particles may follow a Korean word, and are cut off in this order.
var particles = []string{"입니다", "으로", "로", "에서", "까지", "을", "쪽"}

// labelWords come before the route in a longer text, and those of rank 1 say more surely that it is the answer.
// One with a closing mark needs no colon.
var labelWords = []struct {
	text    string
	rank    int
	closing string
}{
	{"answer", 1, ""}, {"답", 1, ""}, {"<answer>", 1, "</"}, {`\boxed{`, 1, "\n"}, {"should be", 0, "\n"},
	{"path", 0, ""}, {"route", 0, ""}, {"solution", 0, ""}, {"moves", 0, ""}, {"directions", 0, ""}, {"경로", 0, ""}, {"길", 0, ""},
}

var (
	corrections   = []string{"wait", "actually", "correction", "corrected", "correct route", "correct path", "mistake", "sorry", "oops", "잠깐", "아니", "수정"}
	denials       = []string{"but", "not", "blocked", "wrong", "fails", "cannot", "can't", "doesn't", "isn't", "막혀", "막힙니다", "없습니다", "아닙니다"}
	rowFirstWords = []string{"(row, col", "(row,col", "(r, c)", "(r,c)", "(y, x)", "(y,x)", "(행, 열)", "(행,열)"}
)
