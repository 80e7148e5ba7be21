//go:build release

package book

func init() { everyStride = 1 }
