"""The routes under /api/v1, each file for one kind of caller."""
