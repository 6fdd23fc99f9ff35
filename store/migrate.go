package store

import "fmt"

// migration takes a database from one format to the next. To change the format,
// raise [format] and add a step to [migrations].
type migration func(*Tx) error

// migrations lists the steps in order: the first leads from format 1 to 2.
func migrations() [format - 1]migration { return [...]migration{} }

func (o Options) steps() []migration {
	steps := migrations()
	return append(steps[:], o.trial...)
}

// version is the format that this program writes.
func (o Options) version() byte { return byte(1 + len(o.steps())) }

// migrate takes every step that the file lacks in one transaction, so that a
// failure or a crash leaves it as it was.
func (s *Store) migrate() error {
	err := s.Update(func(tx *Tx) error {
		for _, step := range s.options.steps()[s.version-1:] {
			if err := step(tx); err != nil {
				return err
			}
		}
		tx.set(meta, key(formatName), []byte{s.options.version()})
		return nil
	})
	if err != nil {
		return fmt.Errorf("migrating from format %d, which the database is still in: %w", s.version, err)
	}
	s.version = s.options.version()
	return nil
}
