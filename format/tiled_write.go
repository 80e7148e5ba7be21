package format

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"

	"github.com/maze/maze/internal/palette"
)

// TilesetName is the image that TMJ and TMX maps expect beside them.
// [WriteTileset] makes it.
const TilesetName = "maze-tileset.png"

const tilePixels = 16

// WriteTileset writes the PNG for Tiled maps: a floor tile and a wall tile of
// 16×16 pixels, side by side.
func WriteTileset(w io.Writer) error {
	// Each tile has a face, and a seam along its right and bottom.
	picture := image.NewPaletted(image.Rect(0, 0, 2*tilePixels, tilePixels), color.Palette{
		palette.Floor, color.RGBA{0xd2, 0xdc, 0xee, 0xff},
		palette.Wall, palette.Background,
	})
	for i := range picture.Pix {
		x, y := i%picture.Stride, i/picture.Stride
		picture.Pix[i] = byte(2 * (x / tilePixels))
		if x%tilePixels == tilePixels-1 || y == tilePixels-1 {
			picture.Pix[i]++
		}
	}
	return png.Encode(w, picture)
}

// tileIDs count from 1, since 0 is no tile.
var tileIDs = plainLegend('1', '2')

// A mapObject is an end, one tile large, or the route as a line. It is placed in pixels.
type mapObject struct {
	kind string
	x, y int
	line []image.Point
}

func (c *canvas) objects() []mapObject {
	at := func(kind string, cell int) mapObject {
		x, y := c.centre(cell)
		return mapObject{kind: kind, x: x * tilePixels, y: y * tilePixels}
	}
	objects := []mapObject{at("start", c.board.Start)}
	for _, goal := range c.board.Goals {
		objects = append(objects, at("goal", goal))
	}
	if len(c.route) > 1 {
		first := at("solution", c.route[0])
		route := mapObject{kind: first.kind, x: first.x + tilePixels/2, y: first.y + tilePixels/2}
		for i, cell := range c.route {
			if straight := i > 0 && i+1 < len(c.route) && cell-c.route[i-1] == c.route[i+1]-cell; !straight {
				corner := at("", cell)
				route.line = append(route.line, image.Pt(corner.x-first.x, corner.y-first.y))
			}
		}
		objects = append(objects, route)
	}
	return objects
}

// godotNode is for YATI, Godot's importer, which would otherwise make a solid body.
func (o mapObject) godotNode() string {
	if o.line == nil {
		return "area"
	}
	return "line"
}

// points writes an object's line, each point in the given layout.
func (o mapObject) points(layout, between string) string {
	points := make([]string, len(o.line))
	for i, point := range o.line {
		points[i] = fmt.Sprintf(layout, point.X, point.Y)
	}
	return strings.Join(points, between)
}

// The heads take the width, the height, the next object's id, the tile's size
// in pixels, the image's width and the image's name.
const (
	tmjHead = `{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
  "width": %[1]d, "height": %[2]d, "tilewidth": %[4]d, "tileheight": %[4]d, "nextlayerid": 3, "nextobjectid": %[3]d,
  "tilesets": [{
    "firstgid": 1, "name": "maze", "tilewidth": %[4]d, "tileheight": %[4]d, "tilecount": 2, "columns": 2,
    "image": "%[6]s", "imagewidth": %[5]d, "imageheight": %[4]d, "margin": 0, "spacing": 0,
    "tiles": [{"id": 0, "type": "floor"}, {
      "id": 1, "type": "wall", "properties": [{"name": "collides", "type": "bool", "value": true}],
      "objectgroup": {
        "type": "objectgroup", "name": "", "draworder": "index", "x": 0, "y": 0, "opacity": 1, "visible": true,
        "objects": [{"id": 1, "name": "", "type": "", "x": 0, "y": 0, "width": %[4]d, "height": %[4]d, "rotation": 0, "visible": true}]
      }
    }]
  }],
  "layers": [{
    "id": 1, "type": "tilelayer", "name": "maze", "x": 0, "y": 0, "width": %[1]d, "height": %[2]d, "opacity": 1, "visible": true,
    "data": [
      `
	tmxHead = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0" width="%[1]d" height="%[2]d" tilewidth="%[4]d" tileheight="%[4]d" nextlayerid="3" nextobjectid="%[3]d">
 <tileset firstgid="1" name="maze" tilewidth="%[4]d" tileheight="%[4]d" tilecount="2" columns="2">
  <image source="%[6]s" width="%[5]d" height="%[4]d"/>
  <tile id="0" type="floor"/>
  <tile id="1" type="wall">
   <properties>
    <property name="collides" type="bool" value="true"/>
   </properties>
   <objectgroup draworder="index">
    <object id="1" x="0" y="0" width="%[4]d" height="%[4]d"/>
   </objectgroup>
  </tile>
 </tileset>
 <layer id="1" name="maze" width="%[1]d" height="%[2]d">
  <data encoding="csv">
`
)

func (c *canvas) writeMapHead(w *bufio.Writer, head string) []mapObject {
	objects := c.objects()
	fmt.Fprintf(w, head, c.width, c.height, len(objects)+1, tilePixels, 2*tilePixels, TilesetName)
	return objects
}

func writeTMJ(w *bufio.Writer, c *canvas) error {
	objects := c.writeMapHead(w, tmjHead)
	c.writeList(w, tileIDs, ",\n      ")
	w.WriteString(`
    ]
  }, {
    "id": 2, "type": "objectgroup", "name": "markers", "draworder": "topdown", "x": 0, "y": 0, "opacity": 1, "visible": true,
    "objects": [`)
	for i, o := range objects {
		if i > 0 {
			w.WriteByte(',')
		}
		fmt.Fprintf(w, `
      {"id": %d, "name": "%s", "type": "%[2]s", "x": %d, "y": %d, "rotation": 0, "visible": true,
        "properties": [{"name": "godot_node_type", "type": "string", "value": "%s"}], `, i+1, o.kind, o.x, o.y, o.godotNode())
		if o.line == nil {
			fmt.Fprintf(w, `"width": %d, "height": %[1]d}`, tilePixels)
		} else {
			fmt.Fprintf(w, `"width": 0, "height": 0, "polyline": [%s]}`, o.points(`{"x": %d, "y": %d}`, ", "))
		}
	}
	w.WriteString("\n    ]\n  }]\n}\n")
	return nil
}

func writeTMX(w *bufio.Writer, c *canvas) error {
	objects := c.writeMapHead(w, tmxHead)
	c.writeList(w, tileIDs, ",\n")
	w.WriteString("\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"markers\">\n")
	for i, o := range objects {
		fmt.Fprintf(w, `  <object id="%d" name="%s" type="%[2]s" x="%d" y="%d"`, i+1, o.kind, o.x, o.y)
		if o.line == nil {
			fmt.Fprintf(w, ` width="%d" height="%[1]d"`, tilePixels)
		}
		fmt.Fprintf(w, ">\n   <properties>\n    <property name=\"godot_node_type\" value=\"%s\"/>\n   </properties>\n", o.godotNode())
		if o.line != nil {
			fmt.Fprintf(w, "   <polyline points=\"%s\"/>\n", o.points("%d,%d", " "))
		}
		w.WriteString("  </object>\n")
	}
	w.WriteString(" </objectgroup>\n</map>\n")
	return nil
}
