"""Writing a story by mouse."""
