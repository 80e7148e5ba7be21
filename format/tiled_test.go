package format_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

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
