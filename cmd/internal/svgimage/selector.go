package svgimage

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/css"
)

// A selector is matched here, and not by a library, so that its backtracking counts against the budget.
type selector struct {
	compounds   []compound // from the outermost ancestor
	specificity [3]int     // ids, classes, tags
	// unsupported names a part that is not understood. The rest then matches more
	// than the whole would, and the picture is refused only if that matches.
	unsupported string
}

// A compound is the tests of one element.
type compound struct {
	tests   []test
	isChild bool // of the compound before, rather than any descendant
}

// A test is of an attribute's value, or of the tag if the attribute is empty.
type test struct{ attribute, value string }

// These pseudo-classes never match in a picture that nobody touches.
var interactive = []string{"hover", "focus", "active", "visited", "target", "focus-visible", "focus-within"}

// parseSelectors takes a list with commas.
func parseSelectors(tokens []css.Token) (all []selector) {
	s, never := selector{compounds: []compound{{}}}, false
	add := func(t test, rank int) {
		last := &s.compounds[len(s.compounds)-1]
		last.tests = append(last.tests, t)
		s.specificity[rank]++
	}
	for len(tokens) > 0 {
		part := tokens[:partLength(tokens)]
		tokens = tokens[len(part):]
		switch text := joined(part); {
		case text == ",":
			if !never {
				all = append(all, s)
			}
			s, never = selector{compounds: []compound{{}}}, false
		case text == " " || text == ">":
			s.compounds = append(s.compounds, compound{isChild: text == ">"})
		case text == "*":
		case text[0] == '#':
			add(test{"id", text[1:]}, 0)
		case text[0] == '.' && !strings.Contains(text, `\`):
			add(test{"class", text[1:]}, 1)
		case text == ":root":
			add(test{text, ""}, 1)
		case text[0] == ':' && slices.Contains(interactive, text[1:]):
			never = true
		case part[0].TokenType == css.IdentToken:
			add(test{"", text}, 2)
		case text == "+" || text == "~":
			s = selector{compounds: []compound{{}}, unsupported: text}
		default:
			s.unsupported = text
		}
	}
	if !never {
		all = append(all, s)
	}
	return all
}

// partLength returns how many tokens make the first simple selector or combinator.
func partLength(tokens []css.Token) int {
	depth := 0
	for i, token := range tokens {
		switch token.TokenType {
		case css.FunctionToken, css.LeftParenthesisToken, css.LeftBracketToken:
			depth++
		case css.RightParenthesisToken, css.RightBracketToken:
			depth--
		}
		if depth <= 0 && token.TokenType != css.ColonToken && string(token.Data) != "." {
			return i + 1
		}
	}
	return len(tokens)
}

// key is among the keysOf any element that the selector matches.
func (s selector) key() string {
	for _, t := range slices.Backward(s.compounds[len(s.compounds)-1].tests) {
		if t.attribute != ":root" {
			return t.attribute + " " + t.value
		}
	}
	return ""
}

func keysOf(e *element) []string {
	keys := []string{"", " " + e.name, "id " + e.get("id")}
	for class := range strings.FieldsSeq(e.get("class")) {
		keys = append(keys, "class "+class)
	}
	return keys
}

func matches(compounds []compound, e, scope *element, b *budget) bool {
	last, outer := compounds[len(compounds)-1], compounds[:len(compounds)-1]
	if !b.spend(costOfLookUp, 1) || slices.ContainsFunc(last.tests, func(t test) bool { return !t.passes(e, b) }) {
		return false
	}
	for ; len(outer) > 0 && e != scope && e.parent != nil; e = e.parent {
		if found := matches(outer, e.parent, scope, b); found || last.isChild {
			return found
		}
	}
	return len(outer) == 0
}

func (t test) passes(e *element, b *budget) bool {
	value := e.get(t.attribute)
	switch {
	case !b.spend(costOfLookUp, 1+len(e.attrs)+len(value)):
		return false
	case t.attribute == "":
		return e.name == t.value
	case t.attribute == ":root":
		return e.parent == nil
	case t.attribute == "class":
		return slices.Contains(strings.Fields(value), t.value)
	}
	return value == t.value
}
