"""What marks a file of saved games (docs/browser.md)."""

FORMAT = "aggie-saved-games"
FORMAT_VERSION = 2
MAX_FILE_BYTES = 128 * 2**20
