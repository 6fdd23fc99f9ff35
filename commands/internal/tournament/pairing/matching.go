package pairing

import (
	"math"
	"slices"
)

// graph holds the cost of the edge between each two vertices.
type graph [][]int64

// noEdge is the cost between two who must not meet.
const noEdge = math.MaxInt64

func newGraph(size int) graph {
	return slices.Collect(slices.Chunk(slices.Repeat([]int64{noEdge}, size*size), size))
}

func (g graph) set(u, v int, cost int64) { g[u][v], g[v][u] = cost, cost }

func (g graph) total(mates []int) (sum int64) {
	for u, v := range mates {
		if u < v {
			sum += g[u][v]
		}
	}
	return sum
}

// match gives each vertex its mate in the cheapest perfect matching, or nil if
// there is none. It is Edmonds' blossom algorithm, with one alternating tree at a time.
func (g graph) match() []int {
	m := &matcher{graph: g, mate: slices.Repeat([]int{none}, len(g)), nearest: make([]int, len(g))}
	for v, row := range g {
		cheapest := slices.Min(row)
		if cheapest == noEdge {
			return nil
		}
		m.top = append(m.top, &blossom{base: v, vertices: []int{v}})
		m.dual = append(m.dual, cheapest)
	}
	for root := range g {
		if m.mate[root] == none && !m.growFrom(root) {
			return nil
		}
	}
	return m.mate
}

const none = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// label is a blossom's part in the tree. It is also the sign of its dual's change.
type label int64

const (
	inner label = iota - 1
	free
	outer
)

// blossom is one vertex, or an odd cycle of blossoms that counts as one.
type blossom struct {
	vertices []int
	base     int        // the one vertex that is not matched inside it
	children []*blossom // round the cycle, from the one that holds the base
	links    []edge     // from each child to the next; the odd ones are matched
	dual     int64
	label    label
	entry    edge // of an inner blossom: from its parent in the tree
}

type matcher struct {
	graph
	mate    []int
	dual    []int64    // of each vertex, with those of the blossoms around it
	top     []*blossom // the outermost blossom of each vertex
	outers  []int
	nearest []int // for each vertex, the outer one in another blossom with the least slack
}

// slack doubles the costs, which keeps every dual a whole number.
func (m *matcher) slack(u, v int) int64 { return 2*m.graph[u][v] - m.dual[u] - m.dual[v] }

// growFrom grows a tree until it reaches another single vertex, and matches the
// root along that path. It fails if the tree can grow no more.
func (m *matcher) growFrom(root int) bool {
	m.outers = m.outers[:0]
	for v, b := range m.top {
		b.label, m.nearest[v] = free, none
	}
	m.makeOuter(m.top[root])
	for {
		v, step := m.nextEvent()
		if v == none {
			return false
		}
		for u, b := range m.top {
			m.dual[u] += int64(b.label) * step
			if u == b.base {
				b.dual += int64(b.label) * step
			}
		}
		switch b, e := m.top[v], (edge{m.nearest[v], v}); {
		case b.label == inner:
			m.expand(b)
		case b.label == outer:
			m.shrink(e)
		case m.mate[b.base] == none:
			m.augment(e)
			return true
		default:
			b.label, b.entry = inner, e
			m.makeOuter(m.top[m.mate[b.base]])
		}
	}
}

// nextEvent finds how far the duals can move before an edge becomes tight or an
// inner blossom must open, and at which vertex that happens.
func (m *matcher) nextEvent() (at int, least int64) {
	at, least = none, math.MaxInt64
	for v, b := range m.top {
		if u := m.nearest[v]; u != none && m.top[u] == b {
			m.nearest[v] = none
			for _, other := range m.outers {
				m.consider(v, other)
			}
		}
		var step int64
		switch {
		case b.label == inner && b.children != nil:
			step = b.dual
		case b.label == inner || m.nearest[v] == none:
			continue
		case b.label == outer:
			step = m.slack(v, m.nearest[v]) / 2
		default:
			step = m.slack(v, m.nearest[v])
		}
		if step < least || step == least && b.label == free && m.mate[v] == none {
			at, least = v, step
		}
	}
	return at, least
}

// consider makes an outer vertex the nearest to v, if it is.
func (m *matcher) consider(v, u int) {
	if m.top[u] != m.top[v] && m.graph[v][u] != noEdge && (m.nearest[v] == none || m.slack(v, u) < m.slack(v, m.nearest[v])) {
		m.nearest[v] = u
	}
}

func (m *matcher) makeOuter(b *blossom) {
	b.label = outer
	for _, u := range b.vertices {
		m.outers = append(m.outers, u)
		for v := range m.graph {
			m.consider(v, u)
		}
	}
}

// up gives the edge from a blossom to its parent in the tree. The root's leads to none.
func (m *matcher) up(b *blossom) edge {
	if b.label == inner {
		return b.entry.reversed()
	}
	return edge{b.base, m.mate[b.base]}
}

func (m *matcher) pathToRoot(v int) (path []*blossom) {
	for ; v != none; v = m.up(m.top[v]).to {
		path = append(path, m.top[v])
	}
	return path
}

// shrink makes one blossom of the cycle that an edge closes in the tree.
func (m *matcher) shrink(e edge) {
	left, right := m.pathToRoot(e.from), m.pathToRoot(e.to)
	var fork *blossom
	for len(left) > 0 && len(right) > 0 && left[len(left)-1] == right[len(right)-1] {
		fork, left, right = left[len(left)-1], left[:len(left)-1], right[:len(right)-1]
	}
	b := &blossom{base: fork.base, children: []*blossom{fork}, label: outer}
	for _, child := range slices.Backward(left) {
		b.children, b.links = append(b.children, child), append(b.links, m.up(child).reversed())
	}
	b.links = append(b.links, e)
	for _, child := range right {
		b.children, b.links = append(b.children, child), append(b.links, m.up(child))
	}
	for _, child := range b.children {
		b.vertices = append(b.vertices, child.vertices...)
	}
	m.raise(b)
	for _, child := range b.children {
		if child.label == inner {
			m.makeOuter(child)
		}
	}
}

// raise makes a blossom the outermost one of its vertices.
func (m *matcher) raise(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}

func (b *blossom) childWith(v int) int {
	return slices.IndexFunc(b.children, func(child *blossom) bool { return slices.Contains(child.vertices, v) })
}

// expand opens an inner blossom. The even way round, from its entry to its base,
// stays in the tree.
func (m *matcher) expand(b *blossom) {
	for _, child := range b.children {
		child.label = free
		m.raise(child)
	}
	for i, entry := b.childWith(b.entry.to), b.entry; ; {
		b.children[i].label, b.children[i].entry = inner, entry
		switch {
		case i == 0:
			return
		case i%2 == 0:
			m.makeOuter(b.children[i-1])
			i, entry = i-2, b.links[i-2].reversed()
		default:
			m.makeOuter(b.children[i+1])
			i, entry = (i+2)%len(b.children), b.links[i+1]
		}
	}
}

// augment flips the matching along the path from a single vertex to the root.
func (m *matcher) augment(e edge) {
	for {
		above := m.mate[m.top[e.from].base]
		m.pair(m.top[e.from], m.top[e.to], e)
		if above == none {
			return
		}
		e = m.top[above].entry
	}
}

// pair matches two blossoms by an edge.
func (m *matcher) pair(from, to *blossom, e edge) {
	m.rebase(from, e.from)
	m.rebase(to, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}

// rebase matches all of a blossom's vertices but v among themselves.
func (m *matcher) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	i := b.childWith(v)
	b.base, b.children, b.links = v, slices.Concat(b.children[i:], b.children[:i]), slices.Concat(b.links[i:], b.links[:i])
	m.rebase(b.children[0], v)
	for j := 1; j < len(b.children); j += 2 {
		m.pair(b.children[j], b.children[j+1], b.links[j])
	}
}
