package maze_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/recipe"
)

func TestAnErrorCarriesItsField(t *testing.T) {
	dot, _ := maze.NewMask(9, 9, func(x, y int) bool { return x == 4 && y == 4 })
	for _, c := range []struct {
		spec         maze.Spec
		field, other string
	}{
		{maze.Spec{}, "Width", ""},
		{maze.Spec{Width: 5, Height: -3}, "Height", ""},
		{maze.Spec{Width: 5, Height: 5, Shape: "star"}, "Shape", ""},
		{maze.Spec{Width: 5, Height: 5, Braid: 2}, "Braid", ""},
		{maze.Spec{Width: 5, Height: 5, Bias: 0.5}, "Bias", "Algorithm"},
		{maze.Spec{Width: 5, Height: 5, Shape: maze.Hex, Algorithm: maze.Eller}, "Algorithm", "Shape"},
		{maze.Spec{Width: 9, Height: 9, Shape: maze.Hex, Rooms: 2}, "Rooms", "Shape"},
		{maze.Spec{Width: 9, Height: 9, Corridors: maze.StraightCorridors}, "Corridors", "Rooms"},
		{maze.Spec{Width: 5, Height: 5, Goal: &maze.Point{X: 5}}, "Goal", "Width"},
		{maze.Spec{Width: 2000, Height: 2000, Route: 0.1}, "Route", "Width"},
		// These show only while the maze is made.
		{maze.Spec{Width: 9, Height: 9, Mask: dot, Goal: &maze.Point{}}, "Goal", ""},
		{maze.Spec{Width: 2, Height: 2, Mask: dot}, "Mask", ""},
		{maze.Spec{Width: 5, Height: 5, Rooms: 9}, "Rooms", ""},
		{maze.Spec{Width: 3, Height: 3, Cave: true}, "Cave", ""},
		{maze.Spec{Width: 3, Height: 1, Keys: 2}, "Keys", ""},
		{maze.Spec{Width: 2, Height: 2, Weave: 1, Floors: 2}, "Weave", ""},
		{maze.Spec{Width: 1, Height: 1, Floors: 2}, "Floors", ""},
		{maze.Spec{Width: 20, Height: 20, Route: 1}, "Route", ""},
		{maze.Spec{Width: 5, Height: 5, Keys: 1, Goal: &maze.Point{}}, "Goal", ""},
	} {
		_, err := maze.Generate(c.spec)
		_, stepsErr := maze.Steps(c.spec)
		for _, err := range []error{err, stepsErr} {
			if fault, ok := errors.AsType[*maze.SpecError](err); !ok || fault.Field != c.field || fault.Other != c.other {
				t.Errorf("%s: got %#v, want %s and %q", c.spec.Code(), err, c.field, c.other)
			}
		}
	}
}

// someRecipe sets a few fields of the table to values that are each allowed.
func someRecipe(random *rand.Rand) recipe.Spec {
	spec := recipe.Spec{Width: 16, Height: 16, Seed: random.Uint64()}
	disc, _ := maze.NewMask(8, 8, func(x, y int) bool { return x+y > 1 })
	for _, field := range recipe.Fields {
		switch {
		case random.IntN(6) > 0:
		case field.Kind == recipe.Picture:
			field.SetMask(&spec, disc)
		case field.Kind == recipe.Word:
			_ = field.SetText(&spec, field.Choices[random.IntN(len(field.Choices))])
		default:
			_ = field.SetText(&spec, map[recipe.Kind]string{recipe.Number: "0.2", recipe.Count: "2", recipe.Switch: "1", recipe.Place: "3,3", recipe.Interval: "2-3"}[field.Kind])
		}
	}
	return spec
}

func TestEveryRefusalNamesAFieldThatIsSet(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(5, 6)), 0
	for range 1000 {
		spec := maze.Spec(someRecipe(random))
		if _, err := maze.Generate(spec); err != nil {
			refused++
			if fault, ok := errors.AsType[*maze.SpecError](err); !ok || reflect.ValueOf(spec).FieldByName(fault.Field).IsZero() {
				t.Errorf("%s: %#v", spec.Code(), err)
			}
		}
	}
	if refused < 100 {
		t.Errorf("only %d recipes were refused", refused)
	}
}

func TestTheTableOffersExactlyTheChoicesThatWork(t *testing.T) {
	random, ruledOut := rand.New(rand.NewPCG(7, 8)), 0
	for range 400 {
		spec := someRecipe(random)
		for _, field := range recipe.Fields {
			if field.Kind != recipe.Word || spec.Validate() != nil {
				continue
			}
			offered := field.ChoicesFor(spec)
			ruledOut += len(field.Choices) - len(offered)
			for _, choice := range field.Choices {
				chosen := spec
				_ = field.SetText(&chosen, choice)
				if err := chosen.Validate(); (err == nil) != slices.Contains(offered, choice) {
					t.Errorf("%s offers %v for %s, and %s gives %v", spec.Code(), offered, field.Name, choice, err)
				}
			}
		}
	}
	if ruledOut < 100 {
		t.Errorf("only %d choices were ruled out", ruledOut)
	}
}

// A plain recipe skips the table's rules, so it must be exactly one with none of their fields set.
func TestOnlyARecipeWithNoOptionIsPlain(t *testing.T) {
	plain := recipe.Spec{Algorithm: "prim", Width: 20, Height: 20, Seed: 7}
	if !plain.IsPlain() || !new(plain.WithDefaults()).IsPlain() || (&recipe.Spec{Algorithm: "none"}).IsPlain() {
		t.Error("a plain recipe has a known algorithm, and may spell out its defaults")
	}
	fields := reflect.TypeFor[recipe.Spec]()
	for i := range fields.NumField() {
		spec, name := plain, fields.Field(i).Name
		switch value := reflect.ValueOf(&spec).Elem().Field(i); {
		case slices.Contains([]string{"Algorithm", "Width", "Height", "Seed"}, name):
			continue
		case value.Kind() == reflect.String:
			value.SetString("other")
		case value.Kind() == reflect.Pointer:
			value.Set(reflect.New(value.Type().Elem()))
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		case value.Kind() == reflect.Struct:
			value.Field(0).SetInt(2)
		default:
			value.Set(reflect.ValueOf(2).Convert(value.Type()))
		}
		if spec.IsPlain() {
			t.Errorf("a recipe with %s is taken for plain", name)
		}
	}
}
