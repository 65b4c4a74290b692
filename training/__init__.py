"""Data and training stages. Imports neither Rasa nor the bot."""
