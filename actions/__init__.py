"""Rasa custom actions: each reads the slots, calls the model server if it must, and returns events."""
