package book

import (
	"slices"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A legend is the rules that a maze needs beyond "find the way".
type legend []i18n.Text

func legendFor(features grid.Features, hidesPicture bool) (l legend) {
	for _, rule := range []struct {
		applies bool
		en, ko  string
	}{
		{features&grid.WithKeys != 0, "Doors are locked! First fetch the key that has the same sign as the door.", "문이 잠겨 있어요! 문과 같은 표시가 있는 열쇠를 먼저 찾으세요."},
		{features&grid.WithCrossings != 0, "Paths cross on bridges. Go straight over or straight under: you cannot turn there.", "길이 다리에서 엇갈려요. 다리 위나 아래로 곧장 가야 하고, 꺾을 수는 없어요."},
		{features&grid.WithFloors != 0, "The letters are stairs. Step on one, and go on from the same letter on the other floor.", "알파벳은 계단이에요. 계단을 밟으면 다른 층의 같은 알파벳에서 이어 가세요."},
		{hidesPicture, "Colour in your route, and a hidden picture appears.", "지나간 길을 색칠하면 숨은 그림이 나타나요."},
	} {
		if rule.applies {
			l = append(l, i18n.Text{En: rule.en, Ko: rule.ko})
		}
	}
	return l
}

func legendOf(board *grid.Board) legend {
	return legendFor(board.Features(), recipeOf(board).Reveal != nil)
}

// without leaves out the rules that have been explained.
func (l legend) without(explained legend) legend {
	return slices.DeleteFunc(l, func(rule i18n.Text) bool { return slices.Contains(explained, rule) })
}

// legendLines sets a legend for the foot of a box, and returns the height that it takes there.
func (d design) legendLines(l legend, box print.Box) (text print.Style, lines []string, height float64) {
	text = d.Regular(min(box.Width()/44, 11), black)
	for _, rule := range l {
		lines = append(lines, text.Wrap(rule.In(d.lang), box.Width()-2*text.Size)...)
	}
	if lines == nil || d.wordless {
		return text, nil, 0
	}
	return text, lines, text.Size * (1.3*float64(len(lines)) + 1.7)
}

// above returns what a legend leaves of a box.
func (d design) above(l legend, box print.Box) print.Box {
	_, _, height := d.legendLines(l, box)
	return box.Inset(0, 0, height)
}

func (d design) drawLegend(c print.Canvas, l legend, box print.Box) {
	text, lines, height := d.legendLines(l, box)
	if lines == nil {
		return
	}
	box.Top = box.Bottom - height + 0.8*text.Size
	c.Stroke(print.Rounded(box.Inset(0.5, 0, 0.5), 0.6*text.Size), faded, print.ThinnestLine, figure.RoundCap)
	for i, line := range lines {
		text.Write(c, line, print.Pt(box.Centre().X, text.Baseline(box.Top+text.Size*(1.1+1.3*float64(i)))), print.Centred)
	}
}
