package console

import (
	"io"
	"strings"

	"charm.land/lipgloss/v2"
)

// WriteTable lines up columns by their width on a terminal, where Hangul is
// double. Columns from firstNumeric on are set to the right.
func WriteTable(w io.Writer, rows [][]string, firstNumeric int) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-lipgloss.Width(cell)); i < firstNumeric {
				line += cell + padding + "  "
			} else {
				line += padding + cell + "  "
			}
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
