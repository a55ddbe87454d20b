"""The one adapter to pygame-gui: nothing else makes its elements."""
