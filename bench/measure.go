//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
)

// A sample is one process's figures, in the order that child prints them.
type sample struct{ cpu, deadEnds, wall, cells, bytes float64 }

// A runner is a program that takes TASK SIZE SEED.
type runner struct {
	command []string
	task    string
	cores   int
}

func ours(task string) runner {
	self, err := os.Executable()
	check(err)
	return runner{[]string{self}, task, 1}
}

func (r runner) run(size, seed int) (s sample) {
	command := exec.Command(r.command[0], slices.Concat(r.command[1:], []string{r.task, strconv.Itoa(size), strconv.Itoa(seed)})...)
	command.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(r.cores))
	command.Stderr = os.Stderr
	out, err := command.Output()
	check(err)
	// The peers print only the first two.
	if read, err := fmt.Sscan(string(out), &s.cpu, &s.deadEnds, &s.wall, &s.cells, &s.bytes); read < 2 {
		check(err)
	}
	return s
}

// peakBytes is the most resident memory a cell, above that of a tiny maze.
func (r runner) peakBytes(size int) float64 {
	large := r.run(size, 0)
	return (large.bytes - r.run(10, 0).bytes) / large.cells
}

// A series is the samples of one runner at one size, each from another seed.
type series []sample

func (s series) median(field func(sample) float64) float64 {
	values := make([]float64, len(s))
	for i, sample := range s {
		values[i] = field(sample)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func (s series) cpu() float64  { return s.median(func(s sample) float64 { return s.cpu }) }
func (s series) wall() float64 { return s.median(func(s sample) float64 { return s.wall }) }

// verify stops the benchmark if the mazes are not what the algorithm makes: a
// broken shuffle still gives a valid maze, much faster.
func (s series) verify(name string, deadEnds, tolerance float64) {
	for _, sample := range s {
		if math.Abs(100*sample.deadEnds-deadEnds) > tolerance {
			check(fmt.Errorf("%s made %.1f%% dead ends, want %.1f%%", name, 100*sample.deadEnds, deadEnds))
		}
	}
}
