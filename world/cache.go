package world

import "sync"

// generation is how many chunks are kept for sure. At most twice as many are.
const generation = 256

// A cache forgets the chunks that were not asked for in a whole generation.
type cache struct {
	sync.Mutex
	recent, older map[address]*chunk
}

func (c *cache) get(at address) *chunk {
	c.Lock()
	found, isRecent := c.recent[at]
	if !isRecent {
		found = c.older[at]
	}
	c.Unlock()
	if found != nil && !isRecent {
		c.put(at, found)
	}
	return found
}

func (c *cache) put(at address, made *chunk) {
	c.Lock()
	defer c.Unlock()
	if c.recent == nil || len(c.recent) == generation {
		c.older, c.recent = c.recent, map[address]*chunk{}
	}
	c.recent[at] = made
}
