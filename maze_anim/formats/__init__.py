"""Text to `Maze` and back. Reading has three stages: `layouts`, `symbols`, `ends`."""
