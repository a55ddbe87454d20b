"""The table at which both games are played and watched."""
