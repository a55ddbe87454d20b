"""The DM's panel, and the prompts that wait on the DM or on a real die."""
