//! `at` and `position` on grids too large to walk, checked by their properties.

use crate::geometry::spirals;
use crate::solution::spiral::Spiral;
use crate::support::random::Random;

const LONGEST_SIDE: usize = 1_000_000_000;

/// Thin, huge, or at the limit.
fn side(random: &mut Random) -> usize {
    match random.below(3) {
        0 => 1 + random.below(4),
        1 => 1 + random.below(LONGEST_SIDE),
        _ => LONGEST_SIDE - random.below(2),
    }
}

/// A corner of the outermost ring, of the innermost or of any other: where the walk turns.
fn turning_cell(random: &mut Random, rows: usize, cols: usize) -> (usize, usize) {
    let rings = rows.min(cols).div_ceil(2);
    let any_ring = random.below(rings);
    let ring = random.one_of(&[0, any_ring, rings - 1]);
    (random.one_of(&[ring, rows - 1 - ring]), random.one_of(&[ring, cols - 1 - ring]))
}

/// Seeded spirals, each with one of its cells.
fn samples() -> Vec<(Spiral, (usize, usize))> {
    let mut random = Random(7110);
    let mut samples = Vec::new();
    for _ in 0..1000 {
        let (rows, cols) = (side(&mut random), side(&mut random));
        let turn = turning_cell(&mut random, rows, cols);
        let any_cell = (random.below(rows), random.below(cols));
        for spiral in spirals(rows, cols) {
            samples.extend([(spiral, turn), (spiral, any_cell)]);
        }
    }
    samples
}

fn area(spiral: Spiral) -> u64 {
    spiral.rows as u64 * spiral.cols as u64
}

/// The numbers just before and just after a cell's, as far as the grid has them.
fn numbers_beside(spiral: Spiral, (row, col): (usize, usize)) -> Vec<u64> {
    let number = spiral.at(row, col);
    let mut beside = vec![number - 1, number + 1];
    beside.retain(|number| (1..=area(spiral)).contains(number));
    beside
}

#[test]
fn at_undoes_position() {
    for (spiral, cell) in samples() {
        for number in numbers_beside(spiral, cell).into_iter().chain([1, area(spiral)]) {
            let (row, col) = spiral.position(number);
            assert_eq!(spiral.at(row, col), number, "{spiral:?}");
        }
    }
}

#[test]
fn consecutive_numbers_are_neighbours() {
    for (spiral, (row, col)) in samples() {
        for number in numbers_beside(spiral, (row, col)) {
            let (next_row, next_col) = spiral.position(number);
            let distance = next_row.abs_diff(row) + next_col.abs_diff(col);
            assert_eq!(distance, 1, "{number} and ({row}, {col}) in {spiral:?}");
        }
    }
}
