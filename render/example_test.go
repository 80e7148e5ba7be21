package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"
	_ "image/png"
	"log"
	"regexp"

	"github.com/maze/maze"
	"github.com/maze/maze/render"
)

func ExampleSVG() {
	m, err := maze.Generate(maze.Spec{Shape: maze.Circle, Width: 12, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := render.SVG(&file, m, render.Style{Route: m.Solve()}); err != nil {
		log.Fatal(err)
	}
	// A style sheet can reach each part by its class.
	for _, class := range regexp.MustCompile(`class="(\w+)"`).FindAllStringSubmatch(file.String(), -1) {
		fmt.Println(class[1])
	}
	// Output:
	// background
	// walls
	// route
	// start
	// goal
}

func ExamplePNG() {
	m, err := maze.Generate(maze.Spec{Width: 20, Height: 10, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := render.PNG(&file, m, render.Style{CellSize: 10, WallWidth: 2, Distances: true}); err != nil {
		log.Fatal(err)
	}
	header, kind, err := image.DecodeConfig(&file)
	fmt.Println(kind, header.Width, header.Height, err)
	// Output: png 222 122 <nil>
}

func ExampleGIF() {
	specs := []maze.Spec{
		{Algorithm: maze.DFS, Width: 4, Height: 4},
		{Algorithm: maze.Wilson, Width: 4, Height: 4},
	}
	var file bytes.Buffer
	if err := render.GIF(context.Background(), &file, specs, render.Style{}); err != nil {
		log.Fatal(err)
	}
	_, kind, err := image.DecodeConfig(&file)
	fmt.Println(kind, err)
	// Output: gif <nil>
}

func ExampleImage() {
	m, err := maze.Generate(maze.Spec{Width: 20, Height: 10, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := render.Image(m, render.Style{CellSize: 10, WallWidth: 2})
	if err != nil {
		log.Fatal(err)
	}
	// Draw it on a picture of your own, or hand it to any encoder.
	poster := image.NewRGBA(image.Rect(0, 0, 400, 300))
	draw.Draw(poster, picture.Bounds().Add(image.Pt(89, 89)), picture, image.Point{}, draw.Over)
	fmt.Println(picture.Bounds(), poster.At(89, 89))
	// Output: (0,0)-(222,122) {255 255 255 255}
}
