// Package cli is the command line. Each command is one file that registers itself.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/safefile"
)

// Exit codes.
const (
	exitNo          = 1
	exitTrouble     = 2
	exitInterrupted = 130
)

// version is set by the release build.
var version string

// An app is what the commands share. Results go to stdout, and all else to stderr.
type app struct {
	stdin, stdout, stderr *os.File
	lang                  i18n.Lang
	// tidiesUp is set by a command that has its own work to do after Ctrl-C.
	tidiesUp atomic.Bool
}

var commands []func(*app) *cobra.Command

func register(command func(*app) *cobra.Command) { commands = append(commands, command) }

// An answerNo is an error that is an answer, such as "no route": exit 1.
type answerNo struct{ error }

func (a answerNo) Unwrap() error { return a.error }

// Main runs the command line and returns the exit code.
func Main() int {
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	a.lang = i18n.FromLocale(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	done := make(chan error, 1)
	go func() { done <- a.root().ExecuteContext(ctx) }()
	select {
	case err := <-done:
		return a.exitCode(err)
	case <-ctx.Done():
	}
	// Work that does not watch the context, such as reading stdin, is left behind.
	patience := 200 * time.Millisecond
	if a.tidiesUp.Load() {
		patience = 10 * time.Second
	}
	select {
	case err := <-done:
		return a.exitCode(err)
	case <-time.After(patience):
		safefile.Abandon()
		return a.exitCode(context.Canceled)
	}
}

func (a *app) exitCode(err error) int {
	if err == nil {
		return 0
	}
	code := exitTrouble
	if errors.Is(err, context.Canceled) {
		err, code = i18n.Errorf("interrupted", "중단했습니다"), exitInterrupted
	} else if _, ok := errors.AsType[answerNo](err); ok {
		code = exitNo
	}
	a.tell(i18n.Textf("maze: %v", "maze: %v", err))
	return code
}

// tell prints a line on stderr.
func (a *app) tell(text i18n.Text) { fmt.Fprintln(a.stderr, printable(text.In(a.lang))) }

// printable keeps text that other packages quote from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// output writes a result to the file at path, or to stdout for "" or "-".
func (a *app) output(ctx context.Context, path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return safefile.Buffered(ctx, a.stdout, write)
	}
	return safefile.Write(ctx, path, write)
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "maze",
		Short: "Make, solve, show, print and play mazes",
		Example: `  maze serve                        watch three algorithms carve, in the browser
  maze new --size 20x10 --solution  print a maze with its answer
  maze play                         walk one in the terminal
  maze book --count 40 --levels 2-8 -o book.pdf`,
		Args:          noArguments,
		RunE:          func(command *cobra.Command, _ []string) error { return command.Help() },
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().Func("lang", "`language` of messages, ko or en (default from the locale)", func(text string) error {
		if lang := i18n.Lang(text); lang == i18n.English || lang == i18n.Korean {
			a.lang = lang
			return nil
		}
		return errors.New("choose ko or en")
	})
	complete(root, "lang", []i18n.Lang{i18n.Korean, i18n.English})
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return i18n.Errorf("%v (see \"%s --help\")", "%v (\"%s --help\" 참고)", plainFlagError(err), command.CommandPath())
	})
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	return root
}

// complete offers a flag's values to the shell.
func complete[S ~string](command *cobra.Command, flag string, values []S) {
	choices := strings.Split(i18n.List(values), ", ")
	// This fails only for a flag that does not exist, which costs its completion and no more.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}
