// Package tui draws the game and the carving in a terminal, on Bubble Tea. The
// rules are in package game, and the carving's state in package replay.
package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Screen is a terminal, and what can be drawn on it.
type Screen struct {
	in, out       *os.File
	width, height int
	lang          i18n.Lang
	profile       colorprofile.Profile
	ascii         bool // every tile is drawn with ASCII marks, in colour or not
	blocks        bool // █ and ▀ may be used
	// reversed fills tiles by reverse video. Bubble Tea erases runs of plain
	// spaces, and GNU Screen erases without their colour, leaving holes in walls.
	reversed bool
}

// NewScreen fails unless both files are a terminal that can move its cursor.
// Even then it gives sizes, so that faults in a recipe can be reported first.
func NewScreen(in, out *os.File, lang i18n.Lang, ascii bool) (Screen, error) {
	usual := Screen{width: 80, height: 24}
	width, height, err := term.GetSize(int(out.Fd()))
	if err != nil || !term.IsTerminal(int(in.Fd())) {
		return usual, i18n.Errorf(`this needs a terminal, and its input or output is not one: run it with no pipe or redirection, or print a maze with "maze new"`,
			`터미널이 필요한데 입력이나 출력이 터미널이 아닙니다. 파이프나 리디렉션 없이 실행하거나 "maze new"로 미로를 출력하세요`)
	}
	if os.Getenv("TERM") == "dumb" {
		return usual, i18n.Errorf(`this needs a terminal that can move its cursor, and TERM is "dumb": use another, or print a maze with "maze new"`,
			`커서를 움직일 수 있는 터미널이 필요한데 TERM이 "dumb"입니다. 다른 터미널을 쓰거나 "maze new"로 미로를 출력하세요`)
	}
	profile := colorprofile.ASCII
	// The library's own test takes only "1" and "true" for NO_COLOR.
	if os.Getenv("NO_COLOR") == "" {
		profile = max(profile, colorprofile.Detect(out, os.Environ()))
	}
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"), "UTF-8")
	blocks := !ascii && strings.Contains(strings.ToUpper(locale), "UTF")
	reversed := os.Getenv("STY") != "" || strings.HasPrefix(os.Getenv("TERM"), "screen") && os.Getenv("TMUX") == ""
	return Screen{in, out, cmp.Or(width, usual.width), cmp.Or(height, usual.height), lang, profile, ascii, blocks, reversed}, nil
}

// OpenKeyboard opens the terminal itself, for when standard input held a maze.
func OpenKeyboard() (*os.File, error) {
	in, out, err := tea.OpenTTY()
	if err == nil && out != in {
		err = out.Close()
	}
	return in, err
}

// Shown is what square tiles in a terminal can show.
const Shown = grid.WithKeys | grid.WithHalls | grid.InTiles

// Check refuses a maze with features that a terminal cannot show.
func Check(shape maze.Shape, features grid.Features) error {
	switch features &^ Shown {
	case 0:
		return nil
	case grid.NonSquare:
		return i18n.Errorf(`a terminal cannot draw a %s maze, only square cells: open it in the browser with "maze serve"`,
			`터미널에는 사각형 칸만 그릴 수 있어 %s 미로는 열 수 없습니다. "maze serve"로 브라우저에서 여세요`, shape)
	}
	return i18n.Errorf(`a terminal cannot show weave or floors: open the maze in the browser with "maze serve", or draw it as svg, png, gif or pdf`,
		`터미널에는 weave와 floors를 그릴 수 없습니다. "maze serve"로 브라우저에서 열거나 svg, png, gif, pdf로 그리세요`)
}

func (s *Screen) coloured() bool { return s.profile > colorprofile.ASCII }

// fine reports whether a character can show two pixels, one above the other.
func (s *Screen) fine() bool { return s.blocks && s.coloured() }

// A scene is what fills the screen: the game or the carving.
type scene interface {
	// advance lets time pass. It is called before each key and each frame.
	advance(passed time.Duration)
	// press handles a key, by its name in keys.go.
	press(key string) tea.Cmd
	// wait says how soon the picture changes by itself, or 0 if it will not.
	wait() time.Duration
	// draw returns the screen's lines.
	draw() []string
}

const frameTime = time.Second / 30

// A loop feeds a scene with keys and time, and sleeps when it needs neither.
type loop struct {
	*Screen
	scene scene
	last  time.Time // when the scene last advanced
	alarm time.Time // when the frame that is waited for is due, or zero
}

// A frame is the message of an alarm.
type frame struct{ due time.Time }

// A followUp is the message of a scene's background work, run on the loop.
type followUp func()

// widthProbe asks where the cursor stands after one block character. Some
// Korean terminals draw those two columns wide, which would tear every row.
// It is made in column 21, since an answer from the top left reads as F3.
const (
	widthProbe = "\x1b[21G▀\x1b[6n\r\x1b[K"
	wideAnswer = 22 // counted from 0
)

// blocksLost is pressed like a key if the probe finds blocks too wide.
const blocksLost = "blocks lost"

func (l *loop) Init() tea.Cmd {
	l.last = time.Now()
	if l.blocks {
		// The probe wipes a line, and may come after the first frame.
		return tea.Batch(tea.Sequence(tea.Raw(widthProbe), tea.ClearScreen), l.setAlarm())
	}
	return l.setAlarm()
}

func (l *loop) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	now := time.Now()
	// Time spent suspended by Ctrl-Z does not count.
	if _, suspended := message.(tea.SuspendMsg); !suspended {
		l.scene.advance(now.Sub(l.last))
	}
	l.last = now
	var work []tea.Cmd
	switch message := message.(type) {
	case frame:
		if message.due.Equal(l.alarm) {
			l.alarm = time.Time{}
		}
	case followUp:
		message()
	case tea.WindowSizeMsg:
		l.width, l.height = message.Width, message.Height
	case tea.CursorPositionMsg:
		if l.blocks && message.X == wideAnswer {
			l.blocks = false
			work = append(work, tea.ClearScreen, l.scene.press(blocksLost))
		}
	case tea.KeyPressMsg:
		for _, key := range keyNames(message) {
			work = append(work, l.press(key))
		}
	}
	return l, tea.Batch(append(work, l.setAlarm())...)
}

func (l *loop) press(key string) tea.Cmd {
	switch key {
	case "q", "Q":
		return tea.Quit
	case "ctrl+c":
		return tea.Interrupt
	case "ctrl+z":
		return tea.Suspend
	case "ctrl+l":
		return tea.ClearScreen
	}
	return l.scene.press(key)
}

// setAlarm asks for a frame, unless one is already due soon enough.
func (l *loop) setAlarm() tea.Cmd {
	wait := l.scene.wait()
	due := l.last.Add(wait)
	if wait == 0 || !l.alarm.IsZero() && !l.alarm.After(due) {
		return nil
	}
	l.alarm = due
	return tea.Tick(wait, func(time.Time) tea.Msg { return frame{due} })
}

func (l *loop) View() tea.View {
	lines := l.scene.draw()
	view := tea.NewView(strings.Join(lines[:min(len(lines), l.height)], "\n"))
	view.AltScreen = true
	return view
}

// run shows a scene until the user quits, and restores the terminal however it
// ends. Ctrl-C and signals give context.Canceled.
func (s *Screen) run(ctx context.Context, shown scene) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	_, err := tea.NewProgram(&loop{Screen: s, scene: shown}, tea.WithContext(ctx), tea.WithoutSignalHandler(),
		tea.WithInput(s.in), tea.WithOutput(s.out), tea.WithColorProfile(s.profile)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return err
}
