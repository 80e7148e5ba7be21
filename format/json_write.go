package format

import (
	"bufio"
	"encoding/binary"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/inside"
)

// jsonVersion rises only when an older reader would misread a file. Fields are
// added without raising it.
const jsonVersion = 1

// A jsonLayout is the white space of a document.
type jsonLayout struct{ field, value, row, end string }

func writeJSON(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
	jsonWriter{w, jsonLayout{"\n  ", " ", "\n    ", "\n"}}.document(m, options.Route)
	return nil
}

func writeJSONLine(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
	jsonWriter{Writer: w}.document(m, options.Route)
	return nil
}

// A jsonWriter escapes nothing: its strings are codes and names of our own.
type jsonWriter struct {
	*bufio.Writer
	space jsonLayout
}

func (w jsonWriter) document(m *maze.Maze, route []int) {
	board := inside.Board(m)
	width, height := board.Size()
	w.write("{", w.space.field, `"version":`, w.space.value)
	w.number(jsonVersion)
	w.text("code", m.Code())
	if spec, ok := m.Spec(); ok {
		w.text("algorithm", string(spec.Algorithm))
		w.text("seed", strconv.FormatUint(spec.Seed, 10))
	}
	w.text("shape", board.Name())
	w.key("width").number(width)
	w.key("height").number(height)
	if board.Tiles {
		w.key("tiles").write("true")
	}
	w.key("start").number(board.Start)
	w.key("goals").numbers(board.Goals)
	if route != nil {
		w.key("solution").numbers(route)
	}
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
	w.write(w.space.end, "}\n")
}

func (w jsonWriter) write(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w jsonWriter) key(name string) jsonWriter {
	w.write(",", w.space.field, `"`, name, `":`, w.space.value)
	return w
}

func (w jsonWriter) text(name, value string) { w.key(name).write(`"`, value, `"`) }

func (w jsonWriter) number(n int) { w.Write(strconv.AppendInt(w.AvailableBuffer(), int64(n), 10)) }

func (w jsonWriter) numbers(list []int) {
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
func (w jsonWriter) rows(board *grid.Board, values func(from, to int) []byte) {
	_, height := board.Size()
	var line []byte
	w.WriteByte('[')
	for y, from := 0, 0; y < height && !failed(w.Writer); y++ {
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
		if from = to; y+1 == height {
			at-- // the last comma
		}
		w.WriteString(w.space.row)
		w.Write(line[:at])
	}
	w.write(w.space.field, "]")
}
