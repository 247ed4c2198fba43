"""Web Push notices."""
