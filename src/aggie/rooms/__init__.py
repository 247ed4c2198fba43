"""The people round a table: members, seats, score, chat and presence."""
