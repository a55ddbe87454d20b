"""The loop, the stack of scenes, input, sound and recovery."""
