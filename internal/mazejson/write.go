package mazejson

import (
	"bufio"
	"encoding/binary"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
)

// A Layout is the white space of a document.
type Layout struct{ field, value, row, end string }

// The layouts.
var (
	Indented = Layout{"\n  ", " ", "\n    ", "\n"}
	OneLine  = Layout{}
)

// Write writes a board, with a route if that is not nil. It leaves errors to w,
// which keeps the first.
func Write(w *bufio.Writer, layout Layout, board *grid.Board, route []int) {
	out := writer{w, layout}
	out.header(board, route)
	doorways := board.Doorways()
	out.list("doorways", len(doorways), func(i int) { out.numbers(doorways[i][:]) })
	out.cells(board)
	out.write(layout.end, "}\n")
}

// A writer escapes nothing: its strings are codes and names of our own.
type writer struct {
	*bufio.Writer
	space Layout
}

// header writes all but the arrays that have a value a cell.
func (w writer) header(board *grid.Board, route []int) {
	width, height := grid.FloorSize(board.Shape)
	w.write("{", w.space.field, `"version":`, w.space.value)
	if board.Keys != nil || board.Traits().Layered {
		w.number(version)
	} else {
		w.number(plainVersion)
	}
	if spec, made := recipe.Of(board); !made {
		w.text("code", "")
	} else {
		w.text("code", spec.Code())
		w.text("algorithm", string(spec.Algorithm))
		w.text("seed", strconv.FormatUint(spec.Seed, 10))
	}
	w.text("shape", board.Name())
	w.key("width").number(width)
	w.key("height").number(height)
	if floors := grid.Floors(board.Shape); floors > 1 {
		w.key("floors").number(floors)
	}
	if board.Tiles {
		w.key("tiles").write("true")
	}
	w.key("start").number(board.Start)
	w.key("goals").numbers(board.Goals)
	if route != nil {
		w.key("solution").numbers(route)
	}
	w.features(board)
}

func (w writer) cells(board *grid.Board) {
	if board.Off != nil {
		var on []byte
		w.key("mask").rows(board, func(from, to int) []byte {
			on = on[:0]
			for cell := from; cell < to; cell++ {
				on = append(on, byte(^board.Off[cell>>6]>>(cell&63)&1))
			}
			return on
		})
	}
	w.key("cells").rows(board, func(from, to int) []byte { return board.Open[from:to] })
}

func (w writer) write(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w writer) key(name string) writer {
	w.write(",", w.space.field, `"`, name, `":`, w.space.value)
	return w
}

func (w writer) text(name, value string) { w.key(name).write(`"`, value, `"`) }

func (w writer) number(n int) { w.Write(strconv.AppendInt(w.AvailableBuffer(), int64(n), 10)) }

func (w writer) numbers(list []int) {
	w.WriteByte('[')
	for i, n := range list {
		if i > 0 {
			w.WriteByte(',')
		}
		w.number(n)
	}
	w.WriteByte(']')
}

// listed holds each byte in decimal with a comma after it, and the length of that.
var listed = func() (table [256]struct{ text, length uint32 }) {
	for n := range table {
		text := strconv.Itoa(n) + ","
		table[n].text, table[n].length = binary.LittleEndian.Uint32([]byte(text+"  ")), uint32(len(text))
	}
	return table
}()

// rows writes one flat array with a value a cell, and a line a row.
func (w writer) rows(board *grid.Board, values func(from, to int) []byte) {
	_, height := board.Size()
	var line []byte
	w.WriteByte('[')
	for y, from := 0, 0; y < height; y++ {
		to, at := board.Len(), 0
		if y+1 < height {
			to = board.Cell(0, y+1)
		}
		if most := 4 * (to - from); len(line) < most {
			line = make([]byte, most)
		}
		for _, value := range values(from, to) {
			binary.LittleEndian.PutUint32(line[at:], listed[value].text)
			at += int(listed[value].length)
		}
		from = to
		if y+1 == height {
			at-- // the last comma
		}
		w.WriteString(w.space.row)
		if _, err := w.Write(line[:at]); err != nil {
			return
		}
	}
	w.write(w.space.field, "]")
}
