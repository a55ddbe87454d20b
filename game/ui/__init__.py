"""The window: its loop, scenes, widgets, animation and art."""
