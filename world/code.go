package world

import (
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

const codeVersion = 1

// Code returns the recipe as a world code, such as "w1-7-b0p25-qz1v": version,
// seed, any options, and a check against typing mistakes.
func (s Spec) Code() string {
	body := "w" + strconv.Itoa(codeVersion) + "-" + strconv.FormatUint(s.Seed, 10)
	if s.Braid != 0 {
		body += "-b" + strings.Replace(strconv.FormatFloat(s.Braid, 'f', -1, 64), ".", "p", 1)
	}
	return body + "-" + recipe.CodeCheck(body)
}

// ParseCode reads a world code. Capitals and spaces do no harm.
func ParseCode(code string) (Spec, error) {
	quoted := i18n.Quote(code)
	code = recipe.TidyCode(code)
	fields := strings.Split(code, "-")
	version, last := recipe.CodeVersion(fields, "w"), len(fields)-1
	if recipe.CodeVersion(fields, "m") != 0 {
		return Spec{}, i18n.Errorf("%s is not a world code, but that of a maze with edges: open it as a maze, or give one like %s",
			"%s: 끝이 있는 미로의 코드입니다. 미로로 열거나 %s 같은 세계 코드를 주세요", quoted, Spec{Seed: 7}.Code())
	}
	if version == 0 {
		return Spec{}, i18n.Errorf("%s is not a world code: one looks like %s",
			"%s: 세계 코드가 아닙니다. 코드는 %s 같은 모양입니다", quoted, Spec{Seed: 7}.Code())
	}
	if version == codeVersion && (last < 2 || fields[last] != recipe.CodeCheck(strings.Join(fields[:last], "-"))) {
		return Spec{}, i18n.Errorf("world code %s is damaged: check for a mistyped or missing character",
			"세계 코드 %s: 손상된 코드입니다. 잘못 적었거나 빠진 글자가 없는지 확인하세요", quoted)
	}
	// A field that is unknown or does not parse is left zero, and so is not written back the same.
	var spec Spec
	spec.Seed, _ = strconv.ParseUint(fields[1], 10, 64)
	if last > 2 {
		spec.Braid, _ = strconv.ParseFloat(strings.NewReplacer("b", "", "p", ".").Replace(fields[2]), 64)
	}
	if _, err := New(spec); err != nil || spec.Code() != code {
		return Spec{}, i18n.Errorf("world code %s is from a newer version of maze: update to open it",
			"세계 코드 %s: 더 새로운 버전에서 만든 코드입니다. maze를 업데이트하세요", quoted)
	}
	return spec, nil
}
