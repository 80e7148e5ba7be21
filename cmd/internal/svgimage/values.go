package svgimage

import (
	"math"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
	"github.com/tdewolff/parse/v2"
)

const separators = " \t\n\r,"

// cutNumber takes a number from the front of a text, as from "1.5.5" or "2-3".
func cutNumber(text string) (number float64, rest string, found bool) {
	const longest = 64 // bytes, so that the conversion below needs no allocation
	text = strings.TrimLeft(text, separators)
	length := parse.Number([]byte(text[:min(len(text), longest)]))
	number, err := strconv.ParseFloat(text[:length], 64)
	return number, text[length:], err == nil
}

// numbers reports whether the text is a list of numbers and nothing else.
func numbers(text string) (all []float64, ok bool) {
	for {
		number, rest, found := cutNumber(text)
		if !found {
			return all, strings.Trim(text, separators) == ""
		}
		all, text = append(all, number), rest
	}
}

var unitPixels = map[string]float64{"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96.0 / 72, "pc": 16}

// length is in user units, and 0 if the text is empty. A percentage is of whole.
func (b *budget) length(text string, whole float64) float64 {
	number, unit, found := cutNumber(text)
	pixels, known := unitPixels[unit]
	if unit == "%" {
		pixels, known = whole/100, true
	}
	if text != "" && !(found && known) {
		b.refuse(text)
	}
	return number * pixels
}

// fraction is a number or a percentage, held between 0 and 1.
func (b *budget) fraction(text string) float64 { return max(0, min(1, b.length(text, 1))) }

// The units of a transform in CSS that mean the same as none.
var transformUnits = strings.NewReplacer("px", "", "deg", "")

// transformed applies a list of transforms inside m.
func (b *budget) transformed(m rasterx.Matrix2D, list string) rasterx.Matrix2D {
	const degree = math.Pi / 180
	for call := range strings.SplitAfterSeq(list, ")") {
		if call = strings.Trim(call, separators); call == "" || call == "none" {
			continue
		}
		name, arguments, _ := strings.Cut(strings.TrimSuffix(call, ")"), "(")
		given, ok := numbers(transformUnits.Replace(arguments))
		n := append(given, 0, 0)
		switch name, count := strings.TrimSpace(name), len(given); {
		case !ok || count == 0:
			b.refuse(call)
		case name == "matrix" && count == 6:
			m = m.Mult(rasterx.Matrix2D{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]})
		case name == "translate" && count <= 2:
			m = m.Translate(n[0], n[1])
		case name == "scale" && count <= 2:
			m = m.Scale(n[0], n[count-1])
		case name == "rotate" && (count == 1 || count == 3):
			m = m.Translate(n[1], n[2]).Rotate(n[0]*degree).Translate(-n[1], -n[2])
		case name == "skewX" && count == 1:
			m = m.SkewX(n[0] * degree)
		case name == "skewY" && count == 1:
			m = m.SkewY(n[0] * degree)
		default:
			b.refuse(call)
		}
	}
	return m
}
