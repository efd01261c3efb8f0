"""A small right program in each language. If it fails here, a student's failure would be ours.

Each needs what a student's program needs. It reads the maze from standard input and from its
argument, and prints it each time.
"""

from .languages import CPP, JAVA, JAVASCRIPT, PYTHON, C

MAZE = b"S.$\n"

IN_PYTHON = """\
import collections, sys
print(input())
print(open(sys.argv[1]).readline())
"""
IN_C = """\
#include <stdio.h>
int main(int count, char **words) {
    char row[9];
    puts(fgets(row, 9, stdin));
    puts(fgets(row, 9, fopen(words[1], "r")));
    return 0;
}
"""
IN_CPP = """\
#include <fstream>
#include <iostream>
int main(int count, char **words) {
    std::cout << std::cin.rdbuf() << std::ifstream(words[1]).rdbuf();
}
"""
IN_JAVA = """\
import java.util.Scanner;
public class Trial {
    public static void main(String[] words) throws Exception {
        System.out.println(new Scanner(System.in).next());
        System.out.println(new Scanner(new java.io.File(words[0])).next());
    }
}
"""
IN_JAVASCRIPT = """\
const fs = require("fs");
console.log(fs.readFileSync(0, "utf8"));
console.log(fs.readFileSync(process.argv[2], "utf8"));
"""
PROGRAMS = {PYTHON: IN_PYTHON, C: IN_C, CPP: IN_CPP, JAVA: IN_JAVA, JAVASCRIPT: IN_JAVASCRIPT}


def is_right(output: bytes) -> bool:
    return output.split() == [MAZE.strip(), MAZE.strip()]
