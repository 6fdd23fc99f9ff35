package table

import (
	"fmt"
	"hash/crc32"
	"slices"
)

// Roster is a digest of who is at the table, in whatever order they sit. It is never 0.
func (t *Table) Roster() uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, slices.Sorted(slices.Values(t.Everyone())), t.Computers())) | 1
}
