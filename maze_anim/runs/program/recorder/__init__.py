"""Records a student's program from inside its own process. It needs only Python 3.9.

`rewriting` puts a call to `hooks` wherever the program can change a list, a set or a dictionary.
The hooks compare that one container with a copy, and write the difference to the `journal`. So a
step costs the same however large the program's data is.
"""
