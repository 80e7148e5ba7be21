package grid

const (
	fixedBits = 30
	fixedOne  = 1 << fixedBits
	halfPi    = 1686629713 // π/2 × fixedOne
)

// sinCos returns the sine and cosine of part/whole of a turn, times fixedOne.
// math.Sincos may differ between processors in its last bit, and that bit can
// decide which pixel of a mask a cell takes.
func sinCos(part, whole int) (sin, cos int64) {
	quarters := int64(part%whole) << (fixedBits + 2) / int64(whole)
	within := quarters % fixedOne
	sin, cos = quarterSine(within), quarterSine(fixedOne-within)
	for range quarters / fixedOne {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// quarterSine sums Taylor's series for a share of a right angle.
func quarterSine(share int64) int64 {
	angle := share * halfPi >> fixedBits
	squared := angle * angle >> fixedBits
	sum := int64(fixedOne)
	for n := int64(14); n > 0; n -= 2 {
		sum = fixedOne - sum*squared>>fixedBits/(n*(n+1))
	}
	return sum * angle >> fixedBits
}
