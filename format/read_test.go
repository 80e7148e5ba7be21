package format_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/mask"
)

// smallNumeric is small in the numeric form, which has no ends.
const smallNumeric = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 0 0 0\n2 0 1 1 1 0\n2 1 1 1 1 0\n"

func asUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(mark + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

func swapping(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func adding(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func cleanFiles(t testing.TB) map[string]string {
	m := smallMaze(t)
	files := map[string]string{"numeric": smallNumeric, "ascii": write(t, m, format.Text, format.WriteOptions{ASCII: true})}
	for _, f := range []format.Format{format.Text, format.Tiles, format.JSON, format.JSONL, format.CSV, format.MovingAI, format.Micromouse} {
		files[string(f)] = write(t, m, f, format.WriteOptions{})
	}
	return files
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	common := map[string]func(string) string{
		"CRLF": swapping("\n", "\r\n"), "CR": swapping("\n", "\r"), "byte-order mark": adding("\ufeff", ""), "Ctrl-Z": adding("", "\x1a"),
		"UTF-16LE": asUTF16(binary.LittleEndian, "\ufeff"), "UTF-16BE": asUTF16(binary.BigEndian, "\ufeff"),
		"no final newline": strings.TrimSpace, "trailing space": swapping("\n", " \t \n"), "no-break space": swapping(" ", "\u00a0"),
		"blank lines": adding("\n \n", "\n\n"), "double spacing": swapping("\n", "\n\n"), "lower case": strings.ToLower,
		"indented":        func(text string) string { return "   " + strings.ReplaceAll(text, "\n", "\n   ") },
		"indented by tab": func(text string) string { return "\t" + strings.ReplaceAll(text, "\n", "\n\t") },
		"title":           adding("My maze, level 1\n", ""), "comment": adding("# Maze 1 #\n\n", ""), "Korean title": adding("미로\n", ""),
		"Korean title in CP949": adding("\xb9\xcc\xb7\xce\n", ""), "Markdown": adding("```text\n", "```\n"),
	}
	particular := map[string]map[string]func(string) string{
		"tiles": {
			"size": adding("7 5\n", ""), "size, rows first": adding("5,7\n", ""), "size in cells": adding("3x2\n", ""),
			"footer": adding("", "by Kim\n"), "X": swapping("#", "X"), "x": swapping("#", "x"), "stars": swapping("#", "*"),
			"percent": swapping("#", "%"), "blocks": swapping("#", "█"), "digits": swapping("#", "1", " ", "0"),
			"digits under a size": func(text string) string { return "7 5\n" + swapping("#", "1", " ", "0")(text) },
			"dots":                swapping(" ", "."), "A and B": swapping("S", "A", "G", "B"), "E": swapping("G", "E"),
			"full width": swapping("#", "＃", " ", "\u3000", "S", "Ｓ"),
		},
		"csv": {
			"semicolons": swapping(",", ";"), "tabs": swapping(",", "\t"), "spaces": swapping(",", " "), "padded": swapping(",", " ,  "),
			"quoted": swapping("0", `"0"`, "1", `"1"`), "decimals": swapping("0", "0.0", "1", "1.0"), "exponents": swapping("1", "1E+00"),
			"decimal commas": swapping(",", ";", "1", "1,00"), "trailing commas": swapping("\n", ",\n"), "empty rows": adding(",,,\n", ",,,\n"),
			"sep line": adding("sep=,\n", ""), "names": adding("a,b,c,d,e,f,g\n", ""), "numbers": adding("0,1,2,3,4,5,6\n", ""), "size": adding("7,5\n", ""),
			"array": func(text string) string {
				return "maze = [\n  [" + swapping("\n", "],\n  [")(strings.TrimSpace(text)) + "],\n]"
			},
			"one-line array": func(text string) string { return "[[" + swapping("\n", "], [")(strings.TrimSpace(text)) + "]]" },
			"C array":        func(text string) string { return "{{" + swapping("\n", "},\n{")(strings.TrimSpace(text)) + "}};" },
		},
		"ascii":      {"narrow cells": swapping("---+", "--+", "   +", "  +", "| S         |", "|S       |", "|   |     G |", "|  |    G|")},
		"micromouse": {"size": adding("3 2\n", "")},
		"json":       {"array": adding("[", "]"), "decimals": swapping(`"width": 3`, `"width": 3.0`), "new field": swapping(`"start"`, `"x": {"y": [1]}, "start"`)},
	}
	for name, clean := range cleanFiles(t) {
		want, _ := read(t, clean, format.ReadOptions{})
		for _, changes := range []map[string]func(string) string{common, particular[name]} {
			for change, apply := range changes {
				if got, _, err := format.Read(strings.NewReader(apply(clean)), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
					t.Errorf("%s, %s: misread (%v)", name, change, err)
				}
			}
		}
	}
}

func TestUTF16WithNoMarkIsRefused(t *testing.T) {
	for _, clean := range cleanFiles(t) {
		for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
			checkRefused(t, asUTF16(order, "")(clean), format.ReadOptions{}, "as UTF-8")
		}
	}
	if _, err := mask.Read(strings.NewReader(asUTF16(binary.LittleEndian, "")("X..\n..X\n")), mask.Options{}); !strings.Contains(fmt.Sprint(err), "as UTF-8") {
		t.Errorf("a mask: %v", err)
	}
}

func TestWhatIsAssumedIsSaid(t *testing.T) {
	type options = format.ReadOptions
	for _, c := range []struct {
		text    string
		options options
		ends    string
		moves   int
		notice  string
	}{
		{small, options{}, "{1 1}{5 3}", 6, ""},
		{"# ###\n#   #\n### #", options{}, "{1 0}{3 2}", 4, "No goal is marked, so it is 3,2: a gap"},
		{"# ###\n#   #\n### #", options{Fold: true}, "{0 0}{1 0}", 1, "No start is marked, so it is 0,0: a gap"},
		{"#   ###\n#     #\n#### S#\n####  #", options{}, "{5 2}{2 0}", 5, "No goal is marked, so it is 2,0"},
		{"# # #\n#   #\n#   #\n### #", options{}, "{1 0}{3 3}", 5, "the last of 3 gaps"},
		{"####\n#  #\n####", options{}, "{1 1}{2 1}", 1, "the last open cell"},
		{"%%%%%\n%.GP%\n%.%%%\n%%%%%", options{}, "{3 1}{1 1}{1 2}", 2, "Pacman"},
		{"#S#G#", options{}, "{1 0}{3 0}", -1, ""},
		{"#SS G#", options{Start: &maze.Point{X: 2}}, "{2 0}{4 0}", 2, ""},
		{"~~~~~\n~S-G~\n~~~~~", options{Wall: "~"}, "{1 1}{3 1}", 2, ""},
		{"0,0,0\n0,1,1\n0,1,0", options{Wall: "0"}, "{2 1}{1 2}", 2, "a gap"},
		{"0,0,0\n0,1,0", options{}, "{0 0}{2 1}", 3, "1 was taken for wall"},
		{"1,0,1,\n1,0,1,", options{}, "{1 0}{1 1}", 1, "empty column"},
		{"Title\n" + small, options{}, "{1 1}{5 3}", 6, `Line 1 ("Title")`},
		{" #S#\n\n #G#", options{}, "{1 0}{1 1}", 1, "Blank lines, from line 2"},
		{small[:32], options{}, "{1 1}{5 3}", 6, "ends at line 4, and its bottom wall is open"},
		{"##########\n##S   G ##\n##########\n", options{Fold: true}, "{0 0}{1 0}", 1, "Corridors were taken"},
		{"type octile\nheight 2\nwidth 3\nmap\nGWS\n.S.\n", options{}, "{0 0}{2 1}", 3, "Water"},
		{smallNumeric, options{}, "{0 1}{1 0}{1 1}", 2, "1,0 to 1,1: the centre"},
		{"0 0 1 1 1 1", options{}, "{0 0}{0 0}", 0, "bottom-left"},
		{"+  +--+\n|     |\n+--+  +\n", options{}, "{0 0}{1 0}", 1, "a gap in the outer wall"},
		{"o---o---o\n|       |\no---o   o\n|       |\no---o---o", options{}, "{0 1}{0 0}{1 0}{1 1}", 1, "centre"},
		{"┌───┬───┐\n│ SG│   │\n└───┴───┘", options{}, "{0 0}{0 0}", 0, ""},
		{strings.Repeat(`{"version":1,"width":2,"height":1,"start":1,"goals":[0],"cells":[1,4]}`+"\n", 2), options{First: true}, "{1 0}{0 0}", 1, "only the first"},
	} {
		m, report := read(t, c.text, c.options)
		notices := fmt.Sprint(report.Notices)
		if ends(m) != c.ends || len(m.Solve())-1 != c.moves || !strings.Contains(notices, c.notice) || c.notice == "" && report.Notices != nil {
			t.Errorf("%s\nhas ends %s, %d moves and %s", c.text, ends(m), len(m.Solve())-1, notices)
		}
		for _, notice := range report.Notices {
			checkKorean(t, notice.Korean)
		}
	}
}

func checkKorean(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, "%!") || !strings.ContainsFunc(text, func(char rune) bool { return char >= '가' && char <= '힣' }) {
		t.Errorf("not Korean: %s", text)
	}
}

func TestFaultsHaveAPlace(t *testing.T) {
	type options = format.ReadOptions
	const head, mouse = "type octile\nheight 2\nwidth 3\nmap\n", "o---o---o\n| S   G |\n"
	json := func(fields string) string { return `{"version":1,"width":2,"height":1,` + "\n" + fields + "}" }
	for _, c := range []struct {
		text         string
		options      options
		line, column int
		want         string
	}{
		{"#####\n#S s#\n#####", options{}, 2, 4, "second start, after the one at line 2, column 2"},
		{"Title\n  " + strings.ReplaceAll(small, "\n", "\n  "), options{Start: &maze.Point{X: 2, Y: 2}}, 4, 5, "start 2,2 is in a wall"},
		{"███?█\n█S G█\n█████", options{}, 1, 4, `"?" is neither wall`},
		{"#####\n#S\tG#\n#####", options{}, 2, 3, "tab"},
		{"#####\n#S\xdbG#\n#####", options{}, 2, 3, "not UTF-8"},
		{small[:len(small)-5], options{}, 5, 4, "cut off"},
		{"7 9\n" + small, options{}, 1, 1, "7 columns and 5 rows"},
		{"99999999999999999999 99999999999\n" + small, options{}, 1, 1, "the size is given as"},
		{"#####\n#S  #\n#   #\n#  G#\n#####", options{Fold: true}, 3, 3, "tile 2,2 is floor"},
		{"#####\n#S ##\n#####", options{Fold: true}, 2, 3, "tile 2,1 is a passage that leads into a wall"},
		{"#####\n# SG#\n#####", options{Fold: true}, 2, 3, "between two cells"},
		{"####\n#SG#\n####", options{Fold: true}, 3, 4, "must be odd"},
		{"101\n101\n111", options{Start: &maze.Point{}}, 1, 1, "if 1 is floor"},
		{"1,1,1\n1, 2,1\n1,1,1", options{}, 2, 4, `"2" is not 1`},
		{"1,1,1,1,1\n1,,0,0,1\n1,1,1,1,1", options{}, 2, 3, "value is missing"},
		{"1,1,1\n1,0,1\n1,1", options{}, 3, 4, "has 2 values, and the first has 3"},
		{head + "...\n", options{}, 5, 4, "after 1 of 2 rows"},
		{head + "...\n..\n", options{}, 6, 3, "has 2 tiles"},
		{head + "...\n.#.\n", options{}, 6, 2, "no terrain"},
		{head + "...\n...\n...\n", options{}, 7, 1, "more rows"},
		{"type octile\nheight 2000000000\nwidth 3\nmap\n...", options{}, 2, 8, "not allowed"},
		{"type octile\nheight 30000\nwidth 30000\nmap\n...", options{}, 5, 4, "cut off"},
		{"+" + strings.Repeat("-", 40) + "+\n|\n+", options{}, 1, 17, "no post"},
		{mouse, options{}, 2, 10, "cut off"},
		{mouse + "o---o--", options{}, 3, 8, "cut off"},
		{mouse + "o---o- -o", options{}, 3, 7, "a whole wall"},
		{"o---o---o\n| S ? G |\no---o---o", options{}, 2, 5, `"?" stands where a wall`},
		{"o---o---o\n| S   S |\no---o---o", options{}, 2, 7, "second start"},
		{"┌───────┐\n│ S   G │\n├───╴   │\n", options{}, 3, 10, "cut off"},
		{strings.Replace(smallNumeric, "1 1 1 0 0 0", "1 1 1 0 0 1", 1), options{}, 4, 11, "neighbour on line 2 disagree"},
		{smallNumeric + "2 1 1 1 1 0", options{}, 7, 1, "already listed on line 6"},
		{smallNumeric[:60], options{}, 5, 12, "only 5 cells of 3x2"},
		{smallNumeric[:65], options{}, 6, 6, "X Y N E S W"},
		{"0 0 1 1 1 1\n30000 30000 1 1 1 1", options{}, 2, 20, "only 2 cells"},
		{json(`"cells":[1,0]`), options{}, 2, 10, "disagree"},
		{json(`"cells":[1,5]`), options{}, 2, 12, "where the board ends"},
		{json(`"cells":[1,4],"mask":[1,0]`), options{}, 2, 10, "masked"},
		{json(`"cells":[0,0],"tiles":true`), options{}, 2, 10, "floor tiles have no wall"},
		{json(`"cells":[0,0],"mask":[0,1],"start":0`), options{}, 2, 36, "masked cell"},
		{json(`"cells":[1,4,0]`), options{}, 2, 9, "has 3 values"},
		{json(`"cells":[1,4.5]`), options{}, 2, 12, "whole number from 0 to 15"},
		{json(`"cells":[1,4],"goals":[2]`), options{}, 2, 24, "from 0 to 1"},
		{json(`"cells":[1,4],"width":2`), options{}, 2, 23, "twice"},
		{json(`"cells":[1,4],"shape":"cube"`), options{}, 2, 23, "unknown shape"},
		{json(`"cells":[1,4],`), options{}, 2, 15, "not valid JSON"},
		{json(`"cells":[1,4]`) + " x", options{}, 2, 16, "more after the end"},
		{`{"version":1,"cells":[1,`, options{}, 1, 25, "cut off"},
		{`{"version":3,"cells":"new"}`, options{}, 1, 12, "update maze"},
		{`{"version":1,"width":16384,"height":16384,"cells":[0]}`, options{}, 1, 51, "has 1 values"},
		{`{"version":1,"width":32768,"height":32768,"cells":[0]}`, options{}, 1, 22, "too large"},
	} {
		_, _, err := format.Read(strings.NewReader(c.text), c.options)
		fault, ok := errors.AsType[*format.ParseError](err)
		if !ok || fault.Line != c.line || fault.Column != c.column || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v\nwant %d:%d %s", c.text, err, c.line, c.column, c.want)
			continue
		}
		checkKorean(t, i18n.Message(err, i18n.Korean))
	}
}

func TestNoCutGoesUnnoticed(t *testing.T) {
	for name, clean := range cleanFiles(t) {
		want, _ := read(t, clean, format.ReadOptions{})
		// A tile text that lacks only its last corner is a maze in its own right.
		for length := range len(clean) - 2 {
			got, report, err := format.Read(strings.NewReader(clean[:length]), format.ReadOptions{})
			if err == nil && report.Notices == nil && describe(got) != describe(want) {
				t.Errorf("%s is read in silence as\n%s", name, clean[:length])
			}
		}
	}
}

func TestWhatIsNoMaze(t *testing.T) {
	m := smallMaze(t)
	for text, want := range map[string]string{
		" \n": "empty", "Hello, world": "no maze was found", "###\n###": "no floor", "BM\x00\x00\x00\x00\x01\x02": "neither text nor",
		"<svg></svg>": "cannot be read", "version 1\n1\tarena.map\t4\t4": "scenario",
		write(t, m, format.Edges, format.WriteOptions{}):          "list of edges",
		strings.Repeat("#", 60000) + strings.Repeat("\n#", 60000): "tiles are too many",
		strings.Repeat("#\n", 70000):                              "too many rows",
	} {
		if _, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestReadPassesOnAFailure(t *testing.T) {
	reader, writer := io.Pipe()
	writer.CloseWithError(errFull)
	if _, _, err := format.Read(reader, format.ReadOptions{}); !errors.Is(err, errFull) {
		t.Error(err)
	}
}

func TestACodeIsKeptOnlyIfItIsTrue(t *testing.T) {
	spec := maze.Spec{Width: 6, Height: 5, Seed: 1}
	m := generate(t, spec)
	text := write(t, m, format.JSONL, format.WriteOptions{})
	for code, want := range map[string]string{
		maze.Spec{Width: 6, Height: 5, Seed: 2}.Code(): "another maze",
		maze.Spec{Width: 16384, Height: 16384}.Code():  "another maze",
		m.Code() + "x": "damaged", "m9-future-1": "newer version",
	} {
		back, report := read(t, strings.Replace(text, m.Code(), code, 1), format.ReadOptions{})
		if back.Code() != "" || describe(back) != describe(m) || !strings.Contains(fmt.Sprint(report.Notices), want) {
			t.Errorf("%s: kept %q, with %v", code, back.Code(), report.Notices)
		}
	}

	moved, _ := read(t, strings.Replace(text, `"start":0`, `"start":7`, 1), format.ReadOptions{})
	if spec, err := maze.ParseCode(moved.Code()); err != nil || moved.Start() != 7 || describe(generate(t, spec)) != describe(moved) {
		t.Errorf("with the start moved, the code is %q: %v", moved.Code(), err)
	}

	quick, slow := maze.Spec{Algorithm: maze.DFS, Width: 2, Height: 30000}, maze.Spec{Algorithm: maze.Wilson, Width: 2, Height: 30000}
	text = strings.Replace(write(t, generate(t, quick), format.JSONL, format.WriteOptions{}), quick.Code(), slow.Code(), 1)
	if back, report := read(t, text, format.ReadOptions{}); back.Code() != "" || !strings.Contains(fmt.Sprint(report.Notices), "too long") {
		t.Errorf("a slow code: kept %q, with %v", back.Code(), report.Notices)
	}
}

func TestJSONOfSeveralMazesIsRefused(t *testing.T) {
	own, foreign := `{"version":1,"width":2,"height":1,"cells":[1,4]}`, `{"grid":[[1,1,1,1],[0,0,0,0],[1,1,1,1]]}`
	for _, one := range []string{own, foreign} {
		read(t, "["+one+"]", format.ReadOptions{})
		for _, text := range []string{
			one + "\n" + one, one + "\r\n\r\n" + one + "\r\n", "[" + one + ",\n" + one + "]", strings.Repeat(strings.ReplaceAll(one, ",", ",\n")+"\n", 2),
		} {
			if _, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); !errors.Is(err, format.ErrSeveralMazes) {
				t.Errorf("%s: %v", text, err)
			}
			read(t, text, format.ReadOptions{First: true})
		}
	}
}

func TestAnEndThatIsGivenAloneMustNotFallOnTheOther(t *testing.T) {
	start, goal := &maze.Point{X: 1, Y: 1}, &maze.Point{X: 5, Y: 3}
	for _, options := range []format.ReadOptions{{Goal: start}, {Start: goal}} {
		if _, _, err := format.Read(strings.NewReader(small), options); err == nil || !strings.Contains(err.Error(), "no move to make") {
			t.Errorf("%+v: %v", options, err)
		}
	}
	if m, _ := read(t, small, format.ReadOptions{Start: goal, Goal: goal}); len(m.Solve()) != 1 {
		t.Errorf("with both given, the route is %v", m.Solve())
	}
}

func TestADeclaredSizeIsRefusedBeforeItsMemoryIsTaken(t *testing.T) {
	const side = 8000
	for name, text := range map[string]string{
		"chunks": `<map><layer name="walls"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>` +
			`<chunk x="8000" y="8000" width="1" height="1">1</chunk></data></layer></map>`,
		"elements":    `{"layers":[` + strings.Repeat("{},", 100_000) + "{}]}",
		"tiles":       strings.Repeat("#", side) + strings.Repeat("\n#", side),
		"csv":         "1" + strings.Repeat(",1", side) + strings.Repeat("\n1,0,1", side),
		"underscores": strings.Repeat(" _", side) + "\n" + strings.Repeat("|_", side) + "|" + strings.Repeat("\n|_|", side),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := format.Read(strings.NewReader(text), format.ReadOptions{MaxTiles: 1 << 20})
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, format.ErrTooLarge) || taken > side*side/4 {
			t.Errorf("%s took %d bytes: %v", name, taken, err)
		}
	}
}
