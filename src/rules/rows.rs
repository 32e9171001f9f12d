//! A list of lists, held as one list of cells. Each cell names its row and its item.

/// More than any item in a row.
const WIDTH: u32 = 64;

pub fn cell(row: u32, item: u32) -> u32 {
    row * WIDTH + item
}

pub fn item(cell: u32) -> u32 {
    cell % WIDTH
}

/// Puts the items of each row in order.
pub fn sort(cells: &mut [u32]) {
    cells.chunk_by_mut(is_one_row).for_each(<[u32]>::sort_unstable);
}

fn is_one_row(a: &u32, b: &u32) -> bool {
    a / WIDTH == b / WIDTH
}

/// The cells of each row.
pub fn split(cells: &[u32]) -> impl Iterator<Item = &[u32]> {
    cells.chunk_by(is_one_row)
}
