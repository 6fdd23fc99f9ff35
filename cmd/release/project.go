package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const program = "./cmd/spelbord"

// project is a source tree, and the environment that the go command gets in it.
type project struct {
	root     string
	settings []string
}

// portable are the settings of a release: nothing of the builder's machine gets into it.
func portable() []string {
	return []string{"CGO_ENABLED=0", "GOFLAGS=-trimpath", "GOWORK=off", "GOAMD64=v1", "GOARM64=v8.0"}
}

// archive makes one target's archive, and tells which version is in it.
func (p project) archive(t target) (archive file, version string, err error) {
	manual, err := p.manual(t)
	if err != nil {
		return file{}, "", err
	}
	licences, err := p.licences(t)
	if err != nil {
		return file{}, "", err
	}
	binary, err := p.build(t)
	if err != nil {
		return file{}, "", err
	}
	info, err := buildinfo.Read(bytes.NewReader(binary.data))
	if err != nil {
		return file{}, "", err
	}
	archive, err = pack(t, slices.Concat([]file{binary}, manual, licences), committed(info))
	return archive, info.Main.Version, err
}

// committed is the date of every file in an archive, so that one commit always gives the same bytes.
func committed(info *buildinfo.BuildInfo) time.Time {
	for _, setting := range info.Settings {
		if when, err := time.Parse(time.RFC3339, setting.Value); setting.Key == "vcs.time" && err == nil {
			return when
		}
	}
	return time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC) // the earliest that zip can hold
}

func (p project) build(t target) (file, error) {
	folder, err := os.MkdirTemp("", "spelbord-release")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(folder)
	binary := file{name: "spelbord", executable: true}
	if t.os == "windows" {
		binary.name += ".exe"
	}
	built := filepath.Join(folder, binary.name)
	if _, err := p.runGo(t, "build", "-buildvcs=auto", "-ldflags=-s -w", "-o", built, program); err != nil {
		return file{}, err
	}
	binary.data, err = os.ReadFile(built)
	return binary, err
}

// manual is what an operator needs beside the program. Only Linux has use for a systemd unit.
func (p project) manual(t target) ([]file, error) {
	var files []file
	tree := os.DirFS(p.root)
	units, _ := fs.Glob(tree, "*.service") // Only a bad pattern is an error.
	for _, top := range append(units, "README.md", "LICENSE", "config.example.yaml", "docs") {
		err := fs.WalkDir(tree, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || path.Ext(name) == ".service" && t.os != "linux" {
				return err
			}
			data, err := fs.ReadFile(tree, name)
			files = append(files, file{name: name, data: data})
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%w (run this in the project's top folder)", err)
		}
	}
	return files, nil
}

func (p project) runGo(t target, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = p.root, &complaint
	command.Env = slices.Concat(command.Environ(), p.settings, []string{"GOOS=" + t.os, "GOARCH=" + t.arch})
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return output, nil
}
