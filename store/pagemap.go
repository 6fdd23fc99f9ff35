package store

import "os"

// reopenAfter is how many written pages it takes before the file is opened anew.
//
// bbolt has a map entry for each reused page that is still in use, and only a new
// bbolt.DB starts without them. Left alone, the map grows with the file.
const reopenAfter = 250_000

// shedPageMap reopens the file once so many pages have been written since it was opened.
func (s *Store) shedPageMap(pages int64) error {
	s.swapping.RLock()
	stats, opened := s.db.Stats(), s.opened
	s.swapping.RUnlock()
	if stats.TxStats.GetPageCount() < pages {
		return nil
	}
	// A file that somebody has moved or deleted must stay open, so that a backup can still save it.
	if there, _ := os.Stat(s.path); !os.SameFile(there, opened) {
		return nil
	}
	s.committing.Lock()
	defer s.committing.Unlock()
	return s.reopen(nil)
}
