package maze_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
	"github.com/maze/maze/render"
)

func second[T any](_ T, err error) error { return err }

func TestAMissingMazeOrMaskIsAnError(t *testing.T) {
	for _, m := range []*maze.Maze{nil, {}} {
		for name, err := range map[string]error{
			"Write":       format.Write(io.Discard, m, format.JSON, format.WriteOptions{}),
			"SVG":         render.SVG(io.Discard, m, render.Style{}),
			"PNG":         render.PNG(io.Discard, m, render.Style{}),
			"Search":      second(m.Search(maze.MethodBFS)),
			"SearchSteps": second(m.SearchSteps(maze.MethodBFS)),
			"Tiles":       second(m.Tiles()),
			"WithEnds":    second(m.WithEnds(maze.Point{}, maze.Point{})),
			"Open":        m.Edit().Open(0, 1),
			"Marshal":     second(json.Marshal(maze.Maze{})),
			"NewMask":     second(maze.NewMask(3, 3, nil)),
			"FromImage":   second(mask.FromImage(nil, mask.Options{})),
		} {
			if err == nil {
				t.Errorf("%s gave no error", name)
			}
		}
	}
}

func TestWhatALaterReleaseWroteSaysUpdate(t *testing.T) {
	for _, file := range []string{
		`{"version":3,"shape":"square","width":2,"height":1,"cells":[1,4],"start":0,"goals":[1]}`,
		`{"version":1,"shape":"octagon","width":2,"height":1,"cells":[1,4],"start":0,"goals":[1]}`,
	} {
		_, _, err := format.Read(strings.NewReader(file), format.ReadOptions{})
		if err == nil || !strings.Contains(err.Error(), "update") {
			t.Errorf("%s: %v", file, err)
		}
	}
}
