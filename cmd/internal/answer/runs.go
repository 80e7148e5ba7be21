package answer

import "slices"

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

// isRoute reports whether a run can be the answer with no label before it. "I give up" is none, and neither is a place that is only mentioned.
func (r run) isRoute(amidProse bool) bool {
	switch {
	case !amidProse:
		return true
	case r.hasDirections():
		return len(r.tokens) > 1 || !r.inProse && r.tokens[0].style() == inLetters
	}
	return len(r.tokens) > 2
}

// sharesSentence reports whether another run of its kind stands in a run's sentence, so that a stray word may have cut one route in two.
func sharesSentence(runs []run, i int) bool {
	for j, other := range runs {
		if j != i && other.tokens[0].sentence == runs[i].tokens[0].sentence && other.hasDirections() == runs[i].hasDirections() {
			return true
		}
	}
	return false
}

// clearRun returns the longest run of a text that has no label, if that is the last or outweighs all the rest.
func clearRun(tokens []token) (run, error) {
	runs, chosen, total := splitRuns(tokens), -1, 0
	amidProse := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == unknown })
	for i, r := range runs {
		if total += len(r.tokens); r.isRoute(amidProse) && (chosen < 0 || len(r.tokens) >= len(runs[chosen].tokens)) {
			chosen = i
		}
	}
	if chosen < 0 {
		return run{}, errNoRoute
	}
	route := runs[chosen]
	unclear := sharesSentence(runs, chosen) || chosen < len(runs)-1 && 2*len(route.tokens) <= total
	// A route that is told in prose is in pieces, and no one piece is the answer.
	for i, other := range runs {
		unclear = unclear || i != chosen && route.inProse && other.inProse && len(other.tokens) > 1 && other.hasDirections() == route.hasDirections()
	}
	// It may also be named only to be turned down.
	for _, t := range tokens {
		unclear = unclear || route.inProse && t.sentence >= route.tokens[0].sentence && slices.Contains(denials, lowerASCII(t.text))
	}
	if unclear {
		return run{}, errSeveral
	}
	return route, nil
}
