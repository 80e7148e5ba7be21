package recipe

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// Validate returns an [*Error] for the first fault that shows without making the maze.
func (s Spec) Validate() error {
	_, _, err := s.Prepare()
	return err
}

// Prepare fills in the defaults, validates the recipe, and returns its Floor and its Layout.
func (s *Spec) Prepare() (floor, layout grid.Shape, err error) {
	if s.IsPlain() {
		s.Algorithm, s.Shape, s.Islands, s.Ends = cmp.Or(s.Algorithm, defaults.Algorithm), defaults.Shape, defaults.Islands, defaults.Ends
		floor, err = s.Floor()
		return floor, floor, err
	}
	s.fillDefaults()
	set := s.setFields(make([]*Field, 0, 8))
	for _, field := range set {
		if err := field.Check(s); err != nil {
			return nil, nil, err
		}
	}
	if floor, layout, err = s.shapes(); err != nil {
		return nil, nil, err
	}
	if conflicts := s.conflicts(set); conflicts != nil {
		return nil, nil, conflicts[0].explain(s)
	}
	for _, field := range set {
		if err := field.checkBoard(s, layout); err != nil {
			return nil, nil, err
		}
	}
	return floor, layout, nil
}

var defaults = Spec{}.WithDefaults()

// IsPlain reports whether the recipe has a known algorithm, a size and a seed, and nothing else. No rule
// of the table applies to it, and going through them would take as long as carving a small maze.
func (s *Spec) IsPlain() bool {
	rest := *s
	rest.Algorithm, rest.Width, rest.Height, rest.Seed = defaults.Algorithm, 0, 0, 0
	rest.Shape, rest.Islands, rest.Ends = cmp.Or(s.Shape, defaults.Shape), cmp.Or(s.Islands, defaults.Islands), cmp.Or(s.Ends, defaults.Ends)
	return rest == defaults && (s.Algorithm == "" || slices.Contains(Fields[0].Choices, string(s.Algorithm)))
}

func (s *Spec) setFields(set []*Field) []*Field {
	for _, field := range Fields {
		if field.IsSet(s) {
			set = append(set, field)
		}
	}
	return set
}

// Check refuses a value that the field cannot have in any recipe.
func (f *Field) Check(spec *Spec) (err error) {
	switch value := f.value(spec).(type) {
	case *string:
		if word := cmp.Or(*value, f.Default); !slices.Contains(f.Choices, word) {
			err = i18n.Errorf("unknown %s %s: choose one of %s", "알 수 없는 %s %s: %s 중에서 고르세요", f.Label, i18n.Quote(word), i18n.List(f.Choices))
		}
	case *float64:
		if !(*value >= f.Limits.Least && *value <= f.Limits.Most) {
			err = f.outOfRange(*value)
		}
	case *int:
		if f.Kind == Count && (float64(*value) < f.Limits.Least || float64(*value) > f.Limits.Most) {
			err = f.outOfRange(*value)
		}
	case *Range:
		if f.IsSet(spec) && (float64(value.Min) < f.Limits.Least || value.Min > value.Max || float64(value.Max) > f.Limits.Most) {
			err = f.outOfRange(f.Text(spec))
		}
	case **Mask:
		if *value != nil && (*value).empty() {
			err = masks.ErrEmpty
		}
	}
	return Blame(f.Name, err)
}

// A RangeError refuses a value outside its field's Limits. It keeps the value, for a front end with units of its own.
type RangeError struct {
	i18n.Text
	Given any
}

// Unwrap returns the message.
func (e RangeError) Unwrap() error { return e.Text }

func (f *Field) outOfRange(given any) error {
	return RangeError{i18n.Textf("%s %v is not allowed: give %v", "%s %v: %v만 쓸 수 있습니다", f.Label, given, f.Limits.Text), given}
}

// checkBoard refuses a board that is too small or too large for a field that is set.
func (f *Field) checkBoard(spec *Spec, shape grid.Shape) (err error) {
	switch point, isPlace := f.value(spec).(**Point); {
	case isPlace:
		_, err = grid.Locate(shape, f.Label, (*point).X, (*point).Y)
	case min(spec.Width, spec.Height) < f.LeastSide:
		err = i18n.Errorf("size %dx%d is too small for %v: give at least %d cells a side",
			"크기 %dx%d: %v 옵션에는 한 변이 %d칸 이상이어야 합니다", spec.Width, spec.Height, f.Option(), f.LeastSide)
	case f.MostCells != 0 && shape.Len() > f.MostCells:
		err = i18n.Errorf("size %dx%d is too large for %v, which takes up to %d cells",
			"크기 %dx%d: %v 옵션은 %d칸까지만 됩니다", spec.Width, spec.Height, f.Option(), f.MostCells)
	}
	if err != nil {
		return &Error{Field: f.GoName, Other: Named("size").GoName, Err: err}
	}
	return nil
}

// A conflict is a field that is set, and another that breaks its rule, or with no rule clashes with it or is needed.
type conflict struct {
	field, other *Field
	rule         *Rule
}

func (s *Spec) conflicts(set []*Field) (conflicts []conflict) {
	for _, field := range set {
		for i, rule := range field.OnlyWith {
			if other := Named(rule.Field); !slices.Contains(rule.Values, other.Text(s)) {
				conflicts = append(conflicts, conflict{field, other, &field.OnlyWith[i]})
			}
		}
		if field.Needs != "" && !slices.Contains(set, Named(field.Needs)) {
			conflicts = append(conflicts, conflict{field, Named(field.Needs), nil})
		}
		for _, other := range set {
			if slices.Contains(field.Clashes, other.Name) {
				conflicts = append(conflicts, conflict{field, other, nil})
			}
		}
	}
	return conflicts
}

func (c conflict) explain(spec *Spec) error {
	// Adding what is needed is no way out if that clashes with the kind of maze.
	for _, kind := range MazeKinds {
		if c.other.Name == c.field.Needs && kind.IsSet(spec) && kind.clashesWith(c.other) {
			c.other = kind
		}
	}
	if c.other.Name == c.field.Needs {
		return &Error{Field: c.field.GoName, Other: c.other.GoName, Err: i18n.Errorf("%[1]v needs %[2]v: add that, or leave %[1]v out",
			"%[1]v 옵션은 %[2]v 옵션이 있어야 쓸 수 있습니다. 함께 주거나 빼세요", c.field.Option(), c.other.Option())}
	}
	pair := i18n.Textf("%v does not go with %v", "%v 옵션과 %v 옵션은 함께 쓸 수 없습니다", c.field.setting(spec), c.other.setting(spec))
	advice := i18n.Text{En: "leave one of them out", Ko: "하나를 빼세요"}
	if c.rule != nil {
		if c.rule.Reason.En != "" {
			pair = i18n.Textf("%v, since %v", "%v. %v", pair, c.rule.Reason)
		}
		advice = i18n.Textf("leave %v out, or choose %v", "%v 옵션을 빼거나 %v 옵션을 쓰세요", c.field.Option(), c.other.Option().With(c.rule.Values[0]))
		if len(c.rule.Values) > 1 {
			advice = i18n.Textf("leave %v out, or set %v to one of %s", "%v 옵션을 빼거나 %v 옵션을 %s 중에서 고르세요",
				c.field.Option(), c.other.Option(), i18n.List(c.rule.Values))
		}
	}
	atFault, other := c.other, c.field
	if c.other.Basic && !c.field.Basic {
		atFault, other = other, atFault
	}
	return &Error{Field: atFault.GoName, Other: other.GoName, Err: i18n.Errorf("%v: %v", "%v. %v", pair, advice)}
}

// Option lets each front end name the field in its own way.
func (f *Field) Option() i18n.Option { return i18n.Option{Name: "Spec." + f.GoName} }

// setting is Option, with the field's value if that is a word.
func (f *Field) setting(spec *Spec) i18n.Option {
	if f.Kind == Word {
		return f.Option().With(f.Text(spec))
	}
	return f.Option()
}

// ChoicesFor lists the choices of a Word that work with the rest of a recipe.
func (f *Field) ChoicesFor(spec Spec) []string {
	spec.fillDefaults()
	return slices.DeleteFunc(slices.Clone(f.Choices), func(choice string) bool {
		*f.value(&spec).(*string) = choice
		return slices.ContainsFunc(spec.conflicts(spec.setFields(nil)), func(c conflict) bool { return c.field == f || c.other == f })
	})
}
