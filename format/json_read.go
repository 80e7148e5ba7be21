package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/inside"
)

// A document is a JSON object whose values are left as spans of its text, so
// that every fault has a place and a long array is never boxed.
type document struct {
	text   []byte
	values map[string]span
	err    error // the first fault; once it is set, readings are zero
}

type span struct{ from, to int }

// measured is a JSON value that keeps only its length.
type measured int

func (m *measured) UnmarshalJSON(value []byte) error {
	*m = measured(len(value))
	return nil
}

var jsonFields = []string{"version", "code", "shape", "width", "height", "tiles", "start", "goals", "mask", "cells", "layers"}

func (d *document) place(offset int) place {
	before := d.text[:min(max(offset, 0), len(d.text))]
	return place{bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1}
}

func (d *document) failf(offset int, en, ko string, args ...any) {
	if d.err == nil {
		d.err = d.place(offset).errorf(en, ko, args...)
	}
}

// parse reads the first object, and returns what follows it.
func (d *document) parse() (rest []byte) {
	decoder := json.NewDecoder(bytes.NewReader(d.text))
	token, err := decoder.Token()
	if err == nil && token != json.Delim('{') {
		d.failf(0, "a maze in JSON is an object, which begins with {", "JSON 미로는 {로 시작하는 객체여야 합니다")
	}
	for err == nil && d.err == nil && decoder.More() {
		var length measured
		if token, err = decoder.Token(); err == nil {
			err = decoder.Decode(&length)
		}
		if name, _ := token.(string); err == nil && slices.Contains(jsonFields, name) {
			end := int(decoder.InputOffset())
			if _, twice := d.values[name]; twice {
				d.failf(end-int(length), "%q is given twice", "%q 항목이 두 번 나옵니다", name)
			}
			d.values[name] = span{end - int(length), end}
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		d.failf(len(bytes.TrimRight(d.text, " \t\n")), "the JSON ends too soon: the file seems cut off", "JSON이 도중에 끝납니다. 파일이 잘린 것 같습니다")
	} else if err != nil {
		// Only a scan from the top gives an offset from the top.
		offset := int(decoder.InputOffset())
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(d.text, new(measured))); ok {
			offset, err = int(syntax.Offset)-1, syntax
		}
		d.failf(offset, "this is not valid JSON: %v", "올바른 JSON이 아닙니다: %v", err)
	}
	return bytes.TrimSpace(d.text[decoder.InputOffset():])
}

func (d *document) has(name string) bool {
	s, ok := d.values[name]
	return ok && string(d.text[s.from:s.to]) != "null"
}

func (d *document) required(name string) span {
	if !d.has(name) {
		d.failf(0, "%q is missing: a maze in JSON has version, width, height and cells", "%q 항목이 없습니다. JSON 미로에는 version, width, height, cells가 있어야 합니다", name)
	}
	return d.values[name]
}

// optional reads a string or a boolean, if it is there.
func (d *document) optional(name string, into any, kind string) {
	if s := d.values[name]; d.has(name) && json.Unmarshal(d.text[s.from:s.to], into) != nil {
		d.failf(s.from, "%q must be a %s", "%q 항목은 %s 값이어야 합니다", name, kind)
	}
}

func (d *document) number(name string, s span, least, most int) int {
	text := d.text[s.from:s.to]
	value, err := strconv.Atoi(string(text))
	if err != nil {
		// Some programs write every number with a fraction.
		if whole, fraction, _ := bytes.Cut(text, []byte(".")); len(bytes.Trim(fraction, "0")) == 0 {
			value, err = strconv.Atoi(string(whole))
		}
	}
	if err != nil || value < least || value > most {
		d.failf(s.from, "%q has %s, where a whole number from %d to %d belongs", "%q 항목의 값 %s: %d부터 %d까지의 정수여야 합니다",
			name, i18n.Quote(string(text)), least, most)
		return least
	}
	return value
}

// items yields the spans of an array of numbers, until there is a fault.
func (d *document) items(name string) iter.Seq2[int, span] {
	return func(yield func(int, span) bool) {
		array := d.required(name)
		if d.err == nil && d.text[array.from] != '[' {
			d.failf(array.from, "%q must be an array of numbers", "%q 항목은 숫자의 배열이어야 합니다", name)
		}
		parts := func(char byte) bool { return char == ',' || char <= ' ' }
		for i, at := 0, array.from+1; at < array.to-1 && d.err == nil; at++ {
			if from := at; !parts(d.text[at]) {
				for at < array.to-1 && !parts(d.text[at]) {
					at++
				}
				if !yield(i, span{from, at}) {
					return
				}
				i++
			}
		}
	}
}

// checkLength makes sure that an array has a value a cell.
func (d *document) checkLength(name string, cells int) {
	count := 0
	for range d.items(name) {
		count++
	}
	if count != cells {
		d.failf(d.values[name].from, "%q has %d values, but the board has %d cells", "%q 항목에는 값이 %d개인데 판은 %d칸입니다", name, count, cells)
	}
}

func (d *document) itemOffset(name string, index int) int {
	for i, s := range d.items(name) {
		if i == index {
			return s.from
		}
	}
	return 0
}

// skipToObject blanks what stands before the first object: comment lines, or the
// bracket of an array of mazes. Lines and columns stay as they were.
func (r *reader) skipToObject(text []byte) (inArray bool) {
	match := jsonPattern.FindSubmatchIndex(text[:min(len(text), headBytes)])
	if match == nil {
		return false
	}
	r.body(slices.Collect(eachLine(text[:match[0]])), func(line) bool { return true })
	inArray = bytes.Contains(text[match[0]:match[2]], []byte("["))
	for i, char := range text[:match[2]] {
		if char != '\n' {
			text[i] = ' '
		}
	}
	return inArray
}

func (r *reader) json(text []byte) (*maze.Maze, error) {
	d := &document{text: text, values: map[string]span{}}
	inArray := r.skipToObject(text)
	rest := d.parse()
	if inArray {
		rest = bytes.TrimLeft(rest, ",] \t\n")
	}
	if d.has("layers") && !d.has("cells") {
		return nil, errTiledMap
	}
	if len(rest) > 0 && rest[0] != '{' {
		d.failf(len(bytes.TrimRight(text, " \t\n"))-len(rest), "there is more after the end of the JSON", "JSON이 끝난 뒤에 다른 내용이 더 있습니다")
	} else if len(rest) > 0 {
		r.Report.Format = JSONL
		r.notef("The file holds several mazes, and only the first was read.", "파일에 미로가 여러 개 있어 첫 번째만 읽었습니다.")
	}
	shape := d.shape()
	if d.err != nil {
		return nil, d.err
	}
	m, board := inside.New(shape)
	d.fill(board)
	e := d.ends(board)
	var code string
	if d.optional("code", &code, "string"); d.err != nil {
		return nil, d.err
	}
	if board.Tiles && r.Fold {
		width, height := board.Size()
		e.locate = func(tile maze.Point) place { return d.place(d.itemOffset("cells", board.Cell(tile.X, tile.Y))) }
		return r.fold(&picture{width, height, board.Off, e, true})
	}
	if _, err := r.settle(m, e); err != nil {
		return nil, err
	}
	return r.keepCode(m, code), nil
}

// shape checks the version and all sizes, before anything is allocated.
func (d *document) shape() grid.Shape {
	version := d.required("version")
	if found := d.number("version", version, 1, 1<<30); found > jsonVersion {
		d.failf(version.from, "the file has version %d, and this program reads version %d: update maze to open it",
			"파일의 버전은 %d인데 이 프로그램은 버전 %d까지 읽습니다. maze를 업데이트하세요", found, jsonVersion)
	}
	var name string
	d.optional("shape", &name, "string")
	width, height := d.number("width", d.required("width"), 1, grid.MaxSide), d.number("height", d.required("height"), 1, grid.MaxSide)
	if _, err := grid.FamilyNamed(cmp.Or(name, grid.Square)); err != nil {
		d.failf(d.values["shape"].from, "%v", "%v", err)
	}
	shape, err := grid.NewShape(cmp.Or(name, grid.Square), width, height)
	if err != nil {
		d.failf(d.values["width"].from, "%v", "%v", err)
		return nil
	}
	if d.checkLength("cells", shape.Len()); d.has("mask") {
		d.checkLength("mask", shape.Len())
	}
	return shape
}

func (d *document) fill(board *grid.Board) {
	if d.optional("tiles", &board.Tiles, "boolean"); board.Tiles {
		if board.Off = grid.NewBits(board.Len()); board.Name() != grid.Square {
			d.failf(d.values["tiles"].from, "only a square maze can be counted in tiles", "사각형 미로만 타일 단위일 수 있습니다")
		}
	}
	if d.has("mask") {
		for cell, s := range d.items("mask") {
			if d.number("mask", s, 0, 1) == 0 {
				maskCell(board, cell)
			}
		}
	}
	for cell, s := range d.items("cells") {
		board.Open[cell] = byte(d.number("cells", s, 0, 1<<board.Sides()-1))
	}
	for cell := 0; cell < len(board.Open) && d.err == nil; cell++ {
		if why, faulty := cellFault(board, cell); faulty {
			x, y := board.XY(cell)
			d.failf(d.itemOffset("cells", cell), "cell %d (at %d,%d) %v", "%d번 칸(%d,%d): %v", cell, x, y, why)
		}
	}
}

func cellFault(board *grid.Board, cell int) (why i18n.Text, faulty bool) {
	for side := range board.Sides() {
		open := board.Open[cell]>>side&1 != 0
		if !open && !board.Tiles {
			continue
		}
		switch next, back := board.Across(cell, side); {
		case next == grid.None && open:
			return i18n.Textf("has side %d open, where the board ends", "판이 끝나는 쪽인 %d 방향이 열려 있습니다", 1<<side), true
		case next == grid.None:
		case open && !(board.On(cell) && board.On(next)):
			return i18n.Textf("is open to cell %d, but one of them is masked", "%d번 칸과 이어져 있는데 둘 중 하나는 가려진 칸입니다", next), true
		case open && board.Open[next]>>back&1 == 0:
			return i18n.Textf("and its neighbour, cell %d, disagree about the wall between them", "이웃한 %d번 칸과 사이의 벽을 서로 다르게 적었습니다", next), true
		case !open && board.On(cell) && board.On(next):
			return i18n.Textf("is closed to cell %d, but floor tiles have no wall between them", "%d번 칸 쪽이 막혀 있는데 바닥 타일 사이에는 벽이 있을 수 없습니다", next), true
		}
	}
	return why, false
}

func (d *document) ends(board *grid.Board) (e ends) {
	add := func(name string, kind int, role i18n.Text, s span) {
		x, y := board.XY(d.number(name, s, 0, board.Len()-1))
		_, err := board.End(role, x, y)
		if err == nil {
			// Finding a place costs a scan of the text, so only a fault gets its own.
			err = e.add(kind, mark{maze.Point{X: x, Y: y}, place{1, 1}})
		}
		if err != nil {
			d.failf(s.from, "%v", "%v", err)
		}
	}
	if d.has("start") {
		add("start", startTile, grid.StartRole, d.values["start"])
	}
	if d.has("goals") {
		for _, s := range d.items("goals") {
			add("goals", goalTile, grid.GoalRole, s)
		}
	}
	return e
}
