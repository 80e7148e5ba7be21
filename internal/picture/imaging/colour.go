package imaging

import "math"

// An RGB is an opaque colour.
type RGB [3]uint8

// Brightest returns the greatest channel.
func (c RGB) Brightest() int { return int(max(c[0], c[1], c[2])) }

// Dimmest returns the least channel.
func (c RGB) Dimmest() int { return int(min(c[0], c[1], c[2])) }

// Chroma is 0 for a grey.
func (c RGB) Chroma() int { return c.Brightest() - c.Dimmest() }

// Luma is the brightness, by ITU-R BT.601.
func (c RGB) Luma() int { return (77*int(c[0]) + 150*int(c[1]) + 29*int(c[2])) >> 8 }

// Hue is in degrees, from red through green.
func (c RGB) Hue() float64 {
	red, green, blue := float64(c[0]), float64(c[1]), float64(c[2])
	return math.Atan2(math.Sqrt(3)*(green-blue), 2*red-green-blue) * 180 / math.Pi
}

// A Vector is the difference of two colours. Unlike an array, a struct is kept in registers.
type Vector struct{ R, G, B float32 }

// From returns the vector that leads from another colour to this one.
func (c RGB) From(other RGB) Vector {
	return Vector{float32(c[0]) - float32(other[0]), float32(c[1]) - float32(other[1]), float32(c[2]) - float32(other[2])}
}

// Dot is the scalar product.
func (v Vector) Dot(u Vector) float32 { return v.R*u.R + v.G*u.G + v.B*u.B }

// Times scales it.
func (v Vector) Times(factor float32) Vector {
	return Vector{v.R * factor, v.G * factor, v.B * factor}
}

// Length is 441 from black to white.
func (v Vector) Length() float32 { return float32(math.Sqrt(float64(v.Dot(v)))) }

// Along returns the multiple of another vector that comes closest to this one.
func (v Vector) Along(way Vector) float32 { return v.Dot(way) / max(1, way.Dot(way)) }

// Aside returns the distance from the multiples of another vector, from 0 up to some limit.
func (v Vector) Aside(way Vector, limit float32) float32 {
	t := min(max(v.Along(way), 0), limit)
	return Vector{v.R - t*way.R, v.G - t*way.G, v.B - t*way.B}.Length()
}

// Luma is the difference in brightness.
func (v Vector) Luma() float32 { return v.Dot(Vector{0.299, 0.587, 0.114}) }

// WithoutGrey leaves out the difference in brightness.
func (v Vector) WithoutGrey() Vector {
	grey := (v.R + v.G + v.B) / 3
	return Vector{v.R - grey, v.G - grey, v.B - grey}
}

// A Mean is the average of some colours.
type Mean struct {
	count int
	sum   [3]int
}

// Add takes in a colour.
func (m *Mean) Add(c RGB) {
	*m = Mean{m.count + 1, [3]int{m.sum[0] + int(c[0]), m.sum[1] + int(c[1]), m.sum[2] + int(c[2])}}
}

// Colour is black if none was added.
func (m *Mean) Colour() RGB {
	n := max(1, m.count)
	return RGB{uint8(m.sum[0] / n), uint8(m.sum[1] / n), uint8(m.sum[2] / n)}
}

// A Histogram counts colours by the top three bits of each channel.
type Histogram [1 << 9]Mean

// Add counts a colour.
func (h *Histogram) Add(c RGB) { h[int(c[0]>>5)<<6|int(c[1]>>5)<<3|int(c[2]>>5)].Add(c) }

// Commonest returns the mean of the fullest bin.
func (h *Histogram) Commonest() RGB {
	best := 0
	for i := range h {
		if h[i].count > h[best].count {
			best = i
		}
	}
	return h[best].Colour()
}
