package recipe

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// Text returns a field as a flag or a link has it. It is not for a Picture, nor
// for a Place that is not set.
func (f *Field) Text(spec *Spec) string {
	if f.Kind == Size {
		return strconv.Itoa(spec.Width) + "x" + strconv.Itoa(spec.Height)
	}
	switch value := f.value(spec).(type) {
	case *float64:
		return strconv.FormatFloat(*value, 'f', -1, 64)
	case *int:
		return strconv.Itoa(*value)
	case *bool:
		return map[bool]string{false: "0", true: "1"}[*value]
	case *uint64:
		return strconv.FormatUint(*value, 10)
	case *Range:
		return strconv.Itoa(value.Min) + "-" + strconv.Itoa(value.Max)
	case **Point:
		return strconv.Itoa((*value).X) + "," + strconv.Itoa((*value).Y)
	}
	return *f.value(spec).(*string)
}

// SetText reads a field as people type it. It passes over a Size and a Picture, whose
// meaning depends on each other and on where they were typed.
func (f *Field) SetText(spec *Spec, text string) (err error) {
	switch value := f.value(spec); f.Kind {
	case Word:
		*value.(*string) = cmp.Or(f.Aliases[text], text)
	case Number:
		number, parseErr := strconv.ParseFloat(text, 64)
		if parseErr != nil {
			return Blame(f.Name, i18n.Errorf("%s %s is not a number: give one such as 0.5", "%s %s: 0.5 같은 숫자를 쓰세요", f.Label, i18n.Quote(text)))
		}
		*value.(*float64) = number
	case Count:
		count, parseErr := strconv.Atoi(strings.TrimSpace(text))
		if parseErr != nil {
			return Blame(f.Name, f.outOfRange(i18n.Quote(text)))
		}
		*value.(*int) = count
	case Switch:
		if *value.(*bool), err = strconv.ParseBool(text); err != nil {
			return Blame(f.Name, i18n.Errorf("%s %s is neither on nor off: give 1 or 0", "%s %s: 1 또는 0을 쓰세요", f.Label, i18n.Quote(text)))
		}
	case Seed:
		*value.(*uint64) = ParseSeed(text)
	case Interval:
		least, most, ok := ParsePair(text, "-")
		if !ok {
			least, most, ok = ParsePair(text+"-"+text, "-")
		}
		// The zero Range would pass for one that was left out.
		if !ok || most == 0 {
			return Blame(f.Name, f.outOfRange(i18n.Quote(text)))
		}
		*value.(*Range) = Range{least, most}
	case Place:
		point, err := ParsePoint(f.Label, text)
		if err != nil {
			return Blame(f.Name, err)
		}
		*value.(**Point) = &point
	}
	return nil
}

// ParseSeed reads a decimal uint64, and hashes any other text to one.
func ParseSeed(text string) uint64 {
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed
	}
	return rng.HashText(text)
}

// ParsePoint reads X,Y. The role names it in the error.
func ParsePoint(role i18n.Text, text string) (Point, error) {
	x, y, ok := ParsePair(text, ",")
	if !ok {
		return Point{}, i18n.Errorf("%s %s is not a place: give X,Y in whole numbers from 0, such as 0,3",
			"%s %s: 0부터 세는 정수 X,Y 꼴로 쓰세요 (예: 0,3)", role, i18n.Quote(text))
	}
	return Point{x, y}, nil
}

// ParsePair reads two whole numbers.
func ParsePair(text, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil
}
