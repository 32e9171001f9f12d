//! The commit, the mix of every seed, and each round's first seat and bullet.

use crate::rules::table::{Seat, Spin};
use crate::rules::{Hash, Working, keyed, length};
use crate::sorted;
use crate::words::{Bytes, Fault, Key, Step};
use crate::{Error, Result};
use hmac::{Hmac, Mac};
use sha2::{Digest, Sha256};

/// The commit that the server publishes before the game.
pub fn commit(server_seed: &[u8; 32], game_no: u64) -> Hash {
    worked_commit(server_seed, game_no, Working::default())
}

/// The key that the game is played from. The seats may come in any order.
pub fn mix(server_seed: &[u8; 32], game_no: u64, seats: &[Seat]) -> Result<Hash> {
    worked_mix(server_seed, game_no, seats.iter().collect(), Working::default())
}

/// The first seat and bullet of a round, counted from 0. The living seats may come in any order.
pub fn round(mix: &Hash, round: u64, alive: &[u8]) -> Result<Spin> {
    let mut alive = alive.to_vec();
    sorted::sort(&mut alive);
    check_table(&alive).map_err(|error| error.within("aliveSeats"))?;
    Ok(spin(&keyed(mix), round, &alive, Working::default()))
}

/// Two to 255 seats, ascending, none twice.
fn check_table(seats: &[u8]) -> Result<u8> {
    if let Some(pair) = seats.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Fault::Repeated { item: pair[0].to_string() }.into());
    }
    let count = u8::try_from(seats.len()).ok().filter(|count| *count >= 2);
    count.ok_or_else(|| Error::from(Fault::WrongCount { min: 2, max: 255, got: seats.len() }))
}

fn tagged(tag: &'static str, parts: &[&[u8]], working: Working) -> Hash {
    let hash = parts.iter().fold(Sha256::new_with_prefix(tag), Digest::chain_update).finalize().into();
    working.note(|| Step::TaggedHash { tag, bytes: Bytes::from(&parts.concat()[..]), hash: hex::encode(hash) });
    hash
}

pub(super) fn worked_commit(server_seed: &[u8; 32], game_no: u64, working: Working) -> Hash {
    tagged("rhr/commit/v1", &[server_seed, &game_no.to_be_bytes()], working)
}

pub(super) fn worked_mix(
    server_seed: &[u8; 32],
    game_no: u64,
    mut seats: Vec<&Seat>,
    working: Working,
) -> Result<Hash> {
    sorted::sort_by_key(&mut seats, |seat| seat.number);
    let numbers: Vec<_> = seats.iter().map(|seat| seat.number).collect();
    let count = check_table(&numbers).map_err(|error| error.at(Key::Seats))?;
    let mut players = Vec::with_capacity(35 * seats.len());
    for seat in seats {
        players.push(seat.number);
        players.extend(u16::try_from(seat.seed.len()).expect("a seed has at most 32 bytes").to_be_bytes());
        players.extend_from_slice(&seat.seed);
    }
    Ok(tagged("rhr/mix/v1", &[server_seed, &game_no.to_be_bytes(), &[count], &players], working))
}

/// `alive` is ascending, and the cylinder has one chamber for each of them.
pub(super) fn spin(mix: &Hmac<Sha256>, round: u64, alive: &[u8], working: Working) -> Spin {
    let draw = |label: &str| {
        let block = |counter: u32| {
            let mac = mix.clone().chain_update(label).chain_update(itoa::Buffer::new().format(round));
            let digest = mac.chain_update(counter.to_be_bytes()).finalize().into_bytes().into();
            working.note(|| Step::MixHmac {
                label: format!("{label}{round}"),
                counter: format!("{counter:08x}"),
                digest: hex::encode(digest),
            });
            digest
        };
        uniform(block, length(alive).into(), working)
    };
    Spin { start_seat: alive[usize::from(draw("rhr/start/"))], bullet: draw("rhr/bullet/") }
}

/// A number below `range` with no bias: the first 8-byte chunk under `floor(2^64 ÷ range) × range`, modulo `range`.
fn uniform(block: impl Fn(u32) -> Hash, range: u64, working: Working) -> u8 {
    let highest = u64::MAX - range.wrapping_neg() % range;
    let mut counter = 0;
    loop {
        for draw in block(counter).as_chunks().0.iter().map(|chunk| u64::from_be_bytes(*chunk)) {
            let hex = || format!("{draw:016x}");
            if draw <= highest {
                working.note(|| Step::Remainder { hex: hex(), draw, range, value: draw % range });
                return u8::try_from(draw % range).expect("a table has at most 255 seats");
            }
            working.note(|| Step::Rejected { hex: hex(), draw });
        }
        counter += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_chunks(chunks: &[u64], range: u64) -> u8 {
        let bytes: Vec<_> = chunks.iter().flat_map(|chunk| chunk.to_be_bytes()).chain([0; 32]).collect();
        uniform(|counter| bytes.as_chunks().0[crate::rules::index(counter)], range, Working::default())
    }

    #[test]
    fn the_limit_is_the_first_chunk_rejected() {
        // 2^64 mod 3 is 1, 2^64 mod 7 is 2, and 4 divides it.
        assert_eq!(from_chunks(&[u64::MAX - 1, 4], 3), 2);
        assert_eq!(from_chunks(&[u64::MAX, 4], 3), 1);
        assert_eq!(from_chunks(&[u64::MAX - 1, u64::MAX - 2], 7), 6);
        assert_eq!(from_chunks(&[u64::MAX, 4], 4), 3);
    }

    #[test]
    fn four_rejected_chunks_move_on_to_the_next_block() {
        assert_eq!(from_chunks(&[u64::MAX, u64::MAX, u64::MAX, u64::MAX, u64::MAX, 5], 3), 2);
    }
}
