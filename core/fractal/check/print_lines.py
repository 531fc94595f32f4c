"""For each usual language, a line that prints `grid`, a list of rows, in a form that Check reads."""

PRINT_LINES = {
    "Python": r"""print(*("".join(map(str, row)) for row in grid), "", sep="\n")""",
    "JavaScript": r"""console.log(grid.map(row => [...row].join("")).join("\n") + "\n");""",
    "Rust": r"""println!("{:?}", grid);""",
    "Go": r"""for _, row := range grid { fmt.Println(string(row)) }; fmt.Println()""",
    "Java": r"""System.out.println(java.util.Arrays.deepToString(new Object[] {grid}));""",
    "C#": r"""Console.WriteLine(string.Join("/", grid.Select(row => string.Concat(row))));""",
    "C++": r"""for (auto& row : grid) { for (auto c : row) std::cout << c; std::cout << '/'; } std::cout << '\n';""",
    "C": r"""for (int y = 0; y < size; y++) printf("%.*s\n", size, grid[y]); puts("");""",
    "Ruby": r"""p grid""",
    "Haskell": r"""print grid""",
}
