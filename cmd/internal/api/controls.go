package api

import (
	"fmt"
	"strings"

	"github.com/maze/maze/internal/i18n"
)

// controls are the options that the page has its own words for. The value, if one is proposed, goes in place of {}.
// Each Korean name ends in a vowel, which the particles after it rely on.
var controls = map[string]i18n.Text{
	"Spec.Size":              {En: "size", Ko: "미로 크기"},
	"ReadOptions.Wall":       {En: `the Open dialog's "Wall"{}`, Ko: "열기 창의 벽 문자{}"},
	"ReadOptions.Start":      {En: `"Start"{}`, Ko: "출발 위치{}"},
	"ReadOptions.Goal":       {En: `"Goal"{}`, Ko: "도착 위치{}"},
	"ReadOptions.Fold":       {En: `the Open dialog's "Fold tiles into thin walls"`, Ko: "열기 창의 얇은 벽으로 접기"},
	"ReadOptions.StartPixel": {En: "a tap on the start", Ko: "배우기의 길 찾기에서 출발 누르기"},
	"ReadOptions.GoalPixel":  {En: "one on the goal (under Learn and Solving)", Ko: "도착 누르기"},
}

// asControls names an option of the library by its control, or else by its parameter.
var asControls i18n.Namer = func(option i18n.Option, lang i18n.Lang) string {
	name, value := paramOf(option)+"{}", ""
	if control, ok := controls[option.Name]; ok {
		name = control.In(lang)
	}
	if option.Value != nil {
		value = lang.Pick(" = ", " ") + fmt.Sprint(option.Value)
	}
	return strings.Replace(name, "{}", value, 1)
}

// paramOf returns the parameter of a Go field. An option with no type before its name is a parameter itself.
func paramOf(option i18n.Option) string {
	if option.Field() == option.Name {
		return option.Name
	}
	return strings.ToLower(option.Field())
}
