package codec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

// The letters that mark the ends wherever they stand.
const (
	UsualStarts = "SsAa"
	UsualGoals  = "GgEeBb"
)

// A UniqueSymbol is a symbol with no usual meaning that occurs once in a maze.
type UniqueSymbol struct {
	Name string
	Marker
}

// likelyRole is below 0 for a symbol that is likelier a start, and above for a goal.
func (l UniqueSymbol) likelyRole() int {
	switch name := strings.ToLower(l.Name); {
	case IsOneOf(name, "p@mio🚩") || slices.Contains([]string{"start", "entry", "in"}, name):
		return -1
	case IsOneOf(name, "ftdzx$9🏁") || slices.Contains([]string{"goal", "end", "exit", "finish", "out"}, name):
		return 1
	}
	return 0
}

// IsArbitrary reports whether nothing but standing once makes the symbol an end.
func (l UniqueSymbol) IsArbitrary() bool { return l.likelyRole() == 0 && !IsInteger(l.Name) }

// CanBeEnd is false of what is a slip wherever it stands, such as N/A or an empty value.
func CanBeEnd(name string) bool {
	return utf8.RuneCountInString(name) == 1 && name != "\ufffd" || IsInteger(name) || UniqueSymbol{Name: name}.likelyRole() != 0
}

// EndsFromUnique makes unique symbols the ends that are not marked, and says so. It returns
// those that it took: none if they are too many, or a role is in doubt.
func (r *Reader) EndsFromUnique(e *Ends, unique []UniqueSymbol) []UniqueSymbol {
	noStart, noGoal := len(e.Starts) == 0, len(e.Goals) == 0
	if unique = slices.Clone(unique); len(unique) > 2 || len(unique) == 2 && !(noStart && noGoal) {
		// Among items, only a symbol that is usual for a missing end is one.
		unique = slices.DeleteFunc(unique, func(l UniqueSymbol) bool { return !(noStart && l.likelyRole() < 0 || noGoal && l.likelyRole() > 0) })
		if len(unique) == 2 && unique[0].likelyRole() == unique[1].likelyRole() {
			return nil
		}
	}
	slices.SortFunc(unique, func(a, b UniqueSymbol) int {
		isNumber := func(l UniqueSymbol) bool { return strings.Trim(l.Name, "0123456789") == "" }
		if isNumber(a) && isNumber(b) {
			return cmp.Or(len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name))
		}
		return cmp.Or(a.likelyRole()-b.likelyRole(), a.Y-b.Y, a.X-b.X)
	})
	var start, goal []UniqueSymbol
	switch {
	case len(unique) == 2 && noStart && noGoal:
		start, goal = unique[:1], unique[1:]
	case len(unique) != 1:
		return nil
	// Once the user has named the walls, any other symbol may be plain floor.
	case noStart && (unique[0].likelyRole() < 0 || !noGoal && r.Wall == ""):
		start = unique
	case noGoal && (unique[0].likelyRole() > 0 || !noStart && r.Wall == ""):
		goal = unique
	default:
		return nil
	}
	for _, l := range start {
		if e.Starts = []Marker{l.Marker}; r.Start == nil {
			r.Notef("%s stands once, so it was taken for the start.", "%s 표시가 하나뿐이라 출발로 보았습니다.", i18n.Quote(l.Name))
		}
	}
	for _, l := range goal {
		if e.Goals = []Marker{l.Marker}; r.Goal == nil {
			r.Notef("%s stands once, so it was taken for the goal.", "%s 표시가 하나뿐이라 도착으로 보았습니다.", i18n.Quote(l.Name))
		}
	}
	return unique
}

// IsOneOf reports whether a name is a single one of some characters.
func IsOneOf(name, characters string) bool {
	return utf8.RuneCountInString(name) == 1 && strings.Contains(characters, name)
}

// IsInteger reports whether a value is a whole number, spelt in the one usual way.
func IsInteger(value string) bool {
	number, err := strconv.Atoi(value)
	return err == nil && strconv.Itoa(number) == value
}
