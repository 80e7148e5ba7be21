package recipe

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// Text returns a field as a flag or a link has it. It is not for a Mask, nor
// for a Place that is not set.
func (a Accessor[S]) Text(spec *S) string {
	switch value := a.in(spec); a.Kind {
	case Number:
		return strconv.FormatFloat(value.Float(), 'f', -1, 64)
	case Count:
		return strconv.FormatInt(value.Int(), 10)
	case Switch:
		return map[bool]string{false: "0", true: "1"}[value.Bool()]
	case Seed:
		return strconv.FormatUint(value.Uint(), 10)
	case Size:
		return strconv.FormatInt(value.Int(), 10) + "x" + strconv.FormatInt(reflect.ValueOf(spec).Elem().Field(a.height).Int(), 10)
	case Place:
		return strconv.FormatInt(value.Elem().Field(0).Int(), 10) + "," + strconv.FormatInt(value.Elem().Field(1).Int(), 10)
	default:
		return value.String()
	}
}

// SetText reads a field as people type it. It is not for a Size or a Mask, whose
// meaning depends on each other and on where they were typed.
func (a Accessor[S]) SetText(spec *S, text string) error {
	switch a.Kind {
	case Word:
		a.set(spec, cmp.Or(a.Aliases[text], text))
	case Number:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return i18n.Errorf("%s %s is not a number: give one such as 0.5", "%s %s: 0.5 같은 숫자를 쓰세요", a.Label, i18n.Quote(text))
		}
		a.set(spec, number)
	case Count:
		count, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return a.errCount(i18n.Quote(text))
		}
		a.set(spec, count)
	case Switch:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return i18n.Errorf("%s %s is neither on nor off: give 1 or 0", "%s %s: 1 또는 0을 쓰세요", a.Label, i18n.Quote(text))
		}
		a.set(spec, on)
	case Seed:
		a.set(spec, ParseSeed(text))
	case Place:
		point, err := ParsePoint(a.Label, text)
		if err != nil {
			return err
		}
		a.set(spec, &point)
	}
	return nil
}

func (a Accessor[S]) errCount(given any) error {
	return i18n.Errorf("%s %v is not allowed: give a whole number up to %d", "%s %v: %d까지의 정수를 쓰세요", a.Label, given, a.Most)
}

// ParseSeed reads a decimal uint64, and hashes any other text to one.
func ParseSeed(text string) uint64 {
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed
	}
	return rng.HashText(text)
}

// A Point converts to and from a maze.Point.
type Point struct{ X, Y int }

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
