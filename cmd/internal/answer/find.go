package answer

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/maze/maze/internal/i18n"
)

var (
	errNoRoute = i18n.Errorf("it has no route: give letters such as RRDL, words such as right and down, places x,y or cell numbers",
		"길이 적혀 있지 않습니다. RRDL 같은 글자, 오른쪽이나 아래 같은 낱말, 좌표 x,y, 또는 칸 번호로 적으세요")
	errSeveral = i18n.Errorf("it has several routes, or words within one: put the route alone after \"Answer:\"",
		"길이 여러 개이거나 길 중간에 다른 말이 있습니다. \"정답:\" 뒤에 길만 적으세요")
)

// totalPattern matches a count of the whole route's moves, which is no part of it.
var totalPattern = regexp.MustCompile(`(?im)(\(|\bin |\btotal(:| of)? |총 ?|^)\d+ ?(moves?|steps?|걸음)( in total)?\)?(:|\.?$)|\b(moves|steps|length|total)\s*[:=]\s*\d+\s*\.?$`)

// find picks the route out of an answer, which may have a model's reasoning round it.
// It reports whether that is in maze-dataset's tokens, whose places are row,column.
func find(text string) (route []token, inTokens bool, err error) {
	text = strings.ReplaceAll(width.Fold.String(text), `\n`, "\n")
	text, _ = after(text, "</think>")
	text, opened := after(text, "<PATH_START>")
	text, _, closed := strings.Cut(text, "<PATH_END>")
	for _, marks := range enclosures {
		if rest, found := after(text, marks[0]); found {
			text, _, _ = strings.Cut(rest, marks[1])
		}
	}
	lower := lowerASCII(text)
	if slices.ContainsFunc([]string{"move", "step", "length", "total", "걸음"}, func(word string) bool { return strings.Contains(lower, word) }) {
		text = totalPattern.ReplaceAllString(text, ": ")
		lower = lowerASCII(text)
	}
	for _, words := range labels {
		if from := afterLabel(lower, words); from >= 0 {
			if route, err = chooseRun(scan(text[from:]), true); err != errNoRoute {
				return route, opened || closed, err
			}
		}
	}
	route, err = chooseRun(scan(text), false)
	return route, opened || closed, err
}

// after returns what follows the last mark, or all of a text that has none.
func after(text, mark string) (string, bool) {
	if at := strings.LastIndex(text, mark); at >= 0 {
		return text[at+len(mark):], true
	}
	return text, false
}

// lowerASCII keeps each byte in its place.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, char := range lower {
		if 'A' <= char && char <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// afterLabel returns where the text goes on after the last "word:" or "word is", or -1.
func afterLabel(lower string, words []string) int {
	from := -1
	for _, word := range words {
		for rest, found := lower, true; found; {
			_, rest, found = strings.Cut(rest, word)
			next := strings.TrimLeft(rest, `*"' `)
			for _, link := range []string{":", "=", "is ", "is:", "은", "는"} {
				if strings.HasPrefix(next, link) {
					from = max(from, len(lower)-len(next)+len(link))
				}
			}
		}
	}
	return from
}

// A run is tokens with no unknown word between them. It passes from one sentence to the next only if neither has one.
type run struct {
	tokens  []token
	inProse bool
}

func (r run) hasDirections() bool {
	return slices.ContainsFunc(r.tokens, func(t token) bool { return t.kind == direction })
}

func splitRuns(tokens []token) (runs []run) {
	prose := map[int]bool{}
	for _, t := range tokens {
		if t.kind == unknown {
			prose[t.sentence] = true
		}
	}
	for from, to := 0, 0; from < len(tokens); from = max(to, from+1) {
		sentence := tokens[from].sentence
		for to = from; to < len(tokens) && tokens[to].kind != unknown; to++ {
			if other := tokens[to].sentence; other != sentence && (prose[sentence] || prose[other]) {
				break
			}
		}
		if to > from {
			runs = append(runs, run{tokens[from:to], prose[sentence]})
		}
	}
	return runs
}

// chooseRun takes the first run after a label. With no label it takes the longest, if that is the last or outweighs all the rest.
func chooseRun(tokens []token, labelled bool) ([]token, error) {
	runs := splitRuns(tokens)
	// "I give up" has no route, and neither has a place that is only mentioned.
	chosen, total := -1, 0
	for i, r := range runs {
		total += len(r.tokens)
		if r.inProse && (len(r.tokens) < 2 || len(r.tokens) < 3 && !r.hasDirections()) {
			continue
		}
		if chosen < 0 || !labelled && len(r.tokens) >= len(runs[chosen].tokens) {
			chosen = i
		}
	}
	if chosen < 0 {
		return nil, errNoRoute
	}
	route := runs[chosen]
	for i, other := range runs {
		if i != chosen && other.tokens[0].sentence == route.tokens[0].sentence && other.hasDirections() == route.hasDirections() {
			return nil, errSeveral
		}
	}
	// A route that is told in prose is in pieces, and no one piece is the answer.
	goesOn := route.inProse && slices.ContainsFunc(runs, func(other run) bool {
		return &other.tokens[0] != &route.tokens[0] && other.inProse && len(other.tokens) > 1 && other.hasDirections() == route.hasDirections()
	})
	if !labelled && (goesOn || chosen < len(runs)-1 && 2*len(route.tokens) <= total) {
		return nil, errSeveral
	}
	return route.tokens, nil
}
