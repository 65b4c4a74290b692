"""A channel translates between one platform and `Conversation`, and does nothing else."""
