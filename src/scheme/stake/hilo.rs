//! Hi-Lo: a guess on each next card, from an endless deck with the ace low.

use crate::Result;
use crate::rules::cards::{first_difference, rank};
use crate::rules::ladder::{self, Ladder};
use crate::rules::run::ENDING;
use crate::rules::{
    Bet, Check, Game, Kind, List, Protocol, Role, SeedPair, Setting, Settlement, Stream, Trust, Working, at_most,
    in_order,
};
use crate::scheme::house::{blackjack, hilo};
use crate::words::{Failed, Key, Text, Word};
use std::ops::Range;

const GUESSES: &[Word] = &[
    Word::new("higherEqual", "Higher or same", "Выше или такая же", &["higher or equal"]),
    Word::new("lowerEqual", "Lower or same", "Ниже или такая же", &["lower or equal"]),
    Word::new("higher", "Higher", "Выше", &[]),
    Word::new("lower", "Lower", "Ниже", &[]),
    Word::new("equal", "Same", "Такая же", &[]),
    Word::new("skip", "Skip", "Пропуск", &["пропустить"]),
];

/// Its position in [`GUESSES`].
const SKIP: u32 = 5;
/// Far more than a round can last, and few enough that its odds fit in binary64.
const MOST_ACTIONS: usize = 200;

const AFTER_SKIP: Text =
    Text("Stake does not say which cards come after a skip.", "Stake не сообщает, какие карты идут после пропуска.");

const WHICH_GUESS_WINS: Text = Text(
    "The round does not end where its guesses should end it, but we know only second hand which guesses win.",
    "Раунд кончается не там, где следует из догадок, но какие догадки выигрывают, мы знаем только из вторых рук.",
);

/// The ranks that win each of [`GUESSES`].
fn winning(action: u32, on: u32) -> Option<Range<u32>> {
    let on = rank(on);
    [on..13, 0..on + 1, on + 1..13, 0..on, on..on + 1].into_iter().nth(crate::rules::index(action))
}

fn judge(bet: &Bet, cards: &[u32]) -> Check {
    let shown = in_order(bet, cards);
    let skipped = bet.moves.iter().position(|action| *action == SKIP);
    match first_difference(&bet.result, cards).zip(skipped) {
        Some((differs, skipped)) if differs >= skipped => Failed::ByDoubtfulRule { rule: &AFTER_SKIP }.into(),
        _ if shown.failed() => shown,
        _ => match Ladder::climb(bet, cards, winning).run.judge(bet, shown) {
            Check::Fail(_) => Failed::ByDoubtfulRule { rule: &WHICH_GUESS_WINS }.into(),
            check => check,
        },
    }
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    blackjack::cards(&mut Stream::worked(pair, nonce, working), ladder::cards_needed(bet))
}

pub(super) static GAME: Game = Game {
    source: &super::SECOND_HAND_PAYOUT,
    protocol: Protocol::Pair(draw),
    settings: &[
        Setting::new(Key::StartCard, Kind::Card, Role::Payout),
        Setting::new(Key::Actions, Kind::Actions(GUESSES), Role::Payout),
        ENDING,
    ],
    payout_trust: Trust::SecondHand,
    complete: |bet| at_most(Key::Actions, &bet.moves, MOST_ACTIONS).and_then(|()| ladder::refuse_start_card(bet)),
    judge,
    settle: |bet, cards| {
        let (multiplier, wins) = Ladder::climb(bet, cards, winning).price(bet)?;
        Ok(Settlement::paying(multiplier, wins))
    },
    odds: |bet, cards| Some(Ladder::climb(bet, cards, winning).odds(bet)),
    scene: |bet, cards| Ladder::climb(bet, cards, winning).run.scene(),
    ..hilo::GAME
};
