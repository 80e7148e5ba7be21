package scan

import (
	"image"
	"image/draw"
	"slices"
)

type rgb [3]uint8

// A raster is a picture at the size that it is worked on: each of its pixels
// stands for down×down of the picture's, or up×up of its pixels for one.
type raster struct {
	field
	colours  []rgb
	up, down int
	// hint is a pixel that the user has pointed at, or 0.
	hint int
}

func newRaster(picture image.Image, up, down int) *raster {
	bounds := picture.Bounds()
	columns, rows := (bounds.Dx()+down-1)/down, (bounds.Dy()+down-1)/down
	r := &raster{field: field{columns*up + 2, rows*up + 2}, up: up, down: down}
	r.colours = make([]rgb, r.w*r.h)
	opacity := make([]uint8, len(r.colours))
	var light, opaque int64
	// A strip at a time, so that the picture is never copied whole.
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), down))
	for y := range rows {
		height := min(down, bounds.Dy()-y*down)
		draw.Draw(strip, strip.Rect, picture, bounds.Min.Add(image.Pt(0, y*down)), draw.Src)
		for x := range columns {
			mean := meanOf(strip, x*down, min(down, bounds.Dx()-x*down), height)
			light, opaque = light+int64(min(mean[0], mean[1], mean[2])), opaque+int64(mean[3])
			for i := range up * up {
				pixel := (y*up+i/up+1)*r.w + x*up + i%up + 1
				r.colours[pixel], opacity[pixel] = rgb(mean[:3]), mean[3]
			}
		}
	}
	// Transparency is white paper, unless what is drawn on it is white.
	if 10*light < 9*opaque {
		for pixel, alpha := range opacity {
			for channel := range 3 {
				r.colours[pixel][channel] += 255 - alpha
			}
		}
	}
	return r
}

func meanOf(strip *image.RGBA, left, width, height int) [4]uint8 {
	var red, green, blue, alpha int
	for y := range height {
		for row := strip.Pix[y*strip.Stride+4*left:][:4*width]; len(row) >= 4; row = row[4:] {
			red, green, blue, alpha = red+int(row[0]), green+int(row[1]), blue+int(row[2]), alpha+int(row[3])
		}
	}
	n := width * height
	return [4]uint8{uint8(red / n), uint8(green / n), uint8(blue / n), uint8(alpha / n)}
}

// toPicture takes a place on the raster, where pixel x spans x to x+1, to the picture's pixel.
func (r *raster) toPicture(x, y float64) image.Point {
	scale := float64(r.down) / float64(r.up)
	return image.Pt(int(max(0, x-1)*scale), int(max(0, y-1)*scale))
}

func (r *raster) inPicture(pixel int) image.Point {
	p := r.point(pixel)
	return r.toPicture(float64(p.X)+0.5, float64(p.Y)+0.5)
}

func (r *raster) fromPicture(p image.Point) int {
	return r.pixel(p.Mul(r.up).Div(r.down).Add(image.Pt(1+r.up/2, 1+r.up/2)))
}

func (c rgb) brightest() int { return int(max(c[0], c[1], c[2])) }
func (c rgb) dimmest() int   { return int(min(c[0], c[1], c[2])) }
func (c rgb) chroma() int    { return c.brightest() - c.dimmest() }
func (c rgb) luma() int      { return (77*int(c[0]) + 150*int(c[1]) + 29*int(c[2])) >> 8 }

// A tint is the way from one colour to another.
type tint [3]float32

func (c rgb) from(other rgb) tint {
	return tint{float32(c[0]) - float32(other[0]), float32(c[1]) - float32(other[1]), float32(c[2]) - float32(other[2])}
}

func (t tint) dot(u tint) float32 { return t[0]*u[0] + t[1]*u[1] + t[2]*u[2] }

func (t tint) colourOnly() tint {
	grey := (t[0] + t[1] + t[2]) / 3
	return tint{t[0] - grey, t[1] - grey, t[2] - grey}
}

func (r *raster) isBlank() bool {
	first := r.colours[r.w+1]
	return !slices.Contains(r.where(func(pixel int) bool { return r.colours[pixel] != first }), true)
}

// commonest returns the most frequent colour among the pixels that pass a test, and how many pass.
func (r *raster) commonest(test func(pixel int) bool) (colour rgb, count int) {
	type bin struct{ count, red, green, blue int }
	bins, best := make([]bin, 1<<9), 0
	for y := 1; y < r.h-1; y++ {
		for pixel := y*r.w + 1 + y%3; pixel < (y+1)*r.w-1; pixel += 3 {
			if !test(pixel) {
				continue
			}
			c := r.colours[pixel]
			i := int(c[0]>>5)<<6 | int(c[1]>>5)<<3 | int(c[2]>>5)
			b := &bins[i]
			*b, count = bin{b.count + 1, b.red + int(c[0]), b.green + int(c[1]), b.blue + int(c[2])}, count+3
			if b.count > bins[best].count {
				best = i
			}
		}
	}
	b, n := bins[best], max(1, bins[best].count)
	return rgb{uint8(b.red / n), uint8(b.green / n), uint8(b.blue / n)}, count
}
