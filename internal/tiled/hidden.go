package tiled

import (
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// These stand in ReadOptions.Wall, alone or among tile numbers, and say whether what is hidden counts.
const visibleLayers, allLayers = "visible-layers", "all-layers"

// showing is what layers and objects say of being seen. Both are left out when they have their usual values.
type showing struct {
	Visible looseText `xml:"visible,attr"`
	Opacity looseText `xml:"opacity,attr"`
	// hiddenIn names the layer or object that hides this one. It is filled in by flatten.
	hiddenIn *string
}

func (s showing) hides() bool { return s.Visible == "false" || s.Visible == "0" || s.Opacity == "0" }

// within returns the showing of something that lies in a layer or a group.
func (s showing) within(outer showing, name string) showing {
	if s.hiddenIn = outer.hiddenIn; s.hiddenIn == nil && s.hides() {
		s.hiddenIn = &name
	}
	return s
}

// visible returns the map as it is seen, and the names of what that leaves out.
// Markers are often hidden so that they are not drawn, so a hidden one goes only where another of its kind is seen.
func (v *layerStack) visible() (*layerStack, []string) {
	seen, left := *v, []string{}
	seen.layers, seen.names, seen.hiddenIn, seen.objects = nil, nil, nil, nil
	for i, hiddenIn := range v.hiddenIn {
		if hiddenIn != nil {
			left = append(left, *hiddenIn)
		} else {
			seen.layers, seen.names = append(seen.layers, v.layers[i]), append(seen.names, v.names[i])
		}
	}
	kindOf := func(o tiledObject) int {
		return slices.Index([]bool{o.isCalled(startName), o.isCalled(goalName), o.is("key") || o.is("door")}, true)
	}
	shown := map[int]bool{2: true} // a hidden door is the same question as a hidden wall
	for _, o := range v.objects {
		shown[kindOf(o)] = shown[kindOf(o)] || o.hiddenIn == nil
	}
	for _, o := range v.objects {
		if kind := kindOf(o); o.hiddenIn == nil || kind < 0 || !shown[kind] {
			seen.objects = append(seen.objects, o)
		} else {
			left = append(left, *o.hiddenIn)
		}
	}
	return &seen, slices.Compact(left)
}

// readWithHidden reads a map both without what is hidden and with it, unless the user has said which.
func readWithHidden(r *codec.Reader, all *layerStack) (*grid.Sealed, error) {
	seen, left := all.visible()
	hidden := i18n.Quote(i18n.List(left))
	choices := strings.Split(r.Wall, ",")
	walls := strings.Join(slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return choice == visibleLayers || choice == allLayers }), ",")
	reading := func(v *layerStack, choice string, notice i18n.Text) codec.Reading {
		area := v.area()
		return codec.Reading{Wall: strings.TrimPrefix(walls+","+choice, ","), Origin: area.Min, Read: func(r *codec.Reader) (*grid.Sealed, error) {
			if len(left) > 0 {
				r.Report.Notices = append(r.Report.Notices, notice)
			}
			r.Wall = walls
			return v.read(r, area)
		}}
	}
	var readings []codec.Reading
	if len(left) > 0 && !slices.Contains(choices, allLayers) {
		readings = append(readings, reading(seen, visibleLayers, i18n.Textf("What is hidden (%s) was left out.", "숨겨진 것(%s)은 뺐습니다.", hidden)))
	}
	if readings == nil || !slices.Contains(choices, visibleLayers) {
		readings = append(readings, reading(all, allLayers, i18n.Textf("What is hidden (%s) was read too.", "숨겨진 것(%s)도 함께 읽었습니다.", hidden)))
	}
	return r.Choose(r.DoubtWalls, i18n.Textf("what is hidden (%s) may or may not count", "숨겨진 것(%s)을 넣을지 뺄지 알 수 없습니다", hidden), readings...)
}
