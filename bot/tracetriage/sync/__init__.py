"""Keeps the store in step with GitHub: by webhook, by backfill and by catching up."""
