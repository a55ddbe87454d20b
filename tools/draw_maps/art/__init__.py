"""The tiles of art.tsx, as SVG. A square is 96 units, lit from the top left."""
