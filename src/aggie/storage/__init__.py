"""The store, twice."""
