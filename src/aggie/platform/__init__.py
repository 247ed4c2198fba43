"""What a computer or a browser must supply for Aggie to run on it, and the refusals that every layer above shares."""
