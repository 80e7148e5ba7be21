package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

// The letters that mark the ends wherever they stand.
const (
	usualStarts = "SsAa"
	usualGoals  = "GgEeBb"
)

// A loner is a symbol with no usual meaning that stands once in a maze.
type loner struct {
	name string
	mark
}

// leaning is below 0 for a symbol that is likelier a start, and above for a goal.
func (l loner) leaning() int {
	switch name := strings.ToLower(l.name); {
	case isOneOf(name, "p@mio🚩") || slices.Contains([]string{"start", "entry", "in"}, name):
		return -1
	case isOneOf(name, "ftdzx$9🏁") || slices.Contains([]string{"goal", "end", "exit", "finish", "out"}, name):
		return 1
	}
	return 0
}

// canBeEnd is false of what is a slip wherever it stands, such as N/A or an empty value.
func canBeEnd(name string) bool {
	return utf8.RuneCountInString(name) == 1 && name != "\ufffd" || isInteger(name) || loner{name: name}.leaning() != 0
}

// adopt makes loners the ends that are not marked, and says so. It reports
// false, and changes nothing, if they are too many or a role is in doubt.
func (r *reader) adopt(e *ends, lone []loner) bool {
	slices.SortFunc(lone, func(a, b loner) int {
		isNumber := func(l loner) bool { return strings.Trim(l.name, "0123456789") == "" }
		if isNumber(a) && isNumber(b) {
			return cmp.Or(len(a.name)-len(b.name), strings.Compare(a.name, b.name))
		}
		return cmp.Or(a.leaning()-b.leaning(), a.Y-b.Y, a.X-b.X)
	})
	noStart, noGoal := len(e.starts) == 0, len(e.goals) == 0
	var start, goal []loner
	switch {
	case len(lone) == 2 && noStart && noGoal:
		start, goal = lone[:1], lone[1:]
	case len(lone) != 1:
		return len(lone) == 0
	// Once the user has named the walls, any other symbol may be plain floor.
	case noStart && (lone[0].leaning() < 0 || !noGoal && r.Wall == ""):
		start = lone
	case noGoal && (lone[0].leaning() > 0 || !noStart && r.Wall == ""):
		goal = lone
	default:
		return false
	}
	for _, l := range start {
		if e.starts = []mark{l.mark}; r.Start == nil {
			r.notef("%s stands once, so it was taken for the start.", "%s 표시가 하나뿐이라 출발로 보았습니다.", i18n.Quote(l.name))
		}
	}
	for _, l := range goal {
		if e.goals = []mark{l.mark}; r.Goal == nil {
			r.notef("%s stands once, so it was taken for the goal.", "%s 표시가 하나뿐이라 도착으로 보았습니다.", i18n.Quote(l.name))
		}
	}
	return true
}
