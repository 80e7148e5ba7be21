//go:build js && wasm

// Command files is the WebAssembly that the static site loads for files and PDF.
package main

import (
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/api/files"
	"github.com/maze/maze/cmd/internal/wasm/bridge"
)

func main() { bridge.Serve(files.Service(), api.Explain) }
