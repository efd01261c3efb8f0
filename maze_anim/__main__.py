from maze_anim.cli import main

main()
