package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/maze/maze/internal/grid"
)

// The keys that type each Hangul letter on the standard two-set keyboard, in
// Unicode's order.
var (
	// consonantKeys and vowelKeys are for the letters that stand alone, from ㄱ and from ㅏ.
	consonantKeys = strings.Fields("r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g")
	vowelKeys     = strings.Fields("k o i O j p u P h hk ho hl y n nj np nl b m ml l")
	initialKeys   = strings.Fields("r R s e E f a q Q t T d w W c z x v g")
	finalKeys     = strings.Split(" r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g", " ")
)

// keysFor returns the Latin keys that were pressed to type a character. A
// Korean input method joins them: w and then k arrive as one syllable, 자.
func keysFor(typed rune) string {
	switch {
	case typed >= 'ㄱ' && typed <= 'ㅎ':
		return consonantKeys[typed-'ㄱ']
	case typed >= 'ㅏ' && typed <= 'ㅣ':
		return vowelKeys[typed-'ㅏ']
	case typed >= '가' && typed <= '힣':
		open, final := int(typed-'가')/len(finalKeys), int(typed-'가')%len(finalKeys)
		return initialKeys[open/len(vowelKeys)] + vowelKeys[open%len(vowelKeys)] + finalKeys[final]
	}
	return string(typed)
}

// keyNames returns the keys of a press: characters as typed on a Latin
// keyboard, and others by name, such as "shift+up".
func keyNames(press tea.KeyPressMsg) (names []string) {
	if press.Text == "" || press.Code == tea.KeySpace {
		return []string{press.Keystroke()}
	}
	for _, typed := range press.Text {
		names = append(names, strings.Split(keysFor(typed), "")...)
	}
	return names
}

var sides = map[string]int{
	"up": grid.Up, "left": grid.Left, "down": grid.Down, "right": grid.Right,
	"w": grid.Up, "a": grid.Left, "s": grid.Down, "d": grid.Right,
	"k": grid.Up, "h": grid.Left, "j": grid.Down, "l": grid.Right,
}

// direction returns the side of a cell that a key points at, if it does, and
// whether Shift was held.
func direction(key string) (side int, shifted, ok bool) {
	plain := strings.ToLower(strings.TrimPrefix(key, "shift+"))
	side, ok = sides[plain]
	return side, plain != key, ok
}
