package solve

// breadthFirst visits states in order of their moves from the start, whatever those cost, until it visits a goal.
func breadthFirst(s *search) []int {
	// Neighbours' distances differ by at most one, so a distance modulo 3 tells which is nearer. 0 is unreached.
	phases := table[byte]{cells: s.board.Len()}
	phases.set(s.graph.Start, 1)
	var next []State
	for ring, phase := []State{s.graph.Start}, byte(2); len(ring) > 0; ring, next, phase = next, ring[:0], phase%3+1 {
		for _, state := range ring {
			if s.stopped {
				return nil
			}
			if s.visit(state) {
				return s.trace(state, func(from State, move Move) bool { return isNearer(phases.get(move.To), phases.get(from)) })
			}
			for _, move := range s.moves(state) {
				if phases.get(move.To) == 0 {
					phases.set(move.To, phase)
					next = append(next, move.To)
					s.discover(move.To, state)
				}
			}
		}
	}
	return nil
}

// isNearer compares the phases of two neighbours.
func isNearer(phase, than byte) bool { return phase != 0 && phase%3+1 == than }
