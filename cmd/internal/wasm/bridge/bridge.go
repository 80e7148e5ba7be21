//go:build js && wasm

// Package bridge lets JavaScript call package api in WebAssembly.
package bridge

import (
	"context"
	"encoding/json"
	"net/url"
	"syscall/js"

	"github.com/maze/maze/cmd/internal/api"
)

// Serve sets answer(operation, query, body) on the program's global object, and
// then waits for ever. That returns the reply as bytes, or an error's message as a JSON string.
func Serve(service *api.Service, explain func(error) api.Message) {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := answer(service, args[0].String(), args[1].String(), args[2])
		if err != nil {
			refusal, _ := json.Marshal(explain(err)) // strings cannot fail
			return string(refusal)
		}
		return reply
	}))
	select {}
}

func answer(service *api.Service, operation, query string, body js.Value) (any, error) {
	// The query comes from URLSearchParams, which writes nothing malformed.
	params, _ := url.ParseQuery(query)
	request := api.Request{Params: params, Body: make([]byte, body.Length())}
	js.CopyBytesToGo(request.Body, body)
	parts, length, err := service.Answer(context.Background(), operation, request)
	if err != nil {
		return nil, err
	}
	reply, offset := js.Global().Get("Uint8Array").New(length), 0
	for _, part := range parts {
		offset += js.CopyBytesToJS(reply.Call("subarray", offset), part)
	}
	return reply, nil
}
