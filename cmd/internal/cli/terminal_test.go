//go:build unix

package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A terminal runs maze on a real pseudo-terminal, and emulates its screen.
type terminal struct {
	t             *testing.T
	command       *exec.Cmd
	keyboard, tty *os.File
	modes         *term.State // before maze ran

	mu     sync.Mutex
	screen *vt.Emulator
	output []byte
}

// A launch is what a terminal starts with, beside the arguments.
type launch struct {
	width, height int // 80×24 if 0
	env           []string
	stdin         string // piped in, if set
	wideBlocks    bool   // the terminal draws block characters two columns wide
}

func (l launch) run(t *testing.T, args ...string) *terminal {
	t.Helper()
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	s := &terminal{t: t, command: exec.Command("maze", args...), keyboard: keyboard, tty: tty, screen: vt.NewEmulator(80, 24)}
	if l.width == 0 {
		l.width, l.height = 80, 24
	}
	s.resize(l.width, l.height)
	s.modes, err = term.GetState(int(tty.Fd()))
	s.check(err)
	s.command.Env = append([]string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "GORACE=atexit_sleep_ms=0"}, l.env...)
	s.command.Stdin, s.command.Stdout, s.command.Stderr = tty, tty, tty
	if l.stdin != "" {
		s.command.Stdin = strings.NewReader(l.stdin)
	}
	s.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	s.check(s.command.Start())
	go io.Copy(keyboard, s.screen) // the emulator's answers to queries
	go s.emulate(l.wideBlocks)
	t.Cleanup(func() {
		s.command.Process.Kill()
		s.command.Wait()
		tty.Close()
		keyboard.Close()
	})
	return s
}

func (s *terminal) emulate(wideBlocks bool) {
	for buffer := make([]byte, 1<<16); ; {
		count, err := s.keyboard.Read(buffer)
		if err != nil {
			return
		}
		written := buffer[:count]
		if wideBlocks {
			written = []byte(strings.NewReplacer("▀", "Ｘ", "▄", "Ｘ", "█", "Ｘ").Replace(string(written)))
		}
		s.mu.Lock()
		s.output = append(s.output, buffer[:count]...)
		s.screen.Write(written)
		s.mu.Unlock()
	}
}

func (s *terminal) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *terminal) resize(width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(width, height)
	s.check(pty.Setsize(s.tty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

func (s *terminal) press(keys string) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(keys)
	s.check(err)
}

// written returns all that maze has written so far.
func (s *terminal) written() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return bytes.Clone(s.output)
}

// until waits for the screen to pass a test, during which it stands still, and
// returns its text.
func (s *terminal) until(what string, passes func(text string) bool) string {
	s.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		s.mu.Lock()
		text := s.screen.String()
		passed := passes(text)
		s.mu.Unlock()
		if passed {
			return text
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("the screen never showed %s:\n%s", what, text)
		}
	}
}

// shows waits for the screen to match all the patterns at once.
func (s *terminal) shows(patterns ...string) string {
	s.t.Helper()
	return s.until(strings.Join(patterns, " and "), func(text string) bool {
		for _, pattern := range patterns {
			if !regexp.MustCompile(pattern).MatchString(text) {
				return false
			}
		}
		return true
	})
}

func (s *terminal) lacks(part string) {
	s.t.Helper()
	s.until("no "+part, func(text string) bool { return !strings.Contains(text, part) })
}

// quiet returns what maze writes in a while, once its last frame has arrived.
func (s *terminal) quiet(while time.Duration) []byte {
	time.Sleep(300 * time.Millisecond)
	before := len(s.written())
	time.Sleep(while)
	return s.written()[before:]
}

// exits waits for maze to end with a code, and to leave the terminal as it found it.
func (s *terminal) exits(want int) {
	s.t.Helper()
	hung := time.AfterFunc(20*time.Second, func() { s.command.Process.Kill() })
	defer hung.Stop()
	err := s.command.Wait()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		s.check(err)
	}
	if got := s.command.ProcessState.ExitCode(); got != want {
		s.t.Fatalf("exit code %d, want %d:\n%s", got, want, s.shows())
	}
	s.until("the shell's screen and cursor", func(string) bool { return !s.screen.IsAltScreen() && !s.screen.CursorHidden() })
	if modes, err := term.GetState(int(s.keyboard.Fd())); err != nil || !reflect.DeepEqual(modes, s.modes) {
		s.t.Errorf("the terminal's modes are %+v (%v), want %+v", modes, err, s.modes)
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for _, command := range []string{"play", "watch"} {
		for name, way := range map[string]struct {
			keys   string
			signal syscall.Signal
			code   int
		}{
			"q": {keys: "q"}, "Korean q": {keys: "ㅂ"}, "Ctrl-C": {keys: "\x03", code: 130},
			"SIGINT": {signal: syscall.SIGINT, code: 130}, "SIGTERM": {signal: syscall.SIGTERM, code: 130},
			"SIGHUP": {signal: syscall.SIGHUP, code: 130}, "SIGQUIT": {signal: syscall.SIGQUIT, code: 130},
		} {
			t.Run(command+" "+name, func(t *testing.T) {
				t.Parallel()
				s := launch{}.run(t, command)
				s.until("a screen of its own", func(text string) bool {
					return strings.Contains(text, "q quit") && s.screen.IsAltScreen() && s.screen.CursorHidden()
				})
				s.press(way.keys)
				if way.signal != 0 {
					s.check(s.command.Process.Signal(way.signal))
				}
				s.exits(way.code)
				s.shows(`m1-wilson-\d+x\d+-`)
			})
		}
	}
}

func TestGNUScreenIsNeverLeftToEraseInColour(t *testing.T) {
	t.Parallel()
	erasure := regexp.MustCompile(`\x1b\[\d+X`)
	for env, want := range map[string]bool{"STY=": true, "STY=1.maze": false} {
		s := launch{env: []string{env}}.run(t, "play")
		s.shows("q quit")
		if erasure.Match(s.written()) != want {
			t.Errorf("with %s, erasing should be %v", env, want)
		}
	}
}

func TestDumbTerminalIsRefused(t *testing.T) {
	s := launch{env: []string{"TERM=dumb"}}.run(t, "play")
	s.exits(2)
	s.shows("move its cursor")
}
