package infile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	_ "image/gif" // the formats that Image takes
	_ "image/jpeg"
	_ "image/png"
	"math"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp"

	"github.com/maze/maze/internal/i18n"
)

// IsImage reports whether a file that begins so is an image: one that [Image] decodes, or refuses by its format's name.
func IsImage(head []byte) bool {
	// Each maze of a set comes here, and the decoder's own buffer would be 4 KB.
	_, _, err := image.DecodeConfig(bufio.NewReaderSize(bytes.NewReader(head), 64))
	return err != image.ErrFormat || otherFormat(head) != ""
}

// Image decodes a PNG, JPEG, GIF, BMP or WebP image, upright as a viewer shows it. Its size is first put to check.
func Image(data []byte, check func(width, height int) error) (image.Image, error) {
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, explain(data, kind, err)
	}
	if err := check(config.Width, config.Height); err != nil {
		return nil, err
	}
	// Deflate packs at most 1,032 bytes into one: 8,256 pixels at a bit each. WebP has no such bound.
	perByte := int64(8256)
	if _, paletted := config.ColorModel.(color.Palette); !paletted && config.ColorModel != color.GrayModel {
		perByte /= 8
	}
	if pixels := int64(config.Width) * int64(config.Height); pixels > perByte*int64(len(data)) && kind != "webp" {
		return nil, explain(data, kind, i18n.Errorf("%d bytes cannot hold %dx%d pixels", "%d바이트에 %dx%d픽셀이 들어갈 수 없습니다", len(data), config.Width, config.Height))
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, explain(data, kind, err)
	}
	if kind == "webp" {
		expandRange(decoded)
	}
	return compact(upright(decoded, orientation(data, kind))), nil
}

// expandRange corrects a lossy WebP. It has video's limited range, where white is 235, and
// Go's decoder returns that as JPEG's full range (golang.org/issue/40173).
func expandRange(decoded image.Image) {
	planes, lossy := decoded.(*image.YCbCr)
	if withAlpha, ok := decoded.(*image.NYCbCrA); ok {
		planes = &withAlpha.YCbCr
	} else if !lossy {
		return
	}
	// These are from ITU-R BT.601.
	const black, lumaRange, neutral, chromaRange = 16, 219, 128, 224
	stretch := func(plane []byte, from, to, span float64) {
		var table [256]byte
		for level := range table {
			table[level] = byte(max(0, min(255, math.Round(to+(float64(level)-from)*255/span))))
		}
		for i, level := range plane {
			plane[i] = table[level]
		}
	}
	stretch(planes.Y, black, 0, lumaRange)
	stretch(planes.Cb, neutral, neutral, chromaRange)
	stretch(planes.Cr, neutral, neutral, chromaRange)
}

// orientation returns the EXIF tag of that name, or 0. Damaged metadata counts as none, as it does for a viewer.
func orientation(data []byte, kind string) (value uint16) {
	format, tagged := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}[kind]
	if tagged {
		imagemeta.Decode(imagemeta.Options{
			R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF,
			// IFD1 describes the thumbnail.
			ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
			HandleTag: func(tag imagemeta.TagInfo) error {
				value, _ = tag.Value.(uint16)
				return imagemeta.ErrStopWalking
			},
		})
	}
	return value
}

func upright(stored image.Image, orientation uint16) image.Image {
	size := stored.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, turned := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !turned {
		return stored
	}
	if turn[0] == 0 {
		size.X, size.Y = size.Y, size.X
	}
	shown := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(shown, turn, stored, stored.Bounds(), draw.Src, nil)
	return shown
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
