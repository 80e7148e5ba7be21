//go:build unix

package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// These tests cross every option with every other, and with every shape, algorithm, format
// and command. Each pair works, with both its parts taking effect, or is refused by a message that names both.

// recipeOptions sets each field of a recipe to something other than its default.
var recipeOptions = map[string]string{
	"braid": "--braid 0.5", "bias": "--bias 0.5 --algo growing-tree", "root": "--root random --algo dfs",
	"ends": "--ends random", "start": "--start 5,5", "goal": "--goal 7,7", "islands": "--islands largest --mask disc", "mask": "--mask disc",
	"route": "--route 0.3", "reveal": "--reveal heart", "rooms": "--rooms 2", "trim": "--trim 0.5", "cave": "--cave",
	"keys": "--keys 1", "weave": "--weave 1", "floors": "--floors 2",
	"corridors": "--corridors straight --rooms 2", "room-size": "--room-size 2-3 --rooms 2",
}

var outputOptions = map[string]string{
	"ascii": "--ascii", "corridor-tiles": "--corridor-tiles 2", "wall-tiles": "--wall-tiles 2", "open-border": "--open-border", "show-ends": "--show-ends",
	"solution": "--solution", "cell": "--cell 9", "wall": "--wall 1", "background": "--background #fe9", "wall-color": "--wall-color #123",
	"solution-color": "--solution-color #0a0", "mark-color": "--mark-color #00f", "distances": "--distances", "no-marks": "--no-marks",
	"paper": "--paper letter", "title": "--title Hello", "width-mm": "--width-mm 100", "tile-size": "--tile-size 24",
}

// besides holds what an output option needs, to show.
var besides = map[string]string{"solution-color": " --solution"}

// always holds what a format has without being asked.
var always = map[string][]string{"gif": {"solution", "distances"}, "npz": {"solution"}, "tokens": {"solution"}}

// Micromouse files are 16×16.
const crossedBoard = " --size 16 --seed 7 "

func sorted(options map[string]string) []string { return slices.Sorted(maps.Keys(options)) }

func execute(t testing.TB, stdin, stdout *os.File, line string) error {
	silent, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	root := (&app{Console: console.Console{Stdin: stdin, Stdout: stdout, Stderr: silent, Lang: i18n.English}}).root()
	root.SetArgs(strings.Fields(line))
	if err := root.ExecuteContext(t.Context()); err != nil {
		return i18n.Text{En: console.AsFlags.Message(err, i18n.English), Ko: console.AsFlags.Message(err, i18n.Korean)}
	}
	return nil
}

// printed runs a command line in this process, which is quick enough for thousands.
func printed(t *testing.T, line string) ([]byte, error) {
	stdout, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer stdout.Close()
	refusal := execute(t, nil, stdout, line)
	out, err := os.ReadFile(stdout.Name())
	if err != nil || (len(out) == 0) != (refusal != nil) {
		t.Errorf("maze %s: %d bytes, %v", line, len(out), errors.Join(refusal, err))
	}
	return out, refusal
}

// onTerminal runs a command until it has drawn something.
func onTerminal(t *testing.T, line string) error {
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer keyboard.Close()
	defer terminal.Close()
	pty.Setsize(terminal, &pty.Winsize{Cols: 240, Rows: 60})
	go func() {
		keyboard.Read(make([]byte, 1))
		keyboard.WriteString("q")
		io.Copy(io.Discard, keyboard)
	}()
	return execute(t, terminal, terminal, line)
}

// refused reports whether there is an error, which must name all the parts, and exist in Korean.
func refused(t *testing.T, line string, err error, parts ...string) bool {
	t.Helper()
	if err == nil {
		return false
	}
	for _, part := range parts {
		// Some options come with another, which may be what is in the way.
		comesWith := map[string]string{"islands": "mask", "corridors": "rooms", "room-size": "rooms"}
		if !strings.Contains(err.Error(), part) && !strings.Contains(err.Error(), cmp.Or(comesWith[part], part)) {
			t.Errorf("maze %s: %q does not name %s", line, err, part)
		}
	}
	if korean := i18n.Message(err, i18n.Korean); korean == err.Error() || strings.Contains(korean, "%!") {
		t.Errorf("maze %s: %q in Korean is %q", line, err, korean)
	}
	return true
}

// codeOf makes a maze, which must have a route, and a code that holds the parts and makes it again.
func codeOf(t *testing.T, flags string, parts ...string) (code string, ok bool) {
	t.Helper()
	line := "new --format json" + crossedBoard + flags
	saved, err := printed(t, line)
	if refused(t, line, err, parts...) {
		return "", false
	}
	var m maze.Maze
	if err := m.UnmarshalJSON(saved); err != nil || m.Solve() == nil {
		t.Fatalf("maze %s has no route: %v", line, err)
	}
	if again, _ := printed(t, "convert --format json "+m.Code()); !bytes.Equal(again, saved) {
		t.Errorf("maze %s is not made again by its code %s", line, m.Code())
	}
	spec, _ := m.Spec()
	held := []string{string(spec.Shape), string(spec.Algorithm)}
	for _, field := range recipe.Fields {
		if field.IsSet((*recipe.Spec)(&spec)) {
			held = append(held, field.Name)
		}
	}
	for _, part := range parts {
		if !slices.Contains(held, part) {
			t.Errorf("maze %s ignores %s", line, part)
		}
	}
	return m.Code(), true
}

func TestNoOptionIsLeftOutOfTheCrossing(t *testing.T) {
	for _, field := range recipe.Fields {
		if field.Letter != 0 && recipeOptions[field.Name] == "" {
			t.Errorf("recipeOptions lacks %s", field.Name)
		}
	}
	command := &cobra.Command{}
	(&app{}).addOutputFlags(command, 0, 0)
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if outputOptions[flag.Name] == "" && !slices.Contains([]string{"format", "output", "font"}, flag.Name) {
			t.Errorf("outputOptions lacks %s", flag.Name)
		}
	})
}

func TestOptionsCrossOptionsShapesAndAlgorithms(t *testing.T) {
	t.Parallel()
	for i, name := range sorted(recipeOptions) {
		flags := recipeOptions[name]
		for _, other := range sorted(recipeOptions)[:i] {
			if strings.Contains(flags, "--algo") && strings.Contains(recipeOptions[other], "--algo") {
				continue // each is crossed with the other's algorithm below
			}
			codeOf(t, flags+" "+recipeOptions[other], name, other)
		}
		for _, shape := range maze.Shapes() {
			codeOf(t, flags+" --shape "+string(shape), name, string(shape))
		}
		bare, _, _ := strings.Cut(flags, "--algo")
		for _, algorithm := range (maze.Spec{}).Algorithms() {
			codeOf(t, bare+" --algo "+string(algorithm), name, string(algorithm))
		}
	}
}

// kinds holds the flags of each option and of each shape.
func kinds() map[string]string {
	all := maps.Clone(recipeOptions)
	for _, shape := range maze.Shapes() {
		all[string(shape)] = "--shape " + string(shape)
	}
	return all
}

func TestOptionsAndShapesCrossFormats(t *testing.T) {
	for name, flags := range kinds() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, _ := codeOf(t, flags, name)
			for _, format := range export.Formats() {
				output := " --format " + format.Name
				if format.Has(export.Styled) {
					output += " --cell 4"
				}
				made, err := printed(t, "new"+crossedBoard+flags+output)
				converted, again := printed(t, "convert "+code+output)
				madeNone := refused(t, flags+output, err, name, format.Name)
				// An archive of arrays also records the flags that made it.
				if refused(t, code+output, again, name, format.Name) != madeNone || !bytes.Equal(made, converted) && !format.Has(export.Arrays) {
					t.Errorf("new and convert differ on %s%s: %v, %v", flags, output, err, again)
				}
			}
		})
	}
}

func TestOptionsAndShapesCrossCommands(t *testing.T) {
	for name, flags := range kinds() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, _ := codeOf(t, flags, name)
			for _, line := range []string{"stats " + code, "solve --json " + code, "solve --json --method all " + code} {
				if _, err := printed(t, line); err != nil {
					t.Errorf("maze %s: %v", line, err)
				}
			}
			for command, rest := range map[string]string{"compare": "--runs 2", "book": "--count 1 -o -", "world": ""} {
				line := command + crossedBoard + rest + " "
				with, err := printed(t, line+flags)
				if without, _ := printed(t, line); !refused(t, line+flags, err, strings.Fields(flags)[0], command) && name != "square" && bytes.Equal(with, without) {
					t.Errorf("maze %s ignores %s", command, flags)
				}
			}
			for _, line := range []string{"play " + code, "play" + crossedBoard + flags, "watch" + crossedBoard + flags} {
				refused(t, line, onTerminal(t, line), name, "terminal")
			}
		})
	}
}

func TestOutputOptionsCrossFormatsAndCommands(t *testing.T) {
	for _, format := range export.Names(0) {
		board, size := maze.Spec{Width: 4, Height: 4, Seed: 7}, " --size 4 --seed 7"
		if format == "maz" {
			board.Width, board.Height, size = 16, 16, crossedBoard
		}
		for verb, source := range map[string]string{"new": size, "world": size, "convert": board.Code(), "solve": board.Code()} {
			t.Run(verb+"/"+format, func(t *testing.T) {
				t.Parallel()
				line := verb + " " + source + " --format " + format
				if _, err := printed(t, line); refused(t, line, err, format) {
					return
				}
				for name, flags := range outputOptions {
					line := line
					if verb != "solve" {
						line += besides[name]
					} else if name == "solution" {
						continue
					}
					without, err := printed(t, line)
					if err != nil || slices.Contains(always[format], name) {
						continue
					}
					with, err := printed(t, line+" "+flags)
					if !refused(t, line+" "+flags, err, name) && bytes.Equal(with, without) {
						t.Errorf("maze %s ignores %s", line, flags)
					}
				}
			})
		}
	}
}
