"""The message catalogue: the sentences of the page and of printouts, one JSON file for each language."""
