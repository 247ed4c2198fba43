"""The store on keys and values, for a browser."""
