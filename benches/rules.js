// The baseline's rules, by scheme and game. They pay what tests/support plays, and allocate as little as they can.
// Each takes a row, its round's stream and its stake, and gives what is due, or WRONG if the result is not the round's.

export const WRONG = -1;

/** Through a Number while that is exact, which is quicker than BigInt on text. */
export const units = (text) =>
  text.length < 16 ? BigInt(Math.round(Number(text) * 1e8)) : BigInt(text.replace(".", ""));

const table = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const cents = (number) => Math.round(number * 100);
const RANKS = "A23456789TJQK";
const ACES_LOW = table(52, (card) => RANKS[card % 13] + "SHDC"[Math.floor(card / 13)]);
const ACES_HIGH = table(52, (card) => RANKS[((card >> 2) + 1) % 13] + "DHSC"[card & 3]);
const CHOOSE = [[1n]];
for (let n = 1; n <= 64; n++) CHOOSE.push(table(n + 1, (k) => (CHOOSE[n - 1][k - 1] ?? 0n) + (CHOOSE[n - 1][k] ?? 0n)));
const HAZARDS = { easy: 1, medium: 3, hard: 5, expert: 10, daredevil: 10 };

const [IN_ORDER, pool, picked] = [Uint8Array.from(table(64, (i) => i)), new Uint8Array(64), new Uint8Array(64)];

/** Draws `count` of `size` with no repeats into `picked`, and gives whether `shown` lists them, counted from `first`. */
function pick(stream, size, count, shown, first = 0) {
  pool.set(IN_ORDER);
  let same = shown?.length === count;
  for (let i = 0; i < count; i++) {
    let at = stream.scaled(size - i);
    picked[i] = pool[at];
    for (; at < size - i - 1; at++) pool[at] = pool[at + 1];
    same &&= shown[i] === picked[i] + first;
  }
  return same;
}

function hits(moves, drawn) {
  let count = 0;
  for (const move of moves) if (drawn.includes(move)) count++;
  return count;
}

/** The bucket, or WRONG. */
function bucket(stream, rows, path, right = 1) {
  let sum = 0;
  for (let row = 0; row < rows; row++) {
    const turn = stream.next() >>> 31;
    if ((path[row] === right) !== (turn === 1)) return WRONG;
    sum += turn;
  }
  return path.length === rows ? sum : WRONG;
}

export function roll512(digest) {
  for (let window = 0; window < 25; window++) {
    const at = (window * 5) >> 1;
    const bytes = (digest[at] << 16) | (digest[at + 1] << 8) | digest[at + 2];
    const draw = window & 1 ? bytes & 0xfffff : bytes >> 4;
    if (draw < 1e6) return draw % 10000;
  }
  return 9999;
}

const boardPays = (stake, cells, hazards, moves) =>
  (stake * 99n * CHOOSE[cells][moves]) / (100n * CHOOSE[cells - hazards][moves]);

/** A blackjack hand as a number: its hard total, plus 64 for each ace. */
const total = (hand) => (hand >= 64 && (hand & 63) <= 11 ? (hand & 63) + 10 : hand & 63);
const POINTS = table(52, (card) => (card >= 48 ? 65 : Math.min((card >> 2) + 2, 10)));
const BANKER_DRAWS = [0x3ff, 0x3ff, 0x3ff, 0x2ff, 0xfc, 0xf0, 0xc0, 0];
const shoe = Uint16Array.from(table(416, (card) => card % 52));
const [coup, swapped] = [new Uint16Array(6), new Uint16Array(6)];
const pips = (at) => (coup[at] % 13 < 9 ? (coup[at] % 13) + 1 : 0);

/** Player's total less Banker's. */
function baccaratLead() {
  const [player, banker] = [(pips(0) + pips(2)) % 10, (pips(1) + pips(3)) % 10];
  if (player >= 8 || banker >= 8) return player - banker;
  if (player > 5) return player - (banker > 5 ? banker : (banker + pips(4)) % 10);
  return ((player + pips(4)) % 10) - ((BANKER_DRAWS[banker] >> pips(4)) & 1 ? (banker + pips(5)) % 10 : banker);
}

const mainSpot = (stake, lead, under) => (lead === 0 ? stake : lead > 0 ? (stake * 349436473927743n) / under : 0n);
const pairSpot = (stake, at) => (coup[at] % 13 === coup[at + 2] % 13 ? (stake * 8217n) / 620n : 0n);
const SPOTS = {
  player: (stake) => mainSpot(stake, baccaratLead(), 174259240827520n),
  banker: (stake) => mainSpot(stake, -baccaratLead(), 179082231752960n),
  playerPair: (stake) => pairSpot(stake, 0),
  bankerPair: (stake) => pairSpot(stake, 1),
  perfectPair: (stake) => (coup[0] === coup[2] || coup[1] === coup[3] ? (stake * 33451407n) / 1130260n : 0n),
};

const HOUSE_KENO = { classic: { 4: [0n, 800000n, 1800000n, 5000000n, 22671904n] } };

/** These pay in BigInt units of 10^-8. */
const HOUSE = {
  dice(row, stream, stake) {
    const [roll, target, under] = [stream.scaled(10000), cents(row.target), row.direction === "under"];
    if (roll !== cents(row.result)) return WRONG;
    return roll < target === under ? (stake * 9900n) / BigInt(under ? target : 10000 - target) : 0n;
  },
  limbo(row, stream, stake) {
    const drawn = Math.floor((1e8 / ((stream.next() / 2 ** 32) * 1e8)) * 0.99 * 100);
    const [result, target] = [Math.max(100, Math.min(1e8, drawn)), cents(row.target)];
    if (result !== cents(row.result)) return WRONG;
    return result >= target ? (stake * BigInt(target)) / 100n : 0n;
  },
  mines({ tiles, mines, opened, result }, stream, stake) {
    if (!pick(stream, tiles, mines, result)) return WRONG;
    return hits(opened, result) ? 0n : boardPays(stake, tiles, mines, opened.length);
  },
  blackjack({ actions, result }, stream, stake) {
    let [dealt, same, times] = [0, true, 1];
    const deal = () => {
      const card = stream.scaled(52);
      same &&= ACES_HIGH[card] === result[dealt];
      dealt++;
      return POINTS[card];
    };
    let [hand, dealer] = [deal(), deal()];
    hand += deal();
    dealer += deal();
    if (total(hand) === 21 || total(dealer) === 21)
      return same ? (total(hand) < 21 ? 0n : total(dealer) === 21 ? stake : (stake * 5n) / 2n) : WRONG;
    for (const action of actions) {
      if (action !== "stand") hand += deal();
      if (action === "double") times = 2;
    }
    while (total(hand) <= 21 && total(dealer) < 17) dealer += deal();
    const lead = total(hand) > 21 ? -1 : total(dealer) > 21 ? 1 : Math.sign(total(hand) - total(dealer));
    return same && dealt === result.length ? stake * BigInt((1 + lead) * times) : WRONG;
  },
  plinko({ rows, paytable, result }, stream, stake) {
    const place = bucket(stream, rows, result);
    return place === WRONG ? WRONG : (stake * BigInt(cents(paytable[place]))) / 100n;
  },
  keno({ risk, picks, result }, stream, stake) {
    if (!pick(stream, 40, 10, result, 1)) return WRONG;
    return (stake * HOUSE_KENO[risk][picks.length][hits(picks, result)]) / 1000000n;
  },
  roulette({ bets, result }, stream) {
    if (stream.scaled(37) !== result) return WRONG;
    let due = 0n;
    for (const { pockets, amount } of bets)
      if (pockets.includes(result)) due += (units(amount) * 36n) / BigInt(pockets.length);
    return due;
  },
  coinflip({ calls, coins, target, result }, stream, stake) {
    const [flips, rows] = [calls.length, coins || 1];
    let [right, matched, ways] = [0, 0, 0n];
    for (let coin = 0; coin < rows; coin++) {
      right = 0;
      for (let flip = 0; flip < flips; flip++) {
        const side = stream.next() >>> 31 ? "T" : "H";
        if (result[coin * flips + flip] !== side) return WRONG;
        if (calls[flip] === side) right++;
      }
      if (right === flips) matched++;
    }
    if (rows > 1) return (stake * BigInt(Math.floor((9900 * 2 ** flips * matched) / rows))) / 10000n;
    if (right < target) return 0n;
    for (let count = target; count <= flips; count++) ways += CHOOSE[flips][count];
    return (stake * (BigInt(9900 * 2 ** flips) / ways)) / 10000n;
  },
  baccarat({ bets, result }, stream) {
    let [same, due] = [true, 0n];
    for (let top = 0; top < 6; top++) {
      swapped[top] = top + stream.below(416 - top);
      coup[top] = shoe[swapped[top]];
      shoe[swapped[top]] = shoe[top];
      same &&= ACES_LOW[coup[top]] === result[top];
    }
    for (const at of swapped) shoe[at] = at % 52;
    for (const { spot, amount } of bets) due += SPOTS[spot](units(amount));
    return same ? due : WRONG;
  },
  hilo({ startCard, actions, result }, stream, stake) {
    let [on, over, under] = [RANKS.indexOf(startCard[0]), 99000000n, 1];
    for (let move = 0; move < actions.length; move++) {
      const card = stream.below(52);
      if (ACES_LOW[card] !== result[move]) return WRONG;
      if (actions[move] !== "skip") {
        const [from, to] = actions[move] === "hi" ? [on, card % 13] : [12 - on, 12 - (card % 13)];
        over *= to >= Math.max(from, 1) ? 13n : 0n;
        under *= 13 - Math.max(from, 1);
      }
      on = card % 13;
    }
    return (stake * (over / BigInt(under))) / 100000000n;
  },
  road({ difficulty, steps, result }, stream, stake) {
    if (!pick(stream, 25, HAZARDS[difficulty], result)) return WRONG;
    return result.some((slot) => slot < steps) ? 0n : boardPays(stake, 25, result.length, steps);
  },
};

function dice512(row, stream, stake) {
  const [roll, target, under] = [roll512(stream.block()), cents(row.target), row.direction === "under"];
  if (roll !== cents(row.result)) return WRONG;
  return (under ? roll < target : roll > target) ? (stake * 9900n) / BigInt(under ? target : 9999 - target) : 0n;
}

function survival(cells, hazards, steps) {
  let chance = 1;
  for (let done = 0; done < steps; done++) chance *= (cells - hazards - done) / (cells - done);
  return chance;
}

const stepping =
  (cells) =>
  ({ difficulty, steps, result }, stream, stake) => {
    let safe = cells;
    pick(stream, cells, HAZARDS[difficulty]);
    for (let at = 0; at < HAZARDS[difficulty]; at++) safe = Math.min(safe, picked[at]);
    if (safe !== result) return WRONG;
    return steps > safe ? 0 : (stake * 0.98) / survival(cells, HAZARDS[difficulty], steps);
  };

const STAKE_KENO = { classic: { 4: [0, 0.8, 1.8, 5, 22.5] } };
const PLINKO = { high: { 8: [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29] } };
const WHEEL = { low: table(50, (segment) => (segment % 5 === 4 ? 0 : segment % 10 === 0 ? 1.5 : 1.2)) };
const FLOORS = { easy: [4, 3], medium: [3, 2], hard: [2, 1], expert: [3, 1], master: [4, 1] };
/** The lowest and highest winning rank. */
const GUESSES = {
  higher: (on) => [on + 1, 12],
  lower: (on) => [0, on - 1],
  equal: (on) => [on, on],
  higherEqual: (on) => [on, 12],
  lowerEqual: (on) => [0, on],
  skip: () => [0, 12],
};

/** These pay in binary64. */
const STAKE = {
  dice({ direction, target, result }, stream, stake) {
    if (stream.scaled(10001) !== cents(result)) return WRONG;
    const over = direction === "over" || direction === "above";
    return (over ? result > target : result < target) ? (stake * 99) / (over ? 100 - target : target) : 0;
  },
  limbo({ target, result }, stream, stake) {
    const drawn = Math.max(100, Math.floor((2 ** 24 / ((stream.next() >>> 8) + 1)) * 0.99 * 100));
    if (drawn !== Math.floor(result * 100 + 1e-6)) return WRONG;
    return drawn > cents(target) ? stake * target : 0;
  },
  mines({ mines, opened, result }, stream, stake) {
    if (!pick(stream, 25, mines, result)) return WRONG;
    return hits(opened, result) ? 0 : (stake * 0.99) / survival(25, mines, opened.length);
  },
  keno({ risk, picks, result, first = 1 }, stream, stake) {
    return pick(stream, 40, 10, result, first) ? stake * STAKE_KENO[risk][picks.length][hits(picks, result)] : WRONG;
  },
  plinko({ risk, rows, result, right }, stream, stake) {
    const place = bucket(stream, rows, result, right);
    return place === WRONG ? WRONG : stake * PLINKO[risk][rows][place];
  },
  wheel: ({ risk, segments, result }, stream, stake) =>
    stream.scaled(segments) === result ? stake * WHEEL[risk][result] : WRONG,
  roulette({ bets, result }, stream) {
    let due = 0;
    for (const { pockets, amount } of bets) if (pockets.includes(result)) due += (amount * 36) / pockets.length;
    return stream.scaled(37) === result ? due : WRONG;
  },
  hilo({ startCard, actions, result }, stream, stake) {
    let [on, due] = [RANKS.indexOf(startCard[0]), stake * 0.99];
    for (let move = 0; move < actions.length; move++) {
      const [card, [low, high]] = [stream.scaled(52), GUESSES[actions[move]](on)];
      if (ACES_HIGH[card] !== result[move]) return WRONG;
      on = ((card >> 2) + 1) % 13;
      due = on >= low && on <= high ? (due * 13) / (high - low + 1) : 0;
    }
    return due;
  },
  dragontower({ difficulty, opened, result }, stream, stake) {
    const [tiles, eggs] = FLOORS[difficulty];
    for (const floor of result) if (!pick(stream, tiles, eggs, floor)) return WRONG;
    const isSafe = opened.every((tile, floor) => result[floor].includes(tile));
    return isSafe ? stake * 0.98 * (tiles / eggs) ** opened.length : 0;
  },
  flip({ calls, result }, stream, stake) {
    for (let at = 0; at < result.length; at++) if (result[at] !== (stream.next() <= 2 ** 31 ? "T" : "H")) return WRONG;
    return result.startsWith(calls) ? stake * 0.98 * 2 ** calls.length : 0;
  },
  pump: stepping(25),
  chicken: stepping(20),
};

/** By the names that tests/support gives the games. */
export const RULES = {
  dice512,
  ...HOUSE,
  ...Object.fromEntries(Object.entries(STAKE).map(([game, rule]) => [`stake/${game}`, rule])),
};

/** The same for a bet in Stake's archive, by its `gameName`. */
export const ARCHIVED = {
  dice: ({ stateDice: { condition, target, result }, amount }, stream) =>
    STAKE.dice({ direction: condition, target, result }, stream, amount),
  limbo: ({ stateLimbo: { multiplierTarget, result }, amount }, stream) =>
    STAKE.limbo({ target: multiplierTarget, result }, stream, amount),
  mines: ({ stateMines: { minesCount, rounds, _mines }, amount }, stream) =>
    STAKE.mines({ mines: minesCount, opened: rounds.map((round) => round.field), result: _mines }, stream, amount),
  keno: ({ stateKeno: { risk, selectedNumbers, drawnNumbers }, amount }, stream) =>
    STAKE.keno({ risk, picks: selectedNumbers, result: drawnNumbers, first: 0 }, stream, amount),
  plinko: ({ statePlinko: { risk, rows, path }, amount }, stream) =>
    STAKE.plinko({ risk, rows, result: path, right: "R" }, stream, amount),
  wheel: ({ stateWheel, amount }, stream) => STAKE.wheel(stateWheel, stream, amount),
};
