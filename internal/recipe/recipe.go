// Package recipe reads the parts of a recipe as people type them, so that the
// command line and the page accept, and refuse, the same things.
package recipe

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// RandomSeed draws a seed of at most twelve digits, which keeps codes short.
func RandomSeed() uint64 { return rand.Uint64N(1e12) }

// ParseSize reads WxH, or N for NxN.
func ParseSize(text string) (width, height int, err error) {
	width, height, ok := parseDimensions(text)
	if !ok || min(width, height) < 1 || max(width, height) > grid.MaxSide {
		return 0, 0, i18n.Errorf("size %s is not allowed: give N or WxH, in whole cells from 1 to %d",
			"크기 %s: N 또는 WxH 꼴로, 1부터 %d까지의 정수를 쓰세요", i18n.Quote(text), grid.MaxSide)
	}
	return width, height, nil
}

// ParseTiles reads a size in tiles and returns it in cells.
func ParseTiles(text string) (width, height int, err error) {
	const most = 2*grid.MaxSide + 1
	width, height, ok := parseDimensions(text)
	if !ok || min(width, height) < 3 || max(width, height) > most {
		return 0, 0, i18n.Errorf("%s tiles are not allowed: give N or WxH, in odd numbers from 3 to %d",
			"타일 수 %s: N 또는 WxH 꼴로, 3부터 %d까지의 홀수를 쓰세요", i18n.Quote(text), most)
	}
	for _, tiles := range []int{width, height} {
		if tiles%2 == 0 {
			return 0, 0, i18n.Errorf("%d tiles cannot have a wall on both sides: use an odd number, %d or %d",
				"타일 %d개로는 양쪽에 벽을 둘 수 없습니다. 홀수인 %d 또는 %d 중에서 고르세요", tiles, tiles-1, tiles+1)
		}
	}
	return width / 2, height / 2, nil
}

func parseDimensions(text string) (width, height int, ok bool) {
	text = strings.NewReplacer("X", "x", "×", "x").Replace(text)
	if !strings.Contains(text, "x") {
		text += "x" + text
	}
	return parsePair(text, "x")
}

// ParsePoint reads X,Y. The role names it in the error.
func ParsePoint(role i18n.Text, text string) (maze.Point, error) {
	x, y, ok := parsePair(text, ",")
	if !ok {
		return maze.Point{}, i18n.Errorf("%s %s is not a place: give X,Y in whole numbers from 0, such as 0,3",
			"%s %s: 0부터 세는 정수 X,Y 꼴로 쓰세요 (예: 0,3)", role, i18n.Quote(text))
	}
	return maze.Point{X: x, Y: y}, nil
}

func parsePair(text, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil
}

// Among returns the spec for one of several algorithms shown side by side. A
// bias meant for growing tree does not make the others invalid.
func Among(spec maze.Spec, algorithm maze.Algorithm, all []maze.Algorithm) maze.Spec {
	if spec.Algorithm = algorithm; algorithm != maze.GrowingTree && slices.Contains(all, maze.GrowingTree) {
		spec.Bias = 0
	}
	return spec
}
