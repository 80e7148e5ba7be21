package tiled

import (
	"cmp"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
)

var (
	startName = regexp.MustCompile(`(?i)^(player[ _-]?)?(start|spawn|entrance|entry|player)([ _-]?(point|pos|position))?$`)
	goalName  = regexp.MustCompile(`(?i)^(goal|end|exit|finish)([ _-]?(point|pos|position))?$`)
)

// A vector is in pixels on the screen, or in tiles along the map's axes.
type vector struct{ X, Y float64 }

func (v vector) plus(w vector) vector { return vector{v.X + w.X, v.Y + w.Y} }

// turned goes clockwise on the screen.
func (v vector) turned(degrees float64) vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vector{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

// tile returns the tile that a place lies in.
func (v vector) tile() image.Point {
	// The slack undoes the rounding of a turn, and the limit is far off any map.
	const slack, limit = 1e-6, 1 << 20
	whole := func(tiles float64) int { return int(max(-limit, min(math.Floor(tiles+slack), limit))) }
	if math.IsNaN(v.X + v.Y) {
		return image.Pt(-limit, -limit)
	}
	return image.Pt(whole(v.X), whole(v.Y))
}

// nearest rounds to whole tiles.
func (v vector) nearest() image.Point { return v.plus(vector{0.5, 0.5}).tile() }

func (m *tiledMap) isometric() bool { return m.Orientation == "isometric" }

// inTiles converts a step on the screen.
func (m *tiledMap) inTiles(v vector) vector {
	if v == (vector{}) {
		return v // a map with no objects need not have a tile size
	}
	x, y := v.X/m.TileWidth, v.Y/m.TileHeight
	if m.isometric() {
		return vector{y + x, y - x}
	}
	return vector{x, y}
}

// onScreen converts an object's own numbers, which on an isometric map run along its axes, in units of the tiles' height.
func (m *tiledMap) onScreen(v vector) vector {
	if m.isometric() {
		return vector{(v.X - v.Y) * m.TileWidth / m.TileHeight / 2, (v.X + v.Y) / 2}
	}
	return v
}

// tilesetOf returns the tileset that has a tile, or an empty one.
func (m *tiledMap) tilesetOf(gid uint32) (found tileset) {
	for _, set := range m.Tilesets {
		if set.FirstGID <= gid&gidBits && set.FirstGID >= found.FirstGID {
			found = set
		}
	}
	return found
}

// anchor returns the point that a tile object hangs from, as a share of its width and its height.
func (m *tiledMap) anchor(set tileset) vector {
	alignment := set.ObjectAlignment
	if alignment == "" || alignment == "unspecified" {
		if alignment = "bottomleft"; m.isometric() {
			alignment = "bottom"
		}
	}
	share := func(low, high string) float64 {
		if strings.Contains(alignment, low) {
			return 0
		} else if strings.Contains(alignment, high) {
			return 1
		}
		return 0.5
	}
	return vector{share("left", "right"), share("top", "bottom")}
}

// locate returns, in tiles, a point of an object that is given from its top left corner.
func (m *tiledMap) locate(o tiledObject, point vector) vector {
	if o.GID == 0 {
		point = m.onScreen(point)
	} else { // a picture, which is upright on any map
		set := m.tilesetOf(o.GID)
		anchor := m.anchor(set)
		point = point.plus(vector{set.TileOffset.X - anchor.X*o.Width, set.TileOffset.Y - anchor.Y*o.Height})
	}
	return m.inTiles(m.onScreen(vector{o.X, o.Y}).plus(point.turned(o.Rotation)).plus(o.offset))
}

// tileOf returns the tile under an object's middle. A tall picture is a figure, and stands on the tile at its feet.
func (m *tiledMap) tileOf(o tiledObject) image.Point {
	middle := vector{o.Width / 2, o.Height / 2}
	if o.GID != 0 && m.isometric() {
		middle.Y = o.Height - min(o.Height, m.TileHeight)/2
	} else if o.GID != 0 {
		middle.Y = o.Height - min(o.Height, max(o.Width, m.TileHeight))/2
	}
	return m.locate(o, middle).tile()
}

// covered returns the tiles that an object covers by half or more, and at least its own.
func (m *tiledMap) covered(o tiledObject) image.Rectangle {
	own := codec.OneTile(m.tileOf(o))
	if o.GID != 0 && m.isometric() {
		return own
	}
	return own.Union(image.Rectangle{m.locate(o, vector{}).nearest(), m.locate(o, vector{o.Width, o.Height}).nearest()}.Canon())
}

// withTilesClass gives a tile object with no class that of its tile, as Tiled does.
func (m *tiledMap) withTilesClass(o tiledObject) tiledObject {
	if o.GID != 0 && o.Type+o.Class == "" {
		set := m.tilesetOf(o.GID)
		for _, tile := range set.Tiles {
			if set.FirstGID+tile.ID == o.GID&gidBits {
				o.Class = cmp.Or(tile.Type, tile.Class)
			}
		}
	}
	return o
}

func (o tiledObject) isCalled(name *regexp.Regexp) bool {
	return slices.ContainsFunc([]string{o.Type, o.Class, o.Name}, name.MatchString)
}

// is reports whether an object has a class, and a name by which it can be paired with another.
func (o tiledObject) is(class string) bool {
	return (o.Type == class || o.Class == class) && o.Name != "" && o.Name != class
}

func (v *layerStack) has(class string) bool {
	return slices.ContainsFunc(v.objects, func(o tiledObject) bool { return o.is(class) })
}

// ends are the objects that are named so, counted from an area's corner.
func (v *layerStack) ends(area image.Rectangle) (e codec.Ends) {
	// A door with a number is one that we wrote, even if its key has been deleted.
	locked := v.has("key") && v.has("door") || slices.ContainsFunc(v.objects, func(o tiledObject) bool { return o.is("door") && codec.IsOneOf(o.Name, "123456") })
	for _, o := range v.objects {
		at := v.tileOf(o).Sub(area.Min)
		end := codec.Marker{Point: at, Position: codec.Position{Line: max(at.Y, 0) + 1, Column: max(at.X, 0) + 1}}
		switch {
		case locked && o.is("key"):
			e.Locks.Named(o.Name).AddKey(at, end.Position)
		case locked && o.is("door"):
			e.Locks.Named(o.Name).AddDoor(v.covered(o).Sub(area.Min), end.Position)
		case o.isCalled(startName):
			e.Starts = append(e.Starts, end)
		case o.isCalled(goalName):
			e.Goals = append(e.Goals, end)
		}
	}
	return e
}
