// Package mask makes the masks that give a maze its outline: from text, from
// images, and from built-in outlines. Put one in [maze.Spec], with a size.
package mask

import (
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/masks"
)

// Options say how a picture becomes a mask. The zero value takes it as it is.
type Options struct {
	// Width and Height are the size to scale to, by averaging areas. If one is 0
	// it follows from the picture's proportions. If both are, the picture keeps
	// its size, or an image shrinks to fit [maze.MaxMaskSide].
	Width, Height int
	// Threshold, from 0 to 1, is the brightness or opacity that an image's pixel
	// must exceed to be on. It is 0.5 if nil; at 0, only pure black is off.
	Threshold *float64
	// Invert swaps on and off.
	Invert bool
}

// Read makes a mask from a file of at most 256 MiB, which is a PNG, JPEG, GIF, BMP
// or WebP image as for [FromImage], turned as its EXIF data says, or else text as for [FromText].
func Read(r io.Reader, options Options) (*maze.Mask, error) {
	data, err := infile.ReadAll(r)
	if err != nil {
		return nil, err
	}
	if !infile.IsImage(data) {
		return FromText(string(data), options)
	}
	picture, err := infile.Image(data, checkImageSize)
	if err != nil {
		return nil, err
	}
	return FromImage(picture, options)
}

// Outlines lists the names of the built-in outlines.
func Outlines() []string { return masks.Outlines() }

// Outline draws a built-in outline, such as "heart". With no size in the options
// it is 500 pixels on its longer side.
func Outline(name string, options Options) (*maze.Mask, error) {
	return public(masks.Outline(name, masks.Options(options)))
}

func public(bitmap *masks.Bitmap, err error) (*maze.Mask, error) { return (*maze.Mask)(bitmap), err }
