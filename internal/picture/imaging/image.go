package imaging

import (
	"image"
	"image/draw"
	"math"
)

// Blur is how many pixels a soft edge spreads.
const Blur = 2

// An Image is a picture at the size that it is worked on: each of its pixels is the mean of Down×Down of the picture's.
type Image struct {
	Field
	Colours []RGB
	Down    int
	size    image.Point
}

// New shrinks a picture, and lays it on paper if it is transparent.
func New(picture image.Image, down int) *Image {
	bounds := picture.Bounds()
	columns, rows := (bounds.Dx()+down-1)/down, (bounds.Dy()+down-1)/down
	r := &Image{Field: Field{columns + 2, rows + 2}, Down: down, size: bounds.Size()}
	r.Colours = make([]RGB, r.W*r.H)
	opacity := make([]uint8, len(r.Colours))
	var light, opaque float64
	// A strip at a time, so that the picture is never copied whole.
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), down))
	for y := range rows {
		height := min(down, bounds.Dy()-y*down)
		draw.Draw(strip, strip.Rect, picture, bounds.Min.Add(image.Pt(0, y*down)), draw.Src)
		for x := range columns {
			mean, pixel := meanOf(strip, x*down, min(down, bounds.Dx()-x*down), height), (y+1)*r.W+x+1
			light, opaque = light+float64(min(mean[0], mean[1], mean[2])), opaque+float64(mean[3])
			r.Colours[pixel], opacity[pixel] = RGB(mean[:3]), mean[3]
		}
	}
	// The paper is white, unless what is drawn on it is.
	const white = 0.9
	if light < white*opaque {
		for pixel, alpha := range opacity {
			for channel := range 3 {
				r.Colours[pixel][channel] += 255 - alpha
			}
		}
	}
	return r
}

func meanOf(strip *image.RGBA, left, width, height int) [4]uint8 {
	if width*height == 1 {
		return [4]uint8(strip.Pix[4*left:])
	}
	var red, green, blue, alpha int
	for y := range height {
		for row := strip.Pix[y*strip.Stride+4*left:][:4*width]; len(row) >= 4; row = row[4:] {
			red, green, blue, alpha = red+int(row[0]), green+int(row[1]), blue+int(row[2]), alpha+int(row[3])
		}
	}
	n := width * height
	return [4]uint8{uint8(red / n), uint8(green / n), uint8(blue / n), uint8(alpha / n)}
}

// ToPicture takes a place on the raster, where pixel x spans x to x+1, to the picture's pixel.
func (r *Image) ToPicture(x, y float64) image.Point {
	return image.Pt(min(int(max(0, x-1)*float64(r.Down)), r.size.X-1), min(int(max(0, y-1)*float64(r.Down)), r.size.Y-1))
}

// InPicture returns the picture's pixel at the middle of one of the raster's.
func (r *Image) InPicture(pixel int) image.Point {
	p := r.Point(pixel)
	return r.ToPicture(float64(p.X)+0.5, float64(p.Y)+0.5)
}

// FromPicture is the inverse of InPicture.
func (r *Image) FromPicture(p image.Point) int { return r.Pixel(p.Div(r.Down).Add(image.Pt(1, 1))) }

// LumaAt interpolates the brightness between the middles of pixels.
func (r *Image) LumaAt(x, y float64) float64 {
	left, across := math.Modf(min(max(x, 1), float64(r.W-2)))
	top, down := math.Modf(min(max(y, 1), float64(r.H-2)))
	luma := func(step int) float64 { return float64(r.Colours[int(top)*r.W+int(left)+step].Luma()) }
	return (luma(0)*(1-across)+luma(1)*across)*(1-down) + (luma(r.W)*(1-across)+luma(r.W+1)*across)*down
}

// Commonest returns the most frequent colour in a sample of the pixels that pass a test, and whether any does.
func (r *Image) Commonest(test func(pixel int) bool) (colour RGB, found bool) {
	const stride = 3
	var counted Histogram
	for y := 1; y < r.H-1; y++ {
		for pixel := y*r.W + 1 + y%stride; pixel < (y+1)*r.W-1; pixel += stride {
			if test(pixel) {
				counted.Add(r.Colours[pixel])
				found = true
			}
		}
	}
	return counted.Commonest(), found
}

// Shrunk returns a copy whose pixels are each the mean of some more.
func (r *Image) Shrunk(by int) *Image {
	small := &Image{Field: Field{(r.W-3)/by + 3, (r.H-3)/by + 3}, Down: r.Down * by, size: r.size}
	means := make([]Mean, small.W*small.H)
	for y := 1; y < r.H-1; y++ {
		for x := 1; x < r.W-1; x++ {
			means[((y-1)/by+1)*small.W+(x-1)/by+1].Add(r.Colours[y*r.W+x])
		}
	}
	for _, mean := range means {
		small.Colours = append(small.Colours, mean.Colour())
	}
	return small
}
