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
var alphabets = [][]rune{[]rune("rdlu"), []rune("eswn"), []rune("우하좌상"), []rune("동남서북")}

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
	add(token{kind: filler}, `then and go going move moving walk head take step steps moves cell cells square squares space spaces tile tiles
		time times to from at the by for again next first finally start starting goal end finish reach g x y row col column
		rightarrow text mathrm texttt json 칸 번 걸음 이동 이동합니다 이동하고 그리고 다음 그다음 후 가고 갑니다 가세요 간 출발 도착 에서 까지 으로 로 입니다`)
}

// particles may follow a Korean word, and are cut off in this order.
var particles = []string{"입니다", "으로", "로", "에서", "까지", "을", "쪽"}

// labels come before the route in a longer text. Those of the first list say more surely that it follows.
var labels = [][]string{{"answer", "정답", "답"}, {"path", "route", "solution", "moves", "directions", "경로", "길"}}

// enclosures are the marks that a model is asked to put round its answer.
var enclosures = [][2]string{{"<answer>", "</answer>"}, {`\boxed{`, "\n"}}
