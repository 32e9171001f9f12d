//! What Plinko and Wheel share: a row of prizes, and a player who sees only the prize that came up.

use crate::Result;
use crate::money::{Amount, Ratio};
use crate::rules::{Bet, Check, Kind, Odds, Role, Scene, Setting, Settlement, index};
use crate::sorted;
use crate::words::{Failed, Fault, Key, Passed, Word};

pub const RISKS: &[Word] = &[
    Word::new("low", "Low", "Низкий", &[]),
    Word::new("medium", "Medium", "Средний", &[]),
    Word::new("high", "High", "Высокий", &[]),
    Word::new("expert", "Expert", "Эксперт", &[]),
];

pub const LANDED_ON: Setting = Setting::new(Key::LandedOn, Kind::Hundredths(0, 1_000_000), Role::Optional);

/// One place that a round can end on.
pub struct Prize {
    pub hundredths: u32,
    pub chance: f64,
}

/// The multiplier in hundredths as a settlement.
pub fn pays(hundredths: u32) -> Settlement {
    Settlement::prize(Ratio::new(hundredths.into(), 100))
}

/// Refuses a multiplier that this board does not have. A board is empty while its risk is not known.
pub fn check_landed_on(bet: &Bet, board: fn(&Bet) -> Vec<Prize>) -> Result<()> {
    let Some(landed_on) = bet.get(Key::LandedOn) else { return Ok(()) };
    let mut prizes: Vec<_> = board(bet).iter().map(|prize| prize.hundredths).collect();
    if prizes.is_empty() {
        return Err(Fault::Missing.at(Key::Risk));
    }
    if prizes.contains(&landed_on) {
        return Ok(());
    }
    sorted::sort(&mut prizes);
    prizes.dedup();
    let shown = |prize: u32| format!("{}×", Amount::hundredths(prize).trimmed());
    let choices = prizes.into_iter().map(shown).collect::<Vec<_>>().join(", ");
    Err(Fault::NotOneOf { choices, got: shown(landed_on) }.at(Key::Result))
}

/// The `result` check: `shown` judged the place, and the multiplier on the screen must be that place's too.
pub fn judge(bet: &Bet, shown: Check, prize: Option<u32>) -> Check {
    match bet.get(Key::LandedOn).zip(prize) {
        _ if shown.failed() => shown,
        Some((recorded, due)) if recorded == due => Check::Pass(Passed::Result),
        Some((recorded, due)) => {
            let [due, recorded] = [due, recorded].map(|prize| Amount::hundredths(prize).trimmed());
            Failed::OtherPrize { due, recorded }.into()
        }
        None => shown,
    }
}

/// How likely a round is to land on the recorded multiplier, if that is all that the record gives.
pub fn chance(bet: &Bet, board: fn(&Bet) -> Vec<Prize>) -> Option<f64> {
    let landed_on = bet.get(Key::LandedOn).filter(|_| bet.result.is_empty())?;
    Some(board(bet).iter().filter(|prize| prize.hundredths == landed_on).map(|prize| prize.chance).sum())
}

pub fn odds(board: &[Prize]) -> Option<Odds> {
    Some(Odds::prizes(board.iter().map(|prize| (prize.chance, f64::from(prize.hundredths) / 100.0))))
}

pub fn scene(board: &[Prize], place: u32) -> Scene {
    let prizes: Vec<_> = board.iter().map(|prize| prize.hundredths).collect();
    Scene { prize: prizes.get(index(place)).copied(), prizes, ..Scene::default() }
}
