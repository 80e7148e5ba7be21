package api

import (
	"context"
	"fmt"
	"strings"

	"github.com/maze/maze"
)

// share answers with a command and a Go program that make the request's maze.
func share(ctx context.Context, request Request) (*Reply, error) {
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	if spec, made := m.Spec(); made {
		texts["code"], texts["command"], texts["go"] = m.Code(), command(spec), program(spec)
	}
	return &Reply{Value: texts}, nil
}

func command(spec maze.Spec) string {
	words := []string{"maze", "convert", spec.Code()}
	if spec.Mask == nil {
		words = []string{"maze", "new"}
		params := paramsOf(spec)
		for _, name := range []string{"algo", "shape", "size", "seed", "braid", "bias", "ends", "start", "goal"} {
			if params[name] != "" {
				words = append(words, "--"+name, params[name])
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
	if spec.Mask != nil {
		return fmt.Sprintf(programFrame, fmt.Sprintf("spec, err := maze.ParseCode(%q)\n\tif err != nil {\n\t\tlog.Fatal(err)\n\t}", spec.Code()))
	}
	fields := []string{"Algorithm: " + constant(spec.Algorithm)}
	add := func(wanted bool, layout string, args ...any) {
		if wanted {
			fields = append(fields, fmt.Sprintf(layout, args...))
		}
	}
	add(spec.Shape != maze.Square, "Shape: %s", constant(spec.Shape))
	add(true, "Width: %d, Height: %d, Seed: %d", spec.Width, spec.Height, spec.Seed)
	add(spec.Braid != 0, "Braid: %v", spec.Braid)
	add(spec.Bias != 0, "Bias: %v", spec.Bias)
	add(spec.Ends != maze.Corners, "Ends: %s", constant(spec.Ends))
	add(spec.Start != nil, "Start: %#v", spec.Start)
	add(spec.Goal != nil, "Goal: %#v", spec.Goal)
	return fmt.Sprintf(programFrame, "spec := maze.Spec{"+strings.Join(fields, ", ")+"}")
}

// constant turns "binary-tree" into "maze.BinaryTree".
func constant[S ~string](name S) string {
	if string(name) == string(maze.DFS) {
		return "maze.DFS"
	}
	identifier := "maze."
	for word := range strings.SplitSeq(string(name), "-") {
		identifier += strings.ToUpper(word[:1]) + word[1:]
	}
	return identifier
}
