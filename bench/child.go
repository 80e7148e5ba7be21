//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// peakMemory is in bytes. Getrusage would count the parent's, from before exec.
func peakMemory() (bytes float64) {
	status, err := os.ReadFile("/proc/self/status")
	check(err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &bytes)
	check(err)
	return bytes * 1024
}

// child does one task in a process of its own, as the peers do, and prints CPU
// ns a cell, the share of dead ends, wall ns a cell, the number of cells and
// its peak memory. Seed 0 is for memory, and has no run to warm up.
// A task is "solve", ALGORITHM, ALGORITHM/plain or ALGORITHM/SHAPE.
func child(task, sizeText, seedText string) {
	size, err := strconv.Atoi(sizeText)
	check(err)
	algorithm, variant, _ := strings.Cut(task, "/")
	spec := maze.Spec{Algorithm: maze.Algorithm(algorithm), Width: size, Height: size, Seed: maze.ParseSeed(seedText)}
	var board *grid.Board
	work := func() {
		m, err := maze.Generate(spec)
		check(err)
		board = (*grid.Sealed)(m).Board()
	}
	switch {
	case task == "solve":
		spec.Algorithm = maze.Kruskal
		work()
		debug.FreeOSMemory()
		work = func() { solve.Shortest(board) }
	case variant == "plain":
		work = func() {
			shape, err := grid.NewShape(grid.Square, size, size)
			check(err)
			algorithm, err := carve.Named(algorithm)
			check(err)
			board = grid.NewBoard(shape).Board()
			check(carve.Job{Algorithm: algorithm, Seed: spec.Seed, Untuned: true}.Carve(context.Background(), board))
		}
	default:
		spec.Shape = maze.Shape(variant)
	}
	if spec.Seed != 0 {
		// As in a program that has been running, the heap is mapped already.
		work()
		if task != "solve" {
			board = nil
		}
		runtime.GC()
	}
	began, cpuBefore := time.Now(), cpuTime()
	work()
	wall, cpu, cells := time.Since(began), cpuTime()-cpuBefore, float64(board.Len())
	fmt.Println(float64(cpu)/cells, float64(solve.DeadEnds(board))/cells, float64(wall)/cells, cells, peakMemory())
}
