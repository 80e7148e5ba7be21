// Package picture reads a maze from an image, and draws a route over it.
//
// An image whose walls keep to a square grid pixel for pixel is read as it
// stands (exact.go, marks.go). Any other goes to package scan (photo.go).
package picture

import (
	"errors"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/picture/scan"
	"github.com/maze/maze/internal/tilemap"
)

const readerTraits = codec.Binary | codec.TakesWall | codec.HasPixels

func init() {
	codec.Register(codec.Format{
		Name: "image", Order: 200, Traits: readerTraits,
		Read: read, Sniffers: []codec.Sniffer{{Rank: codec.ByMagicNumber, Match: func(s codec.Sample) bool { return infile.IsImage(s.Data) }}},
	})
}

func read(r *codec.Reader, data []byte) (*grid.Sealed, error) {
	m, err := readImage(r, data)
	return m, withAdvice(err)
}

// withAdvice adds to a doubt the options that settle it.
func withAdvice(err error) error {
	start, goal := codec.StartPixelOption.With(codec.XY("X,Y")), codec.GoalPixelOption.With(codec.XY("X,Y"))
	switch doubt, found := errors.AsType[scan.Doubt](err); {
	case !found:
		return err
	case doubt.Fatal:
		return i18n.Errorf("%v: give ends inside the maze with %v and %v, say %v or light, or crop the picture to the maze",
			"%v. %v와 %v로 미로 안의 두 곳을 지정하거나, %v 또는 light를 쓰거나, 그림에서 미로만 잘라 내세요", err, start, goal, codec.WallOption.With("dark"))
	}
	return i18n.Errorf("%v: give the ends with %v and %v", "%v. %v와 %v로 출발과 도착을 지정하세요", err, start, goal)
}

func checkImageSize(width, height int) error {
	if pixels := int64(width) * int64(height); pixels == 0 || pixels > grid.MaxCells || max(width, height) > codec.MaxRows {
		return i18n.Errorf("an image of %dx%d is not allowed: the most is %d pixels a side and %d in all",
			"그림 크기 %dx%d: 한 변은 최대 %d픽셀, 전체는 최대 %d픽셀입니다", width, height, codec.MaxRows, grid.MaxCells)
	}
	return nil
}

// readImage reads an exact image tile for tile, and scans any other.
func readImage(r *codec.Reader, data []byte) (*grid.Sealed, error) {
	if r.Wall != "" && r.Wall != "dark" && r.Wall != "light" {
		return nil, i18n.Errorf("in an image the wall is dark or light, not %s", "그림의 벽은 dark 또는 light입니다 (입력한 값: %s)", i18n.Quote(r.Wall))
	}
	decoded, err := infile.Image(data, checkImageSize)
	if err != nil {
		return nil, err
	}
	if err := checkPixels(r, decoded.Bounds().Size()); err != nil {
		return nil, err
	}
	if m, err := readEmbedded(r, data, decoded); m != nil || err != nil {
		return m, err
	}
	notices := len(r.Report.Notices)
	if tiles, from := exactTiles(r, decoded); tiles != nil {
		if err := findExactEnds(r, tiles, from); err != nil {
			return nil, err
		}
		return fromTiles(r, tiles, from)
	}
	r.Report.Notices = r.Report.Notices[:notices]
	return scanImage(r, decoded)
}

// These are for the start, and then the goal.
var (
	roles        = [2]i18n.Text{grid.StartRole, grid.GoalRole}
	cellOptions  = [2]i18n.Option{codec.StartOption, codec.GoalOption}
	pixelOptions = [2]i18n.Option{codec.StartPixelOption, codec.GoalPixelOption}
)

func pixelEnds(r *codec.Reader) [2]*image.Point {
	return [2]*image.Point{r.StartPixel, r.GoalPixel}
}

func cellEnds(r *codec.Reader) [2]*image.Point { return [2]*image.Point{r.Start, r.Goal} }

func checkPixels(r *codec.Reader, size image.Point) error {
	for i, at := range pixelEnds(r) {
		switch {
		case at == nil:
		case cellEnds(r)[i] != nil:
			return pixelOptions[i].Blame(i18n.Errorf("the %v is given both as a cell and as a pixel: leave one out", "%v 위치를 칸과 픽셀로 모두 지정했습니다. 하나만 쓰세요", roles[i]))
		case !at.In(image.Rectangle{Max: size}):
			return pixelOptions[i].Blame(i18n.Errorf("the %v at pixel %d,%d is off the picture: X is 0 to %d, and Y 0 to %d",
				"%v 픽셀 %d,%d: 그림 밖입니다. X는 0부터 %d까지, Y는 0부터 %d까지입니다", roles[i], at.X, at.Y, size.X-1, size.Y-1))
		}
	}
	return nil
}

func noteMargin(r *codec.Reader, frame image.Rectangle, size image.Point) {
	if frame.Size() != size {
		r.Notef("The margin was left out: the maze is %dx%d pixels, from pixel %d,%d.", "여백은 뺐습니다. 미로는 픽셀 %[3]d,%[4]d부터 %[1]dx%[2]d픽셀입니다.",
			frame.Dx(), frame.Dy(), frame.Min.X, frame.Min.Y)
	}
}

func noteDisc(r *codec.Reader) {
	r.Notef("The disc was taken for the start, and each star for a goal.", "동그라미를 출발로, 별을 도착으로 보았습니다.")
}

func noteEnd(r *codec.Reader, end int, at image.Point, why i18n.Text) {
	r.Notef("The %v is at pixel %d,%d: %v.", "%v: 픽셀 %d,%d (%v).", roles[end], at.X, at.Y, why)
}

// fromTiles makes the maze of an image's tiles.
func fromTiles(r *codec.Reader, tiles *tilemap.Bitmap, from *source) (m *grid.Sealed, err error) {
	tiles.OnFold = from.fold
	if from.maze, err = tilemap.ToMaze(r, tiles); err == nil {
		r.Report.Image = from
	}
	return from.maze, err
}

// setEnd makes a tile the start, for end 0, or the only goal.
func setEnd(p *tilemap.Bitmap, end int, tile image.Point) {
	marks := []codec.Marker{{Point: tile, Position: p.Locate(tile)}}
	if end == 0 {
		p.Starts = marks
	} else {
		p.Goals = marks
	}
}

// nearestTile returns the floor tile that a pixel stands for. Where there are cells, that is a cell or a gap.
func (s *source) nearestTile(p *tilemap.Bitmap, at image.Point) (nearest image.Point, distance float64) {
	distance = math.Inf(1)
	for y := range p.Height {
		for x := range p.Width {
			onBorder := x == 0 || y == 0 || x == p.Width-1 || y == p.Height-1
			if p.Wall(x, y) || s.cells && x&y&1 == 0 && !onBorder {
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
func findExactEnds(r *codec.Reader, p *tilemap.Bitmap, s *source) error {
	p.FindGaps()
	gaps := p.Gaps
	p.Gaps = nil
	known := func(end int) bool {
		return cellEnds(r)[end] != nil || len([2][]codec.Marker{p.Starts, p.Goals}[end]) > 0
	}
	for end, at := range pixelEnds(r) {
		if at == nil {
			continue
		}
		tile, distance := s.nearestTile(p, *at)
		atGap := slices.ContainsFunc(gaps, func(gap codec.Marker) bool { return gap.Point == tile })
		inside := at.In(image.Rectangle{s.centre(0, 0), s.centre(p.Width-1, p.Height-1)}.Inset(-1))
		if reach := float64(s.corridor); distance > 3*reach+1 || !atGap && (!inside || distance > 1.1*reach) {
			return scan.Misplaced(roles[end], *at)
		}
		setEnd(p, end, tile)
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
			setEnd(p, i, tile)
			noteEnd(r, i, at, scan.AtMark)
		}
	}
	switch {
	case len(gaps) == 1 && !known(0) && !known(1):
		middle := s.centre(0, 0).Add(s.centre(p.Width-1, p.Height-1)).Div(2)
		if tile, _ := s.nearestTile(p, middle); tile != gaps[0].Point {
			setEnd(p, 1, tile)
			noteEnd(r, 1, s.centre(tile.X, tile.Y), scan.AtMiddle)
		}
	case len(gaps) == 0 && s.cells && !known(0) && !known(1):
		// Bare tiles are a program's, which runs from corner to corner. A drawing would show its ends.
		r.DoubtEnds(withAdvice(scan.ErrClosed))
	}
	return nil
}

// colouredTiles returns the marks on the floor, by the colour at the middle of each tile.
func (s *source) colouredTiles(p *tilemap.Bitmap) []scan.Mark {
	// A mark is too small to be meant in more tiles than these, and the search would take gigabytes.
	const mostTiles = 1 << 24
	isColoured := pixelTest(s.image, func(c color.RGBA64) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 0x2000 })
	var tiles *image.RGBA64
	for tile := 0; tile < p.Width*p.Height && p.Width*p.Height <= mostTiles && tiles == nil; tile++ {
		if at := s.centre(tile%p.Width, tile/p.Width); !p.Walls.Has(tile) && isColoured(at.X, at.Y) {
			tiles = image.NewRGBA64(image.Rect(0, 0, p.Width, p.Height))
		}
	}
	if tiles == nil {
		return nil
	}
	for tile := range p.Width * p.Height {
		at := s.centre(tile%p.Width, tile/p.Width).Add(s.image.Bounds().Min)
		tiles.SetRGBA64(tile%p.Width, tile/p.Width, s.image.(image.RGBA64Image).RGBA64At(at.X, at.Y))
	}
	return scan.TileMarks(tiles, p.Wall)
}
