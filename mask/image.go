package mask

import (
	"image"
	"image/color"
	"reflect"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

const maxImagePixels = 1 << 28

// FromImage makes a mask that is on where the image is light. If at least 1% of
// the image is transparent, the mask is instead on where it is opaque, whatever
// its colour. An image has at most 2^28 pixels.
func FromImage(picture image.Image, options Options) (*maze.Mask, error) {
	if value := reflect.ValueOf(picture); picture == nil || value.Kind() == reflect.Pointer && value.IsNil() {
		return nil, i18n.Errorf("there is no image to make a mask of", "마스크로 만들 그림이 없습니다")
	}
	bounds := picture.Bounds()
	width, height := bounds.Dx(), bounds.Dy()
	if err := checkImageSize(width, height); err != nil {
		return nil, err
	}
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(picture.At(x, y)).(color.RGBA64) }
	if direct, ok := picture.(image.RGBA64Image); ok {
		at = direct.RGBA64At
	}
	var transparent int64
	if solid, ok := picture.(interface{ Opaque() bool }); !ok || !solid.Opaque() {
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for x := bounds.Min.X; x < bounds.Max.X; x++ {
				if at(x, y).A <= masks.Full/2 {
					transparent++
				}
			}
		}
	}
	cutOut := 100*transparent >= int64(width)*int64(height)
	return public(masks.Resample(width, height, masks.Options(options), func(x, y int) uint32 {
		c := at(bounds.Min.X+x, bounds.Min.Y+y)
		if cutOut {
			return uint32(c.A)
		}
		return (299*uint32(c.R) + 587*uint32(c.G) + 114*uint32(c.B) + 999) / 1000
	}))
}

func checkImageSize(width, height int) error {
	if int64(width)*int64(height) > maxImagePixels {
		return i18n.Errorf("an image of %dx%d is too large: the most is %d pixels, so shrink it first",
			"그림 크기 %dx%d: 너무 큽니다. 최대 %d픽셀이니 먼저 줄이세요", width, height, maxImagePixels)
	}
	return nil
}
