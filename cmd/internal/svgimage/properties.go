package svgimage

import (
	"regexp"
	"slices"
)

type property struct {
	initial   string
	inherited bool
	keywords  []string // all the values that are drawn, if they are few
}

// properties are those that the painter looks at.
var properties = map[string]property{
	"fill":                {"black", true, nil},
	"fill-opacity":        {"1", true, nil},
	"fill-rule":           {"nonzero", true, []string{"nonzero", "evenodd"}},
	"stroke":              {"none", true, nil},
	"stroke-opacity":      {"1", true, nil},
	"stroke-width":        {"1", true, nil},
	"stroke-linecap":      {"butt", true, []string{"butt", "round", "square"}},
	"stroke-linejoin":     {"miter", true, []string{"miter", "round", "bevel"}},
	"stroke-miterlimit":   {"4", true, nil},
	"stroke-dasharray":    {"none", true, nil},
	"stroke-dashoffset":   {"0", true, nil},
	"vector-effect":       {"none", false, []string{"none", "non-scaling-stroke"}},
	"paint-order":         {"normal", true, nil},
	"shape-rendering":     {"auto", true, nil},
	"color":               {"black", true, nil},
	"color-interpolation": {"auto", true, nil},
	"stop-color":          {"black", false, nil},
	"stop-opacity":        {"1", false, nil},
	"opacity":             {"1", false, nil},
	"display":             {"inline", false, nil},
	"visibility":          {"visible", true, []string{"visible", "hidden", "collapse"}},
	"overflow":            {"hidden", false, nil},
	"transform":           {"none", false, nil},
	"clip-path":           {"none", false, nil},
	"clip-rule":           {"nonzero", true, []string{"nonzero", "evenodd"}},
	"background":          {"", false, nil},
	"background-color":    {"", false, nil},

	// These are refused where they have an effect.
	"filter":           {"none", false, nil},
	"mask":             {"none", false, nil},
	"marker-start":     {"none", true, nil},
	"marker-mid":       {"none", true, nil},
	"marker-end":       {"none", true, nil},
	"transform-origin": {"0 0", false, nil},
	"transform-box":    {"view-box", false, nil},
}

var markers = []string{"marker-start", "marker-mid", "marker-end"}

// harmless matches the properties that change no shape: those of text, interaction, quality,
// what is refused anyway, and editors' own.
var harmless = regexp.MustCompile(`^(--|-inkscape-|-webkit-(font|text|user|tap)|-moz-|-ms-|font|text-|(line|letter|word|white|writing|unicode|glyph|flood|lighting|solid|shape|color|image|pointer|user|touch|will)-|mask-type|transition|` +
	`(direction|kerning|block-progression|inline-size|(dominant|alignment)-baseline|baseline-shift|cursor|isolation|enable-background)$)`)

// layout matches the properties that place a box in a web page.
var layout = regexp.MustCompile(`^((min-|max-)?(width|height)|(margin|flex|border).*|position|top|left|right|bottom|float|z-index|vertical-align|box-sizing|aspect-ratio)$`)

// isSized reports whether the width and height in a style can change how an element looks.
func isSized(e *element) bool { return e.name == "rect" || e.name == "svg" && e.parent != nil }

// isDefault reports whether a value means no effect, for any property.
func isDefault(value string) bool {
	return slices.Contains([]string{"none", "normal", "auto", "initial", "unset"}, value)
}

// isJunk reports whether a value is one that scripts write by mistake, and browsers ignore.
func isJunk(value string) bool {
	return slices.Contains([]string{"", "null", "undefined", "NaN"}, value)
}

// A style is the properties of an element at one place in the picture: <use> draws it in several.
type style struct {
	*declared
	parent *style
	budget *budget
}

func (s *style) get(name string) string {
	p, value := properties[name], ""
	for at := s; at != nil && value == ""; at = at.parent {
		s.budget.spend(costOfLookUp, 1+len(at.values))
		switch own := at.value(name); {
		case own == "inherit", p.inherited && (own == "" || own == "unset"), name == "color" && own == "currentcolor":
		case own == "" || own == "unset" || own == "initial":
			return p.initial
		default:
			value = own
		}
	}
	if value == "" || !s.budget.spend(costOfByte, len(value)) {
		return p.initial
	}
	if p.keywords != nil && !slices.Contains(p.keywords, value) {
		s.budget.refuse(name + ": " + value)
	}
	return value
}
