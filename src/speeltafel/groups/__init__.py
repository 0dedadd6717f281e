"""Families and classes: members, results, ratings and tournaments. It uses `live`, which knows no group."""
