// Package tiled reads and writes maps of the editor Tiled, in JSON and in XML.
package tiled

import (
	"bufio"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
)

// JSONName is the format of a map in JSON. It has no sniffer: the reader of JSON hands such a map over.
const JSONName = "tmj"

func init() {
	register(JSONName, 120, writeTMJ)
	register("tmx", 130, writeTMX, codec.Sniffer{Rank: codec.BySignature, Match: func(s codec.Sample) bool { return s.HasElement("map") }})
}

func register(name string, order int, write func(*bufio.Writer, *tilemap.Raster) error, sniffers ...codec.Sniffer) {
	codec.Register(codec.Format{
		Name: name, Order: order, Extensions: []string{"." + name},
		Traits: codec.KeepsEnds | codec.ShowsRoute | codec.Widens | codec.Opens | codec.TakesWall,
		Read:   Read, Sniffers: sniffers,
		Write: tilemap.Writer(write), Holds: grid.WithFloors | grid.WithKeys | grid.WithHalls | grid.InTiles, Check: codec.CheckDoors,
		Companions: []codec.Companion{{Name: TilesetName, Write: WriteTileset}},
	})
}
