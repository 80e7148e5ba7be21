package cli

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"maze": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/*.txtar. "exits N ARGS..." runs maze and checks
// its exact exit code.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			// The race detector would otherwise sleep for a second at every exit.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// unrecord takes the record out of one of our pictures, and so leaves it to the readers of pixels.
			"unrecord": func(ts *testscript.TestScript, _ bool, args []string) {
				file := ts.ReadFile(args[0])
				plain := bytes.NewBufferString(regexp.MustCompile(`<metadata.*</metadata>`).ReplaceAllString(file, ""))
				if picture, err := png.Decode(strings.NewReader(file)); err == nil {
					plain.Reset()
					ts.Check(png.Encode(plain, picture))
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), plain.Bytes(), 0o666))
			},
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				got, err := 0, ts.Exec("maze", args[1:]...)
				if failure, ok := errors.AsType[*exec.ExitError](err); ok {
					got = failure.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit code %d, want %s", got, args[0])
				}
			},
		},
	})
}
