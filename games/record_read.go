package games

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The limits on a record. The bot can attach no larger file. The count of values
// is bounded too, since two bytes of JSON can become a hundred in memory.
const (
	MaxRecordSize = 10 << 20
	mostValues    = 1 << 19
	mostPlayers   = 1001 // a full party and its host
)

// ReadRecord reads a record as JSON. Every other field that holds a text
// becomes one of its notes.
func ReadRecord(data []byte) (Record, error) {
	var (
		record Record
		fields map[string]json.RawMessage
	)
	if len(data) > MaxRecordSize || bytes.Count(data, []byte(",")) > mostValues {
		return record, fmt.Errorf("it is too large for a game record, which has at most %d MiB and %d values", MaxRecordSize>>20, mostValues)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := json.Unmarshal(data, &fields); err != nil {
		return record, fmt.Errorf("it is not a game record in JSON: %w", err)
	}
	// The format comes first, since a later one may have other kinds of fields.
	if err := json.Unmarshal(fields["format"], &record.Format); err != nil || record.Format < 1 {
		return record, errors.New(`it is not a game record: it has no "format"`)
	}
	if record.Format > recordFormat {
		return record, fmt.Errorf("the record has format %d, and needs a newer version of spelbord", record.Format)
	}
	if err := json.Unmarshal(data, &record); err != nil {
		return record, fmt.Errorf("it is not a game record: %w", err)
	}
	record.Notes = map[string]string{}
	for name, value := range fields {
		var text string
		if !slices.Contains([]string{"game", "started", "reason", "commitment", "seed", "event"}, name) && value[0] == '"' && json.Unmarshal(value, &text) == nil {
			record.Notes[name] = text
		}
	}
	return record, nil
}
