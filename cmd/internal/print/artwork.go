package print

import (
	"image/color"
	"slices"

	"github.com/maze/maze/internal/figure"
)

// A Picture is an Artwork or an Image.
type Picture interface {
	// Size is in units of its own.
	Size() (width, height float64)
	// Draw stretches it over a box, such as one from Contain.
	Draw(c Canvas, over Box)
}

// Contain returns the largest box of a picture's proportions in the middle of another.
func Contain(p Picture, within Box) Box {
	width, height := p.Size()
	scale := within.Fit(width, height)
	return BoxAround(within.Centre(), width*scale, height*scale)
}

// An Artwork is a picture in vectors, from the back to the front.
type Artwork struct {
	Width, Height float64
	Shapes        []Shape
}

// A Shape is filled, or with a Width stroked by a round pen.
type Shape struct {
	Path
	Ink   color.RGBA
	Width float64
}

func (a *Artwork) Size() (width, height float64) { return a.Width, a.Height }

// Overflows reports whether a shape reaches well out of the picture's box.
func (a *Artwork) Overflows() bool {
	box := Rect(0, 0, a.Width, a.Height).Inset(-a.Width/50, -a.Height/50, -a.Height/50)
	return slices.ContainsFunc(a.Shapes, func(s Shape) bool { return s.Bounds().Union(box) != box })
}

func (a *Artwork) Draw(c Canvas, over Box) {
	scale := over.Width() / a.Width
	_, asLineArt := c.(blackInk)
	for i, s := range a.Shapes {
		placed := s.Mapped(func(at Point) Point { return Pt(over.Left+at.X*scale, over.Top+at.Y*scale) })
		if asLineArt {
			s.Ink = a.lineArtInk(i)
		}
		if s.Width == 0 {
			c.Fill(placed, s.Ink)
		} else {
			c.Stroke(placed, s.Ink, max(s.Width*scale, ThinnestLine), figure.RoundCap)
		}
	}
}

// lineArtInk leaves a shape that has a dark outline white, to be coloured in, and makes the others pale.
func (a *Artwork) lineArtInk(i int) color.RGBA {
	isDark := func(ink color.RGBA) bool { return max(ink.R, ink.G, ink.B) < 85 }
	s, next := a.Shapes[i], a.Shapes[min(i+1, len(a.Shapes)-1)]
	switch {
	case isDark(s.Ink):
		return grey(0)
	case s.Width == 0 && next.Width > 0 && isDark(next.Ink) && slices.Equal(s.Path, next.Path):
		return grey(255)
	}
	return grey(255 - (255-Luma(s.Ink))/2)
}
