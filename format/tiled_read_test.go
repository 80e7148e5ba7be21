package format_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"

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
