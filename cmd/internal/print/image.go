package print

import (
	"image"
	"image/draw"

	xdraw "golang.org/x/image/draw"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// An Image is a picture in pixels.
type Image struct{ pixels *image.RGBA }

// ReadImage decodes a picture and lays it on white, since printers refuse transparency.
func ReadImage(data []byte) (*Image, error) {
	// At the size of an end, that is over 400 pixels an inch.
	const longest = 700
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
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	xdraw.CatmullRom.Scale(pixels, pixels.Rect, decoded, decoded.Bounds(), draw.Over, nil)
	return &Image{pixels}, nil
}

// Draw centres the image in a box, as large as it goes.
func (i *Image) Draw(c Canvas, within Box) {
	width, height := float64(i.pixels.Rect.Dx()), float64(i.pixels.Rect.Dy())
	scale := min(within.Width()/width, within.Height()/height)
	c.Image(i, BoxAround(within.Centre(), width*scale, height*scale))
}
