package world_test

import (
	"fmt"
	"log"

	"github.com/maze/maze/world"
)

func Example() {
	w, err := world.New(world.Spec{Seed: 7, Braid: 0.25})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(w.Code())
	for x, y := range w.Links(-1e15, 3) {
		fmt.Println("a step leads to", x, y)
	}
	window, err := w.Window(-8, -5, 16, 10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(window.Exits()), "passages leave the window")
	// Output:
	// w1-7-b0p25-qz1v
	// a step leads to -1000000000000001 3
	// 30 passages leave the window
}
