//go:build external

package print_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/render"
)

// At this scale print does not shrink the marks.
const pointsPerPixel = 12.0 / cellSize

// pageOrigin is where a page has the figure's Min, in pixels.
var pageOrigin = image.Pt(cellSize, cellSize)

// pageSize is in pixels.
func (s sample) pageSize() image.Point {
	width, height := s.figure.Size()
	return image.Pt(int(width)+3, int(height)+3).Mul(cellSize)
}

// page takes a style in points, and returns the size in points too.
func (s sample) page(style figure.Style) (width, height float64, draw func(print.Canvas)) {
	placed := print.Placement{Figure: s.figure, Scale: style.Scale, Box: print.Box{Left: style.Scale, Top: style.Scale}}
	return float64(s.pageSize().X) * pointsPerPixel, float64(s.pageSize().Y) * pointsPerPixel, func(c print.Canvas) { placed.Paint(c, style) }
}

func TestThePDFPaintsTheList(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		var file bytes.Buffer
		width, height, shaded := s.page(s.shadedStyle(pointsPerPixel))
		_, _, roads := s.page(s.roadStyle(pointsPerPixel))
		pages := []func(print.Canvas){shaded, roads}
		if err := print.PDF(t.Context(), &file, nil, len(pages), func(page int) print.Page { return print.Page{Width: width, Height: height, Draw: pages[page-1]} }); err != nil {
			t.Fatal(err)
		}
		command := exec.CommandContext(t.Context(), "pdftoppm", "-r", fmt.Sprint(72/pointsPerPixel), "-")
		command.Stdin = &file
		pictures := bytes.NewBuffer(must(command.Output()))
		s.shaded.check(t, "PDF", nextPPM(pictures), pageOrigin)
		s.asRoads.check(t, "PDF with roads", nextPPM(pictures), pageOrigin)
	})
}

func nextPPM(pictures *bytes.Buffer) image.Image {
	var size image.Point
	must(fmt.Fscanf(pictures, "P6\n%d %d\n255\n", &size.X, &size.Y))
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for pixel := range slices.Chunk(picture.Pix, 4) {
		copy(pixel, pictures.Next(3))
		pixel[3] = 0xff
	}
	return picture
}

// One screenshot shows them all: each sample's SVG, and beside it its preview.
func TestBothSVGsPaintTheList(t *testing.T) {
	const screenWidth = 4096
	page, places := bytes.NewBufferString("<!doctype html><style>body>*{position:absolute}</style>"), map[string]image.Point{}
	var next image.Point
	bottom := 0
	for _, s := range samples() {
		size := s.pageSize()
		if next.X+2*size.X > screenWidth {
			next = image.Pt(0, bottom)
		}
		fmt.Fprintf(page, `<div style="left:%dpx;top:%dpx">`, next.X, next.Y)
		err := render.SVG(page, s.Maze, s.renderStyle(true))
		// A point is 4/3 of a CSS pixel.
		fmt.Fprintf(page, `</div><div style="left:%dpx;top:%dpx;scale:%v;transform-origin:0 0">`, next.X+size.X, next.Y, 0.75/pointsPerPixel)
		width, height, draw := s.page(s.roadStyle(pointsPerPixel))
		if err := errors.Join(err, print.SVG(page, print.Page{Width: width, Height: height, Draw: draw})); err != nil {
			t.Fatal(err)
		}
		page.WriteString("</div>")
		places[s.name], next.X, bottom = next, next.X+2*size.X, max(bottom, next.Y+size.Y)
	}
	folder := t.TempDir()
	html, shot := filepath.Join(folder, "page.html"), filepath.Join(folder, "shot.png")
	if err := os.WriteFile(html, page.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), cmp.Or(os.Getenv("CHROMIUM"), "chromium-headless-shell"), "--headless", "--no-sandbox", "--disable-background-networking",
		"--hide-scrollbars", fmt.Sprintf("--window-size=%d,%d", screenWidth, bottom+200), "--screenshot="+shot, "file://"+html).CombinedOutput()
	if err != nil {
		t.Fatalf("chromium: %v\n%s", err, output)
	}
	screen := must(png.Decode(bytes.NewReader(must(os.ReadFile(shot)))))
	eachSample(t, func(t *testing.T, s sample) {
		s.shaded.check(t, "SVG", screen, places[s.name].Add(s.origin()))
		s.asRoads.check(t, "the preview", screen, places[s.name].Add(pageOrigin).Add(image.Pt(s.pageSize().X, 0)))
	})
}
