"""How much a map may ask for. Each limit is checked before the memory is spent."""

MAP_SIDE = 256
FIELD_SIDE = 64
IMAGE_SIDE = 8192
FILE_MEGABYTES = 16
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024

# Compression and terse markup let a small file stand for far more than the limits above suggest.
FULL_LAYERS = 16
NARROWEST_ROW = 16  # a row takes time however short it is, so it counts as at least this
CHUNK_SIDE = 1024
ELEMENTS = 50_000
NESTING = 100
ATTRIBUTES = 500_000
KINDS_OF_TILE = 10_000

# For a map and all that it links to, together. So are FILE_BYTES of text, and ELEMENTS.
LINKED_FILES = 3_000
IMAGE_MEGABYTES = 48
MEGAPIXELS = 36
