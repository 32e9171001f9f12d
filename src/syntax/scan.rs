//! Searching and comparing eight bytes at a time. Over a few bytes that is quicker than `memchr`, and wasm's
//! `memcmp` goes byte by byte.

const ONES: u64 = u64::MAX / 255;

/// Where the next of these marks stands, or else the end.
#[inline(always)]
pub fn next_of<const N: usize>(bytes: &[u8], at: usize, marks: [u8; N]) -> usize {
    next_of_or_below(bytes, at, marks, 0)
}

/// The same, stopping also at any byte below `bound`, which is ASCII.
#[inline(always)]
pub fn next_of_or_below<const N: usize>(bytes: &[u8], mut at: usize, marks: [u8; N], bound: u8) -> usize {
    // Only a byte that is less than what is taken from it borrows, so the first one flagged is right.
    let below = |word: u64, bound: u8| word.wrapping_sub(ONES * u64::from(bound)) & !word & (ONES << 7);
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let word = u64::from_le_bytes(*chunk);
        let mut found = below(word, bound);
        for mark in marks {
            found |= below(word ^ (ONES * u64::from(mark)), 1);
        }
        if found != 0 {
            return at + first_byte(found);
        }
        at += 8;
    }
    while bytes.get(at).is_some_and(|byte| *byte >= bound && marks.iter().all(|mark| mark != byte)) {
        at += 1;
    }
    at
}

/// How many bytes two texts begin with in common.
#[inline(always)]
pub fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut alike = 0;
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        match u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b) {
            0 => alike += 8,
            differing => return alike + first_byte(differing),
        }
    }
    while alike < a.len().min(b.len()) && a[alike] == b[alike] {
        alike += 1;
    }
    alike
}

#[inline(always)]
pub fn same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && common_prefix(a, b) == a.len()
}

/// The place of the first byte of a word that is not zero.
#[inline(always)]
fn first_byte(word: u64) -> usize {
    usize::from(word.trailing_zeros().to_le_bytes()[0] / 8)
}
