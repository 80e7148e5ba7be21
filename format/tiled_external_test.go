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
