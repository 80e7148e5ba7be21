// Package page holds the built page, so that serving it needs Go alone. "make
// page" generates dist from the sources in web.
package page

import (
	"embed"
	"io/fs"
)

//go:embed dist
var built embed.FS

// Files returns the page's files, with index.html at the top.
func Files() fs.FS {
	files, _ := fs.Sub(built, "dist") // fails only for a malformed name
	return files
}
