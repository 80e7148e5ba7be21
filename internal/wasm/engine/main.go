//go:build js && wasm

// Command engine is the WebAssembly that the static site loads first, and that
// the npm package wraps.
package main

import (
	"github.com/maze/maze/internal/api"
	"github.com/maze/maze/internal/wasm/door"
)

func main() { door.Open(api.Core().WithLibrary()) }
