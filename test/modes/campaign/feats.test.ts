import { describe, expect, test } from 'vitest';
import { idsOf } from '../../../source/content/index.ts';
import { FAMILIES } from '../../../source/content/upgrades/index.ts';
import { ARROW_ATTACK } from '../../../source/engine/objects.ts';
import { ELITE } from '../../../source/modes/campaign/encounters.ts';
import {
  FEAT_GROUPS,
  FEATS,
  FEATS_TO_OPEN,
  featsDoneBy,
} from '../../../source/modes/campaign/feats/index.ts';
import { moveOf } from '../../../source/modes/campaign/feats/move.ts';
import { battleOf, inPhase, numbersIn, phasesOf, zombie } from '../../helpers/battles.ts';
import { armed, move, switched } from '../../helpers/boards.ts';

const times = (count, text) => `${text} `.repeat(count);
const digits = (count) => Array.from({ length: count }, (_, index) => index + 1);
const frail = (count) =>
  digits(count)
    .map((digit) => zombie(digit, 1))
    .join(';');
const boss = (phase, left) => inPhase('broodmother', phase, { left });
const LAST_PHASE = phasesOf('broodmother').length;

/** A battle on these rows, with an empty row above them. Empty tiles fill the board up to an odd size. */
function board(facts, ...rows) {
  const tiles = ['_', ...rows, '_', ...(rows.length % 2 ? [] : '_')].map((row) =>
    row.trim().split(/ +/),
  );
  const width = Math.max(3, ...tiles.map(({ length }) => length + 1 - (length % 2)));
  const drawn = tiles.map((row) => `${row.join(' ')} ${times(width - row.length, '_')}`);
  return battleOf(`${facts}; ${drawn.join(';')}`);
}

const lastBlow = (facts) => board(`${facts}; ${frail(1)}`, 'A > 1');
const lastBattle = (more) => ({ ...lastBlow('battle 12'), ...more });
/** The arrow is laid on the tile to the right of the Alien. */
const laying = (facts, ...rows) => armed(board(facts, ...rows), 2, 2, 'right');
const blinking = (facts, row) => armed(board(`hero nyx; ${facts}`, row, 'A'), 2, 2);
const ghosting = (facts, row) => armed(board(`hero ulu; ${facts}`, row), 2, 3);
/** Zombies stand at 1 and 2 steps from the tile to the right of the arrow. */
const stomping = (facts, count) =>
  armed(
    board(
      `hero oda; ${facts}`,
      ...['_ 5 2 3', 'A > _ 1', '_ _ 4'].map((row) =>
        row.replace(/\d/g, (digit) => (digit > count ? '_' : digit)),
      ),
    ),
    3,
    3,
  );
/** Blooms after a row of arrows, and then takes `more`. */
const blooming = (count, more = 0) =>
  armed(board('hero fen', `A ${times(count, '>')} _ ${times(more, '>')}`, '1'), 2, count + 2);

/**
 * For each feat: a run in which going right earns it, and one in which that just fails.
 * `n` is the number in its description.
 */
const BOARDS = {
  'Grand Tour': (n) => [n, n - 1].map((count) => board('', `A ${times(count, '>')}`, '1')),
  'As It Lies': (n) => [
    board(frail(1), `A ${times(n, '>')} 1`),
    switched(board(frail(1), `A v ${times(n, '>')} 1`), [2, 2, 'right']),
  ],
  Knot: (n) => [n - 1, n - 2].map((gap) => board(frail(1), `1 A ${times(gap, '_')} <`)),
  'Round Trip': () => ['w A > 1 <', 'w _ A > 1 <'].map((row) => board(frail(1), row, '2')),
  Hammer: (n) => [n, n - 1].map((attack) => board(`attack ${attack}`, 'A 1')),
  'Exact Change': (n) =>
    [n, n + 1].map((attack) => board(`attack ${attack}; ${zombie(1, n)}`, 'A 1')),
  Skittles: (n) => [n, n - 1].map((count) => board(frail(count), `A > ${digits(count).join(' ')}`)),
  'Friendly Fire': (n) =>
    [n, n - 1].map((count) =>
      board(
        `${frail(count)}; kind 9 spitter; ${zombie(9, 500, 1, 9)}; ${digits(count)
          .map((digit) => `kind ${digit} spitter`)
          .join(';')}`,
        `w A w`,
        `_ 9 ${digits(count).join(' ')}`,
      ),
    ),
  Pop: () =>
    ['_ _ 2 3', '_ _ 2 _ _ _ 3'].map((row) => board(`${frail(3)}; kind 1 bloater`, 'A > 1 w', row)),
  'Last Straw': () => [LAST_PHASE, 1].map((phase) => board(boss(phase, 1), 'A p w 1')),
  Brace: (n) =>
    [n, n - 1].map((attack) =>
      board(
        `kind 1 spitter; ${zombie(1, 500, attack, 9)}`,
        `A ${times(n, 's')} _ w`,
        `${times(n + 1, '_')} 1`,
      ),
    ),
  Blitz: (n) =>
    [1, 2].map((turn) => board(`turn ${turn}; ${frail(n)}`, `A > ${digits(n).join(' ')}`)),
  'Hands Off': () => [0, 1].map((switches) => lastBlow(`tally switches ${switches}`)),
  Untouched: () => [0, 1].map((wounds) => lastBlow(`battle 8; tally wounds ${wounds}`)),
  Liberator: () => [12, 11].map((battle) => lastBlow(`battle ${battle}`)),
  Specialist: (n) => {
    const [own, other] = FAMILIES.map(({ upgrades }) => upgrades.slice(0, n));
    return [own, [...own.slice(1), other[0]]].map((upgrades) => lastBattle({ upgrades }));
  },
  Collector: (n) => {
    const firsts = FAMILIES.slice(0, n).map(({ upgrades }) => upgrades[0]);
    const doubled = [...firsts.slice(0, -1), FAMILIES[0].upgrades[1]];
    return [firsts, doubled].map((upgrades) => lastBattle({ upgrades }));
  },
  'Giant Killer': (n) =>
    [n, n - 1].map((count) =>
      lastBattle({
        path: lastBattle().path.map((each, index) =>
          index < count ? { ...each, encounter: ELITE } : each,
        ),
      }),
    ),

  Detour: (n) => [n, n - 1].map((count) => laying('', `A _ ${times(count, '>')}`, '1')),
  'This Way': () => [
    laying(frail(2), 'A _ 1 2'),
    armed(board(frail(2), 'A > 1 _ 2'), 2, 4, 'right'),
  ],
  // The boss faces the Alien with its shield, so the route comes round from above.
  'Last Turning': () =>
    ['_', 'v'].map((between) =>
      armed(board(boss(LAST_PHASE, 1), '_ > _ _', `_ _ _ ${between}`, 'A ^ _ 1'), 2, 4, 'down'),
    ),

  'Two Birds': () =>
    [1, 5000].map((life) =>
      armed(board(`hero brak; ${frail(1)}; ${zombie(2, life)}`, 'A w 1 2'), 2, 3, 'right'),
    ),
  'Tee Up': () =>
    ['A > _ 2', 'A > _ w 2'].map((row) =>
      armed(board(`hero brak; ${frail(2)}`, row, '_', '_ _ 1'), 4, 3, 'up'),
    ),
  'Bomb Squad': () =>
    ['_ _ _ 2 3', '_ _ _ 2 _ _ _ 3'].map((row) =>
      armed(board('hero brak', 'A w 1 *', row), 2, 3, 'right'),
    ),

  'Head Start': (n) => [n, n - 1].map((count) => blinking('', `1 _ ${times(count, '>')}`)),
  Backstab: () =>
    ['warden', 'shambler'].map((kind) =>
      armed(board(`hero nyx; kind 1 ${kind}; ${frail(1)}`, '_ > 1', '_ _ A'), 2, 1),
    ),
  'Hit and Run': (n) =>
    ['shambler', 'bloater'].map((kind) =>
      blinking(`${frail(n)}; kind 1 ${kind}`, `_ _ > ${digits(n).join(' ')} w _ _ _ 9`),
    ),

  Epicentre: (n) => [n, n - 1].map((count) => stomping('', count)),
  Flattened: (n) => [n, n - 1].map((count) => stomping(frail(count), count)),
  Aftershock: () =>
    [ARROW_ATTACK, ARROW_ATTACK + 1].map((left) =>
      stomping(`${boss(1, left)}; ${zombie(2, 1)}`, 2),
    ),

  Skewer: () => [1, 500].map((life) => ghosting(zombie(2, life), 'A > 1 _ 2')),
  Haunting: () => [3, 4].map((arrows) => ghosting(zombie(1, arrows * ARROW_ATTACK), 'A > 1 <')),
  'Far Side': (n) => [n, n - 1].map((count) => ghosting('', `A > 1 ${times(count, '>')}`)),

  'Full Bloom': (n) => [blooming(n), blooming(n - 1, 1)],
  // The route is a ring of arrows, and blooms as it closes.
  'Second Crop': (n) =>
    [n, n - 1].map((count) => {
      const [top, bottom] = [`> ${times(count - 4, '>')} v`, `^ ${times(count - 4, '_')} <`];
      return armed(board('hero fen', `A ${top}`, '_', `_ ${bottom}`, '1'), 3, 2);
    }),
  Evergreen: (n) => [blooming(1, n - 1), blooming(1, n - 2)],
};

function doneBy(run) {
  const { match, steps } = move(run, 'right');
  return featsDoneBy(moveOf(run, match, steps));
}

describe.each(FEATS)('$name', (feat) => {
  test('is earned on its board, and not by a near miss', () => {
    const runs = BOARDS[feat.name](...numbersIn(feat.description));
    expect(runs.map((run) => doneBy(run).includes(feat))).toEqual([true, false]);
  });
});

test("an alien's feat needs its power, in that very move", () => {
  const headStart = FEATS.find(({ name }) => name === 'Head Start');
  const row = `A _ ${times(numbersIn(headStart.description)[0], '>')}`;
  const runs = [board('hero nyx', row, '1'), laying('', row, '1')];
  expect(runs.flatMap(doneBy)).not.toContain(headStart);
});

test("a Bloater's burst is not crossfire", () => {
  const done = doneBy(board(`${frail(5)}; kind 1 bloater`, 'A > 1 w', '_ 2 3 4', '_ _ 5'));
  expect(idsOf(done).filter((id) => ['pop', 'friendly-fire'].includes(id))).toEqual(['pop']);
});

test('each alien can be unlocked with the aliens that come before it', () => {
  const needs = ({ alienKind }) => FEATS_TO_OPEN[alienKind?.id] ?? 0;
  for (const count of Object.values(FEATS_TO_OPEN)) {
    const within = FEAT_GROUPS.filter((group) => needs(group) < count);
    expect(within.flatMap(({ feats }) => feats).length).toBeGreaterThan(count);
  }
});
