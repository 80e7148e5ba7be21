package choose

import (
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// A kind of puzzle is a shape, and whether it has an outline.
type kind struct {
	shape    maze.Shape
	outlined bool
}

// An audience is what a book chooses for its readers. A seeded book is frozen, and so are these.
type audience struct {
	name   string
	levels Levels
	route  float64
	// pitch is the narrowest corridor that the usual levels may have.
	pitch      float64
	kinds      []kind
	algorithms []maze.Algorithm
	// wovenFrom is the level from which square mazes have crossings, or 0.
	wovenFrom int
	// children have large drawings at the ends.
	children bool
}

var audiences = []audience{
	{
		name: "preschool", levels: Levels{1, 3}, route: 0.5, pitch: 13 * print.Millimetre,
		kinds:      []kind{{maze.Square, false}, {maze.Square, false}, {maze.Hex, false}, {maze.Square, false}, {maze.Circle, false}},
		algorithms: []maze.Algorithm{maze.Wilson, maze.Kruskal},
		children:   true,
	},
	{
		name: "kids", levels: Levels{3, 6}, route: 0.35, pitch: 6 * print.Millimetre,
		kinds: []kind{
			{maze.Square, false}, {maze.Hex, false}, {maze.Square, true}, {maze.Circle, false},
			{maze.Square, true}, {maze.Triangle, false}, {maze.Hex, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
		children:   true,
	},
	{
		name: "adults", levels: Levels{6, 10}, route: 0.25, pitch: print.PencilWidth,
		kinds: []kind{
			{maze.Square, false}, {maze.Circle, false}, {maze.Square, true}, {maze.Hex, false},
			{maze.Square, false}, {maze.Triangle, false}, {maze.Hex, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
		wovenFrom:  8,
	},
}

// anyReader is the audience of a book that names none.
var anyReader = audience{levels: Levels{2, 8}, pitch: print.PencilWidth}

// Audiences lists the values of Request.Audience.
func Audiences() (names []string) {
	for _, a := range audiences {
		names = append(names, a.name)
	}
	return names
}

func audienceNamed(name string) (audience, error) {
	if i := slices.Index(Audiences(), name); i >= 0 {
		return audiences[i], nil
	} else if name != "" {
		return anyReader, i18n.Errorf("unknown readers %s: choose one of %s", "알 수 없는 독자 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Audiences()))
	}
	return anyReader, nil
}

// CheckAudience refuses a name that is neither empty nor one of Audiences.
func CheckAudience(name string) error {
	_, err := audienceNamed(name)
	return err
}
