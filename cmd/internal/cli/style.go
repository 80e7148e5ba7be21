package cli

import (
	"cmp"
	"encoding/hex"
	"image/color"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/image/colornames"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/render"
)

// styleFlags are the flags that make up a render.Style, all but its Route.
type styleFlags struct {
	set   *pflag.FlagSet
	plain render.Style // all that needs no parsing
}

// addStyleFlags gives a command the flags for how pictures look.
func (a *app) addStyleFlags(command *cobra.Command) *styleFlags {
	f := &styleFlags{set: newFlagSet()}
	f.set.IntVar(&f.plain.CellSize, "cell", 0, a.Say("a picture's cell size, in `pixels` (default: to suit the maze)", "칸 크기, `픽셀` (기본값: 미로에 맞게)"))
	f.set.IntVar(&f.plain.WallWidth, "wall", 0, a.Say("a picture's wall thickness, in `pixels`, up to half of --cell", "벽 두께, `픽셀`. --cell의 절반까지"))
	f.set.String("background", "", a.Say("background `colour`: a name, #rrggbb or transparent (default white)", "바탕 `색`: 이름, #rrggbb, transparent (기본값: white)"))
	f.set.String("wall-color", "", a.Say("`colour` of the walls (default black)", "벽의 `색` (기본값: black)"))
	f.set.String("solution-color", "", a.Say("`colour` of the solution (default red; white with --distances)", "정답 길의 `색` (기본값: red, --distances와 함께 쓰면 white)"))
	f.set.String("mark-color", "", a.Say("`colour` of the start and goal marks (default: as the walls)", "출발과 도착 표시의 `색` (기본값: 벽과 같게)"))
	f.set.BoolVar(&f.plain.Distances, "distances", false, a.Say("colour a picture's cells by their distance from the start", "출발에서 떨어진 거리에 따라 칸을 칠합니다"))
	f.set.BoolVar(&f.plain.NoMarks, "no-marks", false, a.Say("leave the start and goal marks out of a picture", "출발과 도착 표시를 뺍니다"))
	command.Flags().AddFlagSet(f.set)
	group(command, a.Say("Pictures", "그림"))
	return f
}

// given lists the style flags that the user set, without their dashes.
func (f *styleFlags) given() []string { return changedFlags(f.set) }

// style returns what the flags say.
func (f *styleFlags) style() (render.Style, error) {
	style := f.plain
	return style, cmp.Or(
		f.checkPixels("cell", style.CellSize), f.checkPixels("wall", style.WallWidth),
		f.readColour("background", &style.Background), f.readColour("wall-color", &style.WallColor),
		f.readColour("solution-color", &style.RouteColor), f.readColour("mark-color", &style.MarkColor))
}

// checkPixels keeps a 0 that was typed from being taken for "the default".
func (f *styleFlags) checkPixels(flag string, pixels int) error {
	if f.set.Changed(flag) && pixels < 1 {
		return i18n.Errorf("--%s %d is not allowed: give at least 1 pixel", "--%s %d: 1픽셀 이상이어야 합니다", flag, pixels)
	}
	return nil
}

func (f *styleFlags) readColour(flag string, colour *color.Color) error {
	if !f.set.Changed(flag) {
		return nil
	}
	text := f.set.Lookup(flag).Value.String()
	*colour = parseColour(text)
	if *colour == nil {
		return i18n.Errorf("--%s %s is not a colour: give a name such as navy, hex digits such as 1a2236, or transparent",
			"--%s %s: 색이 아닙니다. navy 같은 이름, 1a2236 같은 16진수, 또는 transparent를 쓰세요", flag, i18n.Quote(text))
	}
	return nil
}

// parseColour reads CSS's names and hex forms, or returns nil. The # may be
// left out, since to a shell it starts a comment.
func parseColour(text string) color.Color {
	text = strings.ToLower(strings.TrimSpace(text))
	if named, ok := colornames.Map[text]; ok {
		return named
	}
	if text == "transparent" || text == "none" {
		return color.Transparent
	}
	digits := []byte(strings.TrimPrefix(text, "#"))
	if len(digits) <= 4 {
		var doubled []byte
		for _, digit := range digits {
			doubled = append(doubled, digit, digit)
		}
		digits = doubled
	}
	parts, err := hex.AppendDecode(nil, digits)
	if err != nil || len(parts) < 3 || len(parts) > 4 {
		return nil
	}
	parts = append(parts, 0xff)
	return color.NRGBA{parts[0], parts[1], parts[2], parts[3]}
}
