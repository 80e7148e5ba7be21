package grid

// A StepKind says what a carver or a solver did; the public maze.StepKind
// documents each. The numbers are public: add at the end only.
type StepKind uint8

// The kinds.
const (
	StepVisit StepKind = iota
	StepCarve
	StepBacktrack
	StepKeep
	StepLaunch
	StepWalk
	StepErase
	StepFrontier
	StepHunt
	StepRetire
	StepDivide
	StepBraid
	StepFill
	StepDraft
	StepClose
	StepReroute
	StepPartition
	StepRoom
	StepJoin
)

// StepNames holds the name of each kind.
var StepNames = [...]string{
	"visit", "carve", "backtrack", "keep", "launch", "walk", "erase",
	"frontier", "hunt", "retire", "divide", "braid", "fill",
	"draft", "close", "reroute", "partition", "room", "join",
}

// A Listener hears one step, and returns false to stop the work. Where a step
// concerns one cell, other equals cell.
type Listener func(kind StepKind, cell, other int) bool
