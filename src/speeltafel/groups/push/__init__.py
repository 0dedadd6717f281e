"""Web Push: telling a family's member that it is their turn, or that they are invited."""
