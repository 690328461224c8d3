/* The usual C answer: walk a stored grid, then printf each cell. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int *grid = calloc((size_t)n * n, sizeof *grid);
    if (!grid) return 1;
    int number = 0, row = -1, col = 0;
    while (number < n * n) {
        while (row + 1 < n && !grid[(row + 1) * n + col]) grid[++row * n + col] = ++number;
        while (col + 1 < n && !grid[row * n + col + 1]) grid[row * n + ++col] = ++number;
        while (row > 0 && !grid[(row - 1) * n + col]) grid[--row * n + col] = ++number;
        while (col > 0 && !grid[row * n + col - 1]) grid[row * n + --col] = ++number;
    }
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++) printf("%4d", grid[row * n + col]);
        putchar('\n');
    }
    return 0;
}
