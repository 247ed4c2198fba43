"""Who is in a room, and who sits where in this game and the next."""
