"""Matrix: Revelations, a fan-made game played with cards."""
