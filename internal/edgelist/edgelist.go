// Package edgelist reads and writes mazes as lists of their passages: the formats edges and tokens.
package edgelist

import (
	"bytes"
	"unicode"

	"github.com/maze/maze/internal/grid"
)

// appendNumbers adds the whole numbers in a text, whatever stands between them. One too large for a cell stays too large.
func appendNumbers(numbers []int, text []byte) []int {
	inNumber := false
	for i := 0; i < len(text); i++ {
		char := text[i]
		digit := '0' <= char && char <= '9'
		// A table of floats has 5.0 for 5.
		if inNumber && char == '.' && bytes.HasPrefix(text[i:], []byte(".0")) {
			i += len(text[i+1:]) - len(bytes.TrimLeft(text[i+1:], "0"))
		}
		if digit && !inNumber {
			numbers = append(numbers, 0)
		}
		if inNumber = digit; digit {
			last := &numbers[len(numbers)-1]
			*last = int(min(10*int64(*last)+int64(char-'0'), grid.MaxCells))
		}
	}
	return numbers
}

func hasLetter(text []byte) bool { return bytes.ContainsFunc(text, unicode.IsLetter) }
