package console

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
)

// IsTerminal reports whether a stream is one.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// ShowProgress draws a bar on stderr for work done under the returned context,
// if stderr is a terminal and the work lasts long enough to wonder about. Call
// stop before printing anything else; a second call does nothing.
func (c *Console) ShowProgress(ctx context.Context, label i18n.Text) (_ context.Context, stop func()) {
	if !IsTerminal(c.Stderr) {
		return ctx, func() {}
	}
	var percent atomic.Int64
	var drawing sync.WaitGroup
	shown, hide := context.WithCancel(ctx)
	drawing.Go(func() {
		const width = 25
		began, wait := time.Now(), 400*time.Millisecond
		// The line never shrinks, and spaces rub it out: Windows' old console knows no escapes.
		for line := ""; ; wait = 100 * time.Millisecond {
			select {
			case <-shown.Done():
				if line != "" {
					fmt.Fprint(c.Stderr, "\r"+strings.Repeat(" ", lipgloss.Width(line))+"\r")
				}
				return
			case <-time.After(wait):
				done := int(min(percent.Load(), 100))
				line = fmt.Sprintf("%s [%-*s] %3d%% %.0fs",
					label.In(c.Lang), width, strings.Repeat("=", done*width/100), done, time.Since(began).Seconds())
				fmt.Fprint(c.Stderr, "\r"+line)
			}
		}
	})
	listen := func(done, total int) { percent.Store(int64(done) * 100 / int64(max(total, 1))) }
	return progress.With(ctx, listen), func() { hide(); drawing.Wait() }
}
