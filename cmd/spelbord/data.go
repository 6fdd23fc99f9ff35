package main

import (
	"errors"
	"fmt"
	"log/slog"
	"time"
	"unicode/utf8"

	"spelbord/commands/host"
	"spelbord/store"
)

// dataSettings are what it takes to open the database.
type dataSettings struct {
	DataDir           string `variable:"SPELBORD_DATA_DIR" default:"data" placeholder:"DIR" help:"The folder for the database and its backups."`
	EncryptionKey     string `variable:"SPELBORD_ENCRYPTION_KEY" placeholder:"KEY" help:"Encrypts the database and its backups: 32 random bytes in hex or base64. Other users can see a flag."`
	EncryptionKeyFile string `variable:"SPELBORD_ENCRYPTION_KEY_FILE" placeholder:"FILE" help:"A file that holds that key."`
	OldEncryptionKey  string `variable:"SPELBORD_OLD_ENCRYPTION_KEY" placeholder:"KEY" help:"The key that the data has had, to change it or to turn encryption off."`
}

// keepingSettings are how long data is kept, and what users are told of that.
type keepingSettings struct {
	BackupInterval time.Duration `variable:"SPELBORD_BACKUP_INTERVAL" default:"6h" placeholder:"TIME" help:"The time between backups, such as 30m or 24h. 0 makes none."`
	BackupKeep     uint16        `variable:"SPELBORD_BACKUP_KEEP" default:"12" placeholder:"N" help:"How many backups are kept."`
	BackupDays     uint16        `variable:"SPELBORD_BACKUP_DAYS" default:"14" placeholder:"N" help:"The most days that a backup is kept."`
	PrivacyAddress string        `variable:"SPELBORD_PRIVACY_ADDRESS" placeholder:"TEXT" help:"A link to your privacy policy, or a way to reach you. /privacy shows it."`
}

const (
	day            = 24 * time.Hour
	longestAddress = 300
	longestKeyFile = 1 << 10
	mostBackupDays = 3650
)

// Validate is called by the parser.
func (k keepingSettings) Validate() error {
	switch {
	case k.BackupKeep == 0:
		return errors.New("backup_keep must be at least 1: to make no backups, set backup_interval to 0")
	case k.BackupDays == 0 || k.BackupDays > mostBackupDays:
		return fmt.Errorf("backup_days must be 1 to %d", mostBackupDays)
	case k.BackupInterval != 0 && (k.BackupInterval < time.Second || k.BackupInterval > time.Duration(k.BackupDays)*day):
		return errors.New("backup_interval must be 0, or from 1s up to backup_days")
	case utf8.RuneCountInString(k.PrivacyAddress) > longestAddress:
		return fmt.Errorf("privacy_address can have at most %d characters", longestAddress)
	}
	return nil
}

func (k keepingSettings) upkeep(log *slog.Logger) store.Upkeep {
	return store.Upkeep{Every: k.BackupInterval, Keep: int(k.BackupKeep), MaxAge: time.Duration(k.BackupDays) * day, Log: log}
}

func (k keepingSettings) policy() host.Policy {
	return host.Policy{Address: k.PrivacyAddress, BackupDays: int(k.BackupDays)}
}

// options reads the keys.
func (d dataSettings) options() (options store.Options, err error) {
	text, source := d.EncryptionKey, "encryption_key"
	if d.EncryptionKeyFile != "" {
		if text != "" {
			return options, fatalError{errors.New("both encryption_key and encryption_key_file are set: remove one")}
		}
		data, err := readAtMost(d.EncryptionKeyFile, longestKeyFile)
		if err != nil {
			return options, fatalError{fmt.Errorf("cannot read encryption_key_file: %w", err)}
		}
		text, source = string(data), d.EncryptionKeyFile
	}
	if text != "" || d.EncryptionKeyFile != "" {
		if options.Key, err = store.ParseKey(text); err != nil {
			return options, fatalError{fmt.Errorf(`%s: %w; make one with "openssl rand -hex 32"`, source, err)}
		}
	}
	if d.OldEncryptionKey != "" {
		if options.OldKey, err = store.ParseKey(d.OldEncryptionKey); err != nil {
			return options, fatalError{fmt.Errorf("old_encryption_key: %w", err)}
		}
	}
	return options, nil
}

// open opens the database, or says what to do about it.
func (d dataSettings) open() (*store.Store, error) {
	options, err := d.options()
	if err != nil {
		return nil, err
	}
	st, err := store.Open(d.DataDir, options)
	if err != nil {
		return nil, d.adviseOnOpening(err)
	}
	return st, nil
}
