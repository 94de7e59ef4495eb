"""Webhooks and email."""
