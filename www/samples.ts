// Sample records, by casino. The House and RHR seeds are those of the operators' worked examples;
// the dice512 roll is a published Primedice one. The bets and the clicks are ours.

const seat = (seat: number, seed: string, paid: string) => ({ seat, seed, paid });
const plays = (...actions: [number, string][]) => actions.map(([seat, action]) => ({ seat, action }));

export const SAMPLES: Record<string, { commit: string; text: string }> = {
  house: {
    commit: "15a0b2e880e3e5ae024075041a30edd962e2ce8be9f8ffbe5d0a52cbb60ecc53",
    text: `Scheme: house
Game: Mines
Server seed: d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3
Client seed: housebets
Nonce: 1
Mines: 3
Opened: 6 7 12
Result: 23 13 19
Stake: 1
Payout: 1.47857142`,
  },
  dice512: {
    commit: "5ac59780d512265230d5efb3cc238886dc1b457a80b54fbf1f920b99c6505801",
    text: `Scheme: dice512
Server seed: 293d5d2ddd365f54759283a8097ab2640cbe6f8864adc2b1b31e65c14c999f04
Client seed: ClientSeedForDiceSites.com
Nonce: 0
Direction: over
Target: 50.49
Result: 79.69
Stake: 100
Payout: 200`,
  },
  rhr: {
    commit: "0a49d7e28602f9bb6694706ea461385fe0be12f75d4b4b915b6cf1496b9832e3",
    text: JSON.stringify({
      scheme: "rhr",
      gameNo: 48213,
      serverSeed: "d7e47f6f05c1cebdeb619e39bbab6e106f93bbb87d0dcca7353cff2f9fb0e317",
      stake: "100",
      feeBps: 250,
      split: "equal",
      seats: [
        seat(0, "6743704c1f2aa8a19e02f7a4ee0e99ab", "130"),
        seat(2, "cdadbc5070a582539a18e9cafc21ed22", "130"),
        seat(3, "a9f2640aa370453b4d27717bf6ce5d35", "0"),
        seat(5, "2f197ec9aefbfe8693896c9a28ca3cb7", "130"),
      ],
      rounds: [{ actions: plays([2, "click"], [2, "click"], [2, "pass"], [3, "click"], [3, "bang"]) }],
    }),
  },
};

export const isSampleCommit = (commit: string) => Object.values(SAMPLES).some((sample) => sample.commit === commit);

/** The hash of the sample whose seed a record still has. */
export const sampleCommitOf = ({ serverSeed }: { serverSeed?: unknown }) =>
  Object.values(SAMPLES).find(({ text }) => typeof serverSeed === "string" && text.includes(serverSeed))?.commit;
