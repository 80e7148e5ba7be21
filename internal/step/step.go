// Package step is the vocabulary in which carvers and solvers report their
// work. The public maze.StepKind documents each kind.
package step

// Kind says what happened. The numbers are public: add at the end only.
type Kind uint8

// The kinds.
const (
	Visit Kind = iota
	Carve
	Backtrack
	Keep
	Launch
	Walk
	Erase
	Frontier
	Hunt
	Retire
	Divide
	Braid
	Fill
)

// Names holds the name of each kind.
var Names = [...]string{
	"visit", "carve", "backtrack", "keep", "launch", "walk", "erase",
	"frontier", "hunt", "retire", "divide", "braid", "fill",
}

// A Listener hears one step, and returns false to stop the work. Where a step
// concerns one cell, other equals cell.
type Listener func(kind Kind, cell, other int) bool
