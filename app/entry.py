from aggie.cli.packed import main

main()
