//go:build js && wasm

// Command library is the WebAssembly of the npm package.
package main

import (
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/api/library"
	"github.com/maze/maze/cmd/internal/wasm/bridge"
)

var l = library.New()

// Quick is a WebAssembly export, since a call through syscall/js takes longer than most of its answers.
//
//go:wasmexport quick
func Quick(operation, id int32, a, b, c, d, e float64) *float64 {
	return &l.Quick(library.QuickOperations[operation], int(id), [...]float64{a, b, c, d, e})[0]
}

func main() { bridge.Serve(l.Service, api.ExplainToProgram) }
