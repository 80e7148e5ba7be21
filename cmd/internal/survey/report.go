package survey

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Report is the figures of one maze.
type Report struct {
	Code      string     `json:"code"`
	Shape     maze.Shape `json:"shape"`
	Width     int        `json:"width"`
	Height    int        `json:"height"`
	Tiles     bool       `json:"tiles"`
	Floors    int        `json:"floors,omitempty"`
	Crossings int        `json:"crossings,omitempty"`
	Rooms     int        `json:"rooms,omitempty"`
	Keys      int        `json:"keys,omitempty"`
	maze.Stats
	RouteShare float64 `json:"routeShare"`
	Level      int     `json:"level"` // 0 with no route

	// InPixels is set for a picture with no square grid.
	InPixels    bool `json:"-"`
	EndsInDoubt bool `json:"-"`
}

// ForJSON returns the report for JSON, with null for each figure that means nothing.
func (r Report) ForJSON() any {
	var void []string
	if r.InPixels {
		void = append(void, "cells", "passages", "junctions")
	}
	if r.InPixels || r.EndsInDoubt {
		void = append(void, "forks", "deepestBranch", "meanBranchDepth", "effort", "level", "routeShare")
	}
	if r.EndsInDoubt {
		void = append(void, "solutionLength")
	}
	if void == nil {
		return r
	}
	text, _ := json.Marshal(r) // numbers and strings cannot fail
	var fields map[string]any
	json.Unmarshal(text, &fields)
	for _, name := range void {
		fields[name] = nil
	}
	return fields
}

// Measure works out a maze's Report.
func Measure(m *maze.Maze) Report {
	r := Report{Code: m.Code(), Shape: m.Shape(), Tiles: (*grid.Sealed)(m).Board().Tiles, Stats: m.Stats()}
	r.Width, r.Height = m.Size()
	r.Crossings, r.Rooms, r.Keys = len(m.Crossings()), len((*grid.Sealed)(m).Board().Rooms), len(m.Keys())
	if m.Floors() > 1 {
		r.Floors = m.Floors()
	}
	if r.SolutionLength > 0 {
		r.Level, r.RouteShare = maze.LevelOf(r.Effort), float64(r.SolutionLength)/float64(r.Cells)
		if r.Keys > 0 {
			r.RouteShare = float64(len(slices.Compact(slices.Sorted(slices.Values(m.Solve()))))) / float64(r.Cells)
		}
	}
	return r
}

// Rows returns the report as a table of names and values.
func (r Report) Rows(lang i18n.Lang) (rows [][]string) {
	add := func(en, ko string, value any) {
		if text, ok := value.(i18n.Text); ok {
			value = text.In(lang)
		}
		rows = append(rows, []string{lang.Pick(en, ko), fmt.Sprint(value)})
	}
	if r.Code != "" {
		add("Code", "코드", r.Code)
	}
	switch {
	case r.InPixels:
		add("Size", "크기", i18n.Textf("%dx%d pixels", "%dx%d 픽셀", r.Width, r.Height))
	case r.Tiles:
		add("Size", "크기", i18n.Textf("%dx%d tiles", "%dx%d 타일", r.Width, r.Height))
	case grid.TraitsOf(r.Shape).Round:
		add("Size", "크기", i18n.Textf("%s, %s", "%s, %s", r.Shape, i18n.Counted(r.Width, "ring", "고리 %d개")))
	default:
		add("Size", "크기", fmt.Sprintf("%dx%d, %s", r.Width, r.Height, r.Shape))
	}
	for _, part := range []struct {
		en, ko string
		count  int
	}{{"Floors", "층", r.Floors}, {"Crossings", "입체 교차로", r.Crossings}, {"Rooms", "방", r.Rooms}, {"Keys", "열쇠", r.Keys}} {
		if part.count > 0 {
			add(part.en, part.ko, part.count)
		}
	}
	if r.InPixels {
		add("Dead ends", "막다른 길", r.DeadEnds)
	} else {
		add("Cells", "칸", r.Cells)
		add("Passages", "통로", r.Passages)
		add("Dead ends", "막다른 길", fmt.Sprintf("%d (%.1f%%)", r.DeadEnds, 100*float64(r.DeadEnds)/float64(r.Cells)))
		add("Junctions", "갈림길", r.Junctions)
	}
	add("Perfect", "완전 미로", r.verdict())
	switch {
	case r.EndsInDoubt:
		return rows
	case r.SolutionLength == 0:
		add("Solution", "정답 길", i18n.Text{En: "none: no route leads from the start to a goal", Ko: "없음: 출발에서 도착까지 가는 길이 없습니다"})
		return rows
	case r.InPixels:
		add("Solution", "정답 길", i18n.Counted(r.SolutionLength, "pixel", "%d픽셀"))
		return rows
	}
	add("Solution", "정답 길", i18n.Textf("%s, with %s", "%s, %s", i18n.Counted(r.SolutionLength, "cell", "%d칸"), i18n.Counted(r.Forks, "fork", "갈림길 %d곳")))
	add("Route share", "정답 길 비율", i18n.Textf("%.1f%% of the cells", "전체 칸의 %.1f%%", 100*r.RouteShare))
	add("Wrong turns", "잘못 든 길", i18n.Textf("up to %s deep, %.1f on average", "최대 %s, 평균 %.1f걸음", i18n.Counted(r.DeepestBranch, "move", "%d걸음"), r.MeanBranchDepth))
	add("Effort", "노력", i18n.Textf("%.1f moves for a model solver", "모형 풀이자 기준 %.1f걸음", r.Effort))
	add("Level", "난이도", i18n.Textf("%d of %d", "%d / %d", r.Level, maze.MaxLevel))
	return rows
}

// verdict says whether the maze is perfect and, if not, why.
func (r Report) verdict() i18n.Text {
	loops := i18n.Counted(r.Loops, "loop", "순환 %d개")
	areas := i18n.Textf("%d areas that are sealed off from each other", "서로 막혀 있는 구역 %d개", r.Components)
	switch {
	case r.Perfect:
		return i18n.Text{En: "yes: one route between any two cells", Ko: "예: 어느 두 칸 사이에도 길이 하나뿐입니다"}
	case r.Components == 1:
		return i18n.Textf("no: it has %s", "아니요: %s가 있습니다", loops)
	case r.Loops == 0:
		return i18n.Textf("no: it has %s", "아니요: %s가 있습니다", areas)
	}
	return i18n.Textf("no: it has %s and %s", "아니요: %s와 %s가 있습니다", loops, areas)
}
