package choose

import (
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// A variety is a shape of cells, and whether the maze has an outline.
type variety struct {
	shape    maze.Shape
	outlined bool
}

// An Audience is what a book chooses for its readers.
type Audience struct {
	Name string
	// Ages are the least and the most, and are set for children alone.
	Ages [2]int
	// Levels are the usual ones.
	Levels Levels
	// mediumFrom and hardFrom are the levels that these readers would call so.
	mediumFrom, hardFrom int
	route                float64
	// pitch is the narrowest corridor that the usual levels may have.
	pitch      float64
	varieties  []variety
	algorithms []maze.Algorithm
	// wovenFrom is the level from which square mazes have crossings, or 0.
	wovenFrom int
}

var audiences = []Audience{
	{
		Name: "preschool", Ages: [2]int{3, 5}, Levels: Levels{1, 3}, mediumFrom: 2, hardFrom: 3, route: 0.5, pitch: 13 * print.Millimetre,
		varieties:  []variety{{maze.Square, false}, {maze.Square, false}, {maze.Hex, false}, {maze.Square, false}, {maze.Circle, false}},
		algorithms: []maze.Algorithm{maze.Wilson, maze.Kruskal},
	},
	{
		Name: "kids", Ages: [2]int{6, 9}, Levels: Levels{3, 6}, mediumFrom: 4, hardFrom: 6, route: 0.35, pitch: 6 * print.Millimetre,
		varieties: []variety{
			{maze.Square, true}, {maze.Hex, false}, {maze.Square, true}, {maze.Circle, false},
			{maze.Square, true}, {maze.Triangle, false}, {maze.Square, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
	},
	{
		Name: "adults", Levels: Levels{6, 10}, mediumFrom: 8, hardFrom: 9, route: 0.25, pitch: print.PencilWidth,
		varieties: []variety{
			{maze.Square, false}, {maze.Circle, false}, {maze.Square, true}, {maze.Hex, false},
			{maze.Square, false}, {maze.Triangle, false}, {maze.Hex, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
		wovenFrom:  8,
	},
}

// anyReader is the audience of a book that names none.
var anyReader = Audience{
	Levels: Levels{2, 8}, pitch: print.PencilWidth, varieties: []variety{{maze.Square, false}},
	algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree, maze.HuntAndKill, maze.Kruskal},
}

// Audiences lists their names, the youngest first.
func Audiences() (names []string) {
	for _, a := range audiences {
		names = append(names, a.Name)
	}
	return names
}

// AudienceNamed also takes "", for any reader.
func AudienceNamed(name string) (Audience, error) {
	if i := slices.Index(Audiences(), name); i >= 0 {
		return audiences[i], nil
	} else if name != "" {
		return anyReader, i18n.Errorf("unknown readers %s: choose one of %s", "알 수 없는 독자 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Audiences()))
	}
	return anyReader, nil
}

// IsChildren reports whether they have ages.
func (a Audience) IsChildren() bool { return a.Ages[0] != 0 }

// CanSolve allows one level above the usual ones.
func (a Audience) CanSolve(level int) bool { return !a.IsChildren() || level <= a.Levels.Last+1 }

// Grade is 0 for a level that is easy for them, 1 for medium and 2 for hard.
func (a Audience) Grade(level int) int {
	grade, _ := slices.BinarySearch([]int{a.mediumFrom, a.hardFrom}, level+1)
	return grade
}
