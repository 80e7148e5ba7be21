package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/maze/maze/cmd/internal/console"
)

// controls is what both scenes do alike: list their keys, and make new mazes.
type controls struct {
	keysShown bool
	making    bool
	trouble   error // why the last new maze did not come
}

// takes handles the keys that open and close the list of keys. Any other key
// closes it too, and is left for the scene.
func (c *controls) takes(key string) bool {
	shown := c.keysShown
	c.keysShown, c.trouble = key == "?" && !shown, nil
	return key == "?" || key == "esc" && shown
}

// prepare does slow work in the background, so that quitting still works
// meanwhile, and then hands the result to use on the loop.
func prepare[T any](c *controls, work func() (T, error), use func(T)) tea.Cmd {
	if c.making {
		return nil
	}
	c.making = true
	return func() tea.Msg {
		result, err := work()
		return followUp(func() {
			c.making, c.trouble = false, err
			if err == nil {
				use(result)
			}
		})
	}
}

// footer is the help line with a scene's keys, unless there is news.
func (c *controls) footer(s *Screen, keys ...legend) phrase {
	quit := s.legend("q", "quit", "끝내기")
	switch {
	case c.trouble != nil:
		return phrase{{console.AsFlags.Message(c.trouble, s.lang), accent}}
	case c.making:
		return phrase{{s.say("Making the maze...", "미로를 만드는 중..."), plain}}
	case c.keysShown:
		return s.helpLine(s.legend("Esc", "back", "돌아가기"), quit)
	}
	return s.helpLine(append(keys, s.legend("?", "more", "도움말"), quit)...)
}
