"""The HTTP and WebSocket face of the live tables, and the built client."""
