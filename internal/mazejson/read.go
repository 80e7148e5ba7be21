// Package mazejson reads and writes a board in our JSON format. It lies below
// package maze, so it leaves a file's code to its caller.
package mazejson

import (
	"bytes"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A file's version rises only where an older reader would misread it: with keys,
// crossings or floors. Other fields are added without raising it.
const plainVersion, version = 1, 2

// A File is what a document says.
type File struct {
	// Maze has the start grid.None, or no goals, where the file gives none.
	Maze *grid.Sealed
	Code string
	// More marks a text in which another document follows.
	More bool

	document *document
}

// ErrLayers is for a document with layers and no cells, as Tiled writes.
var ErrLayers = i18n.Errorf("this JSON has layers and no cells, and so is not a maze", "이 JSON에는 cells 대신 layers가 있어 미로가 아닙니다")

// Read reads the first document of a text. After one that was an element of an
// array, the array's punctuation may follow. Its other errors are a *Fault.
func Read(text []byte, inArray bool) (File, error) {
	d := &document{text: text, values: map[string]span{}}
	rest := d.parse()
	if inArray {
		rest = bytes.TrimLeft(rest, ",] \t\n")
	}
	if d.has("layers") && !d.has("cells") {
		return File{}, ErrLayers
	}
	if found := d.values["version"]; d.err == nil {
		if number, _ := strconv.ParseFloat(string(text[found.from:found.to]), 64); number >= version+1 {
			d.failf(found.from, "the file has version %v, and this program reads version %d: update maze to open it",
				"파일의 버전은 %v인데 이 프로그램은 버전 %d까지 읽습니다. maze를 업데이트하세요", number, version)
			return File{}, d.err
		}
	}
	if len(rest) > 0 && rest[0] != '{' {
		d.failf(len(bytes.TrimRight(text, " \t\n"))-len(rest), "there is more after the end of the JSON", "JSON이 끝난 뒤에 다른 내용이 더 있습니다")
	}
	d.number("version", d.required("version"), 1, version)
	shape := d.shape(d.checkLengths)
	if d.err != nil {
		return File{}, d.err
	}
	file := File{Maze: grid.NewClosed(shape), More: len(rest) > 0, document: d}
	d.fill(file.Maze.Board())
	d.ends(file.Maze.Board())
	d.dungeon(file.Maze.Board())
	d.optional("code", &file.Code, "string")
	return file, d.err
}

// Place finds a cell in the text, at the cost of a scan.
func (f File) Place(cell int) (line, column int) {
	return f.document.place(f.document.itemOffset("cells", cell))
}

func (d *document) checkLengths(cells int) {
	d.checkLength("cells", cells)
	if d.has("mask") {
		d.checkLength("mask", cells)
	}
}

// shape checks all sizes, and has the number of cells checked, before anything is allocated.
func (d *document) shape(checkCells func(int)) grid.Shape {
	var name string
	d.optional("shape", &name, "string")
	width, height := d.number("width", d.required("width"), 1, grid.MaxSide), d.number("height", d.required("height"), 1, grid.MaxSide)
	if _, err := grid.FamilyNamed(name); err != nil {
		d.failf(d.values["shape"].from, "%v; if a newer version of maze wrote this file, update",
			"%v. 더 새로운 버전에서 만든 파일이라면 maze를 업데이트하세요", err)
	}
	shape, err := grid.NewShape(name, width, height)
	if err != nil {
		d.failf(d.values["width"].from, "%v", "%v", err)
		return nil
	}
	floors := 1
	if d.has("floors") {
		floors = d.number("floors", d.values["floors"], 1, grid.MaxFloors)
	}
	checkCells(int(min(int64(shape.Len())*int64(floors), grid.MaxCells+1)))
	if d.err == nil && (floors > 1 || d.has("crossings") || d.has("stairs")) {
		return d.layers(shape, floors)
	}
	return shape
}

func (d *document) tiles(board *grid.Board) {
	d.optional("tiles", &board.Tiles, "boolean")
	if board.Tiles {
		board.Off = grid.NewBits(board.Len())
		if !board.Traits().Square || grid.Woven(board.Shape) {
			d.failf(d.values["tiles"].from, "only a square maze with no crossings can be counted in tiles", "교차로가 없는 사각형 미로만 타일 단위일 수 있습니다")
		}
	}
}

func (d *document) fill(board *grid.Board) {
	d.tiles(board)
	if d.has("mask") {
		for cell, s := range d.items("mask") {
			if d.number("mask", s, 0, 1) == 0 {
				board.Mask(cell)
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

func (d *document) ends(board *grid.Board) {
	end := func(name string, role i18n.Text, s span) int {
		x, y := board.XY(d.number(name, s, 0, board.Len()-1))
		cell, err := board.End(role, x, y)
		if err != nil {
			d.failf(s.from, "%v", "%v", err)
		}
		return cell
	}
	board.Start = grid.None
	if d.has("start") {
		board.Start = end("start", grid.StartRole, d.values["start"])
	}
	if d.has("goals") {
		for i, s := range d.items("goals") {
			if i == grid.MaxGoals {
				d.failf(s.from, "%v", "%v", grid.ErrTooManyGoals)
			}
			board.Goals = append(board.Goals, end("goals", grid.GoalRole, s))
		}
	}
}
