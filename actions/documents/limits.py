"""How much the reader takes. A long resume is about 15,000 characters and 120 fields."""

MAX_FILE_MB = 2
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
MAX_TEXT_CHARS = 100_000
MAX_LINES = 2_000
MAX_JSON_DEPTH = 20
