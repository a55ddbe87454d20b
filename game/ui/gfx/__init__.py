"""Drawing: the canvas, art, fonts, typesetting and animation."""
