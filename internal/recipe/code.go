package recipe

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

const (
	codeVersion = 1
	maxCodeLen  = 256 << 10
)

// A code has only letters and digits between its hyphens: -0.25 is n0p25, and 3,4 and 3-4 are 3x4.
var (
	toCode   = strings.NewReplacer("-", "n", ".", "p")
	fromCode = strings.NewReplacer("n", "-", "p", ".")
)

// Code returns the recipe as a maze code.
func (s Spec) Code() string {
	s.fillDefaults()
	size := strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height)
	if s.Shape != grid.Square {
		size = string(s.Shape) + size
	}
	parts := append(make([]string, 0, 12),
		"m"+strconv.Itoa(codeVersion), codeWord(string(s.Algorithm)), size, strconv.FormatUint(s.Seed, 10))
	for _, field := range Fields {
		if field.Letter != 0 && field.IsSet(&s) {
			parts = append(parts, string(field.Letter)+field.code(&s))
		}
	}
	body := strings.Join(parts, "-")
	return body + "-" + CodeCheck(body)
}

// ParseCode is the inverse of Code, and checks the recipe.
func ParseCode(code string) (Spec, error) {
	quoted := i18n.Quote(code)
	if len(code) > maxCodeLen {
		return Spec{}, i18n.Errorf("maze code %s is too long: a code has at most %d characters",
			"미로 코드 %s: 너무 깁니다. 코드는 최대 %d자입니다", quoted, maxCodeLen)
	}
	code = TidyCode(code)
	fields := strings.Split(code, "-")
	if CodeVersion(fields, "w") != 0 {
		return Spec{}, i18n.Errorf("%s is the code of an endless world, not of a maze: open it with \"maze world\", loadWorld in JavaScript or world.ParseCode in Go",
			"%s: 미로가 아니라 끝없는 세계의 코드입니다. \"maze world\", JavaScript의 loadWorld, Go의 world.ParseCode로 여세요", quoted)
	}
	version := CodeVersion(fields, "m")
	if version == 0 {
		example := Spec{Width: 10, Height: 14, Seed: 7}.Code()
		return Spec{}, i18n.Errorf("%s is not a maze code: one looks like %s",
			"%s: 미로 코드가 아닙니다. 코드는 %s 같은 모양입니다", quoted, example)
	}
	newer := i18n.Errorf("maze code %s is from a newer version of maze: update to open it",
		"미로 코드 %s: 더 새로운 버전에서 만든 코드입니다. maze를 업데이트하세요", quoted)
	if version > codeVersion {
		return Spec{}, newer
	}
	last := len(fields) - 1
	if last < 4 || fields[last] != CodeCheck(strings.Join(fields[:last], "-")) {
		return Spec{}, i18n.Errorf("maze code %s is damaged: check for a mistyped or missing character",
			"미로 코드 %s: 손상된 코드입니다. 잘못 적었거나 빠진 글자가 없는지 확인하세요", quoted)
	}
	// From here on the check holds, so a program wrote what is there.
	spec, known := parseFields(fields[1:last])
	if !known {
		return Spec{}, newer
	}
	// A field that does not parse is left zero, and so is not written back the same.
	if spec.Code() != code {
		return Spec{}, i18n.Errorf("maze code %s is damaged, or from a newer version of maze: update to open it",
			"미로 코드 %s: 손상되었거나 더 새로운 버전에서 만든 코드입니다. maze를 업데이트하세요", quoted)
	}
	if err := spec.Validate(); err != nil {
		return Spec{}, i18n.Errorf("maze code %s: %v; if a newer version of maze made it, update",
			"미로 코드 %s: %v. 더 새로운 버전에서 만든 코드라면 maze를 업데이트하세요", quoted, err)
	}
	return spec.WithDefaults(), nil
}

// parseFields reports whether this version knows every name and option.
func parseFields(parts []string) (spec Spec, known bool) {
	known = Named("algo").setCode(&spec, parts[0])
	size := strings.TrimLeft(parts[1], "abcdefghijklmnopqrstuvwxyz")
	spec.Shape = Shape(strings.TrimSuffix(parts[1], size))
	known = known && (spec.Shape == "" || slices.Contains(grid.ShapeNames(), string(spec.Shape)))
	spec.Width, spec.Height, _ = ParsePair(size, "x")
	spec.Seed, _ = strconv.ParseUint(parts[2], 10, 64)
	for _, option := range parts[3:] {
		if option != "" && known {
			i := slices.IndexFunc(Fields, func(field *Field) bool { return field.Letter == option[0] })
			known = i >= 0 && Fields[i].setCode(&spec, option[1:])
		}
	}
	return spec, known
}

func codeWord(word string) string { return strings.ReplaceAll(word, "-", "") }

func (f *Field) separator() string {
	if f.Kind == Interval {
		return "-"
	}
	return ","
}

// code returns an option that is set as a maze code has it, after its Letter.
func (f *Field) code(spec *Spec) string {
	switch f.Kind {
	case Word:
		return codeWord(f.Text(spec))
	case Place, Interval:
		return strings.Replace(f.Text(spec), f.separator(), "x", 1)
	case Picture:
		return f.Mask(spec).bitmap().Encode()
	default:
		return toCode.Replace(f.Text(spec))
	}
}

// setCode is the inverse of code, and reports false for a Word that this release
// does not know. Any other value that does not parse is left unset.
func (f *Field) setCode(spec *Spec, code string) (known bool) {
	switch f.Kind {
	case Word:
		i := slices.IndexFunc(f.Choices, func(choice string) bool { return codeWord(choice) == code })
		if i < 0 {
			return false
		}
		_ = f.SetText(spec, f.Choices[i])
	case Place, Interval:
		_ = f.SetText(spec, strings.Replace(code, "x", f.separator(), 1))
	case Picture:
		f.SetMask(spec, (*Mask)(masks.Decode(code)))
	default:
		_ = f.SetText(spec, fromCode.Replace(code))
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
