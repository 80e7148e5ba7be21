package recipe

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Table is Fields, tied to the struct S. That is always maze.Spec, which
// lies above this package and so is reached by reflection.
type Table[S any] struct {
	Fields                       []Accessor[S]
	shape, width, height, floors int
}

// An Accessor reads and writes one field of an S.
type Accessor[S any] struct {
	*Field
	index, height int
}

// NewTable panics if S lacks a field.
func NewTable[S any]() *Table[S] {
	index := func(name string) int {
		field, _ := reflect.TypeFor[S]().FieldByName(name)
		return field.Index[0]
	}
	t := &Table[S]{shape: index("Shape"), width: index("Width"), height: index("Height"), floors: index("Floors")}
	for i := range Fields {
		t.Fields = append(t.Fields, Accessor[S]{&Fields[i], index(Fields[i].GoName), t.height})
	}
	return t
}

// Shape returns the arrangement of a recipe's cells, without making the board.
func (t *Table[S]) Shape(spec *S) (grid.Shape, error) {
	floor, err := t.Floor(spec)
	floors := int(reflect.ValueOf(spec).Elem().Field(t.floors).Int())
	if err != nil || floors < 2 || floors > grid.MaxFloors || !floor.Traits().Square {
		return floor, err
	}
	stack, err := grid.Stack(floor, floors)
	if err != nil {
		return nil, err
	}
	return stack, nil
}

// Floor is Shape for one floor, which is what a mask covers.
func (t *Table[S]) Floor(spec *S) (grid.Shape, error) {
	fields := reflect.ValueOf(spec).Elem()
	return grid.NewShape(fields.Field(t.shape).String(), int(fields.Field(t.width).Int()), int(fields.Field(t.height).Int()))
}

func (a Accessor[S]) in(spec *S) reflect.Value { return reflect.ValueOf(spec).Elem().Field(a.index) }

// Value returns the field as its own type.
func (a Accessor[S]) Value(spec *S) any { return a.in(spec).Interface() }

// IsSet reports whether the field says more than the default does.
func (a Accessor[S]) IsSet(spec *S) bool {
	switch value := a.in(spec); a.Kind {
	case Word:
		return cmp.Or(value.String(), a.Default) != a.Default
	case Number:
		return value.Float() != 0
	default:
		return !value.IsZero()
	}
}

// FillDefault names the default of a Word, and copies a Place, so that a maze's
// recipe cannot be changed under it.
func (a Accessor[S]) FillDefault(spec *S) {
	switch value := a.in(spec); {
	case a.Kind == Word && value.String() == "":
		value.SetString(a.Default)
	case a.Kind == Place && !value.IsNil():
		copied := reflect.New(value.Type().Elem())
		copied.Elem().Set(value.Elem())
		value.Set(copied)
	}
}

// NeedsAnyBoard reports whether an option is set that is Carved.
func (t *Table[S]) NeedsAnyBoard(spec *S) bool {
	return slices.ContainsFunc(t.Fields, func(field Accessor[S]) bool { return field.Carved && field.IsSet(spec) })
}

// CheckClashes refuses two options that do not go together, and names both.
func (t *Table[S]) CheckClashes(spec *S, needsPlainBoard bool) error {
	for _, field := range t.Fields {
		if !field.Square && !field.Carved && field.Clashes == nil || !field.IsSet(spec) {
			continue
		}
		for _, other := range t.Fields {
			clashes := slices.Contains(field.Clashes, other.Name) || field.Square && other.Name == "shape"
			if field.Carved && needsPlainBoard && other.Name == "algo" {
				return i18n.Errorf("%s does not go with %s, which carves whole rectangles only: choose one of %s",
					"%s 옵션은 직사각형 전체만 만드는 %s 옵션과 함께 쓸 수 없습니다. %s 중에서 고르세요", field.Name, other.named(spec), i18n.List(carve.Names(false)))
			} else if clashes && other.IsSet(spec) {
				return i18n.Errorf("%s does not go with %s: leave one of them out",
					"%s 옵션과 %s 옵션은 함께 쓸 수 없습니다. 하나를 빼세요", field.Name, other.named(spec))
			}
		}
	}
	return nil
}

func (a Accessor[S]) named(spec *S) string {
	if a.Kind == Word {
		return a.Name + " " + a.Text(spec)
	}
	return a.Name
}

// Check refuses a Word that is none of the choices, and a Share that is none.
func (a Accessor[S]) Check(spec *S) error {
	if value := a.in(spec); a.Kind == Count && (value.Int() < 0 || value.Int() > int64(a.Most)) {
		return a.errCount(value.Int())
	}
	if a.Share {
		return a.CheckShare(a.in(spec).Float())
	}
	if a.Kind != Word {
		return nil
	}
	if word := cmp.Or(a.in(spec).String(), a.Default); !slices.Contains(a.Choices, word) {
		return i18n.Errorf("unknown %s %s: choose one of %s", "알 수 없는 %s %s: %s 중에서 고르세요", a.Label, i18n.Quote(word), i18n.List(a.Choices))
	}
	return nil
}

// Named returns the field of a name, which must exist.
func Named(name string) *Field {
	return &Fields[slices.IndexFunc(Fields, func(field Field) bool { return field.Name == name })]
}

// CheckShare refuses a number that is not from 0 to 1.
func (f *Field) CheckShare(share float64) error {
	if !(share >= 0 && share <= 1) {
		return i18n.Errorf("%s %v is not allowed: give a share from 0 to 1", "%s %v: 0부터 1까지의 값이어야 합니다", f.Label, share)
	}
	return nil
}

// set converts, since maze.Point and maze.Mask have the underlying types of Point and masks.Bitmap.
func (a Accessor[S]) set(spec *S, value any) {
	field := a.in(spec)
	field.Set(reflect.ValueOf(value).Convert(field.Type()))
}
