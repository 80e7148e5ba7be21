// Package cli is the command line. Each command is one file that registers itself.
package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
)

// Exit codes.
const (
	exitNo          = 1
	exitTrouble     = 2
	exitInterrupted = 130
	exitClosedPipe  = 141 // as a shell reports SIGPIPE
)

// version is set by the release build.
var version string

// An app is what the commands share.
type app struct {
	console.Console
	// tidiesUp is set by a command that has its own work to do after Ctrl-C.
	tidiesUp atomic.Bool
}

var commands []func(*app) *cobra.Command

func register(command func(*app) *cobra.Command) { commands = append(commands, command) }

// Main runs the command line and returns the exit code.
func Main() int {
	a := &app{Console: console.Console{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}}
	a.Lang = chooseLang(os.Args[1:], os.Getenv, locale.GetLocale)
	ctx, stop := signal.NotifyContext(context.Background(), endingSignals()...)
	defer stop()
	// A closed pipe is then an error like any other, and leaves no temporary file.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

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

func endingSignals() []os.Signal {
	// Asking for SIGHUP would undo nohup.
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// chooseLang looks for --lang ahead of the parser, since the help is worded as
// the commands are made. Windows, and macOS outside a terminal, set no variable.
func chooseLang(args []string, getenv func(string) string, systemLocale func() (string, error)) i18n.Lang {
	for i, arg := range slices.Backward(args) {
		if tag, found := strings.CutPrefix(arg, "--lang="); found {
			return i18n.FromLocale(tag)
		} else if arg == "--lang" && i+1 < len(args) {
			return i18n.FromLocale(args[i+1])
		}
	}
	tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if tag == "" {
		tag, _ = systemLocale() // English, if the system does not say
	}
	return i18n.FromLocale(tag)
}

func (a *app) exitCode(err error) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, syscall.EPIPE) {
		return exitClosedPipe
	}
	code := exitTrouble
	if errors.Is(err, context.Canceled) {
		err, code = i18n.Errorf("interrupted", "중단했습니다"), exitInterrupted
	} else if no, ok := errors.AsType[console.AnswerNo](err); ok && no.Err == nil {
		return exitNo
	} else if ok {
		code = exitNo
	}
	a.Tell(i18n.Textf("maze: %v", "maze: %v", err))
	return code
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "maze",
		Short: a.Say("Make, solve, show, print and play mazes", "미로를 만들고, 풀고, 보여 주고, 인쇄합니다"),
		Example: a.Say(`  maze serve                        watch three algorithms carve, in the browser
  maze new --size 20x10 --solution  print a maze with its answer
  maze play                         walk one in the terminal
  maze book --count 40 --levels 2-8 -o book.pdf`,
			`  maze serve                        브라우저에서 세 알고리즘 비교하기
  maze new --size 20x10 --solution  미로를 정답과 함께 출력하기
  maze play                         터미널에서 직접 풀기
  maze book --count 40 --levels 2-8 -o book.pdf`),
		Args:          console.NoArguments,
		RunE:          func(command *cobra.Command, _ []string) error { return command.Help() },
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.PersistentFlags().Func("lang", a.Say("`language` of messages, ko or en (default: the system's)", "메시지의 `언어`, ko 또는 en (기본값: 시스템 언어)"), func(text string) error {
		if lang := i18n.Lang(text); lang == i18n.English || lang == i18n.Korean {
			a.Lang = lang
			return nil
		}
		return i18n.Errorf("choose ko or en", "ko나 en을 고르세요")
	})
	complete(root, "lang", []i18n.Lang{i18n.Korean, i18n.English})
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return i18n.Errorf("%v (see \"%s --help\")", "%v (\"%s --help\" 참고)", console.PlainFlagError(err), command.CommandPath())
	})
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	a.addHelp(root)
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
