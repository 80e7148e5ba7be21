package format_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func TestGodotMakesNoBodiesOfMarkers(t *testing.T) {
	m := smallMaze(t)
	for f, property := range map[format.Format]string{
		format.TMJ: `{"name": "godot_node_type", "type": "string", "value": "%s"}`, format.TMX: `<property name="godot_node_type" value="%s"/>`,
	} {
		text := write(t, m, f, format.WriteOptions{Route: m.Solve()})
		if strings.Count(text, fmt.Sprintf(property, "area")) != 2 || strings.Count(text, fmt.Sprintf(property, "line")) != 1 {
			t.Error(text)
		}
	}
}

const hedge = "# #######\n#   #   #\n### # # #\n#     # #\n# ##### #\n#   #   #\n### # ###\n#   #   #\n####### #\n"

// hedgeLayer has a tile for each wall, by turns, and one for the floor.
func hedgeLayer(name, encoding string, floor uint32, walls ...uint32) string {
	var gids []uint32
	for i, char := range strings.ReplaceAll(hedge, "\n", "") {
		if gids = append(gids, floor); char == '#' {
			gids[i] = walls[i%len(walls)]
		}
	}
	var packed bytes.Buffer
	data := `encoding="csv">` + strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",")
	switch compressors := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&packed), "gzip": gzip.NewWriter(&packed)}; encoding {
	case "xml":
		data = ">" + swapping("[", `<tile gid="`, " ", `"/><tile gid="`, "]", `"/>`)(fmt.Sprint(gids))
	case "chunk":
		data = `encoding="csv"><chunk x="-16" y="16" width="9" height="9">` + strings.TrimPrefix(data, `encoding="csv">`) + "</chunk>"
	case "zlib", "gzip":
		binary.Write(compressors[encoding], binary.LittleEndian, gids)
		compressors[encoding].Close()
		data = `encoding="base64" compression="` + encoding + `">` + "\n  " + base64.StdEncoding.EncodeToString(packed.Bytes()) + "\n"
	case "base64":
		binary.Write(&packed, binary.LittleEndian, gids)
		data = `encoding="base64">` + base64.StdEncoding.EncodeToString(packed.Bytes())
	}
	return `<layer name="` + name + `" width="9" height="9"><data ` + data + "</data></layer>"
}

func hedgeMap(content string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<map version="1.8" orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">` +
		`<tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="64" columns="8"><image source="a.png" width="64" height="64"/>` +
		`<tile id="40"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>` + content + "</map>"
}

// othersMaps all hold hedge.
func othersMaps() map[string]string {
	const flipped = 1 << 31
	ground := hedgeLayer("ground", "csv", 9, 9)
	maps := map[string]string{
		"flipped":       hedgeMap(hedgeLayer("a", "csv", 2, 1, 1|flipped)),
		"walls alone":   hedgeMap(hedgeLayer("a", "csv", 0, 3, 4, 5)),
		"paths alone":   hedgeMap(hedgeLayer("a", "csv", 7, 0)),
		"named layer":   hedgeMap(ground + `<group name="g">` + hedgeLayer("Collision", "zlib", 0, 3, 4) + "</group>" + hedgeLayer("roof", "csv", 6, 6)),
		"unnamed layer": hedgeMap(ground + hedgeLayer("b", "csv", 0, 3, 4, 5)),
		"solid tile":    hedgeMap(hedgeLayer("a", "csv", 2, 41) + hedgeLayer("moss", "csv", 6, 6)),
		"infinite":      strings.Replace(hedgeMap(hedgeLayer("a", "chunk", 1, 2)), "<map ", `<map infinite="1" `, 1),
	}
	for _, encoding := range []string{"csv", "xml", "base64", "zlib", "gzip"} {
		maps[encoding] = hedgeMap(hedgeLayer("a", encoding, 1, 2))
	}
	return maps
}

func TestOthersTiledMaps(t *testing.T) {
	want, _ := read(t, hedge, format.ReadOptions{})
	for name, text := range othersMaps() {
		if got, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
			t.Errorf("%s: misread (%v)", name, err)
		}
	}
	mixed := hedgeMap(hedgeLayer("a", "csv", 1, 2, 3))
	if got, _ := read(t, mixed, format.ReadOptions{Wall: "2,3"}); describe(got) != describe(want) {
		t.Error("the chosen tiles are not the walls")
	}
	objects := `<objectgroup><object name="Player" gid="5" x="24" y="16" width="8" height="8"/><object class="exit" x="44" y="60"/></objectgroup>`
	if got, _ := read(t, hedgeMap(hedgeLayer("a", "csv", 0, 2)+objects), format.ReadOptions{Wall: "a"}); ends(got) != "{3 1}{5 7}" {
		t.Error(ends(got))
	}
	plain := othersMaps()["zlib"]
	for text, want := range map[string]string{
		mixed: "ReadOptions.Wall", hedgeMap(""): "has no tiles", plain[:len(plain)-30]: "cut off",
		swapping("zlib", "zstd")(plain): "Tile Layer Format", swapping("orthogonal", "hexagonal")(plain): "orientation",
		swapping(`"a" width="9"`, `"a" width="8"`)(plain):                               "calls for 72",
		swapping(`"a" width="9" height="9"`, `"a" width="60000" height="60000"`)(plain): "too large",
	} {
		checkRefused(t, text, format.ReadOptions{}, want)
	}
	checkRefused(t, plain, format.ReadOptions{Wall: "#"}, "names no tile")
}

// Each object is drawn on tile 3,1. In an isometric map its numbers are in units of the tile's height.
var objectsOnOneTile = map[string]struct{ orientation, tileset, layers string }{
	"layer offset":       {"orthogonal", "", `<objectgroup offsetx="-16" offsety="8"><object name="start" x="40" y="0" width="8" height="8"/></objectgroup>`},
	"group offsets":      {"orthogonal", "", `<group offsetx="16"><group offsety="-8"><objectgroup offsetx="4"><object name="start" x="8" y="20"/></objectgroup></group></group>`},
	"turned rectangle":   {"orthogonal", "", `<objectgroup><object name="start" x="32" y="16" width="8" height="8" rotation="180"/></objectgroup>`},
	"turned tile":        {"orthogonal", "", `<objectgroup><object name="start" gid="65" x="24" y="8" width="8" height="8" rotation="90"/></objectgroup>`},
	"flipped tile":       {"orthogonal", `objectalignment="topright">`, `<objectgroup><object name="start" gid="2147483713" x="32" y="8" width="8" height="8"/></objectgroup>`},
	"centred tile":       {"orthogonal", `objectalignment="center">`, `<objectgroup><object name="start" gid="65" x="28" y="12" width="8" height="8" rotation="-45"/></objectgroup>`},
	"tile offset":        {"orthogonal", `><tileoffset x="8" y="-16"/>`, `<objectgroup><object name="start" gid="65" x="16" y="32" width="8" height="8"/></objectgroup>`},
	"class of its tile":  {"orthogonal", `><tile id="0" type="start"/>`, `<objectgroup><object gid="65" x="24" y="16" width="8" height="8"/></objectgroup>`},
	"tall figure":        {"orthogonal", "", `<objectgroup><object name="start" gid="65" x="24" y="16" width="8" height="24"/></objectgroup>`},
	"isometric":          {"isometric", "", `<objectgroup><object name="start" x="24" y="8" width="8" height="8"/></objectgroup>`},
	"isometric tile":     {"isometric", "", `<objectgroup><object name="start" gid="65" x="32" y="16" width="16" height="8"/></objectgroup>`},
	"isometric figure":   {"isometric", "", `<objectgroup><object name="start" gid="65" x="32" y="16" width="16" height="40"/></objectgroup>`},
	"isometric, aligned": {"isometric", `objectalignment="left">`, `<objectgroup><object name="start" gid="65" x="24" y="16" width="16" height="8"/></objectgroup>`},
	"isometric offset":   {"isometric", "", `<objectgroup offsetx="16" offsety="8"><object name="start" x="8" y="8" width="8" height="8"/></objectgroup>`},
	"isometric, turned":  {"isometric", "", `<objectgroup><object name="start" gid="65" x="24" y="8" width="16" height="8" rotation="180"/></objectgroup>`},
}

func mapWithObject(orientation, tileset, layers string) string {
	text := hedgeMap(`<tileset firstgid="65" name="b" tilewidth="8" tileheight="8" tilecount="1" columns="1" ` + cmp.Or(tileset, ">") +
		`<image source="b.png" width="8" height="8"/></tileset>` + hedgeLayer("a", "csv", 1, 2) + layers)
	if orientation == "isometric" {
		text = strings.Replace(text, `"orthogonal" width="9" height="9" tilewidth="8"`, `"isometric" width="9" height="9" tilewidth="16"`, 1)
	}
	return text
}

func TestATiledObjectIsWhereItIsDrawn(t *testing.T) {
	for name, c := range objectsOnOneTile {
		if m, _ := read(t, mapWithObject(c.orientation, c.tileset, c.layers), format.ReadOptions{Goal: &maze.Point{X: 7, Y: 8}}); ends(m) != "{3 1}{7 8}" {
			t.Errorf("%s: the ends are %s", name, ends(m))
		}
	}
}

// oneWall is a layer with a solid tile in one place.
func oneWall(attributes string, x, y int) string {
	gids := slices.Repeat([]string{"0"}, 81)
	gids[y*9+x] = "41"
	return `<layer name="draft" width="9" height="9" ` + attributes + `><data encoding="csv">` + strings.Join(gids, ",") + "</data></layer>"
}

const hedgeEnds = `<objectgroup><object name="start" x="12" y="4"/><object name="goal" x="60" y="68"/></objectgroup>`

func TestTiledLayersMove(t *testing.T) {
	hedges := hedgeLayer("a", "csv", 2, 41)
	want, _ := read(t, hedgeMap(hedges+oneWall("", 5, 2)+hedgeEnds), format.ReadOptions{})
	for name, text := range map[string]string{
		"one layer": hedgeMap(hedges + oneWall(`offsetx="16" offsety="-9"`, 3, 3) + hedgeEnds),
		"all":       hedgeMap(`<group offsetx="20" offsety="-100">` + hedges + oneWall("", 5, 2) + hedgeEnds + "</group>"),
	} {
		checkReadsAs(t, want, name, text)
	}
}

func TestHiddenTiledLayers(t *testing.T) {
	hedges := hedgeLayer("a", "csv", 2, 41)
	want, _ := read(t, hedgeMap(hedges+hedgeEnds), format.ReadOptions{})
	moves := len(want.Solve()) - 1
	for name, text := range map[string]string{
		"off the route":    hedgeMap(hedges + oneWall(`visible="0"`, 1, 7) + hedgeEnds),
		"collision layer":  hedgeMap(hedgeLayer("ground", "csv", 9, 9) + `<group visible="0">` + hedgeLayer("collision", "csv", 0, 3) + "</group>" + hedgeEnds),
		"markers":          hedgeMap(hedges + `<group visible="0">` + hedgeEnds + "</group>"),
		"an earlier start": hedgeMap(hedges + hedgeEnds + `<objectgroup><object name="start" x="28" y="12" visible="0"/></objectgroup>`),
	} {
		checkReadsAs(t, want, name, text)
	}
	for text, withHidden := range map[string]int{
		hedgeMap(hedges + oneWall(`visible="0"`, 3, 2) + hedgeEnds):                                                              -1,
		hedgeMap(hedges + oneWall(`opacity="0"`, 3, 2) + hedgeEnds):                                                              -1,
		hedgeMap(hedges + `<group name="draft" visible="0">` + oneWall("", 3, 2) + "</group>" + hedgeEnds):                       -1,
		hedgeMap(hedges + hedgeEnds + `<objectgroup name="draft" visible="0"><object name="exit" x="28" y="12"/></objectgroup>`): 3,
	} {
		doubt := doubtOf(t, text)
		if got := follow(t, text, doubt); doubt.OnlyEnds || !strings.Contains(doubt.Error(), `"draft"`) || !slices.Equal(got, []int{moves, withHidden}) {
			t.Errorf("%v gives %v", doubt, got)
		}
	}
	if m, _ := read(t, hedgeMap(hedges+oneWall(`visible="0"`, 3, 2)+hedgeEnds), format.ReadOptions{Wall: "41,visible-layers"}); describe(m) != describe(want) {
		t.Error("tile numbers do not go with visible-layers")
	}
}
