package grid

// Sets is a union-find forest. An entry is a member's parent, or at a root
// minus the number of other members, less one.
type Sets []int32

// NewSets puts each of n members in a set of its own.
func NewSets(n int) Sets {
	sets := make(Sets, n)
	for i := range sets {
		sets[i] = -1
	}
	return sets
}

// Root returns the member that stands for i's set.
func (s Sets) Root(i int) int {
	for s[i] >= 0 {
		if grandparent := s[s[i]]; grandparent >= 0 {
			s[i] = grandparent
		}
		i = int(s[i])
	}
	return i
}

// Join hangs the smaller set under the larger (b's under a's on a tie), and
// reports whether they were apart.
func (s Sets) Join(a, b int) bool {
	a, b = s.Root(a), s.Root(b)
	if a == b {
		return false
	}
	if s[b] < s[a] {
		a, b = b, a
	}
	s[a] += s[b]
	s[b] = int32(a)
	return true
}
