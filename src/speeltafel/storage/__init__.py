"""Tables and their entries, in SQLite or PostgreSQL. Knows nothing of what an entry means."""
