package api

import (
	"context"
	"fmt"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/recipe"
)

// share answers with a command and a Go program that make the request's maze.
func share(ctx context.Context, request Request) (*Reply, error) {
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	if spec, made := typedSpec(m); made {
		texts["code"], texts["command"], texts["go"] = m.Code(), command(spec), program(spec)
	}
	if request.Params.Has("world") {
		w, _ := request.World() // its window was cut
		x, y, _ := params.ParsePlace(request.Params.Get("at"))
		width, height := m.Size()
		texts["code"], texts["command"] = w.Code(), fmt.Sprintf("maze world %s --at=%d,%d --size %dx%d -o maze.svg", w.Code(), x, y, width, height)
	}
	return &Reply{Value: texts}, nil
}

func command(spec maze.Spec) string {
	words := []string{"maze", "convert", spec.Code()}
	if spec.Mask == nil && spec.Reveal == nil {
		words = []string{"maze", "new"}
		for _, param := range params.Of(spec) {
			if words = append(words, "--"+param.Name); recipe.Named(param.Name).Kind != recipe.Switch {
				words = append(words, param.Value)
			}
		}
	}
	return strings.Join(append(words, "-o", "maze.svg"), " ")
}

const programFrame = `package main

import (
	"log"
	"os"

	"github.com/maze/maze"
	"github.com/maze/maze/render"
)

func main() {
	%s
	m, err := maze.Generate(spec)
	if err != nil {
		log.Fatal(err)
	}
	if err := render.SVG(os.Stdout, m, render.Style{}); err != nil {
		log.Fatal(err)
	}
}
`

func program(spec maze.Spec) string {
	if spec.Mask != nil || spec.Reveal != nil {
		return fmt.Sprintf(programFrame, fmt.Sprintf("spec, err := maze.ParseCode(%q)\n\tif err != nil {\n\t\tlog.Fatal(err)\n\t}", spec.Code()))
	}
	var fields []string
	for _, field := range recipe.Fields {
		switch {
		case !params.Spelled(field, spec):
		case field.Kind == recipe.Word:
			fields = append(fields, field.GoName+": "+constant(field.GoName, field.Text((*recipe.Spec)(&spec))))
		case field.Kind == recipe.Switch:
			fields = append(fields, field.GoName+": true")
		case field.Kind == recipe.Size:
			fields = append(fields, fmt.Sprintf("Width: %d, Height: %d", spec.Width, spec.Height))
		case field.Kind == recipe.Place:
			fields = append(fields, field.GoName+": &maze.Point{X:"+strings.Replace(field.Text((*recipe.Spec)(&spec)), ",", ", Y:", 1)+"}")
		case field.Kind == recipe.Interval:
			fields = append(fields, field.GoName+": maze.Range{Min: "+strings.Replace(field.Text((*recipe.Spec)(&spec)), "-", ", Max: ", 1)+"}")
		default:
			fields = append(fields, field.GoName+": "+field.Text((*recipe.Spec)(&spec)))
		}
	}
	return fmt.Sprintf(programFrame, "spec := maze.Spec{"+strings.Join(fields, ", ")+"}")
}

// constant turns "binary-tree" into "maze.BinaryTree", and the Root "random" into "maze.RandomRoot".
func constant(goType, word string) string {
	switch word {
	case string(maze.DFS):
		return "maze.DFS"
	case string(maze.LargestIsland):
		return "maze.LargestIsland"
	case "random", "straight":
		word += "-" + goType
	}
	identifier := "maze."
	for part := range strings.SplitSeq(word, "-") {
		identifier += strings.ToUpper(part[:1]) + part[1:]
	}
	return identifier
}
