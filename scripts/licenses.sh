#!/bin/sh
# Usage: licenses.sh OUTPUT PACKAGE
# Writes our licence, Go's, and those of the modules and fonts that PACKAGE is built from.
set -eu
{
	cat LICENSE
	printf '\n\n==== Go ====\n\n'
	cat "$(go env GOROOT)/LICENSE"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$2" | sort -u |
		while read -r module folder; do
			printf '\n\n==== %s ====\n\n' "$module"
			find "$folder" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' \) -exec cat {} +
			[ ! -f "$folder/font/gofont/ttfs/README" ] || cat "$folder/font/gofont/ttfs/README"
		done
	go list -deps -f '{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}' "$2" | grep '/OFL\.txt$' |
		while read -r file; do
			printf '\n\n==== The font of the theme %s ====\n\n' "$(basename "$(dirname "$file")")"
			cat "$file"
		done
} >"$1"
