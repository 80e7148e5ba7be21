// Package carve turns a board of closed cells into a maze. Each algorithm is a
// plain loop in a file of its own. The files ending in _tuned.go make the same
// maze faster on plain square boards, and report no steps.
//
// The order in which a loop draws random numbers is part of its definition:
// changing it changes people's mazes.
package carve

import (
	"context"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// An Algorithm carves a spanning tree.
type Algorithm struct {
	Name string
	// PlainOnly marks those that work by rows or rectangles, and so need a
	// square board with no mask.
	PlainOnly bool

	rank  int
	plain func(*run)
	tuned func(ctx context.Context, width, height int, random rng.Stream, job Job) ([]byte, error)
}

var algorithms []Algorithm

func register(algorithm Algorithm) {
	algorithms = append(algorithms, algorithm)
	slices.SortFunc(algorithms, func(a, b Algorithm) int { return a.rank - b.rank })
}

// Names lists, in menu order, the algorithms that work on a plain square
// board, or on any other.
func Names(plain bool) (names []string) {
	for _, algorithm := range algorithms {
		if plain || !algorithm.PlainOnly {
			names = append(names, algorithm.Name)
		}
	}
	return names
}

// Named finds an algorithm.
func Named(name string) (*Algorithm, error) {
	for i := range algorithms {
		if algorithms[i].Name == name {
			return &algorithms[i], nil
		}
	}
	return nil, i18n.Errorf("unknown algorithm %s: choose one of %s",
		"알 수 없는 알고리즘 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Names(true)))
}

// Whole is a share of 1, in the billionths that Job counts in.
const Whole = 1_000_000_000

// A Job is what carving needs beside the board.
type Job struct {
	Algorithm *Algorithm
	Seed      uint64
	// Bias is from -Whole (corridors) to Whole (branches).
	Bias int
	// RandomRoot has depth-first begin in a random cell.
	RandomRoot bool
	// Listen, if set, hears every step.
	Listen grid.Listener
	// Untuned takes the plain loop even where a tuned one exists.
	Untuned bool
}

// Carve fills board.Open with a spanning tree. The board's cells must be one piece. If the listener
// stops it, the error is nil and the board is left half made.
func (job Job) Carve(ctx context.Context, board *grid.Board) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	random := rng.New(job.Seed, job.Algorithm.Name)
	width, height := board.Size()
	// A single row or column is left to the plain loops, which know that it is its own spanning tree.
	if job.Algorithm.tuned != nil && job.Listen == nil && !job.Untuned && !job.RandomRoot && board.Plain() && min(width, height) > 1 {
		board.Open, err = job.Algorithm.tuned(ctx, width, height, random, job)
		return err
	}
	r := &run{Board: board, moves: grid.NewMoves(board.Shape), ctx: ctx, listen: job.Listen, random: random, bias: job.Bias, randomRoot: job.RandomRoot}
	board.Open = make([]byte, board.Len())
	job.Algorithm.plain(r)
	return r.err
}
