package library

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// The limits leave room to work in WebAssembly's 4 GB. A level also has tables in JavaScript.
const (
	maxCells      = 1 << 24
	maxLevelCells = 1 << 22
)

func checkSize(width, height, cells, most int) error {
	if cells > most {
		return i18n.Errorf("size %dx%d is too large for JavaScript, which takes up to %d cells: the Go library takes more",
			"크기 %dx%d: 자바스크립트에서는 %d칸까지 됩니다. 더 큰 미로는 Go 라이브러리를 쓰세요", width, height, most)
	}
	return nil
}

// mazeOf makes a request's maze. With "json" the body is a saved maze. Otherwise
// the parameters are a recipe, and a generated maze that is passed back brings
// its "cells" in the body and its other fields as JSON in "fields".
func mazeOf(ctx context.Context, request api.Request, most int) (*maze.Maze, error) {
	if request.Params.Has("json") {
		m := new(maze.Maze)
		if err := m.UnmarshalJSON(request.Body); err != nil {
			return nil, err
		}
		width, height := m.Size()
		return m, checkSize(width, height, m.Len(), most)
	}
	spec, err := request.Spec()
	if err != nil {
		return nil, err
	}
	cells, _ := params.CountCells(spec)
	if err := checkSize(spec.Width, spec.Height, cells, most); err != nil {
		return nil, err
	}
	if err := checkBesideCode(request, spec); err != nil {
		return nil, err
	}
	if request.Params.Has("blank") {
		return maze.Blank(spec.Shape, spec.Width, spec.Height)
	}
	m, err := request.Generate(ctx, spec)
	if err != nil {
		return nil, err
	}
	return withFields(m, request)
}

// checkBesideCode refuses the parts of a recipe that a code beside them contradicts.
func checkBesideCode(request api.Request, coded maze.Spec) error {
	if !request.Params.Has("code") {
		return nil
	}
	given, err := request.OpenSpec()
	a, b := recipe.Spec(given), recipe.Spec(coded)
	for _, field := range recipe.Fields {
		differs := field.IsSet(&a) != field.IsSet(&b) ||
			field.IsSet(&a) && field.Kind != recipe.Picture && field.Text(&a) != field.Text(&b)
		if err == nil && differs && request.Params.Has(field.Name) {
			return i18n.Errorf("the code has another %v: leave out the one or the other",
				"코드에 적힌 %v 값과 다릅니다. 둘 중 하나를 빼세요", field.Label)
		}
	}
	return err
}

// withFields honours what was changed in a generated maze. It goes by way of
// JSON, whose reader checks that the cells and the ends make a maze.
func withFields(m *maze.Maze, request api.Request) (*maze.Maze, error) {
	var given map[string]json.RawMessage
	if text := request.Params.Get("fields"); text != "" {
		if err := json.Unmarshal([]byte(text), &given); err != nil {
			return nil, err
		}
	}
	changed := request.Params.Has("cells") && !bytes.Equal(request.Body, boardOf(m).Open)
	for name, value := range describe(m) {
		own, _ := json.Marshal(value) // numbers and strings cannot fail
		changed = changed || name != "code" && given[name] != nil && !bytes.Equal(given[name], own)
	}
	if !changed {
		return m, nil
	}
	draft := (*maze.Maze)((*grid.Sealed)(m).Clone())
	if request.Params.Has("cells") {
		if len(request.Body) != m.Len() {
			return nil, i18n.Errorf("cells has %d values, but the code's maze has %d cells",
				"cells에는 값이 %d개인데 코드의 미로는 %d칸입니다", len(request.Body), m.Len())
		}
		boardOf(draft).Open = request.Body
	}
	var document map[string]json.RawMessage
	text, err := draft.MarshalJSON()
	if err == nil {
		err = json.Unmarshal(text, &document)
	}
	if err != nil {
		return nil, err
	}
	for name, value := range given {
		document[name] = value
	}
	if text, err = json.Marshal(document); err != nil {
		return nil, err
	}
	return draft, draft.UnmarshalJSON(text)
}
