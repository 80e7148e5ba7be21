// Package progress lets long work say how far it is through its context, so
// that no public function needs a parameter for it.
package progress

import "context"

type key struct{}

// With returns a context whose work calls listen, perhaps from several
// goroutines. A nil listen silences the parts of a larger job.
func With(ctx context.Context, listen func(done, total int)) context.Context {
	return context.WithValue(ctx, key{}, listen)
}

// Report tells the listener, if there is one, and returns ctx.Err().
func Report(ctx context.Context, done, total int) error {
	if listen, _ := ctx.Value(key{}).(func(done, total int)); listen != nil {
		listen(done, total)
	}
	return ctx.Err()
}
