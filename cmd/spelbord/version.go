package main

import (
	"fmt"
	"runtime/debug"
)

// version is set for a release, with -ldflags "-X main.version=v1.2.3".
var version string

type versionCommand struct{}

func (versionCommand) Run(c *console) error {
	info, _ := debug.ReadBuildInfo()
	_, err := fmt.Fprintln(c.out, "spelbord", versionOf(version, info))
	return err
}

func versionOf(linked string, info *debug.BuildInfo) string {
	switch {
	case linked != "":
		return linked
	case info != nil && info.Main.Version != "" && info.Main.Version != "(devel)":
		return info.Main.Version
	}
	return "devel"
}
