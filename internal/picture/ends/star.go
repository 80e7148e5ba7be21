package ends

import (
	"image"
	"math"
	"math/cmplx"

	"github.com/maze/maze/internal/picture/imaging"
)

// IsStar reports whether a picture has a five-pointed star of some radius near a place, even if it is blurred or touches a wall.
// On a circle through its points, most of the variance in brightness is then in the fifth harmonic. Joints of walls have the third or the fourth.
func IsStar(picture *imaging.Image, near image.Point, radius float64) bool {
	// The circle has a share of the radius, and its centre is sought in a square of half pixels.
	const points, samples, circle, square = 5, 30, 0.7, 5
	// noise is a variance that keeps a plain patch from passing.
	const noise, leastShare = 9, 0.5
	var round [samples]complex128
	for i := range round {
		round[i] = cmplx.Rect(1, 2*math.Pi*float64(i)/samples)
	}
	for i := range square * square {
		centre := complex(float64(near.X)+float64(i%square-square/2)/2, float64(near.Y)+float64(i/square-square/2)/2)
		var mean, squares float64
		var fifth complex128
		for sample, way := range round {
			at := centre + way*complex(circle*radius, 0)
			luma := picture.LumaAt(real(at), imag(at))
			mean, squares, fifth = mean+luma/samples, squares+luma*luma/samples, fifth+round[points*sample%samples]*complex(luma/samples, 0)
		}
		if 2*math.Pow(cmplx.Abs(fifth), 2) > leastShare*(squares-mean*mean+noise) {
			return true
		}
	}
	return false
}
