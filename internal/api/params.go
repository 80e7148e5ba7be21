package api

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/fit"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/inside"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/stencil"
)

const minColumns = 4

// Spec reads a recipe from the parameters, which are those of the page's own
// address: a code, or the parts of a recipe. A size N is about N × 1.4N cells.
func (r Request) Spec() (maze.Spec, error) {
	if r.Params.Has("code") {
		return maze.ParseCode(r.Params.Get("code"))
	}
	spec, err := r.OpenSpec()
	if err != nil {
		return spec, err
	}
	size := r.Params.Get("size")
	if !strings.Contains(size, "x") {
		columns, err := r.Number("size", 10, minColumns, MaxColumns)
		if err != nil {
			return spec, err
		}
		spec, err = fit.Within(spec, columns, (14*columns+5)/10)
		return spec, cmp.Or(err, spec.Validate())
	}
	// With an exact size a painted mask is taken as it is, as a code's would be.
	if spec.Width, spec.Height, err = recipe.ParseSize(size); err == nil && !isBitmap(r.Params.Get("mask")) {
		spec, err = fit.Exactly(spec, spec.Width, spec.Height)
	}
	return spec, cmp.Or(err, spec.Validate())
}

// OpenSpec reads all of a recipe but its size.
func (r Request) OpenSpec() (spec maze.Spec, err error) {
	get := r.Params.Get
	spec = maze.Spec{
		Algorithm: maze.Algorithm(get("algo")), Shape: maze.Shape(get("shape")), Seed: maze.ParseSeed(cmp.Or(get("seed"), "0")),
		Ends: maze.Ends(get("ends")), Islands: maze.Islands(get("islands")),
	}
	number := func(name string) float64 {
		value, numberErr := strconv.ParseFloat(cmp.Or(get(name), "0"), 64)
		if numberErr != nil {
			err = i18n.Errorf("%s %s is not a number: give one such as 0.5", "%s 값 %s: 0.5 같은 숫자를 쓰세요", name, i18n.Quote(get(name)))
		}
		return value
	}
	point := func(name string, role i18n.Text) *maze.Point {
		if get(name) == "" {
			return nil
		}
		point, pointErr := recipe.ParsePoint(role, get(name))
		err = cmp.Or(err, pointErr)
		return &point
	}
	spec.Braid, spec.Bias = number("braid"), number("bias")
	spec.Start, spec.Goal = point("start", grid.StartRole), point("goal", grid.GoalRole)
	switch name := get("mask"); {
	case name == "" || err != nil:
	case isBitmap(name):
		spec.Mask, err = parseBitmap(name)
	default:
		spec.Mask, err = stencil.Outline(name, stencil.Options{})
	}
	return spec, err
}

// A painted mask is written WxH.PIXELS, eight pixels a byte, lowest bit first,
// in URL-safe base 64.
func isBitmap(text string) bool { return strings.Contains(text, ".") }

func parseBitmap(text string) (*maze.Mask, error) {
	size, encoded, _ := strings.Cut(text, ".")
	width, height, err := recipe.ParseSize(size)
	pixels, decodeErr := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || decodeErr != nil || len(pixels) != (width*height+7)/8 {
		return nil, i18n.Errorf("the mask in this link is damaged: ask for the link again, or paint a new mask",
			"링크에 담긴 마스크가 손상되었습니다. 링크를 다시 받거나 마스크를 새로 그리세요")
	}
	return maze.NewMask(width, height, func(x, y int) bool { return pixels[(y*width+x)/8]>>((y*width+x)%8)&1 != 0 })
}

func formatBitmap(m *maze.Mask) string {
	width, height := m.Size()
	pixels := make([]byte, (width*height+7)/8)
	for i := range width * height {
		if m.On(i%width, i/width) {
			pixels[i/8] |= 1 << (i % 8)
		}
	}
	return fmt.Sprintf("%dx%d.%s", width, height, base64.RawURLEncoding.EncodeToString(pixels))
}

// paramsOf is the inverse of Request.Spec. It leaves out what is at its default.
func paramsOf(spec maze.Spec) map[string]string {
	params := map[string]string{
		"algo": string(spec.Algorithm), "seed": strconv.FormatUint(spec.Seed, 10), "size": fmt.Sprintf("%dx%d", spec.Width, spec.Height),
	}
	set := func(name string, value, unless any) {
		if value != unless {
			params[name] = fmt.Sprint(value)
		}
	}
	set("shape", spec.Shape, maze.Square)
	set("braid", spec.Braid, 0.0)
	set("bias", spec.Bias, 0.0)
	set("ends", spec.Ends, maze.Corners)
	set("islands", spec.Islands, maze.JoinIslands)
	for name, point := range map[string]*maze.Point{"start": spec.Start, "goal": spec.Goal} {
		if point != nil {
			params[name] = fmt.Sprintf("%d,%d", point.X, point.Y)
		}
	}
	if spec.Mask != nil {
		params["mask"] = formatBitmap(spec.Mask)
	}
	return params
}

// Maze makes or reads the request's maze. The notices say what a reader assumed.
func (r Request) Maze(ctx context.Context) (m *maze.Maze, notices []i18n.Text, err error) {
	if len(r.Body) > 0 && r.service.Read != nil {
		if m, notices, err = r.service.Read(r); err != nil {
			return nil, nil, err
		}
		width, height := m.Size()
		return m, notices, checkSize(width, height, m.Len())
	}
	spec, err := r.pageSpec()
	if err != nil {
		return nil, nil, err
	}
	m, err = maze.GenerateContext(ctx, spec)
	return m, nil, err
}

// pageSpec is Spec within the page's limits.
func (r Request) pageSpec() (maze.Spec, error) {
	spec, err := r.Spec()
	if err != nil {
		return spec, err
	}
	cells, err := inside.Cells(spec)
	return spec, cmp.Or(err, checkSize(spec.Width, spec.Height, cells))
}

func checkSize(width, height, cells int) error {
	// Random walks on a long, thin board would keep a request busy for seconds.
	const maxSide = 1000
	if cells > MaxCells || max(width, height) > maxSide {
		return i18n.Errorf("a maze of %dx%d is too large for the page, which shows up to %d cells and %d a side: the command line takes larger ones",
			"%dx%d 미로는 페이지에서 열기에 너무 큽니다. 전체 %d칸, 한 변 %d칸까지 됩니다. 더 큰 미로는 명령줄에서 여세요", width, height, MaxCells, maxSide)
	}
	return nil
}
