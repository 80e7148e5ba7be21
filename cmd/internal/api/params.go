package api

import (
	"cmp"
	"context"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

const minColumns, usualColumns = 4, 10

func rowsFor(columns int) int { return (14*columns + 5) / 10 }

// Spec reads a recipe from the parameters, which are those of the page's own
// address: a code, or the parts of a recipe. A size N is about N × 1.4N cells.
func (r Request) Spec() (maze.Spec, error) {
	if r.Params.Has("code") {
		spec, err := maze.ParseCode(r.Params.Get("code"))
		return spec, Blame("code", err)
	}
	spec, err := r.OpenSpec()
	if err != nil {
		return spec, err
	}
	size := r.Params.Get("size")
	if spec.Reveal != nil && !params.HasBothSides(size) {
		columns, err := r.Number("size", 0, minColumns, MaxColumns)
		if err != nil {
			return spec, err
		}
		return params.RevealColumns(spec, columns)
	}
	if !params.HasBothSides(size) {
		columns, err := r.Number("size", usualColumns, minColumns, MaxColumns)
		if err != nil {
			return spec, err
		}
		spec, err = params.Within(spec, columns, rowsFor(columns))
		return spec, cmp.Or(err, spec.Validate())
	}
	// With an exact size a painted mask is taken as it is, as a code's would be.
	spec.Width, spec.Height, err = params.ParseSize(size)
	if err == nil && !params.IsBitmap(r.Params.Get("mask")) {
		spec, err = params.Exactly(spec, spec.Width, spec.Height)
	}
	return spec, cmp.Or(err, spec.Validate())
}

// OpenSpec reads all of a recipe but its size.
func (r Request) OpenSpec() (spec maze.Spec, err error) {
	spec, err = params.Read(func(name string) (string, bool) { return r.Params.Get(name), r.Params.Get(name) != "" })
	for _, field := range recipe.Fields {
		if text := r.Params.Get(field.Name); err == nil && field.Kind == recipe.Picture && text != "" {
			mask, maskErr := params.LinkedMask(text)
			field.SetMask((*recipe.Spec)(&spec), mask)
			err = recipe.Blame(field.Name, maskErr)
		}
	}
	return spec, err
}

// typedSpec returns a maze's recipe as it would have to be typed: ends that share a cell are both given.
func typedSpec(m *maze.Maze) (spec maze.Spec, made bool) {
	spec, made = m.Spec()
	if m.Start() == m.Goals()[0] {
		spec.Start, spec.Goal = cmp.Or(spec.Start, spec.Goal), cmp.Or(spec.Goal, spec.Start)
	}
	return spec, made
}

// paramsOf is the inverse of Request.Spec.
func paramsOf(spec maze.Spec) map[string]string {
	named := map[string]string{}
	for _, param := range params.Of(spec) {
		named[param.Name] = param.Value
	}
	return named
}

// Maze makes or reads the request's maze. The notices say what a reader assumed.
func (r Request) Maze(ctx context.Context) (m *maze.Maze, notices []i18n.Text, err error) {
	switch m, notices, err = r.open(ctx); {
	case len(r.Body) > 0:
		err = Blame("file", err)
	case r.Params.Has("code"):
		err = Blame("code", err)
	}
	return m, notices, err
}

func (r Request) open(ctx context.Context) (m *maze.Maze, notices []i18n.Text, err error) {
	if len(r.Body) > 0 && r.service.Read != nil {
		if m, notices, err = r.service.Read(ctx, r); err != nil {
			return nil, nil, err
		}
		width, height := m.Size()
		return m, notices, CheckSize(width, height, m.Len())
	}
	if r.Params.Has("field") {
		m, err = openField(r.Params.Get("field"))
		return m, nil, err
	}
	if r.Params.Has("world") {
		m, err = r.windowMaze()
		return m, nil, err
	}
	spec, err := r.pageSpec()
	if err != nil {
		return nil, nil, err
	}
	m, err = r.Generate(ctx, spec)
	return m, nil, err
}

// Generate makes the maze of the request's recipe, which unless it is a code was typed.
func (r Request) Generate(ctx context.Context, spec maze.Spec) (*maze.Maze, error) {
	if r.Params.Has("code") {
		return maze.GenerateContext(ctx, spec)
	}
	return params.Generate(ctx, spec)
}

// pageSpec is Spec within the page's limits.
func (r Request) pageSpec() (maze.Spec, error) {
	spec, err := r.Spec()
	if err != nil {
		return spec, err
	}
	floor, layout, err := new(recipe.Spec(spec)).Prepare()
	if err != nil {
		return spec, err
	}
	return spec, cmp.Or(
		recipe.Blame("size", CheckSize(spec.Width, spec.Height, floor.Len())),
		recipe.Blame("floors", CheckSize(spec.Width, spec.Height, layout.Len())))
}

// tooLarge is an error that a smaller board would not give.
type tooLarge struct{ i18n.Text }

func (e tooLarge) Unwrap() error { return e.Text }

// CheckSize refuses a maze that the page cannot show.
func CheckSize(width, height, cells int) error {
	// Random walks on a long, thin board would keep a request busy for seconds.
	const maxSide = 1000
	if cells > MaxCells || max(width, height) > maxSide {
		return tooLarge{i18n.Textf("a maze of %dx%d is too large for the page, which shows up to %d cells and %d a side: the command line takes larger ones",
			"%dx%d 미로는 페이지에서 열기에 너무 큽니다. 전체 %d칸, 한 변 %d칸까지 됩니다. 더 큰 미로는 명령줄에서 여세요", width, height, MaxCells, maxSide)}
	}
	return nil
}
