//! Invented bets in the shapes of Housebets' own answers.

use crate::support::*;

fn known() -> Value {
    json!({"serverSeeds": [SEED], "receipts": [receipt(json!({}))]})
}

const PLAYED: &str = "2026-12-02T10:00:00.123456789Z";

pub fn answer(keys: Value) -> Value {
    let version = if keys.get("deck").is_some() { "shoe8" } else { "canonical" };
    let fairness = json!({"version": version, "hashedServerSeed": HASH, "clientSeed": "housebets", "nonce": 1});
    json!({"balance": 5, "game": with(json!({"active": false, "stake": 1, "fairness": fairness, "createdAt": PLAYED}), keys)})
}

fn nested(payout: f64, keys: Value) -> Value {
    let inner = json!({"serverSeed": "", "seed": {"seed": "", "nonce": 0}, "hashedSeed": HASH, "clientSeed": "housebets", "nonce": 1, "amount": 1, "payout": payout});
    json!({"game": with(json!({"seed": {"clientSeed": ""}, "game": inner, "fairnessVersion": "canonical"}), keys)})
}

pub fn mines(keys: Value) -> Value {
    answer(with(
        json!({"grid": 25, "mines": 3, "opened": [0], "field": [23, 13, 19], "outcome": "cashout", "payout": 1.125}),
        keys,
    ))
}

#[test]
fn all_seven_shapes_verify() {
    let events = json!([{"type": "skip"}, {"type": "guess", "side": "lo"}]);
    let answers = [
        nested(1.02, json!({"betNumber": 1.02, "outcome": 1.03, "fairnessVersion": "canonical-v2"})),
        nested(1.98, json!({"calls": "TT", "flips": "TTTH", "mode": "multi", "coins": 2, "target": 0})),
        answer(
            json!({"risk": "high", "spots": [38], "balls": [38, 21, 31, 3, 23, 18, 14, 10, 5, 39], "outcome": "win", "payout": 3.96}),
        ),
        mines(json!({})),
        mines(json!({"hit": 13, "outcome": "mine", "payout": 0})),
        answer(
            json!({"difficulty": "medium", "position": 13, "hit": 14, "field": [23, 13, 19], "outcome": "trap", "payout": 0}),
        ),
        answer(
            json!({"bets": [{"spot": "banker", "amount": 1, "result": "win"}], "deck": ["8S", "AD", "QS", "8D", "TH", "5D"], "payout": 1.95126267}),
        ),
        answer(
            json!({"startCard": 14, "cards": [14, 7, 33], "events": events, "outcome": "cashout", "payout": 1.60875}),
        ),
    ];
    for answer in answers {
        for form in [&answer, &answer["game"], &json!({"total": 1, "history": [answer["game"]], "page": 1})] {
            assert_eq!(found("payout", form, known()), "verified pass Payout", "{form}");
        }
    }
}

#[test]
fn what_an_answer_claims_must_hold() {
    let result = |keys| found("result", &mines(keys), known());
    assert_eq!(result(json!({"hit": 1, "outcome": "mine", "payout": 0})), "failed fail FalseLoss");
    assert_eq!(result(json!({"hit": 0, "outcome": "mine", "payout": 0})), "failed fail FalseLoss");
    assert_eq!(result(json!({"hit": 1})), "failed fail FalseLoss");
    assert_eq!(result(json!({"opened": [13], "payout": 0})), "failed fail FalseCashOut");
    assert_eq!(found("payout", &mines(json!({"payout": 1.12})), known()), "failed fail Underpaid");
    assert_eq!(
        found("commit", &mines(json!({"createdAt": PLAYED.replace("12-02", "11-02")})), known()),
        "unproven skipped SavedAfterPlay"
    );
}

#[test]
fn the_hands_the_winner_and_the_rounds_payout_must_hold_too() {
    let hand = |cards: [&str; 2], total: u32| json!({"cards": cards, "total": total});
    let honest = json!({"bets": [{"spot": "banker", "amount": 1}], "deck": ["8S", "AD", "QS", "8D", "TH", "5D"], "payout": 1.95126267,
        "player": hand(["8S", "QS"], 8), "banker": hand(["AD", "8D"], 9), "outcome": "banker"});
    let coup = |keys| answer(with(honest.clone(), keys));
    assert_eq!(found("result", &coup(json!({})), known()), "verified pass Result");
    for claim in
        [json!({"outcome": "tie"}), json!({"player": hand(["8S", "QS"], 9)}), json!({"banker": hand(["AD", "8H"], 9)})]
    {
        let forged = report(&coup(claim), known());
        assert_eq!([&forged["verdict"], &forged["checks"][3]["code"]], ["failed", "FalseHands"]);
        assert_eq!(found("result", &forged["record"], known()), "failed fail FalseHands");
    }
    let settled = |payout: f64| with(mines(json!({})), json!({"round": {"payout": payout}}));
    assert_eq!(
        [1.125, 1.12].map(|payout| found("payout", &settled(payout), known())),
        ["verified pass Payout", "failed fail Underpaid"]
    );
    assert_eq!(found("payout", &report(&settled(1.12), known())["record"], known()), "failed fail Underpaid");
}

#[test]
fn an_answer_is_open_to_no_reading_and_needs_no_witness() {
    let profit = mines(json!({"payout": 0.125}));
    assert_eq!(doubts(&profit, with(known(), json!({"typed": true}))), "failed");
    assert_eq!(faircheck::verify_history(profit.to_string().as_bytes(), options(known())).unwrap().counts.failed, 1);
}

#[test]
fn an_answer_that_cannot_be_checked_says_why() {
    let why = |record: &Value| found("result", record, known());
    assert_eq!(why(&mines(json!({"active": true}))), "error active StillInPlay");
    assert_eq!(why(&nested(0.0, json!({"betNumber": 2, "outcome": 1.03}))), "error version UnknownEngine");
    assert_eq!(why(&answer(json!({"roll": 5}))), "error game UnknownAnswer");
    assert_eq!(why(&json!({"game": "dice", "placed_at": PLAYED, "status": "won"})), "error nonce AccountRow");
    assert_eq!(found("result", &mines(json!({})), kept()), "error serverSeed NotRevealed");
}

#[test]
fn a_pasted_answer_keeps_every_claim_that_bears_on_its_verdict() {
    let answer = with(mines(json!({})), json!({"round": {"payout": 0.5}}));
    let pasted = json!(faircheck::read_paste(&answer.to_string()).unwrap());
    assert_eq!(pasted["record"]["roundPayout"], "0.5");
}
