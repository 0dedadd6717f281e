"""What any game is. Knows no game in particular."""
