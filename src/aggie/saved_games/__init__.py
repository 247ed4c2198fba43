"""The file that carries rooms between devices: its format, saving, opening and merging."""
