package api

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// controls are the page's words for the options that are not in the table of fields. The value, if one is proposed,
// goes in place of {}. Each Korean name ends in a vowel, which the particles after it rely on.
var controls = map[string]i18n.Text{
	"Spec.Size":              {En: "size", Ko: "미로 크기"},
	"Options.Levels":         {En: "“Level{}”", Ko: "‘난이도{}’"},
	"Options.Count":          {En: "“Puzzles{}”", Ko: "‘문제 수{}’"},
	"Options.PerPage":        {En: "“On a page{}”", Ko: "‘한 쪽당 문제 수{}’"},
	"Options.Paper":          {En: "“Paper{}”", Ko: "‘용지{}’"},
	"Options.For":            {En: "older readers", Ko: "나이가 더 많은 독자"},
	"ReadOptions.Wall":       {En: "“Wall{}”", Ko: "벽 표시{}"},
	"ReadOptions.Start":      {En: "“Start{}”", Ko: "출발 위치{}"},
	"ReadOptions.Goal":       {En: "“Goal{}”", Ko: "도착 위치{}"},
	"ReadOptions.Size":       {En: "“Size of a list of edges{}”", Ko: "간선 목록의 판 크기{}"},
	"ReadOptions.Fold":       {En: "“Fold tiles into thin walls”", Ko: "‘타일을 얇은 벽으로 접기’"},
	"ReadOptions.StartPixel": {En: "a tap on the start", Ko: "배우기의 길 찾기에서 출발 누르기"},
	"ReadOptions.GoalPixel":  {En: "one on the goal (under Learn and Solving)", Ko: "도착 누르기"},
}

// asControls names an option of the library by its control, and gives its value in that control's units.
var asControls i18n.Namer = func(option i18n.Option, lang i18n.Lang) string {
	control, known := controls[option.Name]
	name, value := control.In(lang), option.Value
	for _, field := range recipe.Fields {
		if field.Option().Name == option.Name {
			name, value, known = fmt.Sprintf(lang.Pick("“%s{}”", "‘%s{}’"), field.Control.Title.In(lang)), inUnits(field, value), true
		}
	}
	if !known {
		return asParams(option, lang)
	} else if value == nil {
		return strings.Replace(name, "{}", "", 1)
	}
	return strings.Replace(name, "{}", lang.Pick(": ", " ")+fmt.Sprint(value), 1)
}

func inUnits(field *recipe.Field, value any) any {
	if share, ok := value.(float64); ok && field.IsShare() {
		return strconv.FormatFloat(math.Round(share*1e4)/100, 'g', -1, 64) + "%"
	}
	return value
}

// asParams names an option by its parameter.
var asParams i18n.Namer = func(option i18n.Option, lang i18n.Lang) string {
	if option.Value == nil {
		return paramOf(option)
	}
	return paramOf(option) + lang.Pick(" = ", " ") + fmt.Sprint(option.Value)
}

// paramOf returns the parameter of a Go field. An option with no type before its name is a parameter itself.
func paramOf(option i18n.Option) string {
	if option.Field() == option.Name {
		return option.Name
	}
	return strings.ToLower(option.Field())
}
