// Package palette is the one source of the colours of the page, the terminal
// and the pictures.
package palette

import (
	"image/color"
	"math"
)

// Named holds the colours that the page uses, by their names there.
var Named = map[string]color.RGBA{}

func named(name string, hex uint32) color.RGBA {
	Named[name] = rgb(hex)
	return rgb(hex)
}

// The colours of a board, and of what stands round it.
var (
	Background = named("background", 0x0c111e)
	Wall       = named("wall", 0x1a2236)
	Rock       = named("rock", 0x28334f) // a cell not yet carved
	Line       = named("line", 0x3b4869)
	Soft       = named("soft", 0xa3b1cc) // quiet text
	Floor      = named("floor", 0xdfe8f7)
	White      = named("white", 0xffffff) // the solution
	Start      = named("start", 0x3ddc84)
	Solid      = named("solid", 0x56658f) // a wall that must show against the card or the terminal
	Alarm      = named("alarm", 0xff5d5d)
	Loop       = named("loop", 0xc75300)
	Mud        = named("mud", 0x9a6a3a)
)

// The colours that only the terminal needs, where walls are whole tiles.
var (
	Dimmed    = rgb(0x7382a8) // floor beside a white solution
	Trail     = rgb(0x2a8f82)
	Abandoned = rgb(0x1b3a44)
)

// The colours of an algorithm's or a solver's memory.
var (
	Head     = named("head", 0xffe14d)
	Stack    = named("stack", 0x8fe3c8)
	WalkLine = named("walkLine", 0xff4f9a) // a random walk's line and head
	Walk     = named("walk", 0xff7eb6)
	Frontier = named("frontier", 0xffb266)
	Active   = named("active", 0xb9e37f)
	Streak   = named("streak", 0x8fc7ff)
	Hunted   = named("hunted", 0xc9adff)
	Room     = named("room", 0x6f8fd8)
	Filled   = named("filled", 0x4d5a7d)
)

func rgb(hex uint32) color.RGBA { return color.RGBA{byte(hex >> 16), byte(hex >> 8), byte(hex), 0xff} }

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	weight := int(math.Round(share * 256))
	mix := func(a, b byte) byte { return byte((int(a)*(256-weight) + int(b)*weight + 128) >> 8) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// DistanceStops are the colours of distances, from near to far.
var DistanceStops = []struct {
	Share  float64
	Colour color.RGBA
}{{0, rgb(0x50dcc8)}, {0.35, rgb(0x5a8cff)}, {0.7, rgb(0xbe64f0)}, {1, rgb(0xff9650)}}

// Distance returns the colour of a distance from 0 to farthest.
func Distance(distance, farthest int) color.RGBA {
	share, i := min(max(float64(distance)/float64(max(farthest, 1)), 0), 1), 1
	for share > DistanceStops[i].Share {
		i++
	}
	near, far := DistanceStops[i-1], DistanceStops[i]
	return Mix(near.Colour, far.Colour, (share-near.Share)/(far.Share-near.Share))
}

// Pastels colour sets: each takes the one at its root cell's number, modulo the
// count. They are spread evenly in Oklab, and in an order that keeps
// neighbours apart on a lesson's board of 5×5. The count is prime, so that
// hardly any board repeats a colour down its columns.
var Pastels = []color.RGBA{
	rgb(0x55ffff), rgb(0x919bd7), rgb(0xe1cd5f), rgb(0x7dffaf), rgb(0xcdafff), rgb(0xd7917d), rgb(0xffcdff), rgb(0x55cda5),
	rgb(0xff9ba5), rgb(0x9bcd55), rgb(0x5fafa5), rgb(0xffe191), rgb(0xc3a55f), rgb(0xaf87f5), rgb(0xa5d7ff), rgb(0xcd87af),
	rgb(0x55a5ff), rgb(0x9bd7a5), rgb(0xf5739b), rgb(0xcdf5c3), rgb(0x5fb955), rgb(0xffc3a5), rgb(0xe1f569), rgb(0x91b9eb),
	rgb(0xff9b55), rgb(0xff91e1), rgb(0x55d7e1), rgb(0xf5735f), rgb(0x91b97d),
}
