package theme

import (
	"bytes"
	"image/color"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/mask"
)

// The longer sides of pictures, in pixels, that give 300 dpi on the largest paper.
const endPixels, artPixels, backgroundPixels = 700, 2600, 6000

// ReadPicture reads a picture for an end of a maze. The name is for messages.
func ReadPicture(name string, data []byte) (print.Picture, error) {
	return readPicture(name, data, white, endPixels)
}

func readPicture(name string, data []byte, ground color.RGBA, pixels int) (_ print.Picture, err error) {
	if svgimage.Is(data) {
		// What reaches out of a background is off the page.
		if art := svgimage.Flat(data); art != nil && (pixels == backgroundPixels || !art.Overflows()) {
			return art, nil
		}
		if data, err = drawn(data, pixels); err != nil {
			return nil, err
		}
	}
	image, err := print.ReadImage(name, data, ground, pixels)
	if err != nil {
		return nil, err
	}
	return image, nil
}

func drawn(svg []byte, pixels int) ([]byte, error) {
	file, err := svgimage.PNG(bytes.NewReader(svg), svgimage.Options{LongerSide: pixels})
	if err != nil {
		return nil, err
	}
	return io.ReadAll(file)
}

// readOutline takes what fills all four corners for the background, light or dark.
func readOutline(data []byte) (outline *maze.Mask, err error) {
	const pixels = 240
	if svgimage.Is(data) {
		if data, err = drawn(data, pixels); err != nil {
			return nil, err
		}
	}
	if outline, err = mask.Read(bytes.NewReader(data), mask.Options{}); err == nil && masks.Framed((*masks.Bitmap)(outline)) {
		return mask.Read(bytes.NewReader(data), mask.Options{Invert: true})
	}
	return outline, err
}

// upperColour returns about the mean of the upper part of a picture, over which words are set.
func upperColour(data []byte, ground color.RGBA) (_ color.RGBA, err error) {
	if svgimage.Is(data) {
		if data, err = drawn(data, 64); err != nil {
			return ground, err
		}
	}
	tiny, err := print.ReadImage("", data, ground, 3)
	if err != nil {
		return ground, err
	}
	return tiny.Corner(), nil
}
