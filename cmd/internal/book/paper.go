package book

import (
	"strings"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

const (
	// margin is twice what presses ask for, which leaves room for what home printers cannot reach.
	margin       = print.Inch / 2
	footerHeight = 20.0
	// LeastBoundPages is the thinnest book that print-on-demand services bind.
	LeastBoundPages = 24
)

type paper struct {
	name          string
	width, height float64
}

var a4, letter = paper{"a4", 595.276, 841.890}, paper{"letter", 8.5 * print.Inch, 11 * print.Inch}

var papers = []paper{
	a4,
	letter,
	{"a5", 419.528, 595.276},
	{"5.5x8.5", 5.5 * print.Inch, 8.5 * print.Inch},
	{"6x9", 6 * print.Inch, 9 * print.Inch},
	{"7x10", 7 * print.Inch, 10 * print.Inch},
	{"8x10", 8 * print.Inch, 10 * print.Inch},
	{"8.5x8.5", 8.5 * print.Inch, 8.5 * print.Inch},
	{"8.5x11", 8.5 * print.Inch, 11 * print.Inch},
}

// Papers lists the paper sizes, the default first. Numbers are inches.
func Papers() []string {
	names := make([]string, len(papers))
	for i, p := range papers {
		names[i] = p.name
	}
	return names
}

func paperNamed(name string) (paper, error) {
	plain := strings.TrimSuffix(strings.ReplaceAll(strings.ToLower(name), "×", "x"), "in")
	for _, p := range papers {
		if p.name == plain {
			return p, nil
		}
	}
	return paper{}, i18n.Errorf("unknown paper %s: choose one of %s",
		"알 수 없는 용지 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Papers()))
}

// mostPages is the thickest book that print-on-demand services bind, on white paper or on cream.
func (p paper) mostPages(cream bool) int {
	most := [2]int{828, 776}
	if p.width >= 8.5*print.Inch {
		most = [2]int{590, 550}
	} else if p == a4 {
		most = [2]int{780, 730}
	}
	if cream {
		return most[1]
	}
	return most[0]
}

func (p paper) page(draw func(print.Canvas)) print.Page {
	return print.Page{Width: p.width, Height: p.height, Draw: draw}
}

// gutter is the margin at the spine: what a binding of so many pages takes,
// and the same quarter inch to spare as the other margins have.
func gutter(pages int) float64 {
	binding := 0.375
	for _, most := range []int{150, 300, 500, 700} {
		if pages > most {
			binding += 0.125
		}
	}
	return (binding + 0.25) * print.Inch
}

// frame returns what lies within the margins of a page. Odd pages are on the
// right, and so have the spine on their left.
func (p paper) frame(page int, gutter float64) print.Box {
	if page%2 == 1 {
		return print.Rect(gutter, margin, p.width-margin, p.height-margin)
	}
	return print.Rect(margin, margin, p.width-gutter, p.height-margin)
}

// tilings gives the columns and rows for each number of mazes on a page.
var tilings = map[int][2]int{1: {1, 1}, 2: {1, 2}, 4: {2, 2}, 6: {2, 3}, 8: {2, 4}, 12: {3, 4}}

// slotOf returns place i of count within a box, in reading order.
func slotOf(b print.Box, i, count int, gap float64) print.Box {
	columns, rows := tilings[count][0], tilings[count][1]
	across, down := (b.Width()+gap)/float64(columns), (b.Height()+gap)/float64(rows)
	left, top := b.Left+across*float64(i%columns), b.Top+down*float64(i/columns)
	return print.Rect(left, top, left+across-gap, top+down-gap)
}
