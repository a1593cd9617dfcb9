// What the player reads of the content: in help, in the codex and in the manual.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { ANNOUNCING_KINDS, byId, OBJECTS, ZOMBIE_KINDS } from '../../source/content/index.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { FAMILIES, masteryAt, UPGRADES } from '../../source/content/upgrades/index.ts';
import { ENCOUNTERS } from '../../source/modes/campaign/encounters.ts';
import { FEATS } from '../../source/modes/campaign/feats/index.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { ACTS } from '../../source/modes/campaign/schedule.ts';
import { CHAPTERS } from '../../source/modes/puzzle/chapters.ts';
import { IDEAS } from '../../source/modes/puzzle/ideas.ts';
import { PUZZLE_KINDS, PUZZLE_OBJECTS } from '../../source/modes/puzzle/rules.ts';
import { BELOW, play } from '../helpers/battles.ts';
import { draw } from '../helpers/boards.ts';
import { rowWith } from '../helpers/text.ts';

const ID = /^[a-z]+(-[a-z0-9]+)*$/;
const NAME = /^[A-Z][A-Za-z -]+[A-Za-z]$/;
const SENTENCE = /^[A-Z\d].+\.$/;

const rulesOf = (facts) => draw(`mode campaign; ${facts}; A _ _ _ 1; ${BELOW}`).game.position.rules;
const numbersIn = (text) => text.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];

test.each(
  Object.entries({
    objects: OBJECTS,
    zombies: ZOMBIE_KINDS,
    upgrades: UPGRADES,
    masteries: FAMILIES.map((family) => masteryAt(family, 3)),
    'top levels': UPGRADES.map(({ levels }) => levels.at(-1)),
    aliens: ALIEN_KINDS,
    powers: ALIEN_KINDS.map(({ power }) => power),
    twists: PLANETS.map(({ twist }) => twist),
    encounters: ENCOUNTERS,
    ranks: RANKS,
    'rules of a last battle': rulesOf('hero brak; rank 8; battle 12').traits,
  }),
)('all %s have an id of their own, a name and a description', (_, definitions) => {
  for (const { id, name, description } of definitions) {
    expect({ id, name, description }).toEqual({
      id: expect.stringMatching(ID),
      name: expect.stringMatching(NAME),
      description: expect.stringMatching(SENTENCE),
    });
    expect(description).not.toMatch(/undefined|NaN| [,.]/);
  }
  expect(new Set(definitions.map(({ id }) => id)).size).toBe(definitions.length);
});

test('every piece has one character to stand for it, and a few words for the legend', () => {
  for (const { id, glyph, summary } of [...OBJECTS, ...ZOMBIE_KINDS])
    expect([id, glyph.length, summary]).toEqual([id, 1, expect.stringMatching(/^.{5,40}$/)]);
});

test('every phase of a boss has a rule to show', () => {
  for (const boss of ANNOUNCING_KINDS.filter(({ isBoss }) => isBoss)) {
    for (const { summary } of [boss, ...boss.laterPhases]) expect(summary).toMatch(SENTENCE);
  }
});

test('every chapter has a name, an ending and a picture, and every idea its pieces', () => {
  const pieces = [...PUZZLE_OBJECTS, ...PUZZLE_KINDS];
  for (const { name, ending, picture } of CHAPTERS) {
    expect([name, ending]).toEqual([expect.stringMatching(NAME), expect.stringMatching(SENTENCE)]);
    expect(() => byId([...pieces, ...ALIEN_KINDS], picture)).not.toThrow();
  }
  for (const { name, needs, allows } of Object.values(IDEAS)) {
    expect(name).toMatch(NAME);
    expect(Math.min(needs.length, allows.length)).toBeGreaterThan(0);
    for (const id of [...needs, ...allows]) expect(() => byId(pieces, id)).not.toThrow();
  }
});

test('every feat says in a sentence what to do', () => {
  for (const { description } of FEATS) expect(description).toMatch(SENTENCE);
});

test('an id that nothing has is named in the error', () => {
  expect(() => byId(OBJECTS, 'teapot')).toThrow('"teapot"');
});

describe('the numbers that are told are those that count', () => {
  test.each([
    ['gold-arrow-right', 'arrow 1 2 gold; A > w _ 1'],
    ['arrow-right', 'A > w _ 1'],
    ['mirror-rising', 'A / w _ 1'],
    ['health', 'alien life 10; A h w _ 1'],
    ['shield', 'A s w _ 1'],
    ['crystal', 'A e w _ 1'],
  ])('%s', (id, drawing) => {
    const gains = play(`${drawing}; ${BELOW}`, 'right').of('gain');
    const gained = gains.reduce((sum, { amount }) => sum + amount, 0);
    expect(numbersIn(byId(OBJECTS, id).summary)).toEqual([gained]);
    for (const { cause } of gains) expect(cause.name).toMatch(NAME);
  });
});

describe('the manual agrees with the game', () => {
  const manual = fs.readFileSync('docs/campaign.md', 'utf8');
  const cellsOf = (start) => rowWith(manual, `| ${start} |`).slice(2, -2).split(' | ');
  const listed = (definitions) => [...new Set(definitions.map(({ name }) => name))].join(', ');

  test.each(
    ACTS.flatMap(({ planets }, index) => planets.map((planet) => [planet.name, index + 1, planet])),
  )('on the zombies, objects and boss of %s', (name, act, { zombies, objects, boss }) => {
    expect(cellsOf(`${act} | ${name}`).slice(3)).toEqual(
      [zombies, objects.flat(), [boss]].map(listed),
    );
  });

  test('on the names of zombies, ranks, families and battles', () => {
    const rows = [
      ...ANNOUNCING_KINDS.map(({ name, glyph }) => `${name} \`${glyph}\``),
      ...RANKS.map(({ name }, index) => `${index + 1} ${name}`),
      ...[...FAMILIES, ...ENCOUNTERS].map(({ name }) => name),
    ];
    expect(rows.filter((row) => !manual.includes(`\n| ${row} |`))).toEqual([]);
  });
});

describe('the upgrades', () => {
  test('are about sixty, and a quarter of them or more are rare', () => {
    expect(UPGRADES.length).toBeGreaterThanOrEqual(55);
    expect(UPGRADES.filter(({ isRare }) => isRare).length).toBeGreaterThanOrEqual(15);
  });

  test.each(UPGRADES)(
    '$name has one level and a price, or levels that each say more',
    (upgrade) => {
      const { levels, isRare, price, description, clashesWith = [] } = upgrade;
      if (isRare) expect([levels.length, description.endsWith(price)]).toEqual([1, true]);
      else expect([2, 3]).toContain(levels.length);
      expect(new Set(levels.map((level) => level.description)).size).toBe(levels.length);
      for (const id of clashesWith) expect(() => byId(UPGRADES, id)).not.toThrow();
    },
  );
});
