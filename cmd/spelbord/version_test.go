package main

import (
	"runtime/debug"
	"testing"
)

func TestVersion(t *testing.T) {
	built := func(version, modified string) *debug.BuildInfo {
		return &debug.BuildInfo{Main: debug.Module{Version: version}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}, {Key: "vcs.modified", Value: modified},
		}}
	}
	const unknown = "devel (built without a record of its commit)"
	for _, c := range []struct {
		info *debug.BuildInfo
		want string
	}{
		{built("v1.2.0", "false"), "v1.2.0 (commit 0123456789ab)"},
		{built("v1.2.0+dirty", "true"), "v1.2.0 (commit 0123456789ab, with uncommitted changes)"},
		{built("v1.2.1-0.20260102030405-0123456789ab", "false"), "devel (commit 0123456789ab)"},
		{built("v0.0.0-20260102030405-0123456789ab+dirty", "true"), "devel (commit 0123456789ab, with uncommitted changes)"},
		{built("(devel)", "false"), "devel (commit 0123456789ab)"},
		{&debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}, unknown},
		{nil, unknown},
	} {
		if got := versionOf(c.info); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
