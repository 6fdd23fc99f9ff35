package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"spelbord/bot"
	"spelbord/cmd/spelbord/internal/disk"
	"spelbord/store"
)

const (
	// With less free space than leastRoom, a commit may fail at any moment.
	leastRoom = 1e6
	// comfortableRoom is what even a small database should have to grow in.
	comfortableRoom = 100e6
	// backupSlack is how late a backup may be, since making one takes time.
	backupSlack = 10 * time.Minute
)

func finding(check string, verdict bot.Verdict, format string, args ...any) bot.Finding {
	return bot.Finding{Check: check, Verdict: verdict, Text: fmt.Sprintf(format, args...)}
}

// examineData makes the checks that need no Discord. It leaves nothing behind in the data folder.
func examineData(set settings, now time.Time) []bot.Finding {
	options, keyErr := set.Data.options()
	survey, err := store.SurveyFolder(set.Data.DataDir, options)
	if errors.Is(err, store.ErrKey) { // The line about encryption tells of that.
		if keyErr == nil {
			keyErr = set.Data.advise(err)
		}
		err = nil
	}
	free, freeErr := disk.Free(nearestExisting(set.Data.DataDir))
	return []bot.Finding{
		set.Data.folderFinding(survey, err),
		set.Keeping.spaceFinding(survey, free, freeErr),
		set.Keeping.backupFinding(survey, now),
		encryptionFinding(survey, options, keyErr),
		set.Keeping.privacyFinding(),
	}
}

// tryWriting makes an empty file in a folder, and removes it.
func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, ".spelbord-doctor-")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("no file can be made in %s: %w", dir, failure.Err)
	} else if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func (d dataSettings) folderFinding(survey store.Survey, err error) bot.Finding {
	if err == nil {
		err = tryWriting(nearestExisting(d.DataDir))
	}
	// A relative path is the usual reason for checking the wrong folder, so the whole one is shown.
	dir, absErr := filepath.Abs(d.DataDir)
	if absErr != nil {
		dir = d.DataDir
	}
	switch {
	case err != nil:
		return finding("data", bot.Fault, "%v.", d.adviseOnOpening(err))
	case !survey.Exists:
		return finding("data", bot.Fine, "There is no database in %s yet. The bot can make one there when it starts.", dir)
	case survey.InUse:
		return finding("data", bot.Fine, `A running bot has the database in %s (%s). "spelbord db check" reads all of it.`, dir, disk.Size(survey.Bytes))
	}
	return finding("data", bot.Fine, `The database is in %s (%s). "spelbord db check" reads all of it.`, dir, disk.Size(survey.Bytes))
}

func (k keepingSettings) spaceFinding(survey store.Survey, free int64, err error) bot.Finding {
	// There must be room for a new backup, a rewriting, and the backups that are not made yet.
	wanted := 2 * survey.Bytes
	if k.BackupInterval > 0 {
		wanted += max(int64(k.BackupKeep)*survey.Bytes-survey.BackupBytes, 0)
	}
	wanted = max(wanted, comfortableRoom)
	switch {
	case err != nil:
		return finding("space", bot.Unchecked, "It could not be measured (%v). See that the disk has %s free.", err, disk.Size(wanted))
	case free < leastRoom:
		return finding("space", bot.Fault, "The disk is full (%s free), so moves cannot be saved. Make room for %s.", disk.Size(free), disk.Size(wanted))
	case free < wanted:
		return finding("space", bot.Warning, "Only %s is free, and the database and its backups should have %s. Make room, or lower backup_keep.",
			disk.Size(free), disk.Size(wanted))
	}
	return finding("space", bot.Fine, "%s is free.", disk.Size(free))
}

func (k keepingSettings) backupFinding(survey store.Survey, now time.Time) bot.Finding {
	const ifRunning = `If the bot has been running, look for "the backup failed" in its log. "spelbord db backup FILE" makes one now.`
	made := survey.LastBackup.UTC().Format("2006-01-02 15:04 UTC")
	switch {
	case k.BackupInterval == 0:
		return finding("backup", bot.Warning, `Backups are off. Set backup_interval, or run "spelbord db backup FILE" on a schedule of your own.`)
	case survey.LastBackup.IsZero() && !survey.Exists:
		return finding("backup", bot.Fine, "There is nothing to back up yet. The bot makes the first after a minute.")
	case survey.LastBackup.IsZero():
		return finding("backup", bot.Warning, "There is none yet, and the bot makes one after its first minute. %s", ifRunning)
	case survey.LastBackupFaulty:
		return finding("backup", bot.Warning, `The last one, of %s, has problems. Run "spelbord db check" to see them.`, made)
	case now.Sub(survey.LastBackup) > k.BackupInterval+backupSlack:
		return finding("backup", bot.Warning, "The last one is from %s, so the next is overdue. %s", made, ifRunning)
	}
	return finding("backup", bot.Fine, "The last one is from %s.", made)
}

func encryptionFinding(survey store.Survey, options store.Options, err error) bot.Finding {
	switch {
	case err != nil:
		return finding("encryption", bot.Fault, "%v.", err)
	case options.Key == nil:
		return finding("encryption", bot.Warning, `No key is set, and Discord's terms ask that its data is encrypted at rest. `+
			`Unless the disk is encrypted, make a key with "openssl rand -hex 32", and name its file in encryption_key_file.`)
	case survey.InUse:
		return finding("encryption", bot.Fine, `A key is set. While the bot runs, only "spelbord db check" can try it on the database.`)
	case survey.Plain:
		return finding("encryption", bot.Fine, "A key is set, and the database will be encrypted with it at the next start.")
	}
	return finding("encryption", bot.Fine, "A key is set. Keep a copy of it away from this machine.")
}

func (k keepingSettings) privacyFinding() bot.Finding {
	if strings.TrimSpace(k.PrivacyAddress) == "" {
		return finding("privacy", bot.Warning, "No privacy address is set, and Discord's terms ask for one. "+
			"Set privacy_address to a link to your privacy policy, or to a way to reach you.")
	}
	return finding("privacy", bot.Fine, "/privacy shows %q.", k.PrivacyAddress)
}
