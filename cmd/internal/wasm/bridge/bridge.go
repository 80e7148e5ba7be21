//go:build js && wasm

// Package bridge lets JavaScript call package api in WebAssembly.
package bridge

import (
	"context"
	"encoding/json"
	"net/url"
	"os"
	"syscall/js"

	"github.com/maze/maze/cmd/internal/api"
)

// Serve hands JavaScript a function (operation, query, body, done), by calling
// the global named in the program's argument, and then waits for ever. done
// gets the reply as bytes, or a refusal as a JSON string.
func Serve(service *api.Service) {
	js.Global().Call(os.Args[1], js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A call from JavaScript must not block, and work may wait for goroutines.
		go func() { args[3].Invoke(answer(service, args[0].String(), args[1].String(), args[2])) }()
		return nil
	}))
	select {}
}

func answer(service *api.Service, operation, query string, body js.Value) any {
	// The query comes from URLSearchParams, which writes nothing malformed.
	params, _ := url.ParseQuery(query)
	request := api.Request{Params: params, Body: make([]byte, body.Length())}
	js.CopyBytesToGo(request.Body, body)
	parts, length, err := service.Answer(context.Background(), operation, request)
	if err != nil {
		refusal, _ := json.Marshal(api.Explain(err)) // strings cannot fail
		return string(refusal)
	}
	reply, offset := js.Global().Get("Uint8Array").New(length), 0
	for _, part := range parts {
		offset += js.CopyBytesToJS(reply.Call("subarray", offset), part)
	}
	return reply
}
