//! The slow, obvious answers. They share no code and no formula with the solutions.

use crate::solution::spiral::{Corner, Spiral};

pub type Grid = Vec<Vec<u64>>;

/// Numbers a stored grid step by step, turning at a wall or a filled cell.
pub fn walk(spiral: Spiral) -> Grid {
    let Spiral { rows, cols, corner, clockwise, outward } = spiral;
    let (last_row, last_col) = (rows as isize - 1, cols as isize - 1);
    let (north, south, west, east) = ((-1, 0), (1, 0), (0, -1), (0, 1));
    let ((mut row, mut col), (mut down, mut right)) = match corner {
        Corner::TopLeft => ((0, 0), if clockwise { east } else { south }),
        Corner::TopRight => ((0, last_col), if clockwise { south } else { west }),
        Corner::BottomRight => ((last_row, last_col), if clockwise { west } else { north }),
        Corner::BottomLeft => ((last_row, 0), if clockwise { north } else { east }),
    };
    let mut numbers: Vec<u64> = (1..=(rows * cols) as u64).collect();
    if outward {
        numbers.reverse();
    }
    let mut grid = vec![vec![0; cols]; rows];
    for number in numbers {
        grid[row as usize][col as usize] = number;
        let (next_row, next_col) = (row + down, col + right);
        let wall = next_row < 0 || next_row > last_row || next_col < 0 || next_col > last_col;
        if wall || grid[next_row as usize][next_col as usize] != 0 {
            (down, right) = if clockwise { (right, -down) } else { (-right, down) };
        }
        (row, col) = (row + down, col + right);
    }
    grid
}

/// The usual spiral: along the top first.
pub fn clockwise(rows: usize, cols: usize) -> Grid {
    walk(Spiral { rows, cols, corner: Corner::TopLeft, clockwise: true, outward: false })
}

/// The first cells of a spiral with no edge, as (row, col) from its centre. It steps right,
/// and then turns left whenever that leads to a new cell.
pub fn from_the_centre(count: usize) -> Vec<(i64, i64)> {
    let mut cells = vec![(0, 0)];
    let (mut down, mut right) = (1, 0); // so that the first turn faces right
    while cells.len() < count {
        let (row, col) = cells[cells.len() - 1];
        if !cells.contains(&(row - right, col + down)) {
            (down, right) = (-right, down);
        }
        cells.push((row + down, col + right));
    }
    cells
}

/// The square that the first `side * side` of those cells fill.
pub fn square_from_the_centre(side: usize) -> Grid {
    let mut numbered: Vec<_> = from_the_centre(side * side).into_iter().zip(1..).collect();
    numbered.sort();
    let numbers: Vec<u64> = numbered.into_iter().map(|(_, number)| number).collect();
    numbers.chunks(side).map(<[u64]>::to_vec).collect()
}

/// Prints a grid with std's own formatting. A row with no cells is no line.
pub fn print(grid: &Grid, width: usize, separator: &str) -> String {
    let line = |row: &Vec<u64>| {
        let cells: Vec<_> = row.iter().map(|number| format!("{number:width$}")).collect();
        cells.join(separator) + "\n"
    };
    grid.iter().filter(|row| !row.is_empty()).map(line).collect()
}

/// The answer to problem 7110.
pub fn spiral(n: usize) -> String {
    let corner = Corner::TopLeft;
    print(&walk(Spiral { rows: n, cols: n, corner, clockwise: false, outward: false }), 4, "")
}

/// The answer of `generals` to "1", "2" or "", by brute force over (rank, file) in each palace.
pub fn generals(choice: &str) -> String {
    let palace = || (0..3).flat_map(|rank| (0..3).map(move |file| (rank, file))).zip(1..);
    let mut lines = Vec::new();
    for ((_, file_of_a), a) in palace() {
        for ((_, file_of_b), b) in palace() {
            if file_of_a != file_of_b {
                lines.push(format!("A={a} B={b}\n"));
            }
        }
    }
    let ascending = lines.concat();
    lines.reverse();
    let descending = lines.concat();
    match choice {
        "1" => descending,
        "2" => ascending,
        _ => format!(
            "======= first method ======\n{descending}======= second method ======\n{ascending}"
        ),
    }
}
