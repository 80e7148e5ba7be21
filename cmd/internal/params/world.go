package params

import (
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/world"
)

// ParsePlace reads a cell of an endless world.
func ParsePlace(text string) (x, y int64, err error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(first), 10, 64)
	y, errY := strconv.ParseInt(strings.TrimSpace(second), 10, 64)
	if errX != nil || errY != nil {
		return 0, 0, i18n.Errorf("%s is not a place in a world: give X,Y as whole numbers in digits, within ±2^63, such as -40,1000",
			"%s: 세계 안의 위치가 아닙니다. ±2^63 안의 정수 X,Y를 숫자로만 쓰세요 (예: -40,1000)", i18n.Quote(text))
	}
	return x, y, nil
}

// CheckWorldSeed refuses a world's code, which as a seed would give another world.
func CheckWorldSeed(text string) error {
	if _, err := world.ParseCode(text); err != nil {
		return nil
	}
	return i18n.Errorf("%s is a world's code, not a seed: give the code by itself",
		"%s: 시드가 아니라 세계 코드입니다. 코드만 따로 주세요", i18n.Quote(text))
}
