package tiletext

import (
	"bytes"
	"image"
	"iter"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
)

// A sheet is a spreadsheet's rows, in which an empty cell counts even at the end of a row.
type sheet struct {
	rows      []codec.Line
	separator []byte
	// filled holds all the cells that have a value, and all the empty ones too.
	filled, all image.Rectangle
}

// cells yields each value of a row with its offset.
func (t *sheet) cells(y int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		offset := 0
		for cell := range bytes.SplitSeq(t.rows[y].Text, t.separator) {
			if !yield(offset, bytes.Trim(cell, listPadding+"\t")) {
				return
			}
			offset += len(cell) + 1
		}
	}
}

// sparseSheet returns the sheet round some rows if its empty cells are the floor: they
// outnumber every value but the wall. Otherwise an empty cell is a value that is missing.
func sparseSheet(text []byte, rows []codec.Line) *sheet {
	head := text[:min(len(text), codec.SampleLines*codec.SampleBytes)]
	if bytes.ContainsAny(head, "[{(") {
		return nil
	}
	for _, separator := range []byte(listSeparators) {
		if !slices.ContainsFunc(rows[:min(len(rows), codec.SampleLines)], func(l codec.Line) bool { return bytes.IndexByte(l.Text, separator) >= 0 }) {
			continue
		}
		first := rows[0].Number
		sample := newSheet(head, separator, first, min(rows[len(rows)-1].Number, first+codec.SampleLines))
		counts := map[string]int{}
		empty := sample.filled.Dx() * sample.filled.Dy()
		for y := range sample.rows {
			for _, value := range sample.cells(y) {
				if len(value) > 0 {
					counts[plainValue(value)]++
					empty--
				}
			}
		}
		often := slices.Sorted(maps.Values(counts))
		if empty == 0 || len(often) > 1 && (empty <= often[len(often)-2] || counts["0"]+counts["."] > 0 && often[len(often)-2] > 1) {
			return nil
		}
		return newSheet(text, separator, first, rows[len(rows)-1].Number)
	}
	return nil
}

// newSheet takes the lines from first to last, and the rows of empty cells next to them.
func newSheet(text []byte, separator byte, first, last int) *sheet {
	t, number := &sheet{separator: []byte{separator}}, 0
	for line := range bytes.Lines(text) {
		number++
		line = bytes.TrimRight(line, " \n")
		switch isEmpty := len(bytes.Trim(line, listSeparators+listPadding)) == 0; {
		case len(line) == 0:
		case isEmpty || first <= number && number <= last:
			t.rows = append(t.rows, codec.Line{Text: line, Number: number})
		case number < first:
			t.rows = nil
		default:
			return t.measured()
		}
	}
	return t.measured()
}

func (t *sheet) measured() *sheet {
	for y := range t.rows {
		x := 0
		for _, value := range t.cells(y) {
			if len(value) > 0 {
				t.filled = t.filled.Union(codec.OneTile(image.Pt(x, y)))
			}
			x++
		}
		t.all.Max = image.Pt(max(t.all.Max.X, x), y+1)
	}
	return t
}

// symbolGrid has a space for each empty cell. It leaves out those round an outer wall, which would be a way round the maze.
func (t *sheet) symbolGrid(r *codec.Reader) (*SymbolGrid, error) {
	if err := r.CheckDeclared(float64(t.all.Dx()) * float64(t.all.Dy())); err != nil {
		return nil, err
	}
	r.Notef("Empty cells were taken for floor.", "빈 셀은 바닥으로 보았습니다.")
	s, err := t.part(t.filled)
	if err != nil || t.filled == t.all {
		return s, err
	}
	s.Count()
	if walls, _, err := s.findWalls(); err != nil || !s.hasOuterWall(setOf(walls...)) {
		r.Notef("There is no outer wall, so the empty rows and columns at the edge are floor too.", "바깥 벽이 없어 가장자리의 빈 행과 열도 바닥으로 보았습니다.")
		return t.part(t.all)
	}
	r.Notef("The empty rows and columns round the outer wall were left out.", "바깥 벽 둘레의 빈 행과 열은 뺐습니다.")
	return s, nil
}

func (t *sheet) part(area image.Rectangle) (*SymbolGrid, error) {
	s, err := NewSymbolGrid(area.Dx(), area.Dy(), fromValues, func(tile image.Point) codec.Position {
		tile = tile.Add(area.Min)
		l := t.rows[tile.Y]
		for offset := range t.cells(tile.Y) {
			if tile.X--; tile.X < 0 {
				return l.At(utf8.RuneCount(l.Text[:offset]))
			}
		}
		return l.At(l.Length())
	})
	if err != nil {
		return nil, err
	}
	for y := range s.height {
		row, x := s.Tiles[y*s.Width:][:s.Width], -area.Min.X
		for i := range row {
			row[i] = ' '
		}
		for _, value := range t.cells(area.Min.Y + y) {
			if len(value) > 0 {
				row[x] = s.Intern(plainValue(value))
			}
			x++
		}
	}
	s.breaks = findBreaks(t.rows[area.Min.Y:area.Max.Y])
	return s, nil
}
