package tiled

import (
	"bufio"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/tilemap"
)

// tileIDs count from 1, since 0 is no tile.
var tileIDs = tilemap.PlainLegend('1', '2')

// A mapObject is a rectangle, or the route as a line. It is placed in pixels.
type mapObject struct {
	kind, name string
	box        image.Rectangle
	line       []image.Point
}

// floorObjects returns those of one floor. A key and its door have one name, as have a room and its doorways, and the two ends of a stair.
func floorObjects(r *tilemap.Raster, doorways [][][2]int, tilePixels int) (objects []mapObject) {
	tile := func(cell int) image.Point { return image.Pt(r.Centre(cell)).Mul(tilePixels) }
	at := func(kind, name string, cell int) {
		if r.Shows(cell) {
			objects = append(objects, mapObject{kind, name, image.Rect(0, 0, tilePixels, tilePixels).Add(tile(cell)), nil})
		}
	}
	over := func(kind, name string, tiles image.Rectangle) {
		tiles = r.Widened(tiles)
		objects = append(objects, mapObject{kind, name, image.Rectangle{tiles.Min.Mul(tilePixels), tiles.Max.Mul(tilePixels)}, nil})
	}
	at("start", "start", r.Board.Start)
	for _, goal := range r.Board.Goals {
		at("goal", "goal", goal)
	}
	for i, room := range r.Board.Rooms {
		var box image.Rectangle
		for _, cell := range room {
			box = box.Union(codec.OneTile(image.Pt(r.Tiles.Tile(cell))))
		}
		if !r.Shows(room[0]) {
			continue
		}
		over("room", strconv.Itoa(i+1), box)
		for _, doorway := range doorways[i] {
			over("doorway", strconv.Itoa(i+1), codec.PassageTile(r.Board, doorway))
		}
	}
	for i, key := range r.Board.Keys {
		at("key", strconv.Itoa(i+1), key.Cell)
		if r.Shows(key.Door[0]) {
			over("door", strconv.Itoa(i+1), codec.DoorTiles(r.Board, key))
		}
	}
	for i, stair := range r.Board.Stairs() {
		at("stair-up", figure.StairName(i), stair[0])
		at("stair-down", figure.StairName(i), stair[1])
	}
	for rest := r.Route; len(rest) > 0; {
		length := 1
		for length < len(rest) && r.FloorOf(rest[length]) == r.FloorOf(rest[0]) {
			length++
		}
		if cells := rest[:length]; length > 1 && r.Shows(cells[0]) {
			first := tile(cells[0]).Add(image.Pt(tilePixels/2, tilePixels/2))
			route := mapObject{"solution", "solution", image.Rectangle{first, first}, nil}
			for i, cell := range cells {
				if straight := i > 0 && i+1 < length && cell-cells[i-1] == cells[i+1]-cell; !straight {
					route.line = append(route.line, tile(cell).Sub(tile(cells[0])))
				}
			}
			objects = append(objects, route)
		}
		rest = rest[length:]
	}
	return objects
}

// A mapProperty is for YATI, Godot's importer.
type mapProperty struct{ name, kind, value string }

// YATI hides a hidden layer, but its walls and areas would still collide with what moves on the first floor.
var (
	hiddenTiles = []mapProperty{{"collision_enabled", "bool", "false"}}
	hiddenArea  = []mapProperty{{"monitoring", "bool", "false"}, {"monitorable", "bool", "false"}}
)

// properties keep YATI from making a solid body of an object.
func (o mapObject) properties(hidden bool) []mapProperty {
	if o.line != nil {
		return []mapProperty{{"godot_node_type", "string", "line"}}
	}
	area := []mapProperty{{"godot_node_type", "string", "area"}}
	if hidden {
		return append(area, hiddenArea...)
	}
	return area
}

func propertiesInJSON(properties []mapProperty) string {
	items := make([]string, len(properties))
	for i, p := range properties {
		if p.kind == "string" {
			p.value = strconv.Quote(p.value)
		}
		items[i] = fmt.Sprintf(`{"name": "%s", "type": "%s", "value": %s}`, p.name, p.kind, p.value)
	}
	return `"properties": [` + strings.Join(items, ", ") + "]"
}

func writePropertiesInXML(w *bufio.Writer, indent string, properties []mapProperty) {
	w.WriteString(indent + "<properties>\n")
	for _, p := range properties {
		kind := ""
		if p.kind != "string" {
			kind = ` type="` + p.kind + `"`
		}
		fmt.Fprintf(w, "%s <property name=\"%s\"%s value=\"%s\"/>\n", indent, p.name, kind, p.value)
	}
	w.WriteString(indent + "</properties>\n")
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
// in pixels, the image's width, the image's name and the next layer's id.
const (
	tmjHead = `{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
  "width": %[1]d, "height": %[2]d, "tilewidth": %[4]d, "tileheight": %[4]d, "nextlayerid": %[7]d, "nextobjectid": %[3]d,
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
  "layers": [`
	tmxHead = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0" width="%[1]d" height="%[2]d" tilewidth="%[4]d" tileheight="%[4]d" nextlayerid="%[7]d" nextobjectid="%[3]d">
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
`
)

// A mapFloor is a layer of tiles and a layer of objects. Only the first floor is visible, since they lie on each other.
type mapFloor struct {
	*tilemap.Raster
	id, firstObject int
	name, markers   string
	objects         []mapObject
}

func writeMapHead(r *tilemap.Raster, w *bufio.Writer, head string, tilePixels int) (floors []mapFloor) {
	next, canvases, doorways := 1, r.Floors(), r.Board.DoorwaysByRoom()
	for i, floor := range canvases {
		f := mapFloor{floor, 2*i + 1, next, "maze", "markers", floorObjects(floor, doorways, tilePixels)}
		if len(canvases) > 1 {
			f.name, f.markers = figure.FloorName(i), "markers "+figure.FloorName(i)
		}
		floors, next = append(floors, f), next+len(f.objects)
	}
	fmt.Fprintf(w, head, r.Width, floors[0].Height, next, tilePixels, 2*tilePixels, tilesetName(tilePixels), 2*len(floors)+1)
	return floors
}

func writeTMJ(w *bufio.Writer, r *tilemap.Raster, tilePixels int) {
	for n, f := range writeMapHead(r, w, tmjHead, tilePixels) {
		fmt.Fprintf(w, `%s{
    "id": %d, "type": "tilelayer", "name": "%s", "x": 0, "y": 0, "width": %d, "height": %d, "opacity": 1, "visible": %t,
    %s"data": [
      `, strings.Repeat(", ", min(n, 1)), f.id, f.name, f.Width, f.Height, n == 0, strings.Repeat(propertiesInJSON(hiddenTiles)+",\n    ", min(n, 1)))
		f.WriteList(w, tileIDs, ",\n      ")
		fmt.Fprintf(w, `
    ]
  }, {
    "id": %d, "type": "objectgroup", "name": "%s", "draworder": "topdown", "x": 0, "y": 0, "opacity": 1, "visible": %t,
    "objects": [`, f.id+1, f.markers, n == 0)
		for i, o := range f.objects {
			fmt.Fprintf(w, `%s
      {"id": %d, "name": "%s", "type": "%s", "x": %d, "y": %d, "rotation": 0, "visible": true,
        %s, "width": %d, "height": %d`,
				strings.Repeat(",", min(i, 1)), f.firstObject+i, o.name, o.kind, o.box.Min.X, o.box.Min.Y, propertiesInJSON(o.properties(n > 0)), o.box.Dx(), o.box.Dy())
			if o.line != nil {
				fmt.Fprintf(w, `, "polyline": [%s]`, o.points(`{"x": %d, "y": %d}`, ", "))
			}
			w.WriteByte('}')
		}
		w.WriteString("\n    ]\n  }")
	}
	w.WriteString("]\n}\n")
}

func writeTMX(w *bufio.Writer, r *tilemap.Raster, tilePixels int) {
	for n, f := range writeMapHead(r, w, tmxHead, tilePixels) {
		hidden := strings.Repeat(` visible="0"`, min(n, 1))
		fmt.Fprintf(w, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n", f.id, f.name, f.Width, f.Height, hidden)
		if n > 0 {
			writePropertiesInXML(w, "  ", hiddenTiles)
		}
		w.WriteString("  <data encoding=\"csv\">\n")
		f.WriteList(w, tileIDs, ",\n")
		fmt.Fprintf(w, "\n</data>\n </layer>\n <objectgroup id=\"%d\" name=\"%s\"%s>\n", f.id+1, f.markers, hidden)
		for i, o := range f.objects {
			fmt.Fprintf(w, `  <object id="%d" name="%s" type="%s" x="%d" y="%d"`, f.firstObject+i, o.name, o.kind, o.box.Min.X, o.box.Min.Y)
			if o.line == nil {
				fmt.Fprintf(w, ` width="%d" height="%d"`, o.box.Dx(), o.box.Dy())
			}
			w.WriteString(">\n")
			writePropertiesInXML(w, "   ", o.properties(n > 0))
			if o.line != nil {
				fmt.Fprintf(w, "   <polyline points=\"%s\"/>\n", o.points("%d,%d", " "))
			}
			w.WriteString("  </object>\n")
		}
		w.WriteString(" </objectgroup>\n")
	}
	w.WriteString("</map>\n")
}
