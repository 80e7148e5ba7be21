// Command shared prints what the page takes from the Go sources when it is built:
// "shared ts" the colours, words and tables, and "shared css" the colours.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image/color"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/api/library"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/game"
	_ "github.com/maze/maze/format" // registers the formats
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/replay"
	"github.com/maze/maze/internal/solve"
)

func main() {
	printer := map[string]func(){"ts": printTypeScript, "css": printCSS}[strings.Join(os.Args[1:], " ")]
	if printer == nil {
		log.Fatal("usage: shared ts|css")
	}
	fmt.Println(`/* Generated from the Go sources by "make shared". DO NOT EDIT. */`)
	printer()
}

func hex(c color.RGBA) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

func printCSS() {
	fmt.Println(":root {")
	for _, name := range slices.Sorted(maps.Keys(palette.Named)) {
		fmt.Printf("  --%s: #%s;\n", name, hex(palette.Named[name]))
	}
	fmt.Println("}")
}

func printTypeScript() {
	colours, pastels, stops := map[string]string{}, []string{}, [][]any{}
	for name, colour := range palette.Named {
		colours[name] = hex(colour)
	}
	for _, colour := range palette.Pastels {
		pastels = append(pastels, hex(colour))
	}
	for _, stop := range palette.DistanceStops {
		stops = append(stops, []any{stop.Share, hex(stop.Colour)})
	}
	titles := map[string]any{}
	for algorithm, title := range replay.Titles {
		titles[algorithm] = messages(title)
	}
	longNames, headings := map[string]string{}, []api.Message{}
	for _, field := range recipe.Fields {
		longNames[field.Name] = cmp.Or(field.LongName, field.Name)
	}
	var kinds []string
	for _, kind := range recipe.MazeKinds {
		kinds = append(kinds, kind.Name)
	}
	for _, heading := range recipe.Headings {
		headings = append(headings, api.Explain(heading))
	}
	declareUnion("Algorithm", carve.Names(true))
	declareUnion("SearchMethod", solve.LessonMethods)
	declareUnion("SearchStepKind", solve.EventNames)
	declareUnion("Shape", grid.ShapeNames())
	declareUnion("StepKind", grid.StepNames[:])
	declare("colours", colours)
	declare("pastels", pastels)
	declare("distanceStops", stops)
	declare("stepNames", grid.StepNames)
	declare("titles", titles)
	declare("captions", messages(replay.Captions))
	declare("quickOperations", library.QuickOperations)
	declare("longNames", longNames)
	declare("recipeFields", fields())
	declare("mazeKinds", kinds)
	declare("fieldHeadings", headings)
	declare("sliderStep", api.SliderStep)
	declare("chosenPrefix", api.ChosenPrefix)
	declare("hintLength", game.HintMoves)
	declare("usualBoards", api.Boards)
	declare("gameOptions", api.GameOptions)
	declare("gameKinds", api.GameKinds)
	declare("gameSizes", api.GameSizes)
	declare("gameMarks", api.GameMarks)
	declare("readingParams", api.ReadingParams)
	declare("linkParams", api.LinkParams())
	declare("scopes", api.Scopes)
	declare("lessonSides", map[string]int{"least": api.LeastLessonSide, "usual": api.UsualLessonSide, "most": api.MostLessonSide})
	declare("searchEdits", api.SearchEdits)
	declare("searchMethods", solve.LessonMethods)
	declare("eventNames", solve.EventNames)
	declare("mudCost", api.MudCost)
	declare("readableFormats", codec.Offered().Names())
	declare("audiences", choose.Audiences())
	declare("papers", book.Papers())
	declare("themes", theme.Names())
}

// fields returns the table of fields, as Field in web/src/recipe/fields.ts describes it.
func fields() (table []map[string]any) {
	for _, field := range recipe.Fields {
		control := field.Control
		row := map[string]any{"name": field.Name, "type": field.Kind, "group": field.Group, "default": field.Default, "title": api.Explain(control.Title)}
		for name, text := range map[string]i18n.Text{"help": control.Help, "kind": control.Kind, "kindHelp": control.KindHelp} {
			if text.En != "" {
				row[name] = api.Explain(text)
			}
		}
		switch field.Kind {
		case recipe.Word:
			row["choices"] = field.Choices
		case recipe.Count:
			row["choices"] = strings.Fields(strings.Trim(fmt.Sprint(control.Counts), "[]"))
		case recipe.Interval:
			row["choices"] = append([]string{""}, control.Intervals...)
		case recipe.Number:
			row["range"] = []float64{field.Limits.Least, cmp.Or(control.Most, field.Limits.Most)}
		}
		kinds, rules := []string{}, []map[string]any{}
		if field.AppliesTo(nil) {
			kinds = append(kinds, "")
		}
		for _, kind := range recipe.MazeKinds {
			if field.AppliesTo(kind) {
				kinds = append(kinds, kind.Name)
			}
		}
		if only := field.Algorithm(); only != "" {
			row["algorithm"] = only
		}
		for _, rule := range field.OnlyWith {
			if rule.Reason.En != "" {
				rules = append(rules, map[string]any{"field": rule.Field, "values": rule.Values, "reason": api.Explain(rule.Reason)})
			}
		}
		row["kinds"], row["rules"] = kinds, rules
		table = append(table, row)
	}
	return table
}

// messages returns the texts in a struct, by the names that TypeScript would give them.
func messages(texts any) map[string]api.Message {
	named := map[string]api.Message{}
	for field, value := range reflect.ValueOf(texts).Fields() {
		named[strings.ToLower(field.Name[:1])+field.Name[1:]] = api.Explain(value.Interface().(i18n.Text))
	}
	return named
}

func declareUnion(name string, words []string) {
	fmt.Printf("\nexport type %s = \"%s\";\n", name, strings.Join(words, `" | "`))
}

// declare prints a constant, which "@internal" keeps out of the npm package's declarations.
func declare(name string, value any) {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("\n/** @internal */\nexport const %s = %s as const;\n", name, text)
}
