//! What a check found. The enum that a finding belongs to is the check's status.

use super::Key;
use crate::money::Amount;
use std::sync::Arc;

catalogue! {
    /// Why a check passed.
    #[derive(Copy)]
    Passed {
        Receipt => "The revealed seed matches the hash that you saved.", "Раскрытый сид подходит к сохранённому вами хешу.";
        PlayersWord => "The revealed seed matches the hash that you gave. That you kept it before the game rests on your word alone.",
            "Раскрытый сид подходит к указанному вами хешу. То, что он был у вас до игры, известно только с ваших слов.";
        Anchor { published: &'static super::Text } =>
            "This game's hash leads back to the anchor of the casino's chain. That it was locked in beforehand rests on the anchor's publication: {published}.",
            "Хеш этой игры ведёт к якорю цепочки казино. То, что он зафиксирован заранее, опирается на публикацию якоря: {published}.";
        Ending => "The recorded win or loss agrees with the crash point.", "Записанный выигрыш или проигрыш согласуется с точкой краша.";
        StatedHash => "The revealed seed matches the hash in the record. On its own, that proves nothing.",
            "Раскрытый сид подходит к хешу из записи. Само по себе это ничего не доказывает.";
        ClientSeed => "The game used the client seed that you kept.", "В игре использован сохранённый вами клиентский сид.";
        Result => "The recorded result follows from the seeds.", "Записанный результат следует из сидов.";
        Replay => "Each round's first seat and bullet follow from the seeds, and the recorded play agrees with them.",
            "Первый ход и патрон в каждом раунде следуют из сидов, и записанная игра с ними согласуется.";
        Payout { decimals: u32 } => "The payout is what the rules give, to {decimals} decimal places.",
            "Выплата соответствует правилам (знаков после запятой: {decimals}).";
        PayoutInRange { decimals: u32 } =>
            "The payout is what the rules give, to {decimals} decimal places. This game's rounding is not public, so either direction is accepted.",
            "Выплата соответствует правилам (знаков после запятой: {decimals}). Округление в этой игре не опубликовано, поэтому принимается любое.";
        CutByGuess { decimals: u32 } => "The payout is what the rules give, if the currency has {decimals} decimal places.",
            "Выплата соответствует правилам, если знаков после запятой у валюты: {decimals}.";
        CostlyCut { decimals: u32 } => "The payout is what the rules give, though rounding down to {decimals} decimal places cost over 1% of it.",
            "Выплата соответствует правилам, хотя округление вниз (знаков после запятой: {decimals}) отняло больше 1%.";
        SeatsPaid { decimals: u32 } => "Each amount paid fits the table's terms, within one unit at {decimals} decimal places.",
            "Каждая выплата соответствует условиям стола с точностью до единицы последнего знака (знаков после запятой: {decimals}).";
        Refunded => "Each refund equals the stake.", "Каждый возврат равен ставке.";
    }
}

catalogue! {
    /// Why a check was neither passed nor failed.
    #[derive(Copy)]
    Skipped {
        NoCommit => "To prove it, you would have had to save the seed's hash before the bet.",
            "Для доказательства нужно было сохранить хеш сида до ставки.";
        SavedAfterPlay => "You saved this hash after the game was played, so it proves nothing about it.",
            "Вы сохранили хеш уже после игры, поэтому о ней он ничего не доказывает.";
        SavedAfterNonce { last: u64 } => "You saved this hash when bets up to nonce {last} were already played. It covers only later ones.",
            "Вы сохранили хеш, когда ставки до nonce {last} уже были сыграны. Он относится только к более поздним.";
        BetsUncounted => "You had already bet on this pair when you saved its hash, and nothing shows that this bet came later.",
            "Сохраняя хеш, вы уже ставили с этой парой, и ничто не показывает, что эта ставка была позже.";
        AlreadyRevealed => "This seed had already been revealed, so it was no secret and the hash proves nothing.",
            "Этот сид уже был раскрыт и не был секретом, поэтому хеш ничего не доказывает.";
        OtherGame => "You saved this hash for another game, so it proves nothing about this one.",
            "Вы сохранили этот хеш для другой игры, поэтому об этой он ничего не доказывает.";
        SendersWord => "The seed matches the hash in the link. That it was shown before the bet is only the sender's word.",
            "Сид подходит к хешу из ссылки. То, что он был показан до ставки, известно только со слов отправителя.";
        NotRevealed => "The server seed was not revealed.", "Серверный сид не раскрыт.";
        OffChain => "This hash is not on a chain that we know. One wrong character would do that, so copy it again. Casinos also start new chains, so this accuses nobody.",
            "Этого хеша нет в известных нам цепочках. Для этого хватит одного неверного символа, поэтому скопируйте его заново. Казино заводят и новые цепочки, так что это никого не обвиняет.";
        NotWalked => "Too many other hashes here are on no chain that we know, so this one was not followed to the end. Check it alone.",
            "Здесь слишком много хешей не из известных нам цепочек, поэтому этот не пройден до конца. Проверьте его отдельно.";
        AnyHashWouldDo => "Any hash gives some crash point, so off a published chain this number proves nothing either way.",
            "Любой хеш даёт какую-то точку краша, поэтому вне опубликованной цепочки это число ничего не доказывает.";
        NeedsSignature => "This game's crash point also depends on a signature that is not in the chain, so it cannot be worked out here.",
            "Точка краша этой игры зависит ещё и от подписи, которой нет в цепочке, поэтому рассчитать её здесь нельзя.";
        ChainHasNoHash => "A crash game has no other hash to compare.", "В краш-игре нет другого хеша для сравнения.";
        ChainHasNoSeed => "A crash game has no client seed.", "В краш-игре нет клиентского сида.";
        ByHand => "The win is what a cash-out by hand before the crash would pay. That leaves no trace in the hash, so it cannot be checked.",
            "Столько принёс бы ручной вывод до краша. В хеше он следа не оставляет, поэтому проверить его нельзя.";
        NoStatedHash => "The record has no hash of its own.", "В записи нет собственного хеша.";
        NoClientSeed => "You kept no client seed to compare.", "Вы не сохранили клиентский сид для сравнения.";
        SeedNeverArrived => "Your seat played with an empty seed, so yours did not count. The rules allow that when it arrives late.",
            "Ваше место играло с пустым сидом, ваш не был учтён. Правила это допускают, если сид опоздал.";
        NoResult => "The record has no result to compare.", "В записи нет результата для сравнения.";
        LastMoveLost => "By the seeds, the last move really did lose. To verify the game in full, add the whole result that it showed.",
            "По сидам последний ход действительно проигран. Для полной проверки добавьте весь результат, показанный игрой.";
        MovesSafe => "By the seeds, none of these moves lost. To verify the game in full, add the whole result that it showed.",
            "По сидам ни один из этих ходов не проигран. Для полной проверки добавьте весь результат, показанный игрой.";
        BurntCards => "The cards differ, but a skip may burn cards unseen, by a rule that is not public.",
            "Карты различаются, но при пропуске карты могут сгорать незаметно, а это правило не опубликовано.";
        RoundsIncomplete => "A round needs its actions, or its first seat, bullet and loser. What was given agrees with the seeds.",
            "Для раунда нужны действия либо первый ход, патрон и выбывший. То, что указано, согласуется с сидами.";
        Aborted => "The game was aborted, so it has no result to verify.", "Игра прервана, поэтому результата для проверки нет.";
        Lacks { key: Key } => "The payout cannot be checked without “{key}”.", "Без поля «{key}» выплату проверить нельзя.";
        NoPayoutRule => "Faircheck knows no public rule for this game's payout.", "Правило выплаты в этой игре не опубликовано.";
        NoRecipe => "Faircheck does not know how this game turns seeds into results, so it can check only the hash.",
            "Faircheck не знает, как в этой игре из сидов получается результат, поэтому проверяет только хеш.";
        Tie => "The result equals the target, and we do not know who wins such a bet.",
            "Результат равен цели, а кто выигрывает такую ставку, мы не знаем.";
        NoPaytable => "Plinko's paytables are not public. Copy this board's multipliers from the screen to check the payout.",
            "Таблицы выплат Plinko не опубликованы. Перепишите множители этой доски с экрана, чтобы проверить выплату.";
        NoGuess => "No guess was made, and the rule for paying such a round is not public.",
            "Не было ни одной догадки, а правило выплаты за такой раунд не опубликовано.";
        PrivateRule { rule: &'static super::Word } => "Faircheck knows no public rule for “{rule}”, so the payout cannot be worked out.",
            "Правило «{rule}» не опубликовано, поэтому рассчитать выплату нельзя.";
        NoExactReplay => "The actions and cards do not replay exactly under the public rules, so the payout cannot be worked out.",
            "Действия и карты не воспроизводятся в точности по опубликованным правилам, поэтому рассчитать выплату нельзя.";
        MaxWin => "The amount due is above the maximum win, and the rule for capping it is not public.",
            "Сумма к выплате больше максимального выигрыша, а правило ограничения не опубликовано.";
        ScreenRounded => "The payout looks rounded by a screen. Enter the full amount, or the currency's decimal places, to check it.",
            "Похоже, выплата округлена на экране. Укажите полную сумму или число знаков у валюты, чтобы её проверить.";
        TwoCurrencies => "The stake and the payout are in different currencies. Give both in the one that you played in.",
            "Ставка и выплата указаны в разных валютах. Укажите обе в валюте игры.";
        LoserUnproved => "Without a clean replay of every round's actions, who lost is unproved.",
            "Без точного воспроизведения действий в каждом раунде не доказано, кто проиграл.";
    }
}

catalogue! {
    /// Why a check failed.
    Failed {
        Receipt => "The revealed seed does not match the hash that you saved.",
            "Раскрытый сид не подходит к сохранённому вами хешу.";
        PlayersWord => "The revealed seed does not match the hash that you gave. That this hash was for this game rests on your word alone.",
            "Раскрытый сид не подходит к указанному вами хешу. То, что хеш относится к этой игре, известно только с ваших слов.";
        NotAnnounced => "This pair is not the one that was announced as next: you saved another hash for its turn.",
            "Это не та пара, что была объявлена следующей: для её очереди вы сохранили другой хеш.";
        SendersWord => "The revealed seed does not match the hash that the link's sender says was shown before the bet.",
            "Раскрытый сид не подходит к хешу, который, по словам отправителя ссылки, был показан до ставки.";
        StatedHash => "The revealed seed does not match even the hash in its own record.",
            "Раскрытый сид не подходит даже к хешу из самой записи.";
        ClientSeed => "The game did not use the client seed that you kept.", "В игре использован не тот клиентский сид, который вы сохранили.";
        SeatAbsent { seat: u8 } => "Your seat, {seat}, is not at the table in this record.", "Вашего места ({seat}) нет за столом в этой записи.";
        Result => "The recorded result is not what the seeds give.", "Записанный результат не совпадает с тем, что дают сиды.";
        ByDoubtfulRule { rule: &'static super::Text } => "The recorded result is not what the seeds give by the rule that we know. {rule}",
            "Записанный результат не совпадает с тем, что дают сиды по известному нам правилу. {rule}";
        OtherPrize { due: Amount, recorded: Amount } => "By the seeds the round lands on {due}×, but the record says {recorded}×.",
            "По сидам выпадает {due}×, а по записи — {recorded}×.";
        FalseHands => "The hands or the winner in the record are not what the seeds deal.",
            "Руки или победитель в записи не совпадают с тем, что дают сиды.";
        TooFewCards { dealt: usize } => "The record lists fewer cards than the {dealt} that this round deals.",
            "В записи меньше карт, чем сдаётся в этом раунде ({dealt}).";
        PlayAfterLoss { step: usize } => "By the seeds, move {step} lost the round, but the record plays on.",
            "По сидам раунд проигран на ходу {step}, но в записи игра продолжается.";
        FalseLoss => "The record says that the last move lost, but by the seeds it was safe.",
            "По записи последний ход проигран, но по сидам он безопасен.";
        FalseCashOut => "The record says that the round was cashed out, but by the seeds its last move lost.",
            "По записи выигрыш забран, но по сидам последний ход проигран.";
        FalseCrash => "The record says that the game crashed first, but by its hash it went past the target.",
            "По записи краш случился раньше цели, но по хешу игра до неё дошла.";
        LateCashOut => "The record has a cash-out above the point where, by its hash, the game crashed.",
            "В записи вывод сделан выше точки, на которой по хешу случился краш.";
        StartSeat { round: usize, due: u8, recorded: u8 } => "In round {round} the seeds give the gun to seat {due}, but the record starts with seat {recorded}.",
            "В раунде {round} по сидам начинает место {due}, а по записи — место {recorded}.";
        Bullet { round: usize, due: u8, recorded: u8 } => "In round {round} the seeds put the bullet in chamber {due}, but the record says {recorded}.",
            "В раунде {round} по сидам патрон в каморе {due}, а по записи — в {recorded}.";
        NotPlaying { round: usize, seat: u8 } => "Round {round} involves seat {seat}, which is out or was never dealt in.",
            "В раунде {round} участвует место {seat}, которое выбыло или не играло.";
        NoPass { round: usize, seat: u8 } => "In round {round} seat {seat} acts although the gun was not passed.",
            "В раунде {round} место {seat} действует, хотя револьвер ему не передавали.";
        ClickOnBullet { round: usize, chamber: u8 } => "In round {round} chamber {chamber} held the bullet, but the record has a click.",
            "В раунде {round} в каморе {chamber} был патрон, а в записи — щелчок.";
        BangOnEmpty { round: usize, chamber: u8 } => "In round {round} chamber {chamber} was empty, but the record has a bang.",
            "В раунде {round} камора {chamber} была пуста, а в записи — выстрел.";
        AfterBang { round: usize } => "Round {round} goes on after the bang.", "Раунд {round} продолжается после выстрела.";
        WrongLoser { round: usize, due: u8, recorded: u8 } => "In round {round} the bang fell on seat {due}, but the record puts seat {recorded} out.",
            "В раунде {round} выстрел пришёлся на место {due}, а по записи выбыло место {recorded}.";
        ExtraRound { round: usize } => "Round {round} is played although only one seat was left.",
            "Раунд {round} сыгран, хотя за столом оставалось одно место.";
        Underpaid { due: Amount, paid: Amount, by: Amount } =>
            "{due} was due, but {paid} was paid: a difference of {by} in the casino's favour.",
            "Причиталось {due}, а выплачено {paid}: разница {by} в пользу казино.";
        Overpaid { due: Amount, paid: Amount, by: Amount } =>
            "{due} was due, but {paid} was paid: a difference of {by} in the player's favour.",
            "Причиталось {due}, а выплачено {paid}: разница {by} в пользу игрока.";
        AtSeat { seat: u8, finding: Arc<Failed> } => "Seat {seat}: {finding}", "Место {seat}: {finding}";
        Reused { number: u64, line: u64 } => "Number {number} was already used for a different bet, on line {line}.",
            "Номер {number} уже использован для другой ставки в строке {line}.";
    }
}

impl super::Say for Arc<Failed> {
    fn say(&self, lang: super::Lang) -> String {
        self.as_ref().say(lang)
    }
}
