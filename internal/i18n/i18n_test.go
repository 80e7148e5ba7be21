package i18n

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestLocales(t *testing.T) {
	for tag, want := range map[string]Lang{"ko_KR.UTF-8": Korean, "KO": Korean, "ko-KR": Korean, "kok_IN": English, "C": English, "": English} {
		if got := FromLocale(tag); got != want {
			t.Errorf("%q is %s", tag, got)
		}
	}
}

func TestErrorsNestInEachLanguage(t *testing.T) {
	err := Errorf("%d: %v", "%[2]v (%[1]d)", 3, Errorf("inner %v", "안쪽 %v", io.EOF))
	if err.Error() != "3: inner EOF" || Message(err, Korean) != "안쪽 EOF (3)" || !errors.Is(err, io.EOF) {
		t.Errorf("%q, %q", err, Message(err, Korean))
	}
}

func TestAnOptionIsNamedThroughAnyWrapping(t *testing.T) {
	wall := Option{Name: "ReadOptions.Wall"}
	inner := Errorf("set %v, or %v", "%v, %v 지정", wall, wall.With("0"))
	err := fmt.Errorf("file: %w", Errorf("line %d: %v", "%d줄: %v", 3, inner))
	var namer Namer = func(option Option, lang Lang) string { return fmt.Sprint(lang, ":", option.Field(), option.Value) }
	for got, want := range map[string]string{
		err.Error():                   `file: line 3: set ReadOptions.Wall, or ReadOptions.Wall = "0"`,
		Message(err, Korean):          `3줄: ReadOptions.Wall, ReadOptions.Wall = "0" 지정`,
		namer.Message(err, English):   "file: line 3: set en:Wall<nil>, or en:Wall0",
		namer.Message(err, Korean):    "3줄: ko:Wall<nil>, ko:Wall0 지정",
		namer.Message(io.EOF, Korean): "EOF",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !errors.Is(err, inner) {
		t.Error("a message with an option cannot be compared")
	}
}

func TestQuoteTamesText(t *testing.T) {
	if got := Quote("\x1b[2J" + strings.Repeat("가", 100)); got != `"\x1b[2J`+strings.Repeat("가", 56)+`…"` {
		t.Errorf("got %s", got)
	}
}

var verb = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// arguments returns the numbers of the arguments that a layout uses.
func arguments(layout string) map[int]bool {
	used, next := map[int]bool{}, 1
	for _, match := range verb.FindAllStringSubmatch(layout, -1) {
		if index, err := strconv.Atoi(match[1]); err == nil {
			next = index
		}
		if match[2] != "%" {
			used[next] = true
			next++
		}
	}
	return used
}

// go vet cannot check a call with two layouts, so this does, for the whole module.
func TestBothWordingsUseEveryArgument(t *testing.T) {
	files, calls := token.NewFileSet(), map[string]int{}
	check := func(node ast.Node) bool {
		call, _ := node.(*ast.CallExpr)
		if call == nil || call.Ellipsis.IsValid() {
			return true
		}
		name := types.ExprString(call.Fun)
		name = name[strings.LastIndex(name, ".")+1:]
		first, bilingual := bilingualCalls[name]
		if !bilingual || len(call.Args) < first+2 || types.ExprString(call.Fun) == "t.Errorf" || types.ExprString(call.Fun) == "fmt.Errorf" {
			return true
		}
		en, _ := call.Args[first].(*ast.BasicLit)
		ko, _ := call.Args[first+1].(*ast.BasicLit)
		if en != nil && ko != nil {
			calls[name]++
			// The command line's Say only picks a wording, which may be filled in later.
			counted := name != "Say"
			if used := arguments(en.Value); counted && len(used) != len(call.Args)-first-2 || !maps.Equal(used, arguments(ko.Value)) {
				t.Errorf("%s: the wordings and the arguments disagree", files.Position(call.Pos()))
			}
		}
		return true
	}
	inspectModule(t, files, check)
	if len(calls) < len(bilingualCalls) {
		t.Errorf("checked only %v", calls)
	}
}

// bilingualCalls take two layouts, from the argument of that index on.
var bilingualCalls = map[string]int{"Errorf": 0, "Textf": 0, "Notef": 0, "say": 0, "Say": 0, "failf": 1}

// A flag means nothing to a Go caller or in the page, so the library refers to an Option.
func TestTheLibraryNamesNoFlag(t *testing.T) {
	files, flag, checked := token.NewFileSet(), regexp.MustCompile(`[^-\w]--[a-z]`), 0
	outside := regexp.MustCompile(`^\.\./\.\./(cmd|bench|examples)/|_test\.go$`)
	inspectModule(t, files, func(node ast.Node) bool {
		if text, ok := node.(*ast.BasicLit); ok && !outside.MatchString(filepath.ToSlash(files.File(text.Pos()).Name())) {
			if checked++; flag.MatchString(text.Value) {
				t.Errorf("%s names a flag: %s", files.Position(text.Pos()), text.Value)
			}
		}
		return true
	})
	if checked == 0 {
		t.Error("no source was found")
	}
}

func inspectModule(t *testing.T, files *token.FileSet, check func(ast.Node) bool) {
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err == nil {
			ast.Inspect(file, check)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
