package recipe

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maze/maze/internal/grid"
)

// These types get their public names, and the documentation of their values, in package maze.
type (
	Algorithm string
	Shape     string
	Ends      string
	Islands   string
	Root      string
	Corridors string
	Point     struct{ X, Y int }
	Range     struct{ Min, Max int }
)

// The values that passes act on.
const (
	Corners    Ends = "corners"
	Farthest   Ends = "farthest"
	Border     Ends = "border"
	Centre     Ends = "centre"
	RandomEnds Ends = "random"

	JoinIslands   Islands = "join"
	LargestIsland Islands = "largest"

	cornerRoot      = "corner"
	RandomRoot Root = "random"

	windingCorridors            = "winding"
	StraightCorridors Corridors = "straight"
)

func words[S ~string](values ...S) []string {
	plain := make([]string, len(values))
	for i, value := range values {
		plain[i] = string(value)
	}
	return plain
}

// Of returns the recipe that made a board, if it has one.
func Of(board *grid.Board) (Spec, bool) {
	spec, ok := board.Recipe.(Spec)
	if !ok {
		return Spec{}, false
	}
	return spec.WithDefaults(), true
}

// WithDefaults returns the recipe as its code reads back. It copies the places, so
// that a maze's recipe cannot be changed under it.
func (s Spec) WithDefaults() Spec {
	s.fillDefaults()
	return s
}

func (s *Spec) fillDefaults() {
	for _, field := range Fields {
		switch value := field.value(s).(type) {
		case *string:
			if *value = cmp.Or(*value, field.Default); field.StaysEmpty && *value == field.Default {
				*value = ""
			}
		case **Point:
			if *value != nil {
				*value = new(**value)
			}
		}
	}
	s.Width, s.Height = grid.FullSize(string(s.Shape), s.Width, s.Height)
	if s.Floors == 1 {
		s.Floors = 0
	}
}

// Features returns those that the recipe's maze will have.
func (s Spec) Features() (features grid.Features) {
	s.fillDefaults()
	for _, field := range Fields {
		if field.IsSet(&s) {
			features |= field.Gives
		}
	}
	return features
}

// CellsWanted returns how many cells the recipe's options need to look their best, or 0 if any number will do.
func (s Spec) CellsWanted() (cells int) {
	const mostUnits = 1 << 18
	for _, field := range Fields {
		if field.CellsEach != 0 {
			units, _ := strconv.Atoi(field.Text(&s)) // a Count or a Switch
			cells = max(cells, field.CellsEach*min(max(units, 0), mostUnits))
		}
	}
	// Each room has a margin, and the parts of a partition are uneven.
	side := min(max(s.RoomSize.Max, 0), maxRoomSide) + 3
	return max(cells, int(min(int64(side*side)*int64(min(s.Rooms, mostUnits)), maxDungeonCells)))
}

// Floor returns the arrangement of the cells of one floor, which is what a mask covers.
func (s Spec) Floor() (grid.Shape, error) {
	if _, err := grid.FamilyNamed(string(s.Shape)); err != nil {
		return nil, Blame("shape", err)
	}
	floor, err := grid.NewShape(string(s.Shape), s.Width, s.Height)
	if err != nil && s.Width >= 1 && s.Width <= grid.MaxSide && (s.Height < 1 || s.Height > grid.MaxSide) {
		return nil, &Error{Field: heightName, Err: err}
	}
	return floor, Blame("size", err)
}

// Layout returns the arrangement of all the recipe's cells, without making the board.
func (s Spec) Layout() (grid.Shape, error) {
	_, layout, err := s.shapes()
	return layout, err
}

func (s Spec) shapes() (floor, layout grid.Shape, err error) {
	if floor, err = s.Floor(); err != nil {
		return nil, nil, err
	}
	layout, err = grid.Stacked(floor, s.Floors)
	return floor, layout, Blame("floors", err)
}

// Among returns the recipe for one of several algorithms shown side by side. It
// leaves out the settings that are meant for the others.
func (s Spec) Among(algorithm Algorithm, all []Algorithm) Spec {
	s.Algorithm = algorithm
	for _, field := range Fields {
		if owner := field.Algorithm(); owner != "" && owner != algorithm && slices.Contains(all, owner) {
			field.unset(&s)
		}
	}
	return s
}

// Algorithms lists those that can carve the recipe's board.
func (s Spec) Algorithms() (algorithms []Algorithm) {
	for _, name := range Named("algo").Choices {
		algorithms = append(algorithms, Algorithm(name))
	}
	working := Named("algo").ChoicesFor(s.Among("", algorithms))
	return slices.DeleteFunc(algorithms, func(a Algorithm) bool { return !slices.Contains(working, string(a)) })
}
