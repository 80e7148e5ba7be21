package format

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

type imageKind struct {
	magic  string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

var imageKinds = []imageKind{
	{"\x89PNG\r\n\x1a\n", png.DecodeConfig, png.Decode},
	{"GIF8", gif.DecodeConfig, gif.Decode},
	{"\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode},
}

func imageKindOf(data []byte) *imageKind {
	for i, kind := range imageKinds {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return &imageKinds[i]
		}
	}
	return nil
}

func isImage(data []byte) bool { return imageKindOf(data) != nil }

func decodeImage(data []byte) (image.Image, error) {
	kind := imageKindOf(data)
	if kind == nil {
		return nil, i18n.Errorf("this is not a PNG, GIF or JPEG image", "PNG, GIF, JPEG 그림이 아닙니다")
	}
	damaged := func(err error) error {
		return i18n.Errorf("the image is damaged or cut off (%v)", "그림이 손상되었거나 잘렸습니다 (%v)", err)
	}
	config, err := kind.config(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	if pixels == 0 || pixels > grid.MaxCells || max(config.Width, config.Height) > maxPictureSide {
		return nil, i18n.Errorf("an image of %dx%d is not allowed: the most is %d pixels a side and %d in all",
			"그림 크기 %dx%d: 한 변은 최대 %d픽셀, 전체는 최대 %d픽셀입니다", config.Width, config.Height, maxPictureSide, grid.MaxCells)
	}
	// Deflate packs at most 1,032 bytes into one: 8,256 pixels at a bit each.
	perByte := int64(8256)
	if _, paletted := config.ColorModel.(color.Palette); !paletted && config.ColorModel != color.GrayModel {
		perByte /= 8
	}
	if pixels > perByte*int64(len(data)) {
		return nil, damaged(i18n.Errorf("%d bytes cannot hold %dx%d pixels", "%d바이트에 %dx%d픽셀이 들어갈 수 없습니다", len(data), config.Width, config.Height))
	}
	decoded, err := kind.decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return compact(decoded), nil
}

// compact keeps an image of few colours at a byte a pixel, a quarter of the
// memory. It leaves room in the palette for a route.
func compact(decoded image.Image) image.Image {
	var pix []byte
	switch decoded := decoded.(type) {
	case *image.RGBA:
		pix = decoded.Pix
	case *image.NRGBA:
		pix = decoded.Pix
	default:
		return decoded
	}
	small, indexes := image.NewPaletted(decoded.Bounds(), nil), map[uint32]byte{}
	// The last two colours spare nearly every look-up.
	var recent [2]struct {
		colour uint32
		index  byte
	}
	for i := range small.Pix {
		colour := binary.LittleEndian.Uint32(pix[4*i:])
		if colour != recent[0].colour || i == 0 {
			recent[0], recent[1] = recent[1], recent[0]
			if colour != recent[0].colour || len(indexes) < 2 {
				index, known := indexes[colour]
				if !known && len(indexes) == 255 {
					return decoded
				} else if !known {
					index, indexes[colour] = byte(len(indexes)), byte(len(indexes))
					small.Palette = append(small.Palette, decoded.At(small.Rect.Min.X+i%small.Stride, small.Rect.Min.Y+i/small.Stride))
				}
				recent[0].colour, recent[0].index = colour, index
			}
		}
		small.Pix[i] = recent[0].index
	}
	return small
}

func (r *reader) image(data []byte) (*maze.Maze, error) {
	if r.Wall != "" && r.Wall != "dark" && r.Wall != "light" {
		return nil, i18n.Errorf("in an image the wall is dark or light, not %s", "그림의 벽은 dark 또는 light입니다 (입력한 값: %s)", i18n.Quote(r.Wall))
	}
	decoded, err := decodeImage(data)
	if err != nil {
		return nil, err
	}
	pixels, frame := r.findWalls(decoded)
	if frame.Empty() {
		return nil, i18n.Errorf("the image has no walls: they must be dark on a light background", "그림에 벽이 없습니다. 밝은 바탕에 어두운 벽이어야 합니다")
	}
	if frame.Size() != decoded.Bounds().Size() {
		r.notef("The margin was left out: the maze is %dx%d pixels, from pixel %d,%d.", "여백은 뺐습니다. 미로는 픽셀 %[3]d,%[4]d부터 %[1]dx%[2]d픽셀입니다.",
			frame.Dx(), frame.Dy(), frame.Min.X, frame.Min.Y)
		pixels = pixels.shrink(between(frame.Min.X, frame.Max.X), between(frame.Min.Y, frame.Max.Y))
	}
	b, disc := r.tileSize(pixels)
	columns, rows := b.edges(pixels.width), b.edges(pixels.height)
	if b != (bands{1, 1}) {
		pixels = pixels.shrink(columns, rows)
	} else if disc > 0 {
		pixels.wallOffOutsidePixels(disc)
	}
	if b.wall < b.corridor {
		if len(pixels.starts) > 0 {
			pixels.wallOffOutside()
		}
		pixels.addPosts()
	}
	r.Report.source = &source{image: decoded, corner: frame.Min.Add(decoded.Bounds().Min), columns: columns, rows: rows}
	m, err := r.fromPicture(pixels)
	r.Report.source.maze = m
	return m, err
}

func between(first, last int) (all []int) {
	for n := first; n <= last; n++ {
		all = append(all, n)
	}
	return all
}

// findWalls returns the pixels as tiles, and the box that holds the walls.
// Walls are the pixels with no bright channel, so that coloured marks and routes
// are floor; only if there are none are coloured pixels walls.
func (r *reader) findWalls(decoded image.Image) (p *picture, frame image.Rectangle) {
	size := decoded.Bounds().Size()
	// decodeImage has checked the size.
	p, _ = newPicture(size.X, size.Y, func(pixel maze.Point) place { return place{pixel.Y + 1, pixel.X + 1} })
	tests := []func(low, high uint32) bool{
		func(_, high uint32) bool { return high < 0x8000 },
		func(low, _ uint32) bool { return low < 0xa000 },
	}
	if r.Wall == "light" {
		tests = []func(low, high uint32) bool{func(low, _ uint32) bool { return low >= 0x8000 }}
	}
	for _, test := range tests {
		isWall := pixelTest(decoded, func(c color.RGBA64) bool {
			white := uint32(0xffff - c.A) // what shows through
			return test(uint32(min(c.R, c.G, c.B))+white, uint32(max(c.R, c.G, c.B))+white)
		})
		for y := range size.Y {
			first, last := -1, -1
			for x := range size.X {
				if isWall(x, y) {
					p.walls.Add(y*size.X + x)
					last = x
					if first < 0 {
						first = x
					}
				}
			}
			if first >= 0 {
				frame = frame.Union(image.Rect(first, y, last+1, y+1))
			}
		}
		if !frame.Empty() {
			break
		}
	}
	return p, frame
}

// pixelTest applies a test of colours to pixels, counted from the top left.
func pixelTest(decoded image.Image, test func(color.RGBA64) bool) func(x, y int) bool {
	if pix, stride, palette := indexed(decoded); palette != nil {
		var table [256]bool
		for i, c := range palette {
			table[i] = test(color.RGBA64Model.Convert(c).(color.RGBA64))
		}
		return func(x, y int) bool { return table[pix[y*stride+x]] }
	}
	// All the standard decoders' images have RGBA64At, which does not allocate.
	colours, corner := decoded.(image.RGBA64Image), decoded.Bounds().Min
	return func(x, y int) bool { return test(colours.RGBA64At(corner.X+x, corner.Y+y)) }
}

// indexed sees an image of a byte a pixel as paletted. For others palette is nil.
func indexed(decoded image.Image) (pix []byte, stride int, palette color.Palette) {
	switch decoded := decoded.(type) {
	case *image.Paletted:
		return decoded.Pix, decoded.Stride, decoded.Palette
	case *image.Gray:
		for level := range 256 {
			palette = append(palette, color.Gray{byte(level)})
		}
		return decoded.Pix, decoded.Stride, palette
	}
	return nil, 0, nil
}

// tileSize finds how many pixels make a tile: the same number throughout, or one
// number for walls and another for corridors. It lifts any marks on the way, and
// returns the width of their disc.
func (r *reader) tileSize(pixels *picture) (_ bands, disc int) {
	across, down := pixels.cuts()
	l := findLattice(across, down)
	if l == unitLattice && pixels.checkRegular() != nil {
		disc = pixels.liftMarks()
		if disc > 0 {
			r.notef("The disc was taken for the start, and each star for a goal.", "동그라미를 출발로, 별을 도착으로 보았습니다.")
			across, down = pixels.cuts()
		}
		l = pixels.drawnLattice(down[0]) // the top wall ends at the first cut
	}
	// Corridors of 2 between walls of 1 are as likely to be meant as tiles.
	if b := l.down; l.across == b && b.wall != b.corridor && b != (bands{1, 2}) {
		r.notef("Walls of %d px and corridors of %d px were each taken as one tile.", "벽 %d픽셀과 복도 %d픽셀을 각각 타일 하나로 보았습니다.", b.wall, b.corridor)
		return b, disc
	}
	size := l.down.wall
	if l.across != (bands{size, size}) || size == 1 {
		size = commonDivisor(append(across, down...))
	}
	if size > 1 {
		r.notef("A tile was taken to be %[1]dx%[1]d pixels.", "%[1]dx%[1]d픽셀을 타일 하나로 보았습니다.", size)
	}
	return bands{size, size}, disc
}

func commonDivisor(numbers []int) (divisor int) {
	for _, n := range numbers {
		for n != 0 {
			divisor, n = n, divisor%n
		}
	}
	return divisor
}
