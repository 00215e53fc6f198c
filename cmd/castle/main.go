// Castle solves Castle Defense (Baekjoon 17135), and finds where a solution goes wrong.
package main

import (
	"os"

	"castledefense/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
