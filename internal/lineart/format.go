// Package lineart reads and writes mazes that are drawn in text with thin walls.
package lineart

import (
	"bytes"
	"regexp"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

func init() {
	codec.Register(codec.Format{
		Name: "text", Order: 10, Extensions: []string{".txt"},
		Traits: codec.KeepsEnds | codec.Streams | codec.ShowsRoute | codec.Opens | codec.HasASCII,
		Read:   readText, Sniffers: []codec.Sniffer{{Rank: codec.ByFirstLines, Match: func(s codec.Sample) bool { return StyleOf(s) == Plain }}},
		Write: writeText, Holds: grid.WithFloors | grid.WithKeys | grid.WithHalls | grid.InTiles,
		Check:     func(board *grid.Board) error { return codec.CheckLetters(board, !board.Tiles) },
		Separator: "\n", Legend: codec.LockLegend,
	})
}

// A Style says whose conventions a drawing follows.
type Style int

// The styles.
const (
	NoDrawing Style = iota
	Plain
	Micromouse // cells four characters apart, and the contest's ends
)

var wallLinePattern = regexp.MustCompile(`^\s*(?:[ :o+.-]*[o+]-+[o+][ :o+.-]*|\.(?:---\.)+|\+(?:   \+)+)$`)

// StyleOf goes by the first line that is a wall. Text whose wall characters the user names is tiles.
func StyleOf(s codec.Sample) Style {
	for i := 0; i < len(s.Lines) && s.Wall == ""; i++ {
		switch text := s.Lines[i].Text; {
		case isBoxTop(text) || isShaded(text) || underscoreArt(s.Lines[max(i-1, 0):i+1]) >= 0:
			return Plain
		case wallLinePattern.Match(text) && (bytes.Contains(text, []byte("-")) || bytes.Contains(s.Data, []byte("|"))):
			if bytes.ContainsAny(text, "o.") || !bytes.Contains(s.Data, []byte(":::")) && bytes.Contains(text, []byte("+---+")) {
				return Micromouse
			}
			return Plain
		}
	}
	if s.Wall == "" && findPostless(s.Lines) != nil {
		return Plain
	}
	return NoDrawing
}

// isBoxTop goes by a corner and a wall, or by two posts where a gap has taken those.
func isBoxTop(text []byte) bool {
	return bytes.ContainsAny(text, "┌╔╭┏┐╷") && bytes.ContainsAny(text, "─═━") || bytes.Contains(text, []byte("╷   ╷"))
}

// isShaded reports whether a line is the top of line art that is masked there.
func isShaded(text []byte) bool {
	text = bytes.TrimSpace(text)
	return len(text) >= 5 && (len(bytes.Trim(text, "░")) == 0 || len(bytes.Trim(text, ":")) == 0)
}
