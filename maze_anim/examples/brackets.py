"""Checks that brackets match, with a stack."""

PAIRS = {")": "(", "]": "[", "}": "{"}


def is_balanced(text):
    stack = []
    for char in text:
        if char in "([{":
            stack.append(char)
        elif char in PAIRS:
            if not stack:
                return False
            if stack.pop() != PAIRS[char]:
                return False
    return not stack


for text in ["{a[(b+c)*(d)]}", "([)]"]:
    print(text, is_balanced(text))
