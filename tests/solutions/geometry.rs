//! `at`, `position` and `write`: on grids that the oracle can walk, and at their limits.

use crate::oracle;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::assert_same;
use std::panic::catch_unwind;

/// All 16 spirals of one shape.
pub fn spirals(rows: usize, cols: usize) -> Vec<Spiral> {
    let mut spirals = Vec::new();
    for corner in [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight] {
        for clockwise in [false, true] {
            for outward in [false, true] {
                spirals.push(Spiral { rows, cols, corner, clockwise, outward });
            }
        }
    }
    spirals
}

/// Every spiral with sides from 0 to 12.
fn small_spirals() -> Vec<Spiral> {
    let mut small = Vec::new();
    for rows in 0..=12 {
        for cols in 0..=12 {
            small.extend(spirals(rows, cols));
        }
    }
    small
}

/// The digit table of `write` ends at 9999, so the areas here lie around that.
fn large_spirals() -> Vec<Spiral> {
    [spirals(1, 9999), spirals(10000, 1), spirals(73, 137), spirals(3400, 3)].concat()
}

/// Calls `check(spiral, row, col, number)` on every cell of the small and the large spirals.
fn for_each_walked_cell(check: impl Fn(Spiral, usize, usize, u64)) {
    for spiral in [small_spirals(), large_spirals()].concat() {
        for (row, numbers) in oracle::walk(spiral).iter().enumerate() {
            for (col, &number) in numbers.iter().enumerate() {
                check(spiral, row, col, number);
            }
        }
    }
}

fn assert_writes_the_walk(spiral: Spiral, width: usize, separator: &str) {
    let mut written = Vec::new();
    spiral.write(&mut written, width, separator).unwrap();
    let context = format!("{spiral:?}, width {width}, separator {separator:?}");
    assert_same(&oracle::print(&oracle::walk(spiral), width, separator), &written, &context);
}

#[test]
fn at_matches_the_walk() {
    for_each_walked_cell(|spiral, row, col, number| {
        assert_eq!(spiral.at(row, col), number, "({row}, {col}) of {spiral:?}");
    });
}

#[test]
fn position_matches_the_walk() {
    for_each_walked_cell(|spiral, row, col, number| {
        assert_eq!(spiral.position(number), (row, col), "{number} in {spiral:?}");
    });
}

#[test]
fn write_matches_the_walk_in_any_format() {
    for spiral in small_spirals() {
        for (width, separator) in [(0, ""), (1, "\t"), (2, ", "), (4, ""), (5, " → "), (25, "|")]
        {
            assert_writes_the_walk(spiral, width, separator);
        }
    }
}

#[test]
fn write_matches_the_walk_around_the_end_of_its_table() {
    for spiral in large_spirals() {
        assert_writes_the_walk(spiral, 0, " ");
    }
}

/// A width of 20 or more leaves no slack in the line for a separator's extra bytes.
#[test]
fn write_has_room_for_a_separator_of_wide_characters() {
    for spiral in spirals(2, 3) {
        assert_writes_the_walk(spiral, 25, "→");
    }
}

#[test]
fn write_passes_an_error_on() {
    for spiral in spirals(3, 3) {
        let mut too_short = [0; 10];
        assert!(spiral.write(&mut too_short.as_mut_slice(), 4, "").is_err(), "{spiral:?}");
    }
}

#[test]
fn write_agrees_with_at_on_the_first_rows_of_tall_grids() {
    for digits in 4..=17 {
        for spiral in spirals(10usize.pow(digits), 10) {
            let numbers_in = |row| (0..10).map(|col| spiral.at(row, col)).collect();
            let expected = oracle::print(&(0..7).map(numbers_in).collect(), 10, " ");
            let mut written = vec![0; expected.len()];
            spiral.write(&mut written.as_mut_slice(), 10, " ").expect_err("a full buffer stops it");
            assert_same(&expected, &written, &format!("{spiral:?}"));
        }
    }
}

#[test]
fn a_cell_outside_the_grid_is_refused() {
    for (rows, cols, row, col) in [(3, 5, 3, 0), (3, 5, 0, 5), (0, 0, 0, 0)] {
        for spiral in spirals(rows, cols) {
            let said = catch_unwind(|| spiral.at(row, col)).unwrap_err();
            assert_eq!(said.downcast_ref(), Some(&format!("({row}, {col}) is outside the grid")));
        }
    }
}

#[test]
fn a_number_outside_the_grid_is_refused() {
    for (rows, cols, number) in [(3, 5, 0), (3, 5, 16), (0, 0, 1)] {
        for spiral in spirals(rows, cols) {
            let said = catch_unwind(|| spiral.position(number)).unwrap_err();
            assert_eq!(said.downcast_ref(), Some(&format!("{number} is not in the grid")));
        }
    }
}
