package print

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	xdraw "golang.org/x/image/draw"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// LeastResolution is what printers ask of an image, in pixels an inch.
const LeastResolution = 300

// An Image is a picture in pixels.
type Image struct {
	// Name is for messages.
	Name   string
	pixels *image.RGBA
	inGrey func() *Image
}

// ReadImage decodes a picture, and lays it on a ground since printers refuse
// transparency. It keeps no more than so many pixels of the longer side.
func ReadImage(name string, data []byte, ground color.RGBA, longest int) (*Image, error) {
	decoded, err := infile.Image(data, func(width, height int) error {
		if int64(width)*int64(height) > 1<<26 {
			return i18n.Errorf("an image of %dx%d is too large: scale it down", "%dx%d 그림은 너무 큽니다. 크기를 줄이세요", width, height)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	size := decoded.Bounds().Size()
	if own := max(size.X, size.Y); own > longest {
		size = image.Pt(max(1, size.X*longest/own), max(1, size.Y*longest/own))
	}
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, pixels.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	xdraw.CatmullRom.Scale(pixels, pixels.Rect, decoded, decoded.Bounds(), draw.Over, nil)
	return &Image{name, pixels, sync.OnceValue(func() *Image {
		levels, copied := image.NewGray(pixels.Rect), image.NewRGBA(pixels.Rect)
		draw.Draw(levels, pixels.Rect, pixels, image.Point{}, draw.Src)
		draw.Draw(copied, pixels.Rect, levels, image.Point{}, draw.Src)
		return &Image{Name: name, pixels: copied}
	})}, nil
}

// Size is in pixels.
func (i *Image) Size() (width, height float64) {
	return float64(i.pixels.Rect.Dx()), float64(i.pixels.Rect.Dy())
}

func (i *Image) Draw(c Canvas, over Box) { c.Image(i, over) }

// Corner returns the colour of the top left pixel.
func (i *Image) Corner() color.RGBA { return i.pixels.RGBAAt(0, 0) }
