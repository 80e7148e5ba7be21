// Package picture reads a maze from an image, and draws a route over it.
//
// One of our own pictures is read from its record (embedded.go). For any other, readings are proposed: as it
// stands if its walls keep to a square grid pixel for pixel (exact.go), and else by package scan (photo.go, forms.go).
// Package ends finds their ends, and the first whose route package verify accepts is the answer (choose.go),
// unless a scan at another size contradicts it (confirm.go).
package picture

import (
	"image"
	"math"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/tilemap"
)

const readerTraits = codec.Binary | codec.TakesWall | codec.HasPixels

func init() {
	codec.Register(codec.Format{
		Name: "image", Order: 200, Traits: readerTraits,
		Read: read, Sniffers: []codec.Sniffer{{Rank: codec.ByMagicNumber, Match: func(s codec.Sample) bool { return infile.IsImage(s.Data) }}},
	})
}

func checkImageSize(width, height int) error {
	if pixels := int64(width) * int64(height); pixels == 0 || pixels > grid.MaxCells || max(width, height) > codec.MaxRows {
		return i18n.Errorf("an image of %dx%d is not allowed: the most is %d pixels a side and %d in all",
			"그림 크기 %dx%d: 한 변은 최대 %d픽셀, 전체는 최대 %d픽셀입니다", width, height, codec.MaxRows, grid.MaxCells)
	}
	return nil
}

func read(r *codec.Reader, data []byte) (*grid.Sealed, error) {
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
	if isBlank(decoded) {
		return nil, i18n.Errorf("%v: the picture is all of one colour, with no walls or no floor", "%v: 그림이 한 가지 색뿐이어서 벽이나 바닥이 없습니다", ErrNoMaze)
	}
	return choose(r, func(yield func(*reading) bool) {
		for _, light := range []bool{false, true} {
			if r.Wall == polarity(!light) {
				continue
			} else if next := exactReading(r, decoded, light); next != nil && (!yield(next) || next.final) {
				return
			}
		}
		scanned(r, decoded, r.Wall)(yield)
	})
}

func isBlank(decoded image.Image) bool {
	colourAt, size := colours(decoded), decoded.Bounds().Size()
	for pixel := range size.X * size.Y {
		if colourAt(pixel%size.X, pixel/size.X) != colourAt(0, 0) {
			return false
		}
	}
	return true
}

// These are for the start, and then the goal.
var (
	roles        = [2]i18n.Text{grid.StartRole, grid.GoalRole}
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

// givenPixels returns the ends that the caller gave, in cells or in pixels, as pixels.
func givenPixels(r *codec.Reader, width, height int, centre func(x, y int) image.Point) [2]*image.Point {
	given := pixelEnds(r)
	for end, at := range cellEnds(r) {
		if at == nil {
			continue
		}
		tile := *at
		if r.Fold {
			tile = tile.Mul(2).Add(image.Pt(1, 1))
		}
		given[end] = new(centre(min(max(tile.X, 0), width-1), min(max(tile.Y, 0), height-1)))
	}
	return given
}

// A misplacedEnd is the error for one that was given outside the maze.
type misplacedEnd struct{ i18n.Text }

func (e misplacedEnd) Unwrap() error { return e.Text }

func misplaced(end int, at image.Point) error {
	return misplacedEnd{i18n.Textf("the %v at pixel %d,%d is neither inside the maze nor at an opening: choose a pixel in a corridor",
		"%v 픽셀 %d,%d: 미로 안도 출입구도 아닙니다. 복도의 픽셀을 고르세요", roles[end], at.X, at.Y)}
}

func position(pixel image.Point) codec.Position {
	return codec.Position{Line: pixel.Y + 1, Column: pixel.X + 1}
}

// fromTiles makes the maze of an image's tiles. Its ends are the tiles nearest to some pixels, or with none, the first and the last.
func (s *source) fromTiles(r *codec.Reader, tiles *tilemap.Bitmap, places []image.Point) (err error) {
	for end, at := range places {
		tile := s.nearestTile(tiles, at)
		*[]*[]codec.Marker{&tiles.Starts, &tiles.Goals}[end] = []codec.Marker{{Point: tile, Position: tiles.Locate(tile)}}
	}
	tiles.Gapless, tiles.OnFold = true, s.fold
	s.maze, err = tilemap.ToMaze(r, tiles)
	return err
}

// nearestTile returns the floor tile that a pixel stands for. Where there are cells, that is a cell or a gap.
func (s *source) nearestTile(p *tilemap.Bitmap, at image.Point) (nearest image.Point) {
	least := math.Inf(1)
	for y := range p.Height {
		for x := range p.Width {
			onBorder := x == 0 || y == 0 || x == p.Width-1 || y == p.Height-1
			if p.Wall(x, y) || s.cells && x&y&1 == 0 && !onBorder {
				continue
			}
			way := s.centre(x, y).Sub(at)
			if squared := float64(way.X)*float64(way.X) + float64(way.Y)*float64(way.Y); squared < least {
				nearest, least = image.Pt(x, y), squared
			}
		}
	}
	return nearest
}
