//go:build external

package render

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/maze/maze"
)

// A browser, which shares no code with us, has to see in the SVG what the PNG shows.
func TestBrowserDrawsTheSVGLikeThePNG(t *testing.T) {
	const slot = 400
	mazes := []*maze.Maze{tileMaze("# ####", "#   ##", "# #  #", "#### #")}
	for _, shape := range maze.Shapes() {
		mazes = append(mazes, must(maze.Generate(maze.Spec{Shape: shape, Width: 6, Height: 6})))
	}
	styles := func(m *maze.Maze) []Style {
		return []Style{{CellSize: 25, Route: m.Solve()}, {CellSize: 25, Distances: true, NoMarks: true}}
	}
	page := bytes.NewBufferString("<!doctype html>")
	for column, m := range mazes {
		for row, style := range styles(m) {
			fmt.Fprintf(page, `<div style="position:absolute;left:%dpx;top:%dpx">`, column*slot, row*slot)
			if err := SVG(page, m, style); err != nil {
				t.Fatal(err)
			}
			page.WriteString("</div>")
		}
	}
	screen := screenshot(t, page.Bytes(), len(mazes)*slot, 3*slot)
	for column, m := range mazes {
		for row, style := range styles(m) {
			want, v := drawPNG(t, m, style)
			got := image.NewRGBA(want.Bounds())
			draw.Draw(got, got.Rect, screen, image.Pt(column*slot, row*slot), draw.Src)
			if style.Distances {
				checkNoSeams(t, got, v)
			}
			differing := 0
			for i, level := range want.(*image.RGBA).Pix {
				if max(level, got.Pix[i])-min(level, got.Pix[i]) > 100 {
					differing++
				}
			}
			// The edge of a colour in a gap may fall on either side of a pixel.
			if differing > 150 {
				t.Errorf("%s, style %d: %d values differ", m.Shape(), row, differing)
			}
		}
	}
}

func screenshot(t *testing.T, page []byte, width, height int) image.Image {
	folder := t.TempDir()
	html, shot := filepath.Join(folder, "page.html"), filepath.Join(folder, "shot.png")
	if err := os.WriteFile(html, page, 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), cmp.Or(os.Getenv("CHROMIUM"), "chromium-headless-shell"), "--headless", "--no-sandbox", "--disable-background-networking",
		"--hide-scrollbars", fmt.Sprintf("--window-size=%d,%d", width, height), "--screenshot="+shot, "file://"+html).CombinedOutput()
	if err != nil {
		t.Fatalf("chromium: %v\n%s", err, output)
	}
	return must(png.Decode(bytes.NewReader(must(os.ReadFile(shot)))))
}
