"""Small lessons for the tests."""

from pathlib import Path

SAMPLE = """\
# Going back

A first look.

## Push and pop

Take the first *open* cell. If there is none, go `back`.

<!-- A note

for the teacher. -->

```sh
maze-anim first --show code
```

<!-- Another note. -->

| Step | Ask | Answer |
| --- | --- | --- |
| 1 | Why right? | It is tried first. <!-- A third note. --> |
| 2 | | |
| 3 to 5 | How many pops? | Two. |
| end | What does the stack hold? | The path. |

## A vote

```sh
maze-anim quiz first
```

## A race

```sh
maze-anim compare near
```

| Step | Ask | Answer |
| --- | --- | --- |
| 0 to end | Which wins? | The queue. |

## Remember

- Push to go on.
- Pop to go back.
"""


def save(text, name="mine.md"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def one_command(command, *rows):
    """Returns a lesson whose command is on line 4, and whose first stop is on line 9."""
    text = f"## Part\n\n```\nmaze-anim {command}\n```\n\n"
    if rows:
        text += "| Step | Ask | Answer |\n| --- | --- | --- |\n" + "\n".join(rows) + "\n"
    return text
