"""The HTTP side: the webhook, probes, set-up and the dashboard."""
