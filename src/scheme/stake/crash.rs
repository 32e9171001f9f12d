//! Crash, and its bets in the archive, which give a game's number and the salt but no hash.

use super::checkpoints;
use crate::Result;
use crate::money::{Amount, Rounding};
use crate::rules::answer::Answer;
use crate::rules::chain::{Chain, Hashed, hex_text};
use crate::rules::{Bet, Check, Game, Hash, List, Settlement, Working, crash, whole_part};
use crate::syntax::{Object, Value};
use crate::words::{Failed, Key, Skipped, Step, Text};

const SOURCE: Text = Text(
    "The chain and the crash point agree with games that players published up to game 6,987,802. The payout is known from a bet archive of 2024. This is stake.com's chain, not stake.us's.",
    "Цепочка и точка краша сверены с опубликованными игроками играми вплоть до игры 6 987 802. Выплата известна по архиву ставок за 2024 год. Это цепочка stake.com, а не stake.us.",
);

const MAY_ROUND: Text = Text(
    "It is one cent too high, and we have not seen whether Stake's page cuts or rounds a crash point.",
    "Он выше на одну сотую, а мы не видели, отбрасывает ли сайт Stake лишние знаки или округляет.",
);

static CHAINS: [Chain; 1] = [Chain {
    published: &Text("bitcointalk.org topic 5162888, 8 July 2019", "bitcointalk.org, тема 5162888, 8 июля 2019 года"),
    hashes: Hashed::Text,
    checkpoints: checkpoints::CRASH,
    last_seen: (6_987_802, "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c"),
    length: 10_000_000,
    game_at_anchor: 0,
    first_by_formula: 1,
    salt: "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4",
    point,
}];

pub(super) static GAME: Game = Game { judge, settle, ..crash::game(&SOURCE, &CHAINS) };

fn point(hash: &Hash, salt: &str, working: Working) -> List {
    let draw = crash::draw(&hex_text(hash), salt.as_bytes(), working) >> 32;
    let points = points(draw);
    working
        .note(|| Step::formula(draw, 8, "max(1, ⌊2³² ÷ (n + 1) × 0.99 × 100⌋ ÷ 100)", Amount::hundredths(points[0])));
    points.into_iter().collect()
}

/// In binary64 and then exactly, which is a cent more on 60 draws.
pub(super) fn points(draw: u64) -> [u32; 2] {
    let binary64 = whole_part(4_294_967_296.0 / crate::money::float(draw + 1) * 0.99 * 100.0);
    let exact = u32::try_from((99 << 32) / (draw + 1)).unwrap_or(u32::MAX);
    [binary64.max(100), exact.max(100)]
}

fn cent_higher(points: &[u32]) -> [u32; 1] {
    [points[points.len() - 1].saturating_add(1)]
}

fn judge(bet: &Bet, points: &[u32]) -> Check {
    match crash::judge(bet, points) {
        Check::Fail(_) if !crash::judge(bet, &cent_higher(points)).failed() => {
            Failed::ByDoubtfulRule { rule: &MAY_ROUND }.into()
        }
        check => check,
    }
}

fn settle(bet: &Bet, points: &[u32]) -> std::result::Result<Settlement, Skipped> {
    let assumed = (cent_higher(points) == [bet.number(Key::Target)]).then_some(Skipped::Tie);
    Ok(Settlement { assumed, ..crash::settle(bet, points)? })
}

/// The game, the cash-out and the ending of a bet in the archive.
pub(super) fn archived<'a>(bet: &Object<'a>) -> Result<Answer<'a>> {
    let mut answer = Answer::new(&GAME);
    answer.copy(bet, &[("seed", Key::Salt), ("seedNumber", Key::GameNo), ("cashoutAt", Key::Target)]);
    if bet.get("result").map(Value::text).transpose()?.is_none_or(|ending| ending != "stopped") {
        answer.copy(bet, &[("result", Key::Ending)]);
    } else if let Some(cash_out) = stopped_at(bet) {
        answer.bet.fill(Key::StoppedAt, cash_out);
    }
    Ok(answer)
}

/// The payout over the stake, cut to hundredths. A free bet does not show it.
fn stopped_at(bet: &Object) -> Option<u32> {
    let amount = |name| bet.get(name)?.number().ok().filter(|amount| !amount.is_zero());
    let multiplier = &amount("payout")?.ratio() / &amount("amount")?.ratio();
    // Binary64 may leave it just under a whole cent.
    let hundredths = multiplier.round(9, Rounding::Nearest).ratio().round(2, Rounding::Down).units(2)?;
    u32::try_from(hundredths).ok().filter(|hundredths| (100..=crash::HIGHEST).contains(hundredths))
}

#[cfg(test)]
mod tests {
    use super::points;

    #[test]
    fn binary64_is_at_most_a_cent_under_exact_arithmetic() {
        // Only a quotient that is a whole number of cents can be rounded down to the cent below.
        let divisors = [1, 3, 9, 11, 33, 99].into_iter().flat_map(|odd| (0..=32).map(move |twos| odd << twos));
        let exact = |divisor: u64| u64::from(points(divisor - 1)[1]);
        let held = divisors.filter(|divisor| *divisor <= 1 << 32 && exact(*divisor) < u32::MAX.into());
        let differences: Vec<_> = held.map(|divisor| exact(divisor) - u64::from(points(divisor - 1)[0])).collect();
        assert!(differences.contains(&1) && differences.iter().all(|difference| *difference <= 1));
        assert_eq!([points(0), points(u32::MAX.into())], [[u32::MAX; 2], [100; 2]]);
    }
}
