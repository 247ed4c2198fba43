"""The store on SQLite or PostgreSQL, with its migrations, backups and the salvage of a damaged one."""
