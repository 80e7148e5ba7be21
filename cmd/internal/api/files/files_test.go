package files

import (
	"bytes"
	"image/png"
	"net/url"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/render"
)

func TestThePageIsToldOfItsOwnControls(t *testing.T) {
	m, err := maze.Generate(maze.Spec{Width: 6, Height: 6, Start: &maze.Point{X: 2, Y: 2}, Goal: &maze.Point{X: 3, Y: 4}})
	if err != nil {
		t.Fatal(err)
	}
	// Unlike render.PNG, this leaves no record of the ends.
	var closed bytes.Buffer
	if picture, err := render.Image(m, render.Style{NoMarks: true}); err != nil || png.Encode(&closed, picture) != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, operation, query, en, ko string }{
		{"SFFF\nFHFH\nFFFH\nHFFG", "maze", "", "name it with “Wall”", "벽 표시로"},
		{"0,0,0\n0,1,0", "maze", "", "add “Wall: 0”", "벽 표시 0을"},
		{`{"grid":[[0,0,0],[0,1,0],[0,0,0]],"start":[0,1],"end":[2,2]}`, "maze", "", "“Start: 0,1” “Goal: 2,2” or", "출발 위치 0,1"},
		{"[[1,0,0,0],[1,1,0,1],[0,1,0,0],[1,1,1,1]]", "maze", "", "“Wall: 1” or “Wall: 0”", "벽 표시 1 또는 벽 표시 0"},
		{"#####\n# # #\n#####", "maze", "", `This reading is a guess: the file does not show both ends`, "출발 위치 X,Y 도착 위치 X,Y"},
		{"#####\n#S G#\n#####", "export", "as=micromouse", "Fold tiles into thin walls", "얇은 벽으로 접기’로"},
		{closed.String(), "maze", "", "a tap on the start", "출발 누르기와"},
		{closed.String(), "picture", "", `"needsEnds":true`, "어디인지 분명하지 않습니다"},
		{closed.String(), "picture", "startpixel=40,40&goalpixel=40,40", "in the same place", "같은 곳에"},
		{"#####\n# # #\n#####", "maze", "", "These settings are in Open", "이 설정은 열기"},
	} {
		params, _ := url.ParseQuery(c.query)
		parts, _, err := Service().Answer(t.Context(), c.operation, api.Request{Params: params, Body: []byte(c.file)})
		said := strings.ReplaceAll(string(bytes.Join(parts, nil)), `\"`, `"`)
		if err != nil {
			said = api.Explain(err).En + api.Explain(err).Ko
		}
		if !strings.Contains(said, c.en) || !strings.Contains(said, c.ko) || strings.Contains(said, "ReadOptions") {
			t.Errorf("%.60q gives %.600q", c.file, said)
		}
	}
}
