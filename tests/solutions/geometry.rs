//! `at`, `position` and `write`: against the walk on small grids, by properties on huge ones.

use crate::oracle;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::assert_same;
use std::panic::catch_unwind;

const BILLION: usize = 1_000_000_000;

/// All 16 spirals of one shape.
fn spirals(rows: usize, cols: usize) -> impl Iterator<Item = Spiral> {
    let corners = [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight];
    corners.into_iter().flat_map(move |corner| {
        [(false, false), (false, true), (true, false), (true, true)]
            .map(|(clockwise, outward)| Spiral { rows, cols, corner, clockwise, outward })
    })
}

fn check_against_the_walk(spiral: Spiral, formats: &[(usize, &str)]) {
    let grid = oracle::walk(spiral);
    for (row, numbers) in grid.iter().enumerate() {
        for (col, &number) in numbers.iter().enumerate() {
            assert_eq!(spiral.at(row, col), number, "({row}, {col}) of {spiral:?}");
            assert_eq!(spiral.position(number), (row, col), "{number} in {spiral:?}");
        }
    }
    for &(width, separator) in formats {
        let mut written = Vec::new();
        spiral.write(&mut written, width, separator).unwrap();
        let context = format!("{spiral:?}, width {width}, separator {separator:?}");
        assert_same(&oracle::print(&grid, width, separator), &written, &context);
    }
}

#[test]
fn every_small_spiral_matches_the_walk() {
    let formats = [(0, ""), (1, "\t"), (2, ", "), (4, ""), (5, " → "), (25, "|")];
    for (rows, cols) in (0..=12).flat_map(|rows| (0..=12).map(move |cols| (rows, cols))) {
        spirals(rows, cols).for_each(|spiral| check_against_the_walk(spiral, &formats));
    }
}

/// The digit table of `write` ends at 9999, so the areas here lie around that.
#[test]
fn long_and_large_spirals_match_the_walk() {
    for (rows, cols) in [(1, 9999), (10000, 1), (73, 137), (3400, 3)] {
        spirals(rows, cols).for_each(|spiral| check_against_the_walk(spiral, &[(0, " ")]));
    }
}

/// The output is a fixed buffer: once it is full, `write` must pass the error on.
#[test]
fn write_agrees_with_at_on_the_first_rows_of_tall_grids() {
    for rows in (4..=17).map(|digits| 10usize.pow(digits)) {
        for spiral in spirals(rows, 10) {
            let first_rows = (0..7).map(|row| (0..10).map(|col| spiral.at(row, col)).collect());
            let expected = oracle::print(&first_rows.collect(), 10, " ");
            let mut written = vec![0; expected.len()];
            assert!(spiral.write(&mut written.as_mut_slice(), 10, " ").is_err());
            assert_same(&expected, &written, &format!("{spiral:?}"));
        }
    }
}

#[test]
fn a_cell_or_a_number_outside_the_grid_is_refused() {
    for (rows, cols, row, col, number) in [(3, 5, 3, 0, 0), (3, 5, 0, 5, 16), (0, 0, 0, 0, 1)] {
        for spiral in spirals(rows, cols) {
            let said = catch_unwind(|| spiral.at(row, col)).unwrap_err();
            assert_eq!(said.downcast_ref(), Some(&format!("({row}, {col}) is outside the grid")));
            let said = catch_unwind(|| spiral.position(number)).unwrap_err();
            assert_eq!(said.downcast_ref(), Some(&format!("{number} is not in the grid")));
        }
    }
}

#[test]
fn on_huge_grids_position_inverts_at_and_the_next_number_is_a_neighbour() {
    let mut random = Random(7110);
    for _ in 0..1000 {
        let (rows, cols) = (random.side(), random.side());
        let area = rows as u64 * cols as u64;
        // Any cell, and a ring's corner, where the walk turns.
        let rings = rows.min(cols).div_ceil(2);
        let ring = [0, random.below(rings), rings - 1][random.below(3)];
        let turn = [[ring, rows - 1 - ring], [ring, cols - 1 - ring]].map(|at| at[random.below(2)]);
        for [row, col] in [turn, [random.below(rows), random.below(cols)]] {
            for spiral in spirals(rows, cols) {
                let number = spiral.at(row, col);
                assert_eq!(spiral.position(number), (row, col), "{spiral:?}");
                for next in [(number - 1).max(1), (number + 1).min(area), 1, area] {
                    let (y, x) = spiral.position(next);
                    assert_eq!(spiral.at(y, x), next, "{spiral:?}");
                    let (steps, gap) = (y.abs_diff(row) + x.abs_diff(col), next.abs_diff(number));
                    assert!(steps as u64 <= gap, "{number} and {next} in {spiral:?}");
                }
            }
        }
    }
}

/// Marsaglia's 64-bit xorshift.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }

    /// Thin, huge, or at the limit.
    fn side(&mut self) -> usize {
        [1 + self.below(4), 1 + self.below(BILLION), BILLION - self.below(2)][self.below(3)]
    }
}
