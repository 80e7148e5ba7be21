package answer

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/maze/maze/internal/i18n"
)

var (
	errNoRoute = i18n.Errorf("has no route: give letters such as RRDL, words such as right and down, places x,y or cell numbers",
		"길이 적혀 있지 않습니다. RRDL 같은 글자, 오른쪽이나 아래 같은 낱말, 좌표 x,y, 또는 칸 번호로 적으세요")
	errSeveral = i18n.Errorf("has several routes, words within one, or doubts about it: put the route alone after \"Answer:\"",
		"길이 여러 개이거나, 길 중간에 다른 말이 있거나, 그 길이 아니라고 합니다. \"정답:\" 뒤에 길만 적으세요")
)

// totalPattern matches a count of the whole route's moves, which is no part of it.
var totalPattern = regexp.MustCompile(`(?im)(\(|\bin |\btotal(:| of)? |총 ?|^)\d+ ?(moves?|steps?|걸음)( in total)?\)?(:|\.?$)|\b\d+ moves ?[:—–-]|\b(moves|steps|length|total)\s*[:=]\s*\d+\s*\.?$`)

var plainer = strings.NewReplacer(`\n`, "\n", "➡", "→", "⬇", "↓", "⬅", "←", "⬆", "↑", "\ufe0f", "")

func containsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// find picks the route out of an answer, which may have a model's reasoning round it.
// It reports whether the answer itself says that its pairs are row,column, as maze-dataset's tokens are.
func find(text string) (route run, rowFirst bool, err error) {
	text, _ = after(plainer.Replace(width.Fold.String(text)), "</think>")
	text, opened := after(text, "<PATH_START>")
	text, _, closed := strings.Cut(text, "<PATH_END>")
	lower := lowerASCII(text)
	if containsAny(lower, []string{"move", "step", "length", "total", "걸음"}) {
		text = totalPattern.ReplaceAllString(text, ": ")
		lower = lowerASCII(text)
	}
	rowFirst = opened || closed || containsAny(lower, rowFirstWords)
	// The surest label counts, and of equals the last. A correction overrules whatever came before it.
	best, from := -1, 0
	err = errNoRoute
	found := labelsIn(lower)
	for i, l := range found {
		end := len(text)
		if i+1 < len(found) {
			end = max(found[i+1].begin, l.end)
		}
		part := text[l.end:end]
		if l.closing != "" {
			part, _, _ = strings.Cut(part, l.closing)
		}
		tokens := scan(part)
		if len(tokens) == 0 || tokens[0].kind == unknown {
			if l.isFinal {
				best, from, err = -1, l.end, errNoRoute
			}
			continue
		}
		runs := splitRuns(tokens)
		// Directions cannot be misread as pairs can, so they are preferred where both are given.
		rank := 2 * l.rank
		if runs[0].hasDirections() {
			rank++
		}
		if rank >= best || containsAny(lower[from:l.end], corrections) {
			route, best, from, err = runs[0], rank, l.end, nil
			if sharesSentence(runs, 0) {
				err = errSeveral
			}
		}
	}
	if best < 0 {
		route, err = clearRun(scan(text[from:]))
	}
	return route, rowFirst, err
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

// A label is a place in a text where a route may be announced.
type label struct {
	begin, end, rank int
	closing          string
	// isFinal marks "Answer:", which puts aside all before it even if no route follows.
	isFinal bool
}

// labelsIn lists each enclosure, "word:" and "word is", in their order.
func labelsIn(lower string) (found []label) {
	for _, word := range labelWords {
		for rest := lower; strings.Contains(rest, word.text); {
			_, rest, _ = strings.Cut(rest, word.text)
			l := label{begin: len(lower) - len(rest) - len(word.text), rank: word.rank, closing: word.closing}
			next, links := strings.TrimLeft(rest, `*"' `), []string{":", "=", "is ", "is:", "은", "는"}
			if word.closing != "" {
				links = []string{""}
			}
			if i := slices.IndexFunc(links, func(link string) bool { return strings.HasPrefix(next, link) }); i >= 0 {
				l.end, l.isFinal = len(lower)-len(next)+len(links[i]), word.rank > 0 && links[i] == ":"
				found = append(found, l)
			}
		}
	}
	slices.SortFunc(found, func(a, b label) int { return a.begin - b.begin })
	return found
}
