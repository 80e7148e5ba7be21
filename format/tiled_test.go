package format_test

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func TestTiledMapsHaveCollisionsAndEnds(t *testing.T) {
	type object struct {
		Type     string `xml:"type,attr"`
		X        int    `xml:"x,attr"`
		Y        int    `xml:"y,attr"`
		Width    int    `xml:"width,attr"`
		Polyline []struct{ X, Y int }
	}
	type tile struct {
		ID          int `xml:"id,attr"`
		Objectgroup struct {
			Objects []object `xml:"object"`
		} `xml:"objectgroup"`
	}
	const wantTiles = "[{0 {[]}} {1 {[{ 0 0 16 []}]}}]"
	m, options := smallMaze(t), format.WriteOptions{Route: []int{0, 1, 4, 5}}

	var tmj struct {
		Tilesets []struct{ Tiles []tile }
		Layers   []struct{ Objects []object }
	}
	if err := json.Unmarshal([]byte(write(t, m, format.TMJ, options)), &tmj); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(tmj.Tilesets[0].Tiles, tmj.Layers[1].Objects); got !=
		wantTiles+" [{start 16 16 16 []} {goal 80 48 16 []} {solution 24 24 0 [{0 0} {32 0} {32 32} {64 32}]}]" {
		t.Error(got)
	}

	var tmx struct {
		Tiles   []tile   `xml:"tileset>tile"`
		Objects []object `xml:"objectgroup>object"`
	}
	text := write(t, m, format.TMX, options)
	if err := xml.Unmarshal([]byte(text), &tmx); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(tmx.Tiles, tmx.Objects); got != wantTiles+" [{start 16 16 16 []} {goal 80 48 16 []} {solution 24 24 0 []}]" ||
		!strings.Contains(text, `points="0,0 32,0 32,32 64,32"`) {
		t.Error(text)
	}
}

func TestOnlyTheVisibleFloorCollides(t *testing.T) {
	type property struct {
		Name  string `xml:"name,attr"`
		Type  string `xml:"type,attr"`
		Value any    `xml:"-"`
		Text  string `xml:"value,attr"`
	}
	type part struct {
		Properties []property `xml:"properties>property"`
		Objects    []struct {
			Properties []property `xml:"properties>property"`
		} `xml:"object"`
	}
	isOff := func(properties []property, name string) bool {
		return slices.ContainsFunc(properties, func(p property) bool {
			return p.Name == name && p.Type == "bool" && (p.Value == false || p.Text == "false")
		})
	}
	m := generate(t, maze.Spec{Width: 5, Height: 5, Floors: 3})
	var tmj struct{ Layers []part }
	var tmx struct {
		Tileset struct{} `xml:"tileset"`
		Layers  []part   `xml:",any"`
	}
	if err := cmp.Or(json.Unmarshal([]byte(write(t, m, format.TMJ, format.WriteOptions{})), &tmj), xml.Unmarshal([]byte(write(t, m, format.TMX, format.WriteOptions{})), &tmx)); err != nil {
		t.Fatal(err)
	}
	for _, layers := range [][]part{tmj.Layers, tmx.Layers} {
		for floor := range 3 {
			tiles, markers := layers[2*floor], layers[2*floor+1].Objects
			if isOff(tiles.Properties, "collision_enabled") != (floor > 0) || len(markers) == 0 {
				t.Errorf("floor %d has %v, and %d markers", floor, tiles.Properties, len(markers))
			}
			for _, marker := range markers {
				if isOff(marker.Properties, "monitoring") != (floor > 0) || isOff(marker.Properties, "monitorable") != (floor > 0) {
					t.Errorf("a marker on floor %d has %v", floor, marker.Properties)
				}
			}
		}
	}
}
