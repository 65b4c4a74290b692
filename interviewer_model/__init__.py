"""The stateless model server: read the answer, choose a move, word the question."""
