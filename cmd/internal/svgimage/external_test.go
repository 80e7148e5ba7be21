//go:build external

package svgimage

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/render"
)

// A browser shares no code with us, and has to draw the same pictures.
func TestPicturesAreDrawnAsChromiumDrawsThem(t *testing.T) {
	var files []string
	for _, file := range bars {
		files = append(files, strings.ReplaceAll(file, "<text>Title &nbsp;</text>", ""))
	}
	for seed := range uint64(200) {
		files = append(files, randomPicture(rand.New(rand.NewPCG(seed, 0))))
	}
	tiles, _, _ := format.Read(strings.NewReader("#S####\n#   ##\n# #  #\n####G#\n"), format.ReadOptions{})
	mazes := []*maze.Maze{tiles}
	for _, shape := range maze.Shapes() {
		m, _ := maze.Generate(maze.Spec{Shape: shape, Width: 4, Height: 4})
		mazes = append(mazes, m)
	}
	for _, m := range mazes {
		for _, style := range []render.Style{{CellSize: 17, Route: m.Solve()}, {CellSize: 17, Distances: true}} {
			var file strings.Builder
			if err := render.SVG(&file, m, style); err != nil {
				t.Fatal(err)
			}
			files = append(files, file.String())
		}
	}

	const slot, columns = 200, 16
	place := func(i int) image.Point { return image.Pt(i%columns, i/columns).Mul(slot) }
	page := bytes.NewBufferString(`<!doctype html><body style="background:#8cf">`)
	for i, file := range files {
		fmt.Fprintf(page, `<img style="position:absolute;left:%dpx;top:%dpx" src="data:image/svg+xml;base64,%s">`, place(i).X, place(i).Y, base64.StdEncoding.EncodeToString([]byte(file)))
	}
	screen := screenshot(t, page.Bytes(), columns*slot, place(len(files)).Y+2*slot)
	ground := image.NewUniform(screen.At(0, screen.Bounds().Dy()-1))
	for i, file := range files {
		drawn := mustDraw(t, file)
		got, want := image.NewRGBA(drawn.Rect), image.NewRGBA(drawn.Rect)
		draw.Draw(got, got.Rect, ground, image.Point{}, draw.Src)
		draw.Draw(got, got.Rect, drawn, image.Point{}, draw.Over)
		draw.Draw(want, want.Rect, screen, place(i), draw.Src)
		// The tip of a cusp or of a dash may differ by a few pixels.
		if count := strays(got, want) + strays(want, got); count > 30 {
			t.Errorf("%d values differ in %s", count, file)
		}
	}
}

// strays counts the values of a that are far from all those of b within a pixel: the two smooth edges differently.
func strays(a, b *image.RGBA) (count int) {
	const far = 64
	for i, value := range a.Pix {
		least, most, at := 255, 0, image.Pt(i%a.Stride/4, i/a.Stride)
		for n := range 9 {
			if near := at.Add(image.Pt(n%3-1, n/3-1)); near.In(b.Rect) {
				other := int(b.Pix[b.PixOffset(near.X, near.Y)+i%4])
				least, most = min(least, other), max(most, other)
			}
		}
		if int(value) < least-far || int(value) > most+far {
			count++
		}
	}
	return count
}

// randomPicture is a shape that uses the features together.
func randomPicture(r *rand.Rand) string {
	pick := func(all ...string) string { return all[r.IntN(len(all))] }
	// Each "#" becomes a coordinate, and each "~" a small length.
	fill := func(template string) string {
		for strings.ContainsAny(template, "#~") {
			template = strings.Replace(template, "#", fmt.Sprintf("%.2f", 2+20*r.Float64()), 1)
			template = strings.Replace(template, "~", fmt.Sprintf("%.2f", 1+6*r.Float64()), 1)
		}
		return template
	}
	data := "M# #"
	for range 1 + r.IntN(4) {
		data += pick("L# # # #", "H#v~", "l-~-~", "C# # # # # #S# # # #", "Q# # # #", "H#Q# # # #T# #", "A~ ~ # 1 0 # #", "a~ ~ 0 01~ ~ ~ ~ 30 10-~ ~", "h~v~zm~ ~l~ ~", "h~v~zL# #")
	}
	shape := fill(pick(`path d="`+data+`"`, `path d="`+data+`"`, `path d="`+data+`z"`, `rect x="~" y="~" width="#" height="#" rx="~"`,
		`ellipse cx="#" cy="#" rx="~" ry="#"`, `circle cx="50%" cy="#" r="30.5%"`, `polygon points="#,# #,# #,# #,# #,#"`))
	// Along a long curve, two measures of its length drift apart.
	dashes := "none"
	if !strings.HasPrefix(shape, "path") && !strings.HasPrefix(shape, "ellipse") {
		dashes = pick("none", "5 3")
	}
	paint := func() string {
		return pick("none", "teal", "rgba(200,0,0,.6)", "currentColor", "hsl(40 90% 50%)", "url(#l)", "url(#r)")
	}
	gradient := fmt.Sprintf(`spreadMethod="%s" gradientTransform="%s"`, pick("pad", "reflect", "repeat"), pick("scale(1)", "rotate(20) scale(.8 1)"))
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="192" height="180" viewBox="0 0 24 24" preserveAspectRatio="%s" color="purple">
		<linearGradient id="l" x1=".2" x2="80%%" y2=".3" %s><stop stop-color="gold"/><stop offset=".7" stop-color="navy" stop-opacity=".5"/></linearGradient>
		<radialGradient id="r" href="#l" gradientUnits="userSpaceOnUse" %s/><clipPath id="c"><circle %s/><rect width="12" height="9"/></clipPath>
		<g opacity="%s" clip-path="%s" transform="%s"><%s fill="%s" stroke="%s" fill-rule="%s" stroke-width="%s" stroke-linecap="%s" stroke-linejoin="%s" stroke-dasharray="%s" paint-order="%s"/></g></svg>`,
		pick("xMidYMid", "none", "xMaxYMin slice"), gradient, fill(pick(`r="#"`, `cx="12" cy="12" r="16" fx="#" fy="#"`, `r="12" fr="~"`)), fill(`cx="#" cy="#" r="9"`),
		pick("1", ".6"), pick("none", "url(#c)"), pick("scale(1)", "rotate(25 12 12)", "skewX(15)scale(.7,1)", "matrix(-1 0 0 1 24 0)"), shape, paint(), paint(),
		pick("nonzero", "evenodd"), pick(".5", "1", "2"), pick("butt", "round", "square"), pick("miter", "round", "bevel"), dashes, pick("normal", "stroke"))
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
	data, _ := os.ReadFile(shot)
	screen, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return screen
}
