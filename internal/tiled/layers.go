package tiled

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiletext"
)

// maxTiledTiles counts all layers, and keeps a small compressed file from taking gigabytes.
const maxTiledTiles = 1 << 27

var wallName = regexp.MustCompile(`(?i)wall|colli[ds]|solid|obstacle|blocked|벽`)

// A layerStack is a Tiled map's layers, from the bottom up, each as large as all of them.
type layerStack struct {
	tiledMap
	bounds image.Rectangle
	names  []string
	layers [][]uint32
	// hiddenIn is nil for a layer that is seen.
	hiddenIn []*string
	objects  []tiledObject
}

// flatten lists the layers of a group, each with the offsets and the hiding of the groups round it.
func flatten(group tiledLayer) (all []tiledLayer) {
	for _, l := range group.Layers {
		l.OffsetX, l.OffsetY, l.showing = l.OffsetX+group.OffsetX, l.OffsetY+group.OffsetY, l.within(group.showing, l.Name)
		all = append(append(all, l), flatten(l)...)
	}
	return all
}

// baseLayer returns the layer whose tiles are the maze's grid: the first that is named for walls, or else the lowest.
func baseLayer(layers []tiledLayer) (base tiledLayer) {
	for _, l := range slices.Backward(layers) {
		if l.chunks(image.Point{}) != nil && (wallName.MatchString(l.Name) || !wallName.MatchString(base.Name)) {
			base = l
		}
	}
	return base
}

func (c tiledChunk) bounds() image.Rectangle {
	return image.Rect(0, 0, min(max(c.Width, 0), codec.MaxRows+1), min(max(c.Height, 0), codec.MaxRows+1)).Add(image.Pt(int(c.X), int(c.Y)))
}

func newLayerStack(r *codec.Reader, m tiledMap) (*layerStack, error) {
	v := &layerStack{tiledMap: m}
	var layers []tiledLayer
	var tiles int64
	flat := flatten(tiledLayer{Layers: m.Layers})
	base := baseLayer(flat)
	offset := func(l tiledLayer) vector { return vector{l.OffsetX - base.OffsetX, l.OffsetY - base.OffsetY} }
	chunks := func(l tiledLayer) []tiledChunk { return l.chunks(m.inTiles(offset(l)).nearest()) }
	for _, l := range flat {
		for _, o := range l.Objects {
			o.offset, o.showing = offset(l), o.within(l.showing, cmp.Or(o.Name, l.Name))
			v.objects = append(v.objects, m.withTilesClass(o))
		}
		for i, c := range chunks(l) {
			v.bounds, tiles = v.bounds.Union(c.bounds()), tiles+int64(c.bounds().Dx())*int64(c.bounds().Dy())
			if i == 0 {
				layers = append(layers, l)
			}
		}
	}
	if v.bounds.Dx() <= 0 || v.bounds.Dy() <= 0 {
		return nil, errNoTiles
	}
	declared := max(float64(v.bounds.Dx())*float64(v.bounds.Dy())*float64(len(layers)), float64(tiles))
	if err := r.CheckDeclared(declared); err != nil {
		return nil, err
	} else if declared > maxTiledTiles {
		return nil, i18n.Errorf("the map is too large: its layers may have %d tiles in all", "지도가 너무 큽니다. 타일은 모든 레이어를 합쳐 최대 %d개입니다", maxTiledTiles)
	}
	for _, l := range layers {
		var all []uint32
		for _, c := range chunks(l) {
			area := c.bounds()
			gids, err := c.Data.gids(area.Dx() * area.Dy())
			if err != nil {
				return nil, i18n.Errorf("layer %s: %v", "레이어 %s: %v", i18n.Quote(l.Name), err)
			}
			if all == nil {
				all = make([]uint32, v.bounds.Dx()*v.bounds.Dy())
			}
			for y := 0; y < area.Dy() && !area.Empty(); y++ {
				copy(all[v.index(area.Min.X, area.Min.Y+y):], gids[y*area.Dx():][:area.Dx()])
			}
		}
		v.names, v.layers, v.hiddenIn = append(v.names, l.Name), append(v.layers, all), append(v.hiddenIn, l.hiddenIn)
	}
	return v, nil
}

var errNoTiles = i18n.Errorf("no maze was found: the Tiled map has no tiles", "미로를 찾지 못했습니다. Tiled 지도에 타일이 없습니다")

func (v *layerStack) index(x, y int) int {
	return (y-v.bounds.Min.Y)*v.bounds.Dx() + x - v.bounds.Min.X
}

// painted returns the part of the map that has tiles. The rest is no place to walk.
func (v *layerStack) painted() (area image.Rectangle) {
	for _, gids := range v.layers {
		for y := range v.bounds.Dy() {
			row := gids[y*v.bounds.Dx():][:v.bounds.Dx()]
			if left := slices.IndexFunc(row, func(gid uint32) bool { return gid != 0 }); left >= 0 {
				for row[len(row)-1] == 0 {
					row = row[:len(row)-1]
				}
				area = area.Union(image.Rect(left, y, len(row), y+1).Add(v.bounds.Min))
			}
		}
	}
	return area
}

// solids returns true for the tiles that an embedded tileset calls walls or
// gives a collision shape, and false for those that it calls floor.
func (v *layerStack) solids() map[uint32]bool {
	solid := map[uint32]bool{}
	for _, set := range v.Tilesets {
		for _, tile := range set.Tiles {
			says := func(p tiledProperty) bool {
				return wallName.MatchString(p.Name) && strings.EqualFold(string(p.Value), "true")
			}
			if wallName.MatchString(tile.Type+tile.Class) || tile.ObjectGroup.Objects != nil || slices.ContainsFunc(tile.Properties, says) {
				solid[set.FirstGID+tile.ID] = true
			} else if tile.Type+tile.Class == "floor" {
				solid[set.FirstGID+tile.ID] = false
			}
		}
	}
	return solid
}

// symbolGrid lays layers over each other. A tile that is wall shows through those above it.
func (v *layerStack) symbolGrid(area image.Rectangle, layers [][]uint32, walls map[uint32]bool) (*tiletext.SymbolGrid, error) {
	s, err := tiletext.NewSymbolGrid(area.Dx(), area.Dy(), tiletext.FromTiled, func(p image.Point) codec.Position { return codec.Position{Line: p.Y + 1, Column: p.X + 1} })
	if err != nil {
		return nil, err
	}
	s.Ends = v.ends(area)
	symbols := map[uint32]tiletext.Symbol{0: s.Intern(tiletext.EmptyTile)}
	for tile := range s.Tiles {
		top, at := uint32(0), v.index(area.Min.X+tile%s.Width, area.Min.Y+tile/s.Width)
		for _, gids := range layers {
			if gids[at] != 0 && (top == 0 || !walls[top]) {
				top = gids[at]
			}
		}
		of, known := symbols[top]
		if !known {
			of = s.Intern(strconv.Itoa(int(top)))
			symbols[top] = of
		}
		if s.Tiles[tile] = of; walls[top] {
			s.Tiles[tile], s.Walls = '#', theWall
		}
	}
	s.Count()
	return s, nil
}

var theWall = []tiletext.Symbol{'#'}

// wallLayers makes a grid in which all the tiles of some layers are wall.
func (v *layerStack) wallLayers(area image.Rectangle, layers [][]uint32) (*tiletext.SymbolGrid, error) {
	walls := map[uint32]bool{}
	for _, gids := range layers {
		for _, gid := range gids {
			if gid != 0 {
				walls[gid] = true
			}
		}
	}
	return v.symbolGrid(area, layers, walls)
}

// area returns the part of the map that is the maze.
func (v *layerStack) area() image.Rectangle {
	if area := v.painted(); area.Empty() || !v.needsGround(area) {
		return area
	}
	return v.bounds
}

// needsGround reports whether the empty ground round an area is part of the
// maze: an end stands on it, or only corridors are painted and it is their wall.
func (v *layerStack) needsGround(area image.Rectangle) bool {
	e := v.ends(image.Rectangle{})
	if slices.ContainsFunc(append(e.Starts, e.Goals...), func(end codec.Marker) bool { return !image.Pt(end.X, end.Y).In(area) }) {
		return true
	}
	if area == v.bounds || !v.bounds.Inset(1).In(area) {
		return false
	}
	s, err := v.symbolGrid(v.bounds, v.layers, nil)
	return err == nil && s.IsEmpty(s.BorderSymbol()) && s.BorderIsWall(s.BorderSymbol(), nil)
}
