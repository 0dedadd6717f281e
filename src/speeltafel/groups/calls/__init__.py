"""The calls of families and classes. They need a database, so the app has none of them."""

from speeltafel.groups.calls import entering, leading, members, notifications, results, teaching, tournaments

__all__ = ["entering", "leading", "members", "notifications", "results", "teaching", "tournaments"]
