package maze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

const (
	codeVersion = 1
	maxCodeLen  = 256 << 10
)

// Code returns the recipe as a maze code, such as "m1-wilson-10x14-7-6738":
// version, algorithm, size, seed, any options, and a check against typing
// mistakes. It has only lower-case letters, digits and hyphens. [ParseCode]
// reads it back if the spec is valid.
func (s Spec) Code() string {
	s = s.withDefaults()
	size := strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height)
	if s.Shape != Square {
		size = string(s.Shape) + size
	}
	parts := append(make([]string, 0, 12),
		"m"+strconv.Itoa(codeVersion), recipe.CodeWord(string(s.Algorithm)), size, strconv.FormatUint(s.Seed, 10))
	for _, field := range specTable.Fields {
		if field.Letter != 0 && field.IsSet(&s) {
			parts = append(parts, string(field.Letter)+field.Code(&s))
		}
	}
	body := strings.Join(parts, "-")
	return body + "-" + recipe.CodeCheck(body)
}

// ParseCode reads a maze code. Capitals do no harm, nor do spaces and line
// breaks, as in a long code copied from print.
func ParseCode(code string) (Spec, error) {
	quoted := i18n.Quote(code)
	if len(code) > maxCodeLen {
		return Spec{}, i18n.Errorf("maze code %s is too long: a code has at most %d characters",
			"미로 코드 %s: 너무 깁니다. 코드는 최대 %d자입니다", quoted, maxCodeLen)
	}
	code = recipe.TidyCode(code)
	fields := strings.Split(code, "-")
	if recipe.CodeVersion(fields, "w") != 0 {
		return Spec{}, i18n.Errorf("%s is the code of an endless world, not of a maze: open it with \"maze world\", loadWorld in JavaScript or world.ParseCode in Go",
			"%s: 미로가 아니라 끝없는 세계의 코드입니다. \"maze world\", JavaScript의 loadWorld, Go의 world.ParseCode로 여세요", quoted)
	}
	version := recipe.CodeVersion(fields, "m")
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
	if last < 4 || fields[last] != recipe.CodeCheck(strings.Join(fields[:last], "-")) {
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
	return spec.withDefaults(), nil
}

// parseFields reports whether this version knows every name and option.
func parseFields(parts []string) (spec Spec, known bool) {
	for _, algorithm := range spec.Algorithms() {
		if recipe.CodeWord(string(algorithm)) == parts[0] {
			spec.Algorithm, known = algorithm, true
		}
	}
	size := strings.TrimLeft(parts[1], "abcdefghijklmnopqrstuvwxyz")
	spec.Shape = Shape(strings.TrimSuffix(parts[1], size))
	known = known && (spec.Shape == "" || slices.Contains(Shapes(), spec.Shape))
	spec.Width, spec.Height, _ = recipe.ParsePair(size, "x")
	spec.Seed, _ = strconv.ParseUint(parts[2], 10, 64)
	for _, option := range parts[3:] {
		if option != "" && known {
			i := slices.IndexFunc(specTable.Fields, func(field recipe.Accessor[Spec]) bool { return field.Letter == option[0] })
			known = i >= 0 && specTable.Fields[i].SetCode(&spec, option[1:])
		}
	}
	return spec, known
}
