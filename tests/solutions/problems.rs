//! The table of real problems: each row's fields and calls give what its problem is known to have.

use crate::solution::spiral::{Corner, Spiral};
use crate::support::readme_section;

/// What a problem's statement or sample shows of a square grid.
struct Known {
    problem: &'static str,
    side: usize,
    /// Each is a row and a column, counted from 1 at the top left, and their number.
    cells: &'static [(usize, usize, u64)],
    /// If the problem prints the grid.
    first_line: Option<&'static str>,
}

const KNOWN: [Known; 7] = [
    Known {
        problem: "7110",
        side: 5,
        cells: &[(5, 1, 5), (2, 3, 24)],
        first_line: Some("   1  16  15  14  13"),
    },
    Known {
        problem: "Luogu P5731",
        side: 4,
        cells: &[(2, 1, 12), (3, 2, 16)],
        first_line: Some("  1  2  3  4"),
    },
    Known { problem: "Luogu P2239", side: 4, cells: &[(1, 1, 1), (2, 3, 14)], first_line: None },
    Known { problem: "LeetCode 54", side: 3, cells: &[(1, 2, 2), (2, 1, 8)], first_line: None },
    Known {
        problem: "NYOJ 33",
        side: 3,
        cells: &[(2, 3, 2), (3, 1, 5)],
        first_line: Some("7 8 1"),
    },
    Known {
        problem: "BOJ 1913",
        side: 7,
        cells: &[(3, 4, 2), (5, 7, 35)],
        first_line: Some("49 26 27 28 29 30 31"),
    },
    // Lines 250 and 257 from the bottom.
    Known {
        problem: "UVa 10920",
        side: 511,
        cells: &[(262, 284, 3215), (255, 256, 2)],
        first_line: None,
    },
];

/// The entries of each row, below the table's heading and its rule.
fn rows() -> Vec<Vec<String>> {
    let section = readme_section("src/bin/README.md", "Real problems");
    let lines = section.lines().filter(|line| line.starts_with('|')).skip(2);
    let entries = |line: &str| {
        line.trim_matches('|').split('|').map(|entry| entry.trim().to_string()).collect()
    };
    lines.map(entries).collect()
}

fn spiral_of(fields: &[String], side: usize) -> Spiral {
    let [corner, clockwise, outward] = [0, 1, 2].map(|index| fields[index].trim_matches('`'));
    let corners = [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight];
    Spiral {
        rows: side,
        cols: side,
        corner: corners.into_iter().find(|each| format!("{each:?}") == corner).unwrap(),
        clockwise: clockwise.parse().unwrap(),
        outward: outward.parse().unwrap(),
    }
}

/// The first line that a call of `write` prints. None for the other calls that the table may hold.
fn printed_by(call: &str, grid: Spiral) -> Option<String> {
    let Some(arguments) = call.strip_prefix("grid.write(&mut out, ") else {
        assert!(["grid.at(row - 1, col - 1)", "grid.position(number)"].contains(&call), "{call}");
        return None;
    };
    let (width, separator) = arguments.strip_suffix("\")").unwrap().split_once(", \"").unwrap();
    let mut out = Vec::new();
    grid.write(&mut out, width.parse().unwrap(), separator).unwrap();
    String::from_utf8(out).unwrap().lines().next().map(String::from)
}

#[test]
fn each_row_gives_what_its_problem_is_known_to_have() {
    let rows = rows();
    assert_eq!(rows.len(), KNOWN.len(), "each row needs a known sample");
    for (entries, Known { problem, side, cells, first_line }) in rows.iter().zip(KNOWN) {
        assert_eq!(entries[0], problem);
        let grid = spiral_of(&entries[1..4], side);
        for &(row, col, number) in cells {
            assert_eq!(grid.at(row - 1, col - 1), number, "{problem}");
            assert_eq!(grid.position(number), (row - 1, col - 1), "{problem}");
        }
        let calls = entries[4].split('`').skip(1).step_by(2);
        let printed: Vec<_> = calls.filter_map(|call| printed_by(call, grid)).collect();
        assert_eq!(printed, first_line.as_slice(), "{problem}");
    }
}
