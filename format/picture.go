package format

import (
	"cmp"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A picture is wall and floor tiles on their way to becoming a maze.
type picture struct {
	width, height int
	walls         grid.Bits // tile x,y is y*width + x
	ends
	// gapless is set where openings in the border are not meant as ends.
	gapless bool
}

func checkPictureSize(width, height int) error {
	if width > maxPictureSide || height > maxPictureSide || int64(width)*int64(height) > grid.MaxCells {
		return i18n.Errorf("%dx%d tiles are too many: the most is %d a side and %d in all",
			"타일 %dx%d개는 너무 많습니다. 한 변은 최대 %d개, 전체는 최대 %d개입니다", width, height, maxPictureSide, grid.MaxCells)
	}
	return nil
}

func newPicture(width, height int, locate func(maze.Point) place) (*picture, error) {
	if err := checkPictureSize(width, height); err != nil {
		return nil, err
	}
	return &picture{width: width, height: height, walls: grid.NewBits(width * height), ends: ends{locate: locate}}, nil
}

// linePicture is newPicture for text with a character a tile.
func linePicture(width int, lines []line) (*picture, error) {
	return newPicture(width, len(lines), func(p maze.Point) place { return lines[p.Y].at(p.X) })
}

func (p *picture) wall(x, y int) bool { return p.walls.Has(y*p.width + x) }

// fromPicture makes the maze, folded if that was asked for.
func (r *reader) fromPicture(p *picture) (*maze.Maze, error) {
	if !p.gapless && p.lacksBottom() {
		r.noteOpenBottom(p.locate(maze.Point{Y: p.height - 1}).line)
	}
	if r.Fold {
		return r.fold(p)
	}
	shape, err := grid.NewShape(grid.Square, p.width, p.height)
	if err != nil {
		return nil, i18n.Errorf("%v; folding it into cells would halve it", "%v. 칸 단위로 접으면 절반이 됩니다", err)
	}
	m, board := newMaze(shape)
	board.Off, board.Tiles = p.walls, true
	linkTiles(board)
	if !p.gapless {
		p.findGaps()
	}
	return r.settle(m, p.ends)
}

func (r *reader) noteOpenBottom(line int) {
	r.notef("The top wall is closed, but the bottom one is not: is the file cut off after line %d?",
		"위쪽 벽은 막혀 있는데 아래쪽 벽은 뚫려 있습니다. 파일이 %d번째 줄 뒤에서 잘리지 않았는지 확인하세요.", line)
}

// lacksBottom reports whether the last row is more open than an exit explains.
func (p *picture) lacksBottom() bool {
	var top, bottom int
	for x := range p.width {
		if !p.wall(x, 0) {
			top++
		}
		if !p.wall(x, p.height-1) {
			bottom++
		}
	}
	return top <= 1 && bottom > top+1
}

// linkTiles opens the way between all neighbours that are on.
func linkTiles(board *grid.Board) {
	width, _ := board.Size()
	on := func(cell int) byte { return byte(^board.Off[cell>>6] >> (cell & 63) & 1) }
	for first := 0; first < len(board.Open); first += width {
		left := byte(0)
		for cell := first; cell < first+width; cell++ {
			here := on(cell)
			if cell > first {
				board.Open[cell-1] |= here & left << grid.Right
				board.Open[cell] |= here & left << grid.Left
			}
			left = here
			if first > 0 {
				both := here & on(cell-width)
				board.Open[cell-width] |= both << grid.Down
				board.Open[cell] |= both << grid.Up
			}
		}
	}
}

// findGaps notes the middle of each run of floor round the border. A border
// that is mostly floor is no outer wall, and has no gaps.
func (p *picture) findGaps() {
	var border []maze.Point
	at := maze.Point{}
	for _, side := range []struct{ dx, dy, steps int }{{1, 0, p.width - 1}, {0, 1, p.height - 1}, {-1, 0, p.width - 1}, {0, -1, p.height - 1}} {
		for range side.steps {
			border = append(border, at)
			at.X, at.Y = at.X+side.dx, at.Y+side.dy
		}
	}
	isWall := func(tile maze.Point) bool { return p.wall(tile.X, tile.Y) }
	first, run, open := slices.IndexFunc(border, isWall), 0, 0
	for i := first + 1; first >= 0 && i <= first+len(border); i++ {
		if !isWall(border[i%len(border)]) {
			run, open = run+1, open+1
		} else if run > 0 {
			middle := border[(i-run+(run-1)/2)%len(border)]
			p.gaps, run = append(p.gaps, mark{Point: middle}), 0
		}
	}
	if 2*open > len(border) {
		p.gaps = nil
	}
	sortMarks(p.gaps)
}

func sortMarks(marks []mark) {
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}
