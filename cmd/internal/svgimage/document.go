package svgimage

import (
	"encoding/xml"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []*element `xml:",any"`
	Text     string     `xml:",chardata"`
}

func (e *element) get(name string) string {
	for _, attr := range e.Attrs {
		if attr.Name.Local == name {
			return strings.TrimSpace(attr.Value)
		}
	}
	return ""
}

func (e *element) each(visit func(*element)) {
	visit(e)
	for _, child := range e.Children {
		child.each(visit)
	}
}

type style map[string]string

func (s style) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, value, found := strings.Cut(declaration, ":"); found {
			s[strings.TrimSpace(name)] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		}
	}
}

// A rule is a selector, as its descendants' tags, classes and ids, with its declarations.
type rule struct {
	steps        [][]string
	weight       int
	declarations string
}

var (
	rulePattern      = regexp.MustCompile(`(?s)/\*.*?\*/|([^{}/]+)\{([^{}]*)\}`)
	simplePattern    = regexp.MustCompile(`[.#:\[]?[\w-]+`)
	numberPattern    = regexp.MustCompile(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	transformPattern = regexp.MustCompile(`(\w+)\s*\(([^)]*)\)`)
)

// rulesOf returns a style sheet's rules, the weakest first.
func rulesOf(sheet string) (rules []rule) {
	for _, match := range rulePattern.FindAllStringSubmatch(sheet, -1) {
		for selector := range strings.SplitSeq(match[1], ",") {
			r := rule{weight: 100*strings.Count(selector, "#") + 10*strings.Count(selector, "."), declarations: match[2]}
			for step := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " ")) {
				r.steps = append(r.steps, simplePattern.FindAllString(step, -1))
			}
			rules = append(rules, r)
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int { return a.weight - b.weight })
	return rules
}

// matches takes an element as the last of its line of ancestors.
func (r rule) matches(line []*element) bool {
	steps := r.steps
	for i := len(line) - 1; i >= 0 && len(steps) > 0; i-- {
		e := line[i]
		fits := !slices.ContainsFunc(steps[len(steps)-1], func(name string) bool {
			return name != e.XMLName.Local && name != "#"+e.get("id") && (name[0] != '.' || !slices.Contains(strings.Fields(e.get("class")), name[1:]))
		})
		if fits {
			steps = steps[:len(steps)-1]
		} else if i == len(line)-1 {
			return false
		}
	}
	return len(steps) == 0 && len(r.steps) > 0
}

func (s style) of(line []*element, rules []rule) style {
	e, own := line[len(line)-1], maps.Clone(s)
	for _, attr := range e.Attrs {
		if value := strings.TrimSpace(attr.Value); value != "inherit" {
			own[attr.Name.Local] = value
		}
	}
	for _, r := range rules {
		if r.matches(line) {
			own.declare(r.declarations)
		}
	}
	own.declare(e.get("style"))
	return own
}

func numbers(text string) (all []float64) {
	for _, match := range numberPattern.FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(match, 64) // too large a number is infinite, and draws nothing
		all = append(all, number)
	}
	return all
}

var unitPixels = map[string]float64{"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96.0 / 72, "pc": 16, "em": 16}

// length is in CSS pixels, and 0 if there is none. A percentage is of whole.
func length(text string, whole float64) float64 {
	number, unit := append(numbers(text), 0)[0], strings.TrimLeft(text, "+-.0123456789 ")
	if unit == "%" {
		return number * whole / 100
	} else if pixels, known := unitPixels[unit]; known {
		return number * pixels
	}
	return number
}

func transformed(m rasterx.Matrix2D, list string) rasterx.Matrix2D {
	const degree = math.Pi / 180
	for _, match := range transformPattern.FindAllStringSubmatch(list, -1) {
		given := numbers(match[2])
		n := append(given, 0, 0, 0, 0, 0, 0)
		switch match[1] {
		case "matrix":
			m = m.Mult(rasterx.Matrix2D{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]})
		case "translate":
			m = m.Translate(n[0], n[1])
		case "scale":
			m = m.Scale(n[0], n[min(1, max(0, len(given)-1))])
		case "rotate":
			m = m.Translate(n[1], n[2]).Rotate(n[0]*degree).Translate(-n[1], -n[2])
		case "skewX":
			m = m.SkewX(n[0] * degree)
		case "skewY":
			m = m.SkewY(n[0] * degree)
		}
	}
	return m
}
