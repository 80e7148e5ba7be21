//go:build js && wasm

// Command files is the WebAssembly that the static site loads for files and PDF.
package main

import (
	"github.com/maze/maze/internal/api/files"
	"github.com/maze/maze/internal/wasm/door"
)

func main() { door.Open(files.Service()) }
