package recipe

import (
	"hash/crc32"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/masks"
)

// A code has only letters and digits between its hyphens: -0.25 is n0p25, and 3,4 is 3x4.
var (
	toCode   = strings.NewReplacer("-", "n", ".", "p")
	fromCode = strings.NewReplacer("n", "-", "p", ".")
)

// CodeWord is a Word without its hyphens.
func CodeWord(word string) string { return strings.ReplaceAll(word, "-", "") }

// Code returns an option that is set as a maze code has it, after its Letter.
func (a Accessor[S]) Code(spec *S) string {
	switch a.Kind {
	case Word:
		return CodeWord(a.Text(spec))
	case Place:
		return strings.Replace(a.Text(spec), ",", "x", 1)
	case Mask:
		return a.in(spec).Convert(reflect.TypeFor[*masks.Bitmap]()).Interface().(*masks.Bitmap).Encode()
	default:
		return toCode.Replace(a.Text(spec))
	}
}

// SetCode is the inverse of Code, and reports false for a Word that this release
// does not know. Any other value that does not parse is left unset.
func (a Accessor[S]) SetCode(spec *S, code string) (known bool) {
	switch a.Kind {
	case Word:
		i := slices.IndexFunc(a.Choices, func(choice string) bool { return CodeWord(choice) == code })
		if i < 0 {
			return false
		}
		a.set(spec, a.Choices[i])
	case Place:
		_ = a.SetText(spec, strings.Replace(code, "x", ",", 1))
	case Mask:
		a.set(spec, masks.Decode(code))
	default:
		_ = a.SetText(spec, fromCode.Replace(code))
	}
	return true
}

// CodeCheck ends a maze's or a world's code. It is the low 20 bits of the CRC-32.
func CodeCheck(body string) string {
	sum := crc32.ChecksumIEEE([]byte(body))
	const digits = masks.CodeDigits
	return string([]byte{digits[sum>>15&31], digits[sum>>10&31], digits[sum>>5&31], digits[sum&31]})
}

// TidyCode undoes what copying a code from print does to it.
func TidyCode(code string) string { return strings.ToLower(strings.Join(strings.Fields(code), "")) }

// CodeVersion returns the number after the letter that begins a code's fields, or 0 if they are no such code.
func CodeVersion(fields []string, letter string) uint64 {
	digits, marked := strings.CutPrefix(fields[0], letter)
	version, err := strconv.ParseUint(digits, 10, 32)
	if !marked || err != nil || len(fields) < 2 {
		return 0
	}
	return version
}
