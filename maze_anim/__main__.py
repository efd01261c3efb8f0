"""Where the `maze-anim` command starts."""

import gc


def start() -> None:
    # Imports and searches make many small objects and few cycles, so collecting often is wasted.
    gc.set_threshold(1_000_000, 50, 50)
    from maze_anim.cli import main

    main()


if __name__ == "__main__":
    start()
