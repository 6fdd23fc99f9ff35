package deck

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"spelbord/games"
)

// inspectArchive refuses what would be costly to open, and sheets that are cut
// short, of which excelize would give the first rows without a word.
func inspectArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return badWorkbook()
	}
	// archive/zip fails a part that is longer than it claims, so the claims can be trusted.
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnpackedSize+1); size > maxUnpackedSize {
			return unpacksTooBig()
		}
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		return games.Refuse("unknown_format")
	}
	var found extent
	for _, part := range archive.File {
		if strings.HasSuffix(strings.ToLower(part.Name), ".xml") {
			if err := found.measure(part); err != nil {
				return err
			}
		}
	}
	// A text is stored once, however many cells show it.
	if found.longestText*found.widestRow > maxUnpackedSize {
		return unpacksTooBig()
	}
	return nil
}

// extent is the size of a workbook's XML.
type extent struct{ elements, longestText, widestRow int }

func (e *extent) measure(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return badWorkbook()
	}
	defer content.Close()
	isCells := strings.Contains(part.Name, "worksheets") || strings.Contains(strings.ToLower(part.Name), "sharedstrings")
	decoder := xml.NewDecoder(content)
	var cells, text int
	for shared := false; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) || err != nil && !isCells {
			return nil
		} else if err != nil {
			return badWorkbook()
		}
		switch token := token.(type) {
		case xml.StartElement:
			if e.elements++; e.elements > maxCells {
				return tooManyCells()
			}
			switch token.Name.Local {
			case "row":
				cells = 0
			case "si":
				shared, text = true, 0
			case "v":
				cells++
				e.widestRow = max(e.widestRow, cells)
			}
		case xml.CharData:
			if shared {
				text += len(token)
				e.longestText = max(e.longestText, text)
			}
		}
	}
}
