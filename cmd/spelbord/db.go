package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"spelbord/store"
)

type dbCommand struct {
	Config string       `variable:"SPELBORD_CONFIG" placeholder:"FILE" help:"The bot's YAML file of settings."`
	Data   dataSettings `embed:""`

	Check   dbCheck   `cmd:"" help:"Check the database, also while the bot runs."`
	Backup  dbBackup  `cmd:"" help:"Copy the database to a new file, also while the bot runs."`
	Restore dbRestore `cmd:"" help:"Replace the database with a backup, and keep the one that it replaces."`
}

type dbCheck struct{}

func (dbCheck) Run(ctx context.Context, c *console, db *dbCommand) error {
	options, err := db.Data.options()
	if err != nil {
		return err
	}
	findings, err := store.Check(ctx, db.Data.DataDir, options, findGame)
	if err != nil {
		return withRoomAdvice(db.Data.advise(err), db.Data.DataDir)
	}
	if findings.Copied {
		fmt.Fprintln(c.out, "The bot is running, so a copy that it has just made was checked.")
	}
	if report(c, findings) {
		return fmt.Errorf("the database has problems: to go back to an earlier state, %s", db.Data.howToRestore())
	}
	fmt.Fprintf(c.out, "The database is sound: %s.\n", contents(findings))
	return nil
}

type dbBackup struct {
	File string `arg:"" help:"The file to make."`
}

func (b dbBackup) Run(ctx context.Context, c *console, db *dbCommand) error {
	options, err := db.Data.options()
	if err != nil {
		return err
	}
	findings, err := store.Backup(ctx, db.Data.DataDir, b.File, options)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w: choose another name, or remove it", err)
	} else if err != nil {
		return fmt.Errorf("no backup was made: %w", withRoomAdvice(db.Data.advise(err), db.Data.DataDir, filepath.Dir(b.File)))
	}
	if report(c, findings) {
		return fmt.Errorf("%s was written, but it has the database's problems", b.File)
	}
	fmt.Fprintf(c.out, "Wrote and checked %s: %s.\n", b.File, contents(findings))
	return nil
}

type dbRestore struct {
	File  string `arg:"" help:"A backup."`
	Force bool   `help:"Restore it even if some records or indexes have problems."`
}

func (r dbRestore) Run(ctx context.Context, c *console, db *dbCommand) error {
	options, err := db.Data.options()
	if err != nil {
		return err
	}
	restored, err := store.Restore(ctx, db.Data.DataDir, r.File, options, findGame, r.Force)
	report(c, restored.Findings)
	if restored.Kept != "" {
		fmt.Fprintf(c.out, "The database that was there is now %s.\n", restored.Kept)
	}
	advice := ""
	switch {
	case err == nil:
		fmt.Fprintf(c.out, "Restored %s: %s.\n", r.File, contents(restored.Findings))
		return nil
	case errors.Is(err, store.ErrLocked):
		advice = ": stop the bot first"
	case errors.Is(err, store.ErrProblems):
		advice = ": choose another backup, or accept them with --force"
	case errors.Is(err, store.ErrDamaged):
		advice = ": choose another backup"
	case errors.Is(err, store.ErrKey):
		advice = ": give the key that it was written with as old_encryption_key or encryption_key"
	}
	return fmt.Errorf("%s was not restored: %w%s", r.File, withRoomAdvice(err, db.Data.DataDir), advice)
}

// report lists the problems, and says whether there are any.
func report(c *console, findings store.Findings) bool {
	for _, problem := range findings.Problems {
		fmt.Fprintln(c.out, problem)
	}
	if more := findings.Count - len(findings.Problems); more > 0 {
		fmt.Fprintf(c.out, "and %d more\n", more)
	}
	return findings.Count > 0
}

func contents(findings store.Findings) string {
	encryption := "not encrypted"
	if findings.Encrypted {
		encryption = "encrypted"
	}
	return fmt.Sprintf("%d open and %d finished tables, %s", findings.Open, findings.Finished, encryption)
}
