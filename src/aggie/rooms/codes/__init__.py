"""Short codes: six letters that stand for a room's invitation for an evening."""
