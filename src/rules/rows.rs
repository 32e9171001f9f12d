//! A list of lists, held as one list of cells. Each cell names its row and its item.

/// More than any item in a row.
const WIDTH: u32 = 64;

pub fn cell(row: u32, item: u32) -> u32 {
    row * WIDTH + item
}

pub fn item(cell: u32) -> u32 {
    cell % WIDTH
}

/// The cells of each row.
pub fn split(cells: &[u32]) -> impl Iterator<Item = &[u32]> {
    cells.chunk_by(|a, b| a / WIDTH == b / WIDTH)
}
