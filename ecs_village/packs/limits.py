"""How much a pack may ask of the loader. Anything past these is refused before the work is done."""

FILE_BYTES = 1_000_000
PACK_BYTES = 8_000_000
"""All of a pack's YAML, unzipped."""
MEDIA_BYTES = 32_000_000
"""One model, sound or picture."""
PACK_MEDIA_BYTES = 128_000_000
"""All of those in a pack, or in a zip."""
ZIP_BYTES = 64_000_000
UNZIPPED_BYTES = 512_000_000
PACK_ENTRIES = 2_000
"""Files and folders."""
FOLDER_DEPTH = 16
NESTING = 40
"""Maps and lists inside each other, counting through aliases."""
FILE_VALUES = 200_000
PACK_VALUES = 1_000_000
"""Keys and values, with every alias counted at its full size."""
LETTERS_A_VALUE = 100
"""Long text counts as several values."""
INHERITANCE = 32
"""Definitions in one chain of `extends`."""
COPIED_VALUES = 1_000_000
"""Values that one pack's `extends` and patches copy into definitions."""
NUMBER = 1e9
"""Any number that need not be whole, and any time in seconds. One nearer to 0 than its inverse counts as 0."""
IDS_COMPARED = 40_000
"""In looking for what unknown ids were meant to be. Past this, they are reported with no suggestion."""
ERRORS = 500
"""Past this many, a pack's remaining errors are not looked for."""
