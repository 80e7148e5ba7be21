#!/bin/sh
# Usage: api.sh check|record
# Compares the public Go packages with their recorded API, or records it anew.
set -eu
module=$(go list -m)
apidiff=$(go tool -modfile=tools/go.mod -n apidiff)
status=0
for package in $(go list -f '{{if ne .Name "main"}}{{.ImportPath}}{{end}}' ./... | grep -v /internal/); do
	record=testdata/api/$(basename "$package").api
	[ -f "$record" ] || [ "$1" = record ] || { echo "$package has no recorded API: run \"make api\""; exit 1; }
	if [ -f "$record" ]; then
		broken=$("$apidiff" -incompatible "$record" "$package")
		[ -z "$broken" ] || { printf '%s would break programs written against a release:\n%s\n' "$package" "$broken"; status=1; }
	fi
	if [ "$1" = record ] && [ $status = 0 ]; then
		GOFLAGS="${GOFLAGS:-} -trimpath" "$apidiff" -w "$record" "$package"
	fi
done
for record in testdata/api/*.api; do
	name=$(basename "$record" .api)
	[ "$name" = "$(basename "$module")" ] || [ -d "$name" ] || { echo "the public package $name is gone"; status=1; }
done
exit $status
