package recipe

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Kind is the sort of value that a field holds.
type Kind string

// The kinds, with their text in a flag or a link.
const (
	Word     Kind = "word"     // one of Choices
	Number   Kind = "number"   // 0.5
	Count    Kind = "count"    // a whole number
	Switch   Kind = "switch"   // 1 or true
	Seed     Kind = "seed"     // a decimal, or any text, which is hashed
	Size     Kind = "size"     // WxH; it also fills the field Height
	Place    Kind = "place"    // X,Y
	Interval Kind = "interval" // A-B, or one number for both
	Picture  Kind = "picture"  // a mask, which flags and links each name in their own way
)

// A Group is the fields that help and the page show together.
type Group int

// The groups.
const (
	Board Group = iota
	Style
	Puzzle
)

// Headings names each Group.
var Headings = [...]i18n.Text{
	Board:  {En: "The board", Ko: "판"},
	Style:  {En: "The kind of maze", Ko: "미로의 종류"},
	Puzzle: {En: "The puzzle", Ko: "문제"},
}

// Limits bound a Number, a Count or an Interval. Text says the same in words.
type Limits struct {
	Least, Most float64
	Text        i18n.Text
}

func upTo(most int) Limits {
	return Limits{Most: float64(most), Text: i18n.Textf("a whole number up to %d", "%d까지의 정수", most)}
}

// A Rule demands that a Word field has one of some values.
type Rule struct {
	Field  string
	Values []string
	// Reason, if set, tells the user why another value does not work.
	Reason i18n.Text
}

// A Control is a field as the page offers it.
type Control struct {
	// Title is its name in plain words, and Help one line that explains it.
	Title, Help i18n.Text
	// Counts are the values in the list of a Count. Most, if set, ends the slider of a Number before its Limits do.
	Counts []int
	Most   float64
	// Intervals are the values in the list of an Interval.
	Intervals []string
	// Preferred is the value that it takes when the kind that it Needs is chosen.
	Preferred string
	// Kind is set for a field that makes a kind of maze. Choosing that kind gives the field the value Usual.
	Kind, KindHelp i18n.Text
	Usual          string
}

// A Field is one part of a recipe. Its rules hold only while it is set.
type Field struct {
	// Name is that of its flag and its URL parameter.
	Name string
	// GoName is its field of maze.Spec.
	GoName string
	// LongName, if set, is its name in JavaScript and as an attribute.
	LongName string
	// Letter begins it in a code. Those with none have fixed places there.
	Letter byte
	Kind   Kind
	Group  Group
	// Basic marks the fields that describe the board. Where one conflicts with an option, the option is at fault.
	Basic bool

	// Default is the Word that an empty field stands for.
	Default string
	// StaysEmpty marks a Word whose constant for the Default is "", as in the recipes that are older than the field.
	StaysEmpty bool
	Choices    []string
	// Aliases are other spellings of Choices.
	Aliases map[string]string
	Limits  Limits

	OnlyWith []Rule
	// Needs names an earlier field that must be set.
	Needs string
	// Clashes names the earlier fields that must not be set.
	Clashes []string
	// LeastSide and MostCells, if set, bound the board.
	LeastSide, MostCells int
	// CellsEach is how many cells a board whose size was left open should have for each unit of the value.
	CellsEach int
	// Gives is what the maze then has.
	Gives grid.Features

	// Label names it in a message, and Usage explains its flag, with the name
	// of the value in back quotes.
	Label, Usage i18n.Text
	Control      Control

	// value returns a pointer to the field.
	value func(*Spec) any
}

// Named returns the field of a name, which must exist.
func Named(name string) *Field {
	return Fields[slices.IndexFunc(Fields, func(field *Field) bool { return field.Name == name })]
}

// IsSet reports whether the field says more than the default does.
func (f *Field) IsSet(spec *Spec) bool {
	switch value := f.value(spec).(type) {
	case *string:
		return cmp.Or(*value, f.Default) != f.Default
	case *float64:
		return *value != 0
	case *int:
		return *value != 0
	case *uint64:
		return *value != 0
	case *bool:
		return *value
	case *Range:
		return *value != Range{}
	case **Point:
		return *value != nil
	}
	return f.Mask(spec) != nil
}

// Mask returns the value of a Picture.
func (f *Field) Mask(spec *Spec) *Mask { return *f.value(spec).(**Mask) }

// SetMask sets a Picture.
func (f *Field) SetMask(spec *Spec, mask *Mask) { *f.value(spec).(**Mask) = mask }

// unset is for a Word, a Number, a Count or a Switch, which are the kinds that an algorithm's settings have.
func (f *Field) unset(spec *Spec) {
	_ = f.SetText(spec, f.Text(&Spec{})) // Text writes what SetText reads
}

// Algorithm returns the one algorithm whose setting the field is, or "".
func (f *Field) Algorithm() Algorithm {
	for _, rule := range f.OnlyWith {
		if rule.Field == "algo" && len(rule.Values) == 1 {
			return Algorithm(rule.Values[0])
		}
	}
	return ""
}

// IsShare reports whether the field is a part of a whole.
func (f *Field) IsShare() bool { return f.Limits == share }

// AppliesTo reports whether the field leaves a choice in a kind of maze, which is
// given by the field that makes it, or is nil for a plain maze.
func (f *Field) AppliesTo(kind *Field) bool {
	if kind == nil {
		return f.Needs == "" && !slices.Contains(MazeKinds, f)
	}
	if slices.Contains(MazeKinds[:slices.Index(MazeKinds, kind)], f) {
		return false
	}
	return cmp.Or(f.Needs, kind.Name) == kind.Name && !f.clashesWith(kind) &&
		!slices.ContainsFunc(kind.OnlyWith, func(rule Rule) bool { return rule.Field == f.Name && len(rule.Values) == 1 })
}

func (f *Field) clashesWith(other *Field) bool {
	return slices.Contains(f.Clashes, other.Name) || slices.Contains(other.Clashes, f.Name)
}

// NeedsAnyBoard reports whether the field rules out the algorithms that need a plain square board.
func (f *Field) NeedsAnyBoard() bool {
	return slices.ContainsFunc(f.OnlyWith, func(rule Rule) bool {
		return rule.Field == anyBoard.Field && slices.Equal(rule.Values, anyBoard.Values)
	})
}
