//! From seeds to numbers: HMAC-SHA256 over `clientSeed:nonce:block`, read four bytes at a time.

use super::{List, SeedPair, Working, bounded, index};
use crate::Result;
use crate::words::{Key, Step};
use hmac::{Mac, digest::FixedOutput};

/// The most cards, flips or rows that one round may ask for.
pub const LONGEST: u32 = 10_000;

/// The draws of one round.
pub struct Stream<'a> {
    pair: &'a SeedPair,
    nonce: u64,
    next_block: u32,
    block: [u8; 32],
    read: usize,
    pub(crate) working: Working<'a>,
}

impl<'a> Stream<'a> {
    /// The stream of the round with this nonce.
    pub fn new(pair: &'a SeedPair, nonce: u64) -> Self {
        Self::worked(pair, nonce, Working::default())
    }

    pub(crate) fn worked(pair: &'a SeedPair, nonce: u64, working: Working<'a>) -> Self {
        Self { pair, nonce, next_block: 0, block: [0; 32], read: 32, working }
    }

    #[inline(never)]
    fn refill(&mut self) {
        let mut mac = self.pair.sha256();
        mac.update(itoa::Buffer::new().format(self.nonce).as_bytes());
        match self.next_block {
            // Most rounds need no other block, and text of a known length is quicker to append.
            0 => mac.update(b":0"),
            block => [":", itoa::Buffer::new().format(block)].iter().for_each(|part| mac.update(part.as_bytes())),
        }
        FixedOutput::finalize_into(mac, (&mut self.block).into());
        self.working.note(|| {
            let message = format!("{}:{}:{}", self.pair.client(), self.nonce, self.next_block);
            Step::hmac("SHA256", self.pair.server(), &message, &self.block)
        });
        self.next_block += 1;
        self.read = 0;
    }

    /// The next four bytes, most significant first.
    #[inline(always)]
    pub(crate) fn draw(&mut self) -> u32 {
        if self.read == self.block.len() {
            self.refill();
        }
        let bytes = self.block.as_chunks().0[self.read / 4];
        self.read += 4;
        u32::from_be_bytes(bytes)
    }

    /// `floor(u × range ÷ 2^32)`.
    #[inline(always)]
    pub(crate) fn scaled(&mut self, range: u32) -> u32 {
        let draw = self.draw();
        let value = u32::try_from((u64::from(draw) * u64::from(range)) >> 32).expect("it is below the range");
        self.working.note(|| Step::Scaled { bytes: format!("{draw:08x}"), draw, range, value });
        value
    }

    /// A number below `range` with no bias: a draw at or above `2^32 − (2^32 mod range)` is skipped.
    pub(crate) fn below(&mut self, range: u32) -> u32 {
        let limit = (1 << 32) - (1u64 << 32) % u64::from(range);
        loop {
            let draw = self.draw();
            let hex = || format!("{draw:08x}");
            if u64::from(draw) < limit {
                let value = draw % range;
                let step =
                    || Step::Remainder { hex: hex(), draw: draw.into(), range: range.into(), value: value.into() };
                self.working.note(step);
                return value;
            }
            self.working.note(|| Step::Rejected { hex: hex(), draw: draw.into() });
        }
    }

    /// `count` of the numbers below `range`, which is at most 64, with no repeats. Each draw is a position among those left.
    pub(crate) fn pick(&mut self, range: u32, count: u32) -> List {
        let (mut positions, mut items) = ([0; 64], List::with_capacity(index(count)));
        for taken in 0..count {
            let position = self.scaled(range - taken);
            // Each earlier pick, put back in turn, moves up whatever stood at or after it.
            let mut item = position;
            for earlier in positions[..index(taken)].iter().rev() {
                item += u32::from(item >= *earlier);
            }
            positions[index(taken)] = position;
            self.working.note(|| Step::Picked { position, item });
            items.push(item);
        }
        items
    }

    /// `count` separate draws. `key` names the count if it is too high.
    pub(crate) fn repeat(&mut self, key: Key, count: u32, draw: impl Fn(&mut Self) -> u32) -> Result<List> {
        let mut draws = List::with_capacity(index(bounded(key, count, 0..=LONGEST)?));
        for _ in 0..count {
            draws.push(draw(self));
        }
        Ok(draws)
    }
}

#[cfg(test)]
pub(crate) fn with_draws<T>(draws: &[u32], read: impl FnOnce(&mut Stream) -> T) -> T {
    let pair = SeedPair::new("", "");
    let mut stream = Stream { read: 0, ..Stream::new(&pair, 0) };
    stream.block.iter_mut().zip(draws.iter().flat_map(|draw| draw.to_be_bytes())).for_each(|(to, from)| *to = from);
    read(&mut stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unbiased_draws_are_skipped_from_the_limit_up() {
        // 2^32 mod 52 is 48.
        assert_eq!(with_draws(&[u32::MAX - 48, 7], |stream| stream.below(52)), 51);
        assert_eq!(with_draws(&[u32::MAX - 47, u32::MAX, 7], |stream| stream.below(52)), 7);
    }

    #[test]
    fn a_pick_is_taken_out_of_the_list_of_those_left() {
        let pair = SeedPair::new("server", "client");
        for range in 1..=64 {
            let (mut stream, mut left) = (Stream::new(&pair, range.into()), Vec::from_iter(0..range));
            let plain: List = (0..range).map(|taken| left.remove(index(stream.scaled(range - taken)))).collect();
            assert_eq!(Stream::new(&pair, range.into()).pick(range, range), plain);
        }
    }

    #[test]
    fn picks_reach_both_ends_of_what_is_left() {
        assert_eq!(with_draws(&[0, 0, u32::MAX, u32::MAX], |stream| stream.pick(64, 4))[..], [0, 1, 63, 62]);
    }
}
