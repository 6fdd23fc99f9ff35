// Package disk tells how much room a disk has, and recognises the errors of a full one.
package disk

import (
	"fmt"
	"slices"
	"strings"
)

// IsFull tells whether an error means that a file could not grow. It reads the
// error's text, since bbolt does not wrap every cause, and a running bot hands
// its errors to other processes as text.
func IsFull(err error) bool {
	return err != nil && slices.ContainsFunc(fullErrors(), func(full error) bool { return strings.Contains(err.Error(), full.Error()) })
}

// Size writes a number of bytes for a person to read.
func Size(bytes int64) string {
	switch {
	case bytes >= 1e9:
		return fmt.Sprintf("%.1f GB", float64(bytes)/1e9)
	case bytes >= 1e6:
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%d kB", bytes/1e3)
}
