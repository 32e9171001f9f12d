//! Why a failed check accuses nobody yet, and how to settle that.

use super::{Text, Word};
use crate::money::Amount;

catalogue! {
    /// A doubt about a failure.
    Doubt {
        Typed => "These values were typed or copied by hand, and one wrong character changes everything. Compare each with the casino's screen.",
            "Эти значения введены или скопированы вручную, а один неверный символ меняет всё. Сверьте каждое с экраном казино.";
        NoHash => "No hash was given for the server seed, so it may be the wrong seed, or the hash in its place. Add the hash that the casino shows for it.",
            "Для серверного сида не указан хеш, поэтому это может быть не тот сид или хеш вместо него. Добавьте хеш, который показывает казино.";
        SendersWord => "That this hash was shown before the bet is only the word of whoever sent the link.",
            "То, что этот хеш был показан до ставки, известно только со слов отправителя ссылки.";
        NoResultWitness => "Too few other results of this pair match, so a seed or a whole column may have been misread. Compare them with the casino's screen.",
            "В этой паре совпадает слишком мало других результатов, поэтому сид или целый столбец могли быть прочитаны неверно. Сверьте их с экраном казино.";
        NoPayoutWitness => "No other win here was paid exactly, so a money column may mean something else. Compare it with the casino's screen.",
            "Ни один другой выигрыш здесь не выплачен точно, поэтому столбец с суммами может означать другое. Сверьте его с экраном казино.";

        Rule { rule: &'static Text } => "This may be a rule that we do not know. {rule}", "Возможно, дело в правиле, которого мы не знаем. {rule}";
        SaltMayHaveChanged => "This game is later than any that we have seen, and a casino may change its salt within a chain. Compare the salt that it shows now.",
            "Эта игра позже всех, что мы видели, а казино может сменить соль внутри цепочки. Сверьте соль, которую оно показывает сейчас.";
        SecondHandRecipe { operator: &'static Word } => "{operator}: we have no first-hand recipe for this casino, and recipes change. Try its own calculator.",
            "{operator}: у нас нет алгоритма этого казино из первых рук, а алгоритмы меняются. Попробуйте его собственный калькулятор.";
        SecondHandPayout => "We know this game's payout rule only second hand. Compare it with the casino's own rules.",
            "Правило выплаты в этой игре известно нам только из вторых рук. Сверьте его с правилами самого казино.";
        SecondHandLayout => "We know this game's layout in the casino's files only second hand, and may have misread it. Check the bet from its own window.",
            "Формат этой игры в файлах казино известен нам только из вторых рук, и мы могли прочитать его неверно. Проверьте ставку по её окну.";

        OtherNonce { nonce: u64 } => "It would match at nonce {nonce}. Check the nonce.", "При nonce {nonce} всё сошлось бы. Проверьте nonce.";
        OtherNonceByChance { nonce: u64 } => "It would match at nonce {nonce}, though that may be chance. Check the nonce.",
            "При nonce {nonce} всё сошлось бы, хотя это может быть случайностью. Проверьте nonce.";
        OtherGameNo { number: u64 } => "It would match as game {number}. Check the game number.",
            "С номером игры {number} всё сошлось бы. Проверьте номер.";
        SeatsFromOne => "It would match if the seats were counted from 1. Here they count from 0.",
            "Всё сошлось бы, если места считались с 1. Здесь счёт идёт с 0.";
        SwappedSeeds => "It would match with the server seed and the client seed in each other's place.",
            "Всё сошлось бы, если поменять местами серверный и клиентский сиды.";
        OtherClientSeed { seed: String } => "It would match with the client seed “{seed}”. Check each of its characters.",
            "С клиентским сидом «{seed}» всё сошлось бы. Проверьте каждый его символ.";
        SavedClientSeed { seed: String } => "It would match with the client seed that you saved, “{seed}”. The record's may have been altered in copying.",
            "С сохранённым вами клиентским сидом «{seed}» всё сошлось бы. В записи он мог исказиться при копировании.";
        ReformattedResult { drawn: Amount } => "A spreadsheet may have made this result out of {drawn}, by rounding it, dropping its point or taking it for a date.",
            "Таблица могла получить этот результат из {drawn}: округлить, потерять запятую или принять за дату.";
        MistypedHash => "The hash differs from this seed's own in only a few characters, which means a slip in copying. Copy it again.",
            "Хеш отличается от хеша этого сида лишь несколькими символами, а значит, это ошибка копирования. Скопируйте его заново.";
        DroppedZeros => "Both amounts may have been rounded, and a spreadsheet may have dropped a last zero. Give the full amounts.",
            "Возможно, обе суммы округлены, а таблица отбросила последний ноль. Укажите полные суммы.";
        RollInHundredths { roll: Amount } => "It would match if the roll were written in hundredths, and meant {roll}.",
            "Всё сошлось бы, если бросок записан в сотых и означает {roll}.";
        CountedFromOne => "It would match if these were counted from 1. Here they count from 0.",
            "Всё сошлось бы при счёте с 1. Здесь счёт идёт с 0.";
        CommitOverBytes => "The hash matches the seed's bytes instead of its text. Check that you chose the right casino.",
            "Хеш подходит к байтам сида, а не к его тексту. Проверьте, то ли казино выбрано.";
        UnrelatedHash => "The value labelled only “hash” may be something other than the server seed's hash.",
            "Значение с подписью «хеш» может быть не хешем серверного сида.";
        OtherRecipe { operator: &'static Word } => "It would match by the recipe of {operator}. Check that you chose the right casino.",
            "По алгоритму {operator} всё сошлось бы. Проверьте, то ли казино выбрано.";
        OtherSettlement { operator: &'static Word } => "The payout would be right by the rules of {operator}. Check that you chose the right casino.",
            "По правилам {operator} выплата была бы верна. Проверьте, то ли казино выбрано.";
        ProfitAsPayout => "The payout given is the profit. If you copied the profit, add the stake to it.",
            "Указанная выплата равна прибыли. Если вы переписали прибыль, прибавьте к ней ставку.";
        MultiplierAsPayout => "The payout given is the multiplier. Give the amount of money.",
            "Указанная выплата равна множителю. Укажите сумму денег.";
        PointOfThousands => "The payout would be right if the point before three digits sets off thousands. Write the amounts without it.",
            "Выплата была бы верна, если точка перед тремя цифрами отделяет тысячи. Запишите суммы без неё.";
        UnroundedAmount => "The payout differs only by a program's rounding noise. Give the amount that was paid.",
            "Выплата отличается лишь погрешностью вычислений. Укажите выплаченную сумму.";
        VagueLabel => "A label such as “Bet” or “Win” may mean something else. If they are the stake and the payout, label them so.",
            "Подпись вроде «Bet» или «Выигрыш» может означать другое. Если это ставка и выплата, так их и назовите.";
        RoundedPayout { places: u32 } => "The payout is the exact amount rounded to {places} decimal places. Give the full amount, or your currency's decimal places.",
            "Выплата равна точной сумме после округления (знаков после запятой: {places}). Укажите полную сумму или число знаков у вашей валюты.";
        NoFractions => "The payout would be right in a currency with no fractions. If yours is one, give 0 as its decimal places.",
            "В валюте без дробной части выплата была бы верна. Если у вас такая, укажите 0 знаков после запятой.";
    }
}

/// What kind of thing is in doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DoubtKind {
    /// The values were typed.
    Typed,
    /// Nothing vouches for the server seed.
    Seed,
    /// An innocent reading fits.
    Reading,
    /// No other row bears the failure out.
    Witness,
    /// We have the rule only second hand.
    Rule,
    /// The commit is the word of whoever sent a link.
    Sender,
}

impl Doubt {
    /// What kind of thing is in doubt.
    pub fn kind(&self) -> DoubtKind {
        match self {
            Self::Typed => DoubtKind::Typed,
            Self::NoHash => DoubtKind::Seed,
            Self::SendersWord => DoubtKind::Sender,
            Self::NoResultWitness | Self::NoPayoutWitness => DoubtKind::Witness,
            Self::SaltMayHaveChanged
            | Self::Rule { .. }
            | Self::SecondHandRecipe { .. }
            | Self::SecondHandPayout
            | Self::SecondHandLayout => DoubtKind::Rule,
            _ => DoubtKind::Reading,
        }
    }

    /// Whether the player can settle it by comparing every value with the casino's screen. A screen rounds too.
    pub fn is_confirmable(&self) -> bool {
        let is_rounding = matches!(self, Self::RoundedPayout { .. } | Self::NoFractions);
        matches!(self.kind(), DoubtKind::Typed | DoubtKind::Reading | DoubtKind::Witness) && !is_rounding
    }
}
