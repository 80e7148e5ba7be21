package format

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/scan"
)

func isImage(data []byte) bool { return infile.IsImage(data) }

func checkImageSize(width, height int) error {
	if pixels := int64(width) * int64(height); pixels == 0 || pixels > grid.MaxCells || max(width, height) > maxPictureSide {
		return i18n.Errorf("an image of %dx%d is not allowed: the most is %d pixels a side and %d in all",
			"그림 크기 %dx%d: 한 변은 최대 %d픽셀, 전체는 최대 %d픽셀입니다", width, height, maxPictureSide, grid.MaxCells)
	}
	return nil
}

// image reads an exact image tile for tile, and scans any other.
func (r *reader) image(data []byte) (*maze.Maze, error) {
	if r.Wall != "" && r.Wall != "dark" && r.Wall != "light" {
		return nil, i18n.Errorf("in an image the wall is dark or light, not %s", "그림의 벽은 dark 또는 light입니다 (입력한 값: %s)", i18n.Quote(r.Wall))
	}
	decoded, err := infile.Image(data, checkImageSize)
	if err != nil {
		return nil, err
	}
	if err := r.checkPixels(decoded.Bounds().Size()); err != nil {
		return nil, err
	}
	notices := len(r.Report.Notices)
	if tiles, from := r.exactTiles(decoded); tiles != nil {
		if err := r.findExactEnds(tiles, from); err != nil {
			return nil, err
		}
		return r.fromTiles(tiles, from)
	}
	r.Report.Notices = r.Report.Notices[:notices]
	return r.scanImage(decoded)
}

var roles = [2]i18n.Text{grid.StartRole, grid.GoalRole}

func (r *reader) pixelEnds() [2]*image.Point {
	return [2]*image.Point{(*image.Point)(r.StartPixel), (*image.Point)(r.GoalPixel)}
}

func (r *reader) cellEnds() [2]*maze.Point { return [2]*maze.Point{r.Start, r.Goal} }

func (r *reader) checkPixels(size image.Point) error {
	for i, at := range r.pixelEnds() {
		switch {
		case at == nil:
		case r.cellEnds()[i] != nil:
			return i18n.Errorf("the %v is given both as a cell and as a pixel: leave one out", "%v 위치를 칸과 픽셀로 모두 지정했습니다. 하나만 쓰세요", roles[i])
		case !at.In(image.Rectangle{Max: size}):
			return i18n.Errorf("the %v at pixel %d,%d is off the picture: X is 0 to %d, and Y 0 to %d",
				"%v 픽셀 %d,%d: 그림 밖입니다. X는 0부터 %d까지, Y는 0부터 %d까지입니다", roles[i], at.X, at.Y, size.X-1, size.Y-1)
		}
	}
	return nil
}

func (r *reader) noteMargin(frame image.Rectangle, size image.Point) {
	if frame.Size() != size {
		r.notef("The margin was left out: the maze is %dx%d pixels, from pixel %d,%d.", "여백은 뺐습니다. 미로는 픽셀 %[3]d,%[4]d부터 %[1]dx%[2]d픽셀입니다.",
			frame.Dx(), frame.Dy(), frame.Min.X, frame.Min.Y)
	}
}

func (r *reader) noteDisc() {
	r.notef("The disc was taken for the start, and each star for a goal.", "동그라미를 출발로, 별을 도착으로 보았습니다.")
}

func (r *reader) noteEnd(end int, at image.Point, why i18n.Text) {
	r.notef("The %v is at pixel %d,%d: %v.", "%v: 픽셀 %d,%d (%v).", roles[end], at.X, at.Y, why)
}

// fromTiles makes the maze of an image's tiles.
func (r *reader) fromTiles(tiles *picture, from *source) (m *maze.Maze, err error) {
	r.Report.source = from
	from.maze, err = r.fromPicture(tiles)
	return from.maze, err
}

// setEnd makes a tile the start, for end 0, or the only goal.
func (p *picture) setEnd(end int, tile image.Point) {
	marks := []mark{{maze.Point(tile), p.locate(maze.Point(tile))}}
	if end == 0 {
		p.starts = marks
	} else {
		p.goals = marks
	}
}

// nearestTile returns the floor tile that a pixel stands for. Where there are cells, that is a cell or a gap.
func (s *source) nearestTile(p *picture, at image.Point) (nearest image.Point, distance float64) {
	distance = math.Inf(1)
	for y := range p.height {
		for x := range p.width {
			onBorder := x == 0 || y == 0 || x == p.width-1 || y == p.height-1
			if p.wall(x, y) || s.cells && x&y&1 == 0 && !onBorder {
				continue
			}
			way := s.centre(x, y).Sub(at)
			if squared := float64(way.X)*float64(way.X) + float64(way.Y)*float64(way.Y); squared < distance {
				nearest, distance = image.Pt(x, y), squared
			}
		}
	}
	return nearest, math.Sqrt(distance)
}

// findExactEnds takes ends from given pixels, then from coloured tiles. It leaves gaps to the rules for all tiles.
func (r *reader) findExactEnds(p *picture, s *source) error {
	p.findGaps()
	gaps := p.gaps
	p.gaps = nil
	known := func(end int) bool { return r.cellEnds()[end] != nil || len([2][]mark{p.starts, p.goals}[end]) > 0 }
	for end, at := range r.pixelEnds() {
		if at == nil {
			continue
		}
		tile, distance := s.nearestTile(p, *at)
		atGap := slices.ContainsFunc(gaps, func(gap mark) bool { return gap.Point == maze.Point(tile) })
		inside := at.In(image.Rectangle{s.centre(0, 0), s.centre(p.width-1, p.height-1)}.Inset(-1))
		if reach := float64(s.corridor); distance > 3*reach+1 || !atGap && (!inside || distance > 1.1*reach) {
			return scan.Misplaced(roles[end], *at)
		}
		p.setEnd(end, tile)
	}
	if known(0) && known(1) {
		return nil
	}
	marks := s.colouredTiles(p)
	for i, m := range marks {
		if len(marks) == 1 && m.IsGoal() {
			i = 1
		}
		if len(marks) <= 2 && !known(i) {
			at := s.centre(m.Centre().X, m.Centre().Y)
			tile, _ := s.nearestTile(p, at)
			p.setEnd(i, tile)
			r.noteEnd(i, at, scan.AtMark)
		}
	}
	switch {
	case len(gaps) == 1 && !known(0) && !known(1):
		middle := s.centre(0, 0).Add(s.centre(p.width-1, p.height-1)).Div(2)
		if tile, _ := s.nearestTile(p, middle); maze.Point(tile) != gaps[0].Point {
			p.setEnd(1, tile)
			r.noteEnd(1, s.centre(tile.X, tile.Y), scan.AtMiddle)
		}
	case len(gaps) == 0 && s.cells && !known(0) && !known(1):
		// Bare tiles are a program's, which runs from corner to corner. A drawing would show its ends.
		r.Report.Doubt = scan.ErrClosed
	}
	return nil
}

// colouredTiles returns the marks on the floor, by the colour at the middle of each tile.
func (s *source) colouredTiles(p *picture) []scan.Mark {
	// A mark is too small to be meant in more tiles than these, and the search would take gigabytes.
	const mostTiles = 1 << 24
	isColoured := pixelTest(s.image, func(c color.RGBA64) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 0x2000 })
	var tiles *image.RGBA64
	for tile := 0; tile < p.width*p.height && p.width*p.height <= mostTiles && tiles == nil; tile++ {
		if at := s.centre(tile%p.width, tile/p.width); !p.walls.Has(tile) && isColoured(at.X, at.Y) {
			tiles = image.NewRGBA64(image.Rect(0, 0, p.width, p.height))
		}
	}
	if tiles == nil {
		return nil
	}
	for tile := range p.width * p.height {
		at := s.centre(tile%p.width, tile/p.width).Add(s.image.Bounds().Min)
		tiles.SetRGBA64(tile%p.width, tile/p.width, s.image.(image.RGBA64Image).RGBA64At(at.X, at.Y))
	}
	return scan.TileMarks(tiles, p.wall)
}
