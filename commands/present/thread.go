package present

import (
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// longestThreadName is Discord's limit.
const longestThreadName = 100

// Thread names a table's thread after the table and a player.
func Thread(t *table.Table, player string) *table.Thread {
	title := Shown{Table: t, Scene: render.Scene{Language: words.Language(t.Language)}}.Title()
	return &table.Thread{Name: render.Clip(title+" · "+player, longestThreadName), PlainName: title}
}

// NoThread is the refusal of a table that needs a thread and cannot have one.
func NoThread(why chat.NoThread) error {
	return games.Refuse("no_thread", "Why", games.Term("thread."+string(why)))
}
