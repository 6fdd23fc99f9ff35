package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

type file struct {
	name       string // with forward slashes
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// pack puts files in one folder, in the kind of archive that the target opens by itself.
func pack(t target, files []file, date time.Time) (file, error) {
	folder, extension, write := "spelbord-"+t.os+"-"+t.arch, ".tar.gz", writeTar
	if t.os == "windows" {
		extension, write = ".zip", writeZip
	}
	var archive bytes.Buffer
	err := write(&archive, folder+"/", files, date)
	return file{name: folder + extension, data: archive.Bytes()}, err
}

func writeTar(w io.Writer, folder string, files []file, date time.Time) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: folder + f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, folder string, files []file, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: date}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
