package format_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

type object = map[string]any

// objectFiles lays objects out in each way that programs do. The ends stand beside them, unless the objects mark them.
func objectFiles(t *testing.T, m *maze.Maze, marked bool, at func(cell int) object) map[string]string {
	width, height := m.Size()
	rows := func(each func(x, y int) object) (rows [][]object) {
		for y := range height {
			rows = append(rows, nil)
			for x := range width {
				rows[y] = append(rows[y], each(x, y))
			}
		}
		return rows
	}
	with := func(place func(x, y int) object) [][]object {
		return rows(func(x, y int) object {
			fields := at(m.Cell(x, y))
			for name, value := range place(x, y) {
				fields[name] = value
			}
			return fields
		})
	}
	plain := with(func(int, int) object { return nil })
	backwards := slices.Concat(with(func(x, y int) object { return object{"x": x, "y": y, "visited": true} })...)
	slices.Reverse(backwards)
	start, goal := m.Point(m.Start()), m.Point(m.Goals()[0])
	owned := func(fields object, from int) object {
		if !marked {
			fields["start"], fields["end_pos"] = object{"x": start.X + from, "y": start.Y + from}, object{"row": goal.Y + from, "col": goal.X + from}
		}
		return fields
	}
	files := map[string]any{
		"rows":           owned(object{"grid": plain}, 0),
		"nested":         owned(object{"name": "a", "level": object{"cells": plain}}, 0),
		"list":           owned(object{"cells": slices.Concat(plain...), "width": width, "height": height}, 0),
		"x and y":        owned(object{"nodes": backwards}, 0),
		"r and c":        owned(object{"board": with(func(x, y int) object { return object{"r": y, "c": x} })}, 0),
		"counted from 1": owned(object{"maze": with(func(x, y int) object { return object{"pos": object{"row": y + 1, "column": x + 1}} })}, 1),
	}
	if marked {
		files["bare"], files["bare list"] = plain, backwards
	}
	texts := map[string]string{}
	for name, file := range files {
		text, err := json.MarshalIndent(file, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(text)
	}
	return texts
}

func checkReadsAs(t *testing.T, want *maze.Maze, name, text string) {
	t.Helper()
	if got, report, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
		t.Fatalf("%s is misread (%v, %v)\n%.600s", name, err, report.Notices, text)
	}
}

func objectMaze(t *testing.T, random *rand.Rand) *maze.Maze {
	return generate(t, maze.Spec{Width: 3 + random.IntN(4), Height: 3 + random.IntN(4), Seed: random.Uint64(), Ends: maze.Farthest})
}

func TestJSONWithAnObjectForEachTile(t *testing.T) {
	random := rand.New(rand.NewPCG(31, 31))
	for range 3 {
		m, _ := read(t, write(t, objectMaze(t, random), format.Tiles, format.WriteOptions{}), format.ReadOptions{})
		for i, spelling := range []func(wall, start, goal bool, kind int) object{
			func(wall, start, goal bool, _ int) object {
				return object{"wall": wall, "start": start, "exitPoint": goal}
			},
			func(wall, start, goal bool, _ int) object {
				return object{"isWall": wall, "isStart": start, "isFinish": goal, "isPath": start, "distance": nil, "neighbors": []int{}}
			},
			func(wall, start, goal bool, _ int) object {
				return object{"walkable": !wall, "is_start": start, "is_goal": goal, "path": goal}
			},
			func(_, _, _ bool, kind int) object {
				return object{"type": []string{"EMPTY", "WALL", "START", "END"}[kind], "status": "new"}
			},
			func(_, _, _ bool, kind int) object { return object{"value": kind} },
			func(_, _, _ bool, kind int) object {
				return []object{{}, {"blocked": 1}, {"start": true}, {"target": true}}[kind]
			},
		} {
			for _, marked := range []bool{false, true} {
				for layout, text := range objectFiles(t, m, marked, func(cell int) object {
					is := []bool{!m.Contains(cell), marked && cell == m.Start(), marked && cell == m.Goals()[0]}
					return spelling(is[0], is[1], is[2], slices.Index(is, true)+1)
				}) {
					checkReadsAs(t, m, fmt.Sprint("spelling ", i, ", ", layout), text)
				}
			}
		}
	}
}

func TestJSONWithFourSidesForEachCell(t *testing.T) {
	named := func(set [4]bool, names ...string) object {
		fields := object{}
		for side, name := range names {
			if name != "" {
				fields[name] = set[side]
			}
		}
		return fields
	}
	listed := func(set [4]bool, names ...string) []string {
		list := []string{}
		for side, name := range names {
			if set[side] {
				list = append(list, name)
			}
		}
		return list
	}
	// Both are north, east, south and west.
	spellings := []func(wall, open [4]bool) object{
		func(wall, _ [4]bool) object { return named(wall, "north", "east", "south", "west") },
		func(_, open [4]bool) object { return named(open, "up", "right", "down", "left") },
		func(wall, _ [4]bool) object { return named(wall, "N", "E", "S", "W") },
		func(wall, _ [4]bool) object {
			return named(wall, "has_top_wall", "has_right_wall", "has_bottom_wall", "has_left_wall")
		},
		func(wall, _ [4]bool) object { return named(wall, "", "wallRight", "wallBottom", "") },
		func(_, open [4]bool) object { return named(open, "canGoUp", "", "", "canGoLeft") },
		func(wall, _ [4]bool) object {
			return object{"walls": named(wall, "top", "right", "bottom", "left"), "path": false, "neighbors": []int{}}
		},
		func(wall, _ [4]bool) object { return named(wall, "wallN", "wallE", "wallS", "wallW") },
		func(wall, _ [4]bool) object {
			word := map[bool]string{true: "Wall", false: "Open"}
			return object{"top": word[wall[0]], "right": word[wall[1]], "bottom": word[wall[2]], "left": word[wall[3]]}
		},
		func(wall, _ [4]bool) object { return object{"walls": wall} },
		func(_, open [4]bool) object { return object{"walls": []bool{open[3], open[1], open[0], open[2]}} },
		func(wall, _ [4]bool) object { return object{"wall": listed(wall, "up", "right", "down", "left")} },
		func(_, open [4]bool) object {
			return object{"exits": strings.Join(listed(open, "N", "E", "S", "W"), "")}
		},
		func(wall, _ [4]bool) object {
			return object{"wall": len(strings.Join(listed(wall, ".", "....", "..", "........"), ""))}
		},
	}
	random := rand.New(rand.NewPCG(32, 32))
	for range 4 {
		m := objectMaze(t, random)
		sides := func(cell int) (wall, open [4]bool) {
			for i, bit := range []int{8, 1, 2, 4} {
				open[i] = int(m.Sides(cell))&bit != 0
				wall[i] = !open[i]
			}
			return wall, open
		}
		for i, spelling := range spellings {
			for _, marked := range []bool{false, true} {
				for layout, text := range objectFiles(t, m, marked, func(cell int) object {
					fields := spelling(sides(cell))
					fields["start"], fields["goal"] = marked && cell == m.Start(), marked && cell == m.Goals()[0]
					return fields
				}) {
					checkReadsAs(t, m, fmt.Sprint("spelling ", i, ", ", layout), text)
				}
			}
		}
		// grid[x][y], with y going down and then up.
		width, height := m.Size()
		for _, up := range []bool{false, true} {
			place := func(cell int) object {
				if at := m.Point(cell); up {
					return object{"x": at.X, "y": height - 1 - at.Y}
				}
				return object{"x": m.Point(cell).X, "y": m.Point(cell).Y}
			}
			columns := make([][]object, width)
			for cell := range m.Len() {
				at := place(cell)
				if columns[at["x"].(int)] == nil {
					columns[at["x"].(int)] = make([]object, height)
				}
				columns[at["x"].(int)][at["y"].(int)] = spellings[0](sides(cell))
			}
			text, _ := json.Marshal(object{"maze": columns, "start": place(m.Start()), "goal": place(m.Goals()[0])})
			checkReadsAs(t, m, fmt.Sprint("columns, y up: ", up), string(text))
		}
	}
}

func TestJSONWithAnObjectForEachRow(t *testing.T) {
	want, _ := read(t, small, format.ReadOptions{})
	checkReadsAs(t, want, "rows", `{"maze": [`+strings.TrimSuffix(spell(small, []string{`"x"`, `" "`, `"s"`, `"e"`}, ", ", `{"row": [`, "]},"), ",\n")+"]}")
}

func TestFaultsInJSONObjects(t *testing.T) {
	const wall, box = `{"wall":true}`, `{"n":1,"e":1,"s":1,"w":1}`
	for text, want := range map[string]string{
		"[[" + wall + "," + wall + "],\n[" + wall + "]]":                          "line 2, column 2: this row has 1 objects",
		"[[" + wall + ",\nnull]]":                                                 "line 2, column 1: the grid needs an object",
		"[[" + wall + "," + wall[:5]:                                              "cut off",
		`{"cells":[` + wall + "," + wall + "]}":                                   `add "width"`,
		`[{"x":0,"y":0,"wall":true},{"x":1,"y":1,"wall":false}]`:                  "only 2 cells of 2x2",
		`[{"x":0,"y":0,"wall":true},{"x":0,"y":0,"wall":false}]`:                  "listed twice",
		"[[" + box + `,{"n":0}]]`:                                                 "does not give its sides",
		"[[" + box + `,{"n":0,"e":0,"s":0,"w":0}]]`:                               "do not fit together",
		`[[{"wall":false,"start":true},` + "\n" + `{"start":true},` + wall + `]]`: "line 2, column 1: this is a second start",
	} {
		checkRefused(t, text, format.ReadOptions{}, want)
	}
	checkRefused(t, "[["+box+"]]", format.ReadOptions{Wall: "0"}, "no wall character")
}
