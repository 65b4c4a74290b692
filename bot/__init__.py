"""Channels, the embedded Rasa assistant, and the store."""
