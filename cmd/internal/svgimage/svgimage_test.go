package svgimage

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/render"
)

// Each file draws one black bar from 20,40 to 80,60 on a picture of 100×100.
func TestWaysToDrawABar(t *testing.T) {
	const sized = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">`
	for _, file := range []string{
		sized + `<rect width="100%" height="100%" fill="#fff"/><rect x="20" y="40" width="60" height="20"/></svg>`,
		"\ufeff<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n<!-- a -->\n<!DOCTYPE svg>" + sized +
			`<defs><style><![CDATA[ /* walls */ line { stroke: #000; stroke-width: 20 } .none, #gone { display: none } ]]></style></defs>
			<line x1="20" y1="50" x2="80" y2="50"/><circle class="a none" r="99"/></svg>`,
		`<svg viewBox="-1 -1 10 10" width="75pt" height="75pt"><g stroke="currentColor" stroke-width="2"><path d="M1 4h6"/></g></svg>`,
		sized + `<g transform="translate(50) scale(10) rotate(90)"><polyline points="5,-2 5,2" style="stroke:black;stroke-width:2;stroke-linecap:square"/></g></svg>`,
		sized + `<defs><polygon id="a" points="0,0 30,0 30,20 0,20"/></defs><clipPath><rect width="99" height="99"/></clipPath>
			<use href="#a" x="20" y="40"/><use xlink:href="#a" x="50" y="40"/><text>Title &nbsp;</text></svg>`,
	} {
		drawn, err := PNG(strings.NewReader(file))
		if err != nil || !Is([]byte(file)) {
			t.Errorf("%s: %v", file, err)
			continue
		}
		picture, _ := png.Decode(drawn)
		for i := range 400 {
			x, y := i%20*5+2, i/20*5+2
			red, _, _, alpha := picture.At(x, y).RGBA()
			if black := red == 0 && alpha > 0; black != (x > 20 && x < 80 && y > 40 && y < 60) {
				t.Errorf("%s: pixel %d,%d is wrong", file, x, y)
				break
			}
		}
	}
}

func TestOurOwnSVGReadsBack(t *testing.T) {
	m, _ := maze.Generate(maze.Spec{Width: 9, Height: 6, Seed: 5})
	var file bytes.Buffer
	render.SVG(&file, m, render.Style{})
	drawn, err := PNG(&file)
	if err != nil {
		t.Fatal(err)
	}
	if back, _, err := format.Read(drawn, format.ReadOptions{Fold: true}); err != nil || back.Stats() != m.Stats() {
		t.Errorf("it came back as another maze (%v)", err)
	}
}

func TestWhatCannotBeDrawnIsRefused(t *testing.T) {
	const sized = `<svg width="99" height="99">`
	for file, want := range map[string]string{
		sized + `<rect`: "cut off", `<svg></svg>`: "no size", sized + `<image href="a.png"/></svg>`: "another picture",
		sized + `<g id="a"><use href="#a"/><use href="#a"/></g></svg>`: "too intricate", sized + `<path d="M1 2 L"/></svg>`: "path",
		sized + `<rect width="9" height="9" fill="hsl(1,,)"/></svg>`: "colour",
	} {
		if _, err := PNG(strings.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %q", file, err, want)
		}
	}
}
