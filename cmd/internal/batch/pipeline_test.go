package batch

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"
)

func TestPipelineKeepsOrderAndStaysClose(t *testing.T) {
	failure := errors.New("failure")
	for _, p := range []pipeline{{0, 1, 1}, {1, 7, 4}, {100, 1, 3}, {500, 7, 1}, {5000, 16, 5}} {
		const failsAt = 1234
		var begun atomic.Int64
		next := 0
		for text, err := range inOrder(t.Context(), p, func(_ context.Context, index int, scratch *bytes.Buffer) ([]byte, error) {
			begun.Add(1)
			if index == failsAt {
				return nil, failure
			}
			from := scratch.Len()
			scratch.WriteString(strconv.Itoa(index))
			return scratch.Bytes()[from:], nil
		}) {
			if err != nil && next == failsAt {
				continue
			}
			if err != nil || string(text) != strconv.Itoa(next) || int(begun.Load()) > next+(p.workers+1)*p.chunk {
				t.Fatalf("%+v: result %d is %q (%v), with %d begun", p, next, text, err, begun.Load())
			}
			next++
		}
		if next != min(p.limit, failsAt) {
			t.Errorf("%+v gave %d results", p, next)
		}
	}
}
