#!/bin/sh
# Builds the release archives. VERSION, TARGETS and OUT may be set.
set -eu
sh scripts/setup.sh dist
version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo devel)}
targets=${TARGETS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64}
out=${OUT:-dist/release}
mkdir -p "$out"
out=$(cd "$out" && pwd)
rm -f "$out"/maze_*.tar.gz "$out"/maze_*.zip
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/completions"
go build -o "$work/maze" ./cmd/maze
for pair in bash:maze.bash zsh:_maze fish:maze.fish powershell:maze.ps1; do
	"$work/maze" completion "${pair%:*}" >"$work/completions/${pair#*:}"
done

for target in $targets; do
	export GOOS="${target%/*}" GOARCH="${target#*/}" CGO_ENABLED=0
	name=maze_${version}_${GOOS}_$GOARCH
	mkdir "$work/$name"
	go build -trimpath -ldflags "-s -w -X $(go list -m)/cmd/internal/cli.version=$version" -o "$work/$name/" ./cmd/maze
	sh scripts/licenses.sh "$work/$name/LICENSE" ./cmd/maze
	cp -R README.md README.ko.md CHANGELOG.md docs "$work/completions" "$work/$name"
	if [ "$GOOS" = windows ]; then
		(cd "$work" && zip -qr "$out/$name.zip" "$name")
	else
		tar -czf "$out/$name.tar.gz" -C "$work" "$name"
	fi
done

cd "$out"
if command -v sha256sum >/dev/null; then sha256sum maze_*; else shasum -a 256 maze_*; fi >checksums.txt
cat checksums.txt
