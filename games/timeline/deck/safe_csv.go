package deck

// SafeCSV writes any rows as a CSV file that Excel reads as UTF-8. Every cell is
// taken for a user's text, so none is run as a formula. That also puts an
// apostrophe before a negative number.
func SafeCSV(rows [][]string) []byte {
	guarded := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			guarded[i] = append(guarded[i], guard(cell))
		}
	}
	data, _ := writeSheet(guarded, AsCSV) // only a workbook can fail
	return data
}
