"""What a step shows, as data: each cell's role, the panel, the sentence. No sizes, no terminal."""
