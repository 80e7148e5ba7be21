//go:build js && wasm

// Command engine is the WebAssembly that the static site loads first.
package main

import (
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/wasm/bridge"
)

func main() { bridge.Serve(api.Core(), api.Explain) }
