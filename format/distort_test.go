package format_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"
)

// A copied is a picture on its way from our drawing to a user's file.
type copied struct {
	*image.RGBA
	// back takes a place in the copy to the place in the drawing.
	back   func(x, y float64) (float64, float64)
	random *rand.Rand
}

func newCopy(drawing *image.RGBA, random *rand.Rand) *copied {
	return &copied{drawing, func(x, y float64) (float64, float64) { return x, y }, random}
}

func distorted(drawing *image.RGBA, seed uint64, names ...string) *copied {
	c := newCopy(drawing, rand.New(rand.NewPCG(seed, 0)))
	for _, distortion := range distortions {
		if slices.Contains(names, distortion.name) {
			distortion.apply(c)
		}
	}
	return c
}

func (c *copied) between(least, most float64) float64 { return least + (most-least)*c.random.Float64() }

// warp gives the copy a new size, and fills each pixel from the place that from names.
func (c *copied) warp(width, height int, from func(x, y float64) (float64, float64)) {
	old, back := c.RGBA, c.back
	c.RGBA, c.back = image.NewRGBA(image.Rect(0, 0, width, height)), func(x, y float64) (float64, float64) { return back(from(x, y)) }
	for pixel := range width * height {
		x, y := from(float64(pixel%width)+0.5, float64(pixel/width)+0.5)
		left, top := math.Floor(x-0.5), math.Floor(y-0.5)
		var sum [4]float64
		for _, corner := range [4][2]float64{{left, top}, {left + 1, top}, {left, top + 1}, {left + 1, top + 1}} {
			at := image.Pt(int(corner[0]), int(corner[1]))
			if !at.In(old.Rect) {
				at = image.Point{}
			}
			for channel := range sum {
				sum[channel] += float64(old.Pix[old.PixOffset(at.X, at.Y)+channel]) * (1 - math.Abs(x-0.5-corner[0])) * (1 - math.Abs(y-0.5-corner[1]))
			}
		}
		for channel, value := range sum {
			c.Pix[4*pixel+channel] = uint8(value + 0.5)
		}
	}
}

func (c *copied) scale(factor float64) {
	old, back := c.RGBA, c.back
	c.RGBA = image.NewRGBA(image.Rect(0, 0, int(float64(old.Rect.Dx())*factor), int(float64(old.Rect.Dy())*factor)))
	draw.BiLinear.Transform(c.RGBA, f64.Aff3{factor, 0, 0, 0, factor, 0}, old, old.Rect, draw.Src, nil)
	c.back = func(x, y float64) (float64, float64) { return back(x/factor, y/factor) }
}

func (c *copied) pad(by int) {
	c.warp(c.Rect.Dx()+2*by, c.Rect.Dy()+2*by, func(x, y float64) (float64, float64) { return x - float64(by), y - float64(by) })
}

func (c *copied) recolour(change func(x, y, channel int, value float64) float64) {
	for i, value := range c.Pix {
		if i%4 < 3 {
			c.Pix[i] = uint8(min(255, max(0, change(i/4%c.Rect.Dx(), i/c.Stride, i%4, float64(value)))))
		}
	}
}

// distortions are in the order in which they would happen.
var distortions = []struct {
	name  string
	apply func(*copied)
}{
	{"hand", func(c *copied) {
		a, b := c.between(0, 6), c.between(0, 6)
		c.warp(c.Rect.Dx(), c.Rect.Dy(), func(x, y float64) (float64, float64) {
			return x + 1.5*math.Sin(y/13+a) + 2.5*math.Sin(y/47+x/61), y + 1.5*math.Sin(x/11+b) + 2.5*math.Sin(x/53-y/67)
		})
	}},
	{"title", func(c *copied) {
		c.pad(40)
		words := image.NewRGBA(image.Rect(0, 0, 105, 14))
		(&font.Drawer{Dst: words, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(0, 11)}).DrawString("* Puzzle 8, ABO")
		draw.BiLinear.Scale(c, image.Rect(20, 4, 230, 32), words, words.Rect, draw.Over, nil)
		draw.Draw(c, words.Rect.Add(image.Pt(40, c.Rect.Dy()-24)), words, image.Point{}, draw.Over)
	}},
	{"frame", func(c *copied) {
		c.pad(12)
		inside := c.Rect.Inset(5 + c.random.IntN(3))
		inside.Min.Y += 4
		c.recolour(func(x, y, _ int, value float64) float64 {
			if at := image.Pt(x, y); at.In(c.Rect.Inset(3)) && !at.In(inside) {
				return 50
			}
			return value
		})
	}},
	{"invert", func(c *copied) {
		wall := [][3]float64{{255, 255, 255}, {70, 130, 240}, {60, 230, 90}, {250, 200, 40}}[c.random.IntN(4)]
		c.recolour(func(_, _, channel int, value float64) float64 { return wall[channel] + (30-wall[channel])*value/255 })
	}},
	{"tilt", func(c *copied) {
		c.pad(c.Rect.Dx() / 7)
		sin, cos := math.Sincos(c.between(-0.15, 0.15))
		width, height := float64(c.Rect.Dx()), float64(c.Rect.Dy())
		lean := c.between(-0.12, 0.12) / height
		c.warp(c.Rect.Dx(), c.Rect.Dy(), func(x, y float64) (float64, float64) {
			x, y = x-width/2, y-height/2
			return width/2 + (x*cos-y*sin)/(1+lean*y), height/2 + (x*sin+y*cos)/(1+lean*y)
		})
	}},
	{"scale", func(c *copied) { c.scale(c.between(0.45, 1.7)) }},
	{"blur", func(c *copied) {
		factor := c.between(0.5, 0.8)
		c.scale(factor)
		c.scale(1 / factor)
	}},
	{"shade", func(c *copied) {
		sin, cos := math.Sincos(c.between(0, 6))
		size := float64(c.Rect.Dx() + c.Rect.Dy())
		c.recolour(func(x, y, channel int, value float64) float64 {
			light := 0.68 + 0.25*math.Sin(7*(float64(x)*cos+float64(y)*sin)/size) - 0.03*float64(channel)
			return (20+0.9*value)*light + 3*c.random.NormFloat64()
		})
	}},
	{"jpeg", func(c *copied) {
		var file bytes.Buffer
		jpeg.Encode(&file, c.RGBA, &jpeg.Options{Quality: 35 + c.random.IntN(50)})
		decoded, _ := jpeg.Decode(&file)
		draw.Draw(c.RGBA, c.Rect, decoded, image.Point{}, draw.Src)
	}},
}

var pureBlue = color.RGBA{0, 0, 255, 255}
