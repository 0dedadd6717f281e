"""Vector PDFs: the cards, puzzle booklets, and sets to cut out."""
