package render

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image/color"
	"io"
	"iter"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

const maxPNGPixels = 1 << 27

// PNG writes a maze as an anti-aliased picture. One of more than 2^27 pixels,
// which is about 11,500 a side, is refused before anything is drawn.
func PNG(w io.Writer, m *maze.Maze, style Style) error {
	p, err := newPicture(m, style)
	if err != nil {
		return err
	}
	if int64(p.width)*int64(p.height) > maxPNGPixels {
		return i18n.Errorf("a PNG of %dx%d is too large: the most is %d pixels; choose a smaller cell size or a smaller maze",
			"PNG 크기 %dx%d: 너무 큽니다. 최대 %d픽셀입니다. 칸 크기나 미로 크기를 줄이세요", p.width, p.height, maxPNGPixels)
	}
	floor, layers := p.floor(), p.layers()
	floorColours := [shades + 1]color.RGBA{p.background}
	for shade := 1; shade <= shades; shade++ {
		floorColours[shade] = shadeColour(byte(shade))
	}
	return encodePNG(w, p.width, p.height, p.background.A == 0xff, func(y int, row []color.RGBA) {
		for x := range row {
			row[x] = p.background
		}
		for x, shade := range floor.rows[y] {
			row[x] = floorColours[shade]
		}
		for _, layer := range layers {
			for x, covered := range layer.rows[y] {
				if covered != 0 {
					row[x] = over(row[x], layer.colour, covered)
				}
			}
		}
	})
}

// A layer is one colour, and how much of each pixel it covers.
type layer struct {
	plane
	colour color.RGBA
}

// floor returns each pixel's shade.
func (p *picture) floor() plane {
	floor := newPlane(p.width, p.height)
	if p.distances {
		var outline []grid.Edge
		for cell, shade := range p.cellShades() {
			if shade != 0 {
				outline = p.Board.Outline(cell, outline[:0])
				p.eachPixel(outline, func(x, y int) { floor.row(y)[x] = shade })
			}
		}
	}
	return floor
}

func (p *picture) layers() []layer {
	layers := []layer{p.strokeAll(p.Walls(), stroke{p.wallColour, p.WallWidth(p.wall/p.cell) * p.cell}, p.Cap)}
	for _, line := range p.strokes {
		layers = append(layers, p.strokeAll(slices.Values(p.route), line, figure.RoundCap))
	}
	marks := layer{newPlane(p.width, p.height), p.markColour}
	for _, mark := range p.marks {
		marks.cover(p.box(mark.Radius*p.cell+1, grid.Edge{From: mark.Centre, To: mark.Centre}),
			func(x, y float64) float64 { return p.outsideMark(mark, p.toCells(x, y)) })
	}
	return append(layers, marks)
}

func (v *view) strokeAll(edges iter.Seq[grid.Edge], line stroke, lineCap figure.Cap) layer {
	all := layer{newPlane(v.width, v.height), line.colour}
	for edge := range edges {
		all.cover(v.box(line.width/2+0.5, edge),
			func(x, y float64) float64 { return v.outsideStroke(edge, line.width, lineCap, v.toCells(x, y)) })
	}
	return all
}

// over lays a colour on another, both premultiplied.
func over(below, above color.RGBA, covered byte) color.RGBA {
	const whole = 0xff * 0xff
	left := whole - uint32(above.A)*uint32(covered)
	mix := func(below, above byte) byte {
		return byte((uint32(above)*uint32(covered)*0xff + uint32(below)*left + whole/2) / whole)
	}
	return color.RGBA{mix(below.R, above.R), mix(below.G, above.G), mix(below.B, above.B), mix(below.A, above.A)}
}

// encodePNG asks for one row at a time, where image/png would need four bytes
// for every pixel at once.
func encodePNG(w io.Writer, width, height int, opaque bool, fill func(y int, row []color.RGBA)) error {
	const rgb, rgba, filterUp = 2, 6, 2
	channels, colourType := 4, byte(rgba)
	if opaque {
		channels, colourType = 3, rgb
	}
	if _, err := io.WriteString(w, "\x89PNG\r\n\x1a\n"); err != nil {
		return err
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	if _, err := (chunkWriter{w, "IHDR"}).Write(append(header, 8, colourType, 0, 0, 0)); err != nil {
		return err
	}
	chunks := bufio.NewWriterSize(chunkWriter{w, "IDAT"}, 64<<10)
	compressor := zlib.NewWriter(chunks)
	// line has room for the alpha that the last pixel of an opaque row writes and does not send.
	row, above, line := make([]color.RGBA, width), make([]color.RGBA, width), make([]byte, 2+channels*width)
	line[0] = filterUp
	for y := range height {
		fill(y, row)
		for x, c := range row {
			if c.A != 0xff {
				c = color.RGBA(color.NRGBAModel.Convert(c).(color.NRGBA))
			}
			up, bytes := above[x], line[1+channels*x:][:4]
			bytes[0], bytes[1], bytes[2], bytes[3], above[x] = c.R-up.R, c.G-up.G, c.B-up.B, c.A-up.A, c
		}
		if _, err := compressor.Write(line[:len(line)-1]); err != nil {
			return err
		}
	}
	if err := cmp.Or(compressor.Close(), chunks.Flush()); err != nil {
		return err
	}
	_, err := chunkWriter{w, "IEND"}.Write(nil)
	return err
}

// A chunkWriter makes a PNG chunk of each write.
type chunkWriter struct {
	w    io.Writer
	kind string
}

func (c chunkWriter) Write(data []byte) (int, error) {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...), data...)
	if _, err := c.w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))); err != nil {
		return 0, err
	}
	return len(data), nil
}
