// Package tiled reads and writes maps of the editor Tiled, in JSON and in XML.
package tiled

import (
	"bufio"
	"cmp"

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

func register(name string, order int, write func(*bufio.Writer, *tilemap.Raster, int), sniffers ...codec.Sniffer) {
	codec.Register(codec.Format{
		Name: name, Order: order, Extensions: []string{"." + name},
		Traits: codec.KeepsEnds | codec.ShowsRoute | codec.Widens | codec.Opens | codec.SizesTiles | codec.TakesWall,
		Read:   Read, Sniffers: sniffers,
		Write: func(w *bufio.Writer, m *grid.Sealed, options codec.WriteOptions) error {
			r, err := tilemap.NewRaster(m.Board(), options)
			if err = cmp.Or(err, CheckTileSize(tileSize(options))); err == nil {
				write(w, r, tileSize(options))
			}
			return err
		},
		Holds: grid.WithFloors | grid.WithKeys | grid.WithHalls | grid.InTiles, Check: codec.CheckDoors,
		Companion: Tileset,
	})
}
