# Settings for "spelbord serve --config FILE", each at its default.
# A flag comes first (data_dir is --data-dir), then the variable named here,
# then this file. A token alone is enough to run.

# The token from the Bot page of Discord's Developer Portal. If you put it here,
# let only the bot's user read this file. (DISCORD_TOKEN)
token: ""

# The folder for the database and its backups. A relative path starts from the
# folder that the bot is run in. (SPELBORD_DATA_DIR)
data_dir: data

# Encrypts the database and its backups: 32 random bytes in hex or base64, as
# from "openssl rand -hex 32". Keep a copy elsewhere, since the data is lost
# without it. Empty is off. (SPELBORD_ENCRYPTION_KEY)
encryption_key: ""

# A file that holds that key, in place of the setting above.
# (SPELBORD_ENCRYPTION_KEY_FILE)
encryption_key_file: ""

# The key that the data has had, while you change it or turn encryption off.
# (SPELBORD_OLD_ENCRYPTION_KEY)
old_encryption_key: ""

# The time between backups, such as 30m or 24h. 0 makes none. They go in the
# folder "backups" inside data_dir. (SPELBORD_BACKUP_INTERVAL)
backup_interval: 6h

# How many backups are kept. (SPELBORD_BACKUP_KEEP)
backup_keep: 12

# The most days that a backup is kept. /privacy promises this to those who
# delete their data. (SPELBORD_BACKUP_DAYS)
backup_days: 14

# A link to your privacy policy, or a way to reach you. /privacy shows it.
# (SPELBORD_PRIVACY_ADDRESS)
privacy_address: ""

# Another base for Discord's REST API, such as a proxy:
# http://127.0.0.1:8080/api/v10. The gateway's address is asked of it, and
# attachments may also be fetched from its host. (SPELBORD_DISCORD_API_URL)
discord_api_url: ""

# The requests a second that Discord allows this bot. The bot stays below it.
# Raise it only if Discord has granted more. (SPELBORD_GLOBAL_LIMIT)
global_limit: 50

# Where to serve /healthz and /metrics, such as 127.0.0.1:9090. They have no
# login. Empty is off. (SPELBORD_METRICS_LISTEN)
metrics_listen: ""

# debug, info, warn or error. (SPELBORD_LOG_LEVEL)
log_level: info

# text or json. The log goes to standard error. (SPELBORD_LOG_FORMAT)
log_format: text
