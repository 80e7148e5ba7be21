package mask_test

import (
	"fmt"
	"log"

	"github.com/maze/maze"
	"github.com/maze/maze/mask"
)

func ExampleFromText() {
	doughnut, err := mask.FromText("....\n.XX.\n....\n", mask.Options{})
	if err != nil {
		log.Fatal(err)
	}
	width, height := doughnut.Size()
	m, err := maze.Generate(maze.Spec{Width: width, Height: height, Mask: doughnut})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Stats().Cells, "cells")
	// Output: 10 cells
}

func ExampleOutline() {
	heart, err := mask.Outline("heart", mask.Options{Width: 11})
	if err != nil {
		log.Fatal(err)
	}
	width, height := heart.Size()
	for y := range height {
		for x := range width {
			if heart.On(x, y) {
				fmt.Print("#")
			} else {
				fmt.Print(".")
			}
		}
		fmt.Println()
	}
	// Output:
	// .###...###.
	// ###########
	// ###########
	// ###########
	// .#########.
	// .#########.
	// ..#######..
	// ...#####...
	// ....###....
	// .....#.....
}
