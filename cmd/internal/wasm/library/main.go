//go:build js && wasm

// Command library is the WebAssembly of the npm package.
package main

import (
	"syscall/js"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/api/library"
	"github.com/maze/maze/cmd/internal/wasm/bridge"
)

func main() {
	l := library.New()
	js.Global().Set("quick", js.FuncOf(func(_ js.Value, args []js.Value) any {
		numbers := make([]float64, len(args)-2)
		for i := range numbers {
			numbers[i] = args[2+i].Float()
		}
		answer, err := l.Quick(args[0].String(), args[1].Int(), numbers)
		if err != nil {
			return bridge.Refusal(api.ExplainToProgram(err))
		}
		// A lone number spares making an array.
		if len(answer) == 1 {
			return answer[0]
		}
		list := make([]any, len(answer))
		for i, number := range answer {
			list[i] = number
		}
		return list
	}))
	bridge.Serve(l.Service, api.ExplainToProgram)
}
