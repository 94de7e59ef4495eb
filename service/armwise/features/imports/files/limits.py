"""How large a table may be. Each limit is well above a real trial's files."""

LARGEST_FILE_BYTES = 32 * 2**20
LARGEST_UNPACKED_BYTES = 64 * 2**20  # all the parts of a workbook
MOST_ROWS = 2**20  # as in Excel
MOST_COLUMNS = 2**14  # as in Excel
MOST_CELLS = 5_000_000
MOST_CHARACTERS = 50_000_000
MOST_SHEETS = 100
ROWS_ABOVE_THE_HEADER = 50
