package router

// UsualFileLimit is Discord's limit on a file, less room for the message.
const UsualFileLimit = 10<<20 - 64<<10
