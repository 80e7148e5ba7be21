// Package rng is the one random generator: SplitMix64 (Steele, Lea and Flood,
// 2014), in integers only. Every maze depends on these exact bits, so they
// never change.
package rng

import "math/bits"

const gamma = 0x9e3779b97f4a7c15

// A Stream is a position in a SplitMix64 sequence. Copying it forks it.
type Stream uint64

// New returns the stream that seed gives to one purpose. Mixing the seed first
// keeps neighbouring seeds from sharing a stretch of the sequence.
func New(seed uint64, purpose string) Stream {
	return Stream(mix(mix(seed+gamma) ^ HashText(purpose)))
}

// HashText is 64-bit FNV-1a, finished with the SplitMix64 mixer.
func HashText(text string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	return mix(h)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Next draws 64 bits.
func (s *Stream) Next() uint64 {
	*s += gamma
	return mix(uint64(*s))
}

// At returns the draw that lies i places ahead, without advancing. It lets
// cores share out a board and still agree.
func (s Stream) At(i uint64) uint64 {
	return mix(uint64(s.Ahead(i + 1)))
}

// Index is the inverse of At: every number is drawn once in 2^64 draws.
func (s Stream) Index(draw uint64) uint64 {
	// The factors are the inverses, modulo 2^64, of mix's and of gamma.
	z := (draw ^ draw>>31 ^ draw>>62) * 0x319642b2d24d8ec3
	z = (z ^ z>>27 ^ z>>54) * 0x96de1b173f119089
	return (z^z>>30^z>>60-uint64(s))*0xf1de83e19937733d - 1
}

// Ahead returns the stream as it will be after i draws.
func (s Stream) Ahead(i uint64) Stream { return s + Stream(i*gamma) }

// Shuffle puts a list in random order.
func Shuffle[T any](s *Stream, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Below draws a number in [0, n) with exactly one Next. Its bias is under
// n/2^64, which no experiment can see.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Next(), uint64(n))
	return int(high)
}
