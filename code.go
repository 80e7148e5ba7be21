package maze

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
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
	fields := append(make([]string, 0, 12),
		"m"+strconv.Itoa(codeVersion), codeWord(s.Algorithm), size, strconv.FormatUint(s.Seed, 10))
	if s.Braid != 0 {
		fields = append(fields, "b"+codeNumber(s.Braid))
	}
	if s.Bias != 0 {
		fields = append(fields, "d"+codeNumber(s.Bias))
	}
	if s.Ends != Corners {
		fields = append(fields, "e"+string(s.Ends))
	}
	if s.Start != nil {
		fields = append(fields, fmt.Sprintf("s%dx%d", s.Start.X, s.Start.Y))
	}
	if s.Goal != nil {
		fields = append(fields, fmt.Sprintf("g%dx%d", s.Goal.X, s.Goal.Y))
	}
	if s.Islands != JoinIslands {
		fields = append(fields, "i"+string(s.Islands))
	}
	if s.Mask != nil {
		fields = append(fields, "m"+s.Mask.encode())
	}
	body := strings.Join(fields, "-")
	return body + "-" + codeCheck(body)
}

func codeWord(algorithm Algorithm) string { return strings.ReplaceAll(string(algorithm), "-", "") }

var (
	numberToCode = strings.NewReplacer("-", "n", ".", "p")
	codeToNumber = strings.NewReplacer("n", "-", "p", ".")
)

// codeNumber writes -0.25 as n0p25, with all the digits that it takes.
func codeNumber(value float64) string {
	return numberToCode.Replace(strconv.FormatFloat(value, 'f', -1, 64))
}

// codeCheck is the low 20 bits of the CRC-32.
func codeCheck(body string) string {
	sum := crc32.ChecksumIEEE([]byte(body))
	return string([]byte{codeDigits[sum>>15&31], codeDigits[sum>>10&31], codeDigits[sum>>5&31], codeDigits[sum&31]})
}

// ParseCode reads a maze code. Capitals do no harm, nor do spaces and line
// breaks, as in a long code copied from print.
func ParseCode(code string) (Spec, error) {
	quoted := i18n.Quote(code)
	if len(code) > maxCodeLen {
		return Spec{}, i18n.Errorf("maze code %s is too long: a code has at most %d characters",
			"미로 코드 %s: 너무 깁니다. 코드는 최대 %d자입니다", quoted, maxCodeLen)
	}
	code = strings.ToLower(strings.Join(strings.Fields(code), ""))
	fields := strings.Split(code, "-")
	digits, marked := strings.CutPrefix(fields[0], "m")
	version, err := strconv.ParseUint(digits, 10, 32)
	if !marked || err != nil || version == 0 || len(fields) < 2 {
		example := Spec{Width: 10, Height: 14, Seed: 7}.Code()
		return Spec{}, i18n.Errorf("%s is not a maze code: one looks like %s",
			"%s: 미로 코드가 아닙니다. 코드는 %s 같은 모양입니다", quoted, example)
	}
	newer := i18n.Errorf("maze code %s is from a newer version of maze: update to open it",
		"미로 코드 %s: 더 새로운 버전에서 만든 코드입니다. maze를 업데이트하세요", quoted)
	if version > codeVersion {
		return Spec{}, newer
	}
	damaged := i18n.Errorf("maze code %s is damaged: check for a mistyped or missing character",
		"미로 코드 %s: 손상된 코드입니다. 잘못 적었거나 빠진 글자가 없는지 확인하세요", quoted)
	last := len(fields) - 1
	if last < 4 || fields[last] != codeCheck(strings.Join(fields[:last], "-")) {
		return Spec{}, damaged
	}
	spec, known := parseFields(fields[1:last])
	if !known {
		return Spec{}, newer
	}
	// A field that does not parse is left zero, and so is not written back the same.
	if spec.Code() != code {
		return Spec{}, damaged
	}
	if err := spec.Validate(); err != nil {
		return Spec{}, i18n.Errorf("maze code %s: %v", "미로 코드 %s: %v", quoted, err)
	}
	return spec.withDefaults(), nil
}

// parseFields reports whether this version knows every name and option.
func parseFields(fields []string) (spec Spec, known bool) {
	for _, algorithm := range spec.Algorithms() {
		if codeWord(algorithm) == fields[0] {
			spec.Algorithm, known = algorithm, true
		}
	}
	size := strings.TrimLeft(fields[1], "abcdefghijklmnopqrstuvwxyz")
	if spec.Shape = Shape(strings.TrimSuffix(fields[1], size)); spec.Shape != "" {
		known = known && slices.Contains(Shapes(), spec.Shape)
	}
	spec.Width, spec.Height = parsePair(size)
	spec.Seed, _ = strconv.ParseUint(fields[2], 10, 64)
	for _, field := range fields[3:] {
		if field == "" {
			continue
		}
		switch value := field[1:]; field[0] {
		case 'b':
			spec.Braid, _ = strconv.ParseFloat(codeToNumber.Replace(value), 64)
		case 'd':
			spec.Bias, _ = strconv.ParseFloat(codeToNumber.Replace(value), 64)
		case 'e':
			spec.Ends = Ends(value)
		case 's':
			x, y := parsePair(value)
			spec.Start = &Point{x, y}
		case 'g':
			x, y := parsePair(value)
			spec.Goal = &Point{x, y}
		case 'i':
			spec.Islands = Islands(value)
		case 'm':
			spec.Mask = decodeMask(value)
		default:
			known = false
		}
	}
	return spec, known
}

func parsePair(text string) (a, b int) {
	first, second, _ := strings.Cut(text, "x")
	a, _ = strconv.Atoi(first)
	b, _ = strconv.Atoi(second)
	return a, b
}
