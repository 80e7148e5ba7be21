package tiled

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiletext"
)

// Read reads a map in either syntax.
func Read(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	if err := r.CheckParsedSize(text); err != nil {
		return nil, err
	}
	m, err := parseTiled(text)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"", "orthogonal", "isometric"}, m.Orientation) {
		return nil, i18n.Errorf("the map's orientation is %s: only orthogonal and isometric maps can be read",
			"지도의 방향이 %s입니다. orthogonal과 isometric 지도만 읽을 수 있습니다", i18n.Quote(m.Orientation))
	}
	v, err := newLayerStack(r, m)
	if err != nil {
		return nil, err
	}
	// Read as one open floor, such a map would get a wrong answer.
	if v.has("stair-up") {
		return nil, codec.ErrFloors
	}
	return readWithHidden(r, v)
}

func (v *layerStack) read(r *codec.Reader, area image.Rectangle) (*grid.Sealed, error) {
	if area.Empty() {
		return nil, errNoTiles
	}
	if area.Min != (image.Point{}) {
		r.Notef("Tiles are counted from the map's tile %d,%d, where the maze begins.", "타일은 미로가 시작되는 지도의 %d,%d 타일부터 셉니다.", area.Min.X, area.Min.Y)
	}
	s, err := tiledWalls(r, v, area)
	if err != nil {
		return nil, err
	}
	return tiletext.ToMaze(r, s)
}

// tiledWalls goes by the user, the tileset, the layers' names, and last the border.
func tiledWalls(r *codec.Reader, v *layerStack, area image.Rectangle) (*tiletext.SymbolGrid, error) {
	if r.Wall != "" {
		return v.chosenWalls(area, r.Wall)
	}
	solids := v.solids()
	notFloor := func(gid uint32) bool { solid, known := solids[gid]; return solid || !known }
	if s, err := v.symbolGrid(area, v.layers, solids); err != nil || s.Walls != nil {
		return s, err
	} else if len(v.layers) == 1 && !slices.ContainsFunc(v.layers[0], notFloor) {
		s.Walls = theWall
		return s, nil
	}
	var named [][]uint32
	var names []string
	for i, name := range v.names {
		if wallName.MatchString(name) {
			named, names = append(named, v.layers[i]), append(names, name)
		}
	}
	// A layer with no empty tile has its floor in it too.
	if s, err := v.wallLayers(area, named); err != nil || s.Walls != nil && 8*s.Counts['#'] <= 7*len(s.Tiles) {
		r.Notef("The tiles of the layer %s were taken for walls.", "레이어 %s의 타일을 벽으로 보았습니다.", i18n.Quote(i18n.List(names)))
		return s, err
	}
	for i := len(v.layers) - 1; i >= 0 && len(v.layers) > 1; i-- {
		if s, err := v.symbolGrid(area, v.layers[i:i+1], nil); err != nil || s.AllButEmpty() != nil {
			r.Notef("Only the layer %s was read, since it has the outer wall.", "바깥 벽이 있는 레이어 %s만 읽었습니다.", i18n.Quote(v.names[i]))
			return s, err
		}
	}
	return v.symbolGrid(area, v.layers, nil)
}

// chosenWalls takes a layer's name, or the numbers of tiles.
func (v *layerStack) chosenWalls(area image.Rectangle, choice string) (s *tiletext.SymbolGrid, err error) {
	if i := slices.IndexFunc(v.names, func(name string) bool { return strings.EqualFold(name, choice) }); i >= 0 {
		s, err = v.wallLayers(area, v.layers[i:i+1])
	} else {
		walls := map[uint32]bool{}
		for number := range strings.SplitSeq(choice, ",") {
			if gid, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32); err == nil {
				walls[uint32(gid)] = true
			}
		}
		s, err = v.symbolGrid(area, v.layers, walls)
	}
	if err == nil && s.Walls == nil {
		return nil, i18n.Errorf("%s names no tile of the map: give a layer (%s), or the walls' tile numbers, such as 2,3",
			"%s에 해당하는 타일이 지도에 없습니다. 레이어 이름(%s)이나 2,3 같은 벽 타일 번호를 주세요", i18n.Quote(choice), i18n.Quote(i18n.List(v.names)))
	}
	return s, err
}
