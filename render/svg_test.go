package render

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
)

type element struct {
	XMLName  xml.Name
	Class    string    `xml:"class,attr"`
	Path     string    `xml:"d,attr"`
	Stroke   string    `xml:"stroke,attr"`
	Opacity  string    `xml:"stroke-opacity,attr"`
	Width    string    `xml:"stroke-width,attr"`
	Code     string    `xml:"desc"`
	Children []element `xml:",any"`
}

// parseSVG returns the root, and its children by class.
func parseSVG(t *testing.T, m *maze.Maze, style Style) (root element, parts map[string]element) {
	t.Helper()
	var file bytes.Buffer
	if err := SVG(&file, m, style); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(file.Bytes(), &root); err != nil {
		t.Fatal(err)
	}
	parts = map[string]element{}
	for _, child := range root.Children {
		parts[child.Class] = child
	}
	return root, parts
}

func TestSVGHasItsParts(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze) {
		root, parts := parseSVG(t, m, Style{Route: m.Solve(), Distances: true})
		if root.XMLName != (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}) || root.Code != m.Code() {
			t.Errorf("root %v with code %q", root.XMLName, root.Code)
		}
		for _, class := range []string{"background", "distances", "walls", "route", "start", "goal"} {
			if _, ok := parts[class]; ok != (class != "route" || m.Len() > 1) {
				t.Errorf("has %s: %v", class, ok)
			}
		}
		if arcs := strings.Contains(parts["walls"].Children[0].Path, "A"); arcs != (m.Shape() == maze.Circle) {
			t.Errorf("has arcs: %v", arcs)
		}
	})
}

func TestSVGOfACorridorIsFourLinesInItsStyle(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 5, Height: 1}))
	_, parts := parseSVG(t, m, Style{CellSize: 12, WallWidth: 2, NoMarks: true, Background: color.Transparent, WallColor: color.NRGBA{0xff, 0, 0, 51}})
	walls := parts["walls"]
	lines := strings.Split(walls.Children[0].Path, "M")[1:]
	slices.Sort(lines)
	if got := strings.Join(lines, "|"); got != "10 10V22|10 22H58|22 10H70V22" {
		t.Errorf("walls %s", got)
	}
	if walls.Stroke != "#ff0000" || walls.Opacity != "0.200" || walls.Width != "2" || len(parts) != 2 {
		t.Errorf("%+v, and %d parts besides the title", walls, len(parts)-1)
	}
}

func TestLongPathsAreBrokenUp(t *testing.T) {
	_, parts := parseSVG(t, must(maze.Generate(maze.Spec{Width: 200, Height: 200})), Style{})
	for _, path := range parts["walls"].Children {
		if len(path.Path) > 100_000 || path.Path[0] != 'M' {
			t.Errorf("a path of %d bytes begins with %.10s", len(path.Path), path.Path)
		}
	}
}
