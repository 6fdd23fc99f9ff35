package commands

import "spelbord/commands/internal/router"

// longestEmbed is the most text that an embed holds, less a margin.
const longestEmbed = 4000

const usualFileLimit = router.UsualFileLimit
