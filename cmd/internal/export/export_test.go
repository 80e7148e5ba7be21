package export_test

import (
	"bytes"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/render"
)

// Menus and flags go by the traits, so each must be true of the output.
func TestTraitsAreTrue(t *testing.T) {
	generate := func(spec maze.Spec) *maze.Maze {
		spec.Width, spec.Height = 16, 16 // the least that every format holds
		m, err := maze.Generate(spec)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	m, moved, hex := generate(maze.Spec{}), generate(maze.Spec{Goal: &maze.Point{X: 1}}), generate(maze.Spec{Shape: maze.Hex})
	var drawn strings.Builder
	if err := format.Write(&drawn, m, format.Tiles, format.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	typed := drawn.String()
	tiles, _, _ := format.Read(strings.NewReader(typed), format.ReadOptions{})
	folded, _, _ := format.Read(strings.NewReader(typed), format.ReadOptions{Fold: true})
	for _, f := range export.Formats() {
		write := func(m *maze.Maze, options export.Options) []byte {
			var out bytes.Buffer
			if f.Write(t.Context(), &out, m, options) != nil {
				return nil
			}
			// Traits are about what any program sees, and so not about our record in a PNG.
			if picture, err := png.Decode(bytes.NewReader(out.Bytes())); err == nil {
				out.Reset()
				png.Encode(&out, picture)
			}
			return out.Bytes()
		}
		plain := write(m, export.Options{})
		changes := func(m *maze.Maze, options export.Options) bool { return !bytes.Equal(plain, write(m, options)) }
		for trait, holds := range map[codec.Traits]bool{
			codec.ShowsRoute:   changes(m, export.Options{WriteOptions: codec.WriteOptions{Route: m.Solve()}}) != f.Has(codec.AlwaysSolved),
			codec.SizesTiles:   changes(m, export.Options{WriteOptions: codec.WriteOptions{TileSize: 24}}),
			codec.CanShowEnds:  changes(m, export.Options{WriteOptions: codec.WriteOptions{ShowEnds: true}}),
			codec.KeepsEnds:    changes(moved, export.Options{}),
			codec.Widens:       changes(m, export.Options{WriteOptions: codec.WriteOptions{CorridorWidth: 2}}),
			codec.Opens:        changes(m, export.Options{WriteOptions: codec.WriteOptions{OpenBorder: true}}),
			codec.HasASCII:     changes(m, export.Options{WriteOptions: codec.WriteOptions{ASCII: true}}),
			export.Styled:      changes(m, export.Options{Style: render.Style{CellSize: 11}}),
			codec.Binary:       !strings.HasPrefix(http.DetectContentType(plain), "text/"),
			export.NeedsRecipe: write(folded, export.Options{}) == nil,
		} {
			if f.Has(trait) != holds {
				t.Errorf("%s: trait %b is %v in the table", f.Name, trait, !holds)
			}
		}
		for feature, m := range map[grid.Features]*maze.Maze{grid.NonSquare: hex, grid.InTiles: tiles} {
			if written := write(m, export.Options{}) != nil; written != (f.Holds&feature != 0) {
				t.Errorf("%s: a maze with the feature %b is written: %v", f.Name, feature, written)
			}
		}
		// A maz file has no signature, and is held to its bytes in package format.
		if f.Has(codec.Binary) && f.Name != "maz" && !strings.HasSuffix(http.DetectContentType(plain), "/"+strings.Replace(f.Extension()[1:], "npz", "zip", 1)) {
			t.Errorf("%s is not %s", f.Name, f.Extension())
		}
		if f.Companion != nil {
			if name, write := f.Companion(codec.WriteOptions{}); !bytes.Contains(plain, []byte(name)) || write(io.Discard) != nil {
				t.Errorf("%s does not use %s", f.Name, name)
			}
		}
	}
}

func TestForFile(t *testing.T) {
	for name, want := range map[string]string{
		"a.txt": "text", "A.PNG": "png", "a.b/c.csv": "csv", "a.map": "movingai", "a.ndjson": "jsonl", "a.maz": "micromouse", "a.jpg": "", "json": "",
	} {
		if f, ok := export.ForFile(name); ok != (want != "") || ok && f.Name != want {
			t.Errorf("%s is %v, want %q", name, f.Format, want)
		}
	}
}
