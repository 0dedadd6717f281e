"""Trio Domino: triangles laid corner to corner, in a band two rows wide."""
