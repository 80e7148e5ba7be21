// Package maze makes, solves and measures mazes.
//
// A [Spec] is a recipe. It gives the same [Maze] on every machine and in every
// release, and [Spec.Code] writes it as a short string that the command line,
// the page and the games all open:
//
//	m, err := maze.Generate(maze.Spec{Algorithm: maze.Wilson, Width: 10, Height: 14, Seed: 7})
//
// Cells are numbered from 0. For a level on a square board, read [Maze.IsOpen],
// or play on [Maze.AsTiles]. Code that should work on every shape uses [Maze.Links],
// and does not count on four neighbours, nor on linked cells touching.
//
// [Steps] replays the carving. Package render draws mazes, package format reads
// and writes files, package mask makes outlines to carve in, and package world
// makes a maze with no edge.
package maze
