package answer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A notation is how an answer names its cells.
type notation grid.Notation

var byXY = notation{Paired: true}

// notationOf tells pairs from cell numbers: what stands within a pair never stands between two.
func notationOf(numbers []token) (notation, error) {
	var gaps [2][]string
	bracketed := false
	for i, t := range numbers[1:] {
		if !slices.Contains(gaps[i%2], t.gap) && len(gaps[i%2]) < 16 {
			gaps[i%2] = append(gaps[i%2], t.gap)
		}
		bracketed = bracketed || strings.ContainsAny(t.gap, ")]") && strings.ContainsAny(t.gap, "([")
	}
	paired := len(numbers)%2 == 0 && !slices.ContainsFunc(gaps[0], func(within string) bool {
		return slices.Contains(gaps[1], within) || strings.ContainsAny(within, "()[]>→") || strings.TrimSpace(within) == "-"
	})
	if len(numbers) == 2 {
		paired = paired && (strings.Contains(numbers[0].gap, "(") || strings.HasSuffix(numbers[0].gap, "[["))
	}
	// A list such as "0,0 1,0 1" has lost a number, and is no list of cells.
	cutOff := len(numbers) > 4 && len(gaps[0]) == 1 && len(gaps[1]) == 1 && gaps[0][0] != gaps[1][0] && strings.Contains(gaps[0][0], ",")
	if !paired && (bracketed || cutOff) {
		return notation{}, i18n.Errorf("has places that are not all pairs x,y: it may be cut off", "좌표가 모두 x,y 쌍은 아닙니다. 중간에 잘렸을 수 있습니다")
	}
	// A header or a label may name the axes.
	for _, word := range strings.FieldsFunc(lowerASCII(numbers[0].gap), func(char rune) bool { return !unicode.IsLetter(char) }) {
		if axis := slices.Index([]string{"y", "row", "x", "col", "column"}, word); axis >= 0 {
			return notation{Paired: paired, RowFirst: paired && axis < 2}, nil
		}
	}
	return notation{Paired: paired}, nil
}

// read returns the walk of some numbers, up to the first that names no cell.
func (n notation) read(board *grid.Board, numbers []token) (w walk) {
	w.name = n
	size := grid.Notation(n).Numbers()
	for place := range slices.Chunk(numbers, size) {
		if cell := grid.Notation(n).Cell(board.Shape, place[0].value, place[size-1].value); cell == grid.None {
			w.cells, w.outside = append(w.cells, grid.None), n.words(place[0].value, place[size-1].value)
			break
		} else if len(w.cells) == 0 || cell != w.cells[len(w.cells)-1] {
			w.cells = append(w.cells, cell)
		}
	}
	return w
}

func (n notation) words(first, second int) i18n.Text {
	if !n.Paired {
		return i18n.Textf("cell %d", "%d번 칸", first)
	}
	place := fmt.Sprintf("(%d,%d)", first, second)
	return i18n.Text{En: place, Ko: place}
}

// of names a cell as the answer would.
func (n notation) of(board *grid.Board, cell int) i18n.Text {
	switch x, y := board.XY(cell); {
	case n.RowFirst:
		return n.words(y, x)
	case n.Paired:
		return n.words(x, y)
	}
	return n.words(cell, 0)
}

// underBridges leaves out each crossing that a walk lists on its way straight under it.
func (w walk) underBridges(board *grid.Board) walk {
	if !grid.Woven(board.Shape) {
		return w
	}
	var cells []int
	for i, cell := range w.cells {
		if i == 0 || i+1 == len(w.cells) || w.cells[i+1] == grid.None || bridgeBetween(board, w.cells[i-1], w.cells[i+1]) != cell {
			cells = append(cells, cell)
		}
	}
	w.cells = cells
	return w
}
