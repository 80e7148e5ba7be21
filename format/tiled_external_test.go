//go:build external

package format_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

// Tiled loads a broken map without a word, so only its pixels prove anything.
func TestTiledDrawsOurMaps(t *testing.T) {
	folder := t.TempDir()
	save := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	decode := func(data []byte, err error) image.Image {
		decoded, decodeErr := png.Decode(bytes.NewReader(data))
		if err != nil || decodeErr != nil {
			t.Fatal(err, decodeErr)
		}
		return decoded
	}
	rasterize := func(args ...string) image.Image {
		command := exec.Command("tmxrasterizer", append(args, "out.png")...)
		command.Dir, command.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("tmxrasterizer (Debian's tiled): %v\n%s", err, output)
		}
		return decode(os.ReadFile(filepath.Join(folder, "out.png")))
	}
	save(format.TilesetName, encoded(t, format.WriteTileset))
	tileset := decode(os.ReadFile(filepath.Join(folder, format.TilesetName)))
	same := func(a, b color.Color) bool { return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b) }

	m, options := generate(t, maze.Spec{Width: 7, Height: 4, Seed: 5}), format.WriteOptions{CorridorWidth: 2}
	rows := strings.Split(strings.TrimSpace(write(t, m, format.Tiles, options)), "\n")
	for _, f := range []format.Format{format.TMJ, format.TMX} {
		name := "level." + string(f)
		save(name, write(t, m, f, options))
		drawn, marked := rasterize("--hide-layer", "markers", name), rasterize(name)
		if drawn.Bounds() != image.Rect(0, 0, 16*len(rows[0]), 16*len(rows)) {
			t.Fatalf("%s is drawn at %v", f, drawn.Bounds())
		}
		for y := range drawn.Bounds().Dy() {
			for x := range drawn.Bounds().Dx() {
				char, from := rows[y/16][x/16], x%16
				if char == '#' {
					from += 16
				}
				if !same(drawn.At(x, y), tileset.At(from, y%16)) {
					t.Fatalf("%s: pixel %d,%d is not of the tile %q", f, x, y, char)
				}
				if isEnd := char == 'S' || char == 'G'; x%16 == 8 && y%16 == 8 && same(drawn.At(x, y), marked.At(x, y)) == isEnd {
					t.Errorf("%s: the objects are wrong at tile %d,%d (%q)", f, x/16, y/16, char)
				}
			}
		}
	}
}

// Tiled saves each map again in both formats, as its users' files really are.
func TestWhatTiledSavesIsRead(t *testing.T) {
	m := smallMaze(t)
	maps := othersMaps()
	for name, c := range objectsOnOneTile {
		maps[name] = mapWithObject(c.orientation, c.tileset, c.layers)
	}
	maps["hidden layer"] = hedgeMap(hedgeLayer("a", "csv", 2, 41) + oneWall(`visible="0" offsetx="8"`, 1, 7) + hedgeEnds)
	maps["ours"] = write(t, m, format.TMX, format.WriteOptions{Route: m.Solve(), OpenBorder: true})
	for name, text := range maps {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "in.tmx"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		want, _ := read(t, text, format.ReadOptions{})
		for _, kind := range []string{"tmx", "json"} {
			command := exec.Command("tiled", "--export-map", kind, "in.tmx", "out")
			command.Dir, command.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+folder)
			if output, err := command.CombinedOutput(); err != nil {
				t.Fatalf("tiled, on %s: %v\n%s", name, err, output)
			}
			saved, _ := os.ReadFile(filepath.Join(folder, "out"))
			if got, _ := read(t, string(saved), format.ReadOptions{}); describe(got) != describe(want) {
				t.Errorf("%s is misread as\n%s", name, saved)
			}
			if name == "ours" && bytes.Count(saved, []byte("godot_node_type")) != 3 {
				t.Errorf("Tiled lost the markers' properties:\n%s", saved)
			}
		}
	}
}

// Tiled itself says where the tile objects of the other tests are: their feet are at those of a tile at 3,1.
func TestTiledDrawsTheObjectsOnOneTile(t *testing.T) {
	gids := slices.Repeat([]string{"0"}, 81)
	gids[1*9+3] = "1"
	oneTile := `<layer name="a" width="9" height="9"><data encoding="csv">` + strings.Join(gids, ",") + "</data></layer>"
	for name, c := range objectsOnOneTile {
		if !strings.Contains(c.layers, "gid=") {
			continue
		}
		folder := t.TempDir()
		text := strings.Replace(mapWithObject(c.orientation, c.tileset, c.layers), hedgeLayer("a", "csv", 1, 2), oneTile, 1)
		// drawn returns what is painted when only one of the two tilesets can be seen.
		drawn := func(seen string) (area image.Rectangle) {
			files := map[string]string{"in.tmx": text}
			for file, side := range map[string]int{"a.png": 64, "b.png": 8} {
				tiles := image.NewNRGBA(image.Rect(0, 0, side, side))
				if file == seen {
					tiles.Pix = bytes.Repeat([]byte{255}, len(tiles.Pix))
				}
				files[file] = asPNG(t, tiles)
			}
			for file, content := range files {
				if err := os.WriteFile(filepath.Join(folder, file), []byte(content), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			command := exec.Command("tmxrasterizer", "in.tmx", "out.png")
			command.Dir, command.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
			output, err := command.CombinedOutput()
			data, _ := os.ReadFile(filepath.Join(folder, "out.png"))
			picture, decodeErr := png.Decode(bytes.NewReader(data))
			if err != nil || decodeErr != nil {
				t.Fatalf("tmxrasterizer (Debian's tiled): %v, %v\n%s", err, decodeErr, output)
			}
			for y := range picture.Bounds().Dy() {
				for x := range picture.Bounds().Dx() {
					if _, _, _, alpha := picture.At(x, y).RGBA(); alpha > 0x8000 {
						area = area.Union(image.Rect(x, y, x+1, y+1))
					}
				}
			}
			return area
		}
		tile, object := drawn("a.png"), drawn("b.png")
		if c.orientation == "isometric" {
			tile.Max.X += 8 // the picture fills the left half of its diamond
		}
		// A square that is turned by 45 degrees reaches two pixels further.
		if off := image.Pt((object.Min.X+object.Max.X-tile.Min.X-tile.Max.X)/2, object.Max.Y-tile.Max.Y); tile.Empty() || !off.In(image.Rect(-2, -2, 3, 3)) {
			t.Errorf("%s: the object is drawn at %v, and the tile at %v", name, object, tile)
		}
	}
}
