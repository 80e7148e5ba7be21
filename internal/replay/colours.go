package replay

import (
	"image/color"
	"math"
)

// The colours that the page uses too.
var (
	Background = rgb(0x0c111e)
	Wall       = rgb(0x1a2236)
	Floor      = rgb(0xdfe8f7)
	Head       = rgb(0xffe14d)
	WalkLine   = rgb(0xff4f9a) // a random walk's line and head
	Solution   = rgb(0xffffff)
)

var stateColours = [...]color.RGBA{
	Untouched: Wall,
	Carved:    Floor,
	Active:    rgb(0x8fe3c8),
	Walked:    rgb(0xff7eb6),
	Frontier:  rgb(0xffb86b),
	Room:      rgb(0x6f8fd8),
}

func rgb(hex uint32) color.RGBA { return color.RGBA{byte(hex >> 16), byte(hex >> 8), byte(hex), 0xff} }

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	weight := int(math.Round(share * 256))
	mix := func(a, b byte) byte { return byte((int(a)*(256-weight) + int(b)*weight + 128) >> 8) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

var distanceStops = []struct {
	share  float64
	colour color.RGBA
}{{0, rgb(0x50dcc8)}, {0.35, rgb(0x5a8cff)}, {0.7, rgb(0xbe64f0)}, {1, rgb(0xff9650)}}

// DistanceColour returns the colour of a distance from 0 to farthest.
func DistanceColour(distance, farthest int) color.RGBA {
	share, i := min(max(float64(distance)/float64(max(farthest, 1)), 0), 1), 1
	for share > distanceStops[i].share {
		i++
	}
	near, far := distanceStops[i-1], distanceStops[i]
	return Mix(near.colour, far.colour, (share-near.share)/(far.share-near.share))
}

var pastels = [...]uint32{
	0x8fb8f0, 0xf3a6c0, 0xa5e3a0, 0xf2d28b, 0xc3a2f2, 0x86e0dc, 0xf4a892,
	0xd3e88e, 0x9c9cf0, 0xe8a0e6, 0x8fd2f4, 0xf0e69a, 0x88e4bc,
}

// pastel colours a set by the cell that stands for it. The hash keeps a row or
// a column from repeating one colour.
func pastel(root int) color.RGBA {
	hash := uint32(root+1) * 0x9e3779b1
	return rgb(pastels[(hash^hash>>15)%uint32(len(pastels))])
}
