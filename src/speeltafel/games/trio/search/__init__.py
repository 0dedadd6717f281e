"""Trio Domino in compiled code, for the strong bots and the review. Importing its modules loads Numba."""
