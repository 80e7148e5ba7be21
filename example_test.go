package maze_test

import (
	"fmt"
	"log"

	"github.com/maze/maze"
)

func Example() {
	m, err := maze.Generate(maze.Spec{Algorithm: maze.Wilson, Width: 10, Height: 14, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Code())
	fmt.Println(m.Stats().DeadEnds, "dead ends, and a solution of", len(m.Solve()), "cells")
	// Output:
	// m1-wilson-10x14-7-6738
	// 42 dead ends, and a solution of 37 cells
}

func ExampleMaze_IsOpen() {
	m, err := maze.Generate(maze.Spec{Algorithm: maze.DFS, Width: 10, Height: 14, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("right:", m.IsOpen(0, 0, maze.Right), "down:", m.IsOpen(0, 0, maze.Down))
	// Output: right: true down: false
}

func ExampleMaze_Tiles() {
	m, err := maze.Generate(maze.Spec{Width: 6, Height: 2, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	tiles, err := m.Tiles()
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range tiles {
		for _, wall := range row {
			if wall {
				fmt.Print("#")
			} else {
				fmt.Print(".")
			}
		}
		fmt.Println()
	}
	// Output:
	// #############
	// #.......#...#
	// ###.#.#####.#
	// #...#.......#
	// #############
}

func ExampleMaze_Links() {
	m, err := maze.Generate(maze.Spec{Shape: maze.Hex, Width: 5, Height: 5, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	for next := range m.Links(m.Cell(2, 2)) {
		fmt.Println(m.Point(next))
	}
	// Output:
	// {1 2}
	// {2 1}
}

func ExampleSteps() {
	steps, err := maze.Steps(maze.Spec{Algorithm: maze.DFS, Width: 3, Height: 1})
	if err != nil {
		log.Fatal(err)
	}
	for step := range steps {
		fmt.Println(step.Kind, step.Cell, step.Other)
	}
	// Output:
	// visit 0 0
	// carve 0 1
	// carve 1 2
	// backtrack 2 1
	// backtrack 1 0
	// retire 0 0
}

func ExampleParseCode() {
	spec, err := maze.ParseCode("m1-dfs-10x14-7-mqhy")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(spec.Algorithm, spec.Width, spec.Height, spec.Seed)
	// Output: dfs 10 14 7
}

func ExampleMaze_Search() {
	m, err := maze.Generate(maze.Spec{Algorithm: maze.DFS, Width: 10, Height: 14, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := m.Search(maze.MethodDeadEndFilling)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("looked at", solution.Visited, "cells to find a route of", len(solution.Path))
	// Output: looked at 140 cells to find a route of 95
}
