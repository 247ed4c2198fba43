"""Who is asking, which keys a room knows, and what each may do."""
