package ends

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/maze/maze/internal/picture/imaging"
)

func TestOnlyFivePointsMakeAStar(t *testing.T) {
	const size, radius = 41, 12.0
	for points := range 9 {
		for _, turn := range []float64{0, 0.4, 1} {
			picture := image.NewGray(image.Rect(0, 0, size, size))
			for pixel := range size * size {
				x, y := float64(pixel%size-size/2), float64(pixel/size-size/2)
				if math.Hypot(x, y) > radius*(0.7+0.3*math.Cos(float64(points)*(math.Atan2(y, x)+turn))) {
					picture.SetGray(pixel%size, pixel/size, color.Gray{255})
				}
			}
			raster := imaging.New(picture, 1)
			if got := IsStar(raster, raster.Point(raster.FromPicture(image.Pt(size/2, size/2))), radius); got != (points == 5) {
				t.Errorf("%d points, turned by %v: got %v", points, turn, got)
			}
		}
	}
}
