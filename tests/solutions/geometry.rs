//! `Spiral::at` and `Spiral::write`: against the walk on small grids, by properties on huge ones.

use crate::oracle;
use crate::solution::spiral::{Corner, Spiral};
use crate::support::assert_same;
use std::panic;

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
    let formats = [(0, ""), (0, " "), (1, "\t"), (2, ", "), (4, ""), (5, " → "), (25, "|")];
    for rows in 0..=12 {
        for cols in 0..=12 {
            spirals(rows, cols).for_each(|spiral| check_against_the_walk(spiral, &formats));
        }
    }
}

/// `write` turns to its table at 10000, so the areas here lie around and beyond that.
#[test]
fn long_and_large_spirals_match_the_walk() {
    for (rows, cols) in [(1, 9999), (10000, 1), (73, 137), (2, 5003), (3400, 3), (131, 90)] {
        let check = |spiral| check_against_the_walk(spiral, &[(0, " "), (6, "")]);
        spirals(rows, cols).for_each(check);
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
fn at_refuses_a_cell_outside_the_grid() {
    for (rows, cols, row, col) in [(3, 5, 3, 0), (3, 5, 0, 5), (5, 3, 0, 4), (0, 0, 0, 0)] {
        for spiral in spirals(rows, cols) {
            let payload = panic::catch_unwind(|| spiral.at(row, col)).unwrap_err();
            assert_eq!(
                payload.downcast_ref(),
                Some(&format!("({row}, {col}) is outside the grid"))
            );
        }
    }
}

#[test]
fn the_largest_grid_starts_in_its_corner() {
    let last = BILLION - 1;
    for spiral in spirals(BILLION, BILLION) {
        let number = match spiral.corner {
            Corner::TopLeft => spiral.at(0, 0),
            Corner::TopRight => spiral.at(0, last),
            Corner::BottomLeft => spiral.at(last, 0),
            Corner::BottomRight => spiral.at(last, last),
        };
        assert_eq!(number, if spiral.outward { 10u64.pow(18) } else { 1 }, "{spiral:?}");
    }
}

#[test]
fn on_huge_grids_a_cell_lies_between_the_numbers_before_and_after_it() {
    let mut random = Random(7110);
    for _ in 0..5000 {
        let (rows, cols) = (random.side(), random.side());
        let area = rows as u64 * cols as u64;
        // Half the cells are on a diagonal, where the walk turns, or in the innermost ring.
        let rings = rows.min(cols).div_ceil(2);
        let ring = random.below(rings);
        let ring = random.pick(&[0, ring, rings - 1]);
        let (row, col) = (random.below(rows), random.below(cols));
        let turn = (random.pick(&[ring, rows - 1 - ring]), random.pick(&[ring, cols - 1 - ring]));
        let (row, col) = random.pick(&[(row, col), turn]);
        for spiral in spirals(rows, cols) {
            let around: Vec<_> = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .into_iter()
                .map(|(down, right)| {
                    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
                })
                .filter(|&(row, col)| row < rows && col < cols)
                .map(|(row, col)| spiral.at(row, col))
                .collect();
            let number = spiral.at(row, col);
            let count = |wanted: u64| around.iter().filter(|&&next| next == wanted).count();
            assert!((1..=area).contains(&number), "({row}, {col}) of {spiral:?}");
            assert_eq!(
                [count(number - 1), count(number), count(number + 1)],
                [usize::from(number > 1), 0, usize::from(number < area)],
                "({row}, {col}) of {spiral:?} is {number}, among {around:?}"
            );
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

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Thin, huge, or at the limit.
    fn side(&mut self) -> usize {
        let sides = [1 + self.below(4), 1 + self.below(BILLION), BILLION - self.below(2)];
        self.pick(&sides)
    }
}
