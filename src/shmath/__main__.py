from shmath.cli import main

main()
