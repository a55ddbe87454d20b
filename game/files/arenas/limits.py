"""How much a map may ask for. Each limit is checked before the memory is spent."""

MAP_SIDE = 256
FIELD_SIDE = 64
IMAGE_SIDE = 8192
FILE_MEGABYTES = 16
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024

# Compression and terse markup let a small file stand for far more than the limits above suggest.
FULL_LAYERS = 128
CHUNK_SIDE = 1024
ELEMENTS = 200_000
NESTING = 100
