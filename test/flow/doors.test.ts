import { describe, expect, test } from 'vitest';
import { RIME } from '../../source/content/planets.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { upgrade } from '../../source/content/upgrades/upgrade.ts';
import { levelsText, raisedText } from '../../source/flow/text/build.ts';
import { doorView } from '../../source/flow/text/doors.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { atDoors, withFullSlots } from '../helpers/doors.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { answerTo, rowWith } from '../helpers/text.ts';

const FULL = withFullSlots();
const HELD = ['Coil II', 'Scorch II', 'Static II', 'Orchard', 'Heavy Pods III'];

/** What the answers have changed in the slots. */
async function changeAfter(...answers) {
  enterScratchFolder();
  await transcript(FULL, [...answers, 'export played.avz']);
  const { upgrades } = loadReplay('played.avz').turns.at(-1).start.captions;
  return upgrades.flatMap(({ name }, slot) =>
    name === HELD[slot] ? [] : `${HELD[slot]} > ${name}`,
  );
}

test.each([
  ['1', 'Coil II > Coil III'],
  ['coil', 'Coil II > Coil III'],
  ['Coil III', 'Coil II > Coil III'],
  ['2', 'Orchard > Chain Pods II'],
  ['chain pods', 'Orchard > Chain Pods II'],
  ['2 drop scorch', 'Scorch II > Chain Pods II'],
  ['2, DROP  Heavy Pods', 'Heavy Pods III > Chain Pods II'],
  ['3 drop heavy pods iii', 'Heavy Pods III > Reactor'],
  ['reactor drop heavy-pods', 'Heavy Pods III > Reactor'],
  ['chain pods II drop coil 2', 'Coil II > Chain Pods II'],
  ['drop static; 3', 'Static II > Reactor'],
  ['drop static; 3 drop coil', 'Coil II > Reactor'],
  ['drop static; 1', 'Coil II > Coil III'],
])('"%s" is a whole answer', async (answer, change) => {
  expect(await changeAfter(answer)).toEqual([change]);
});

test.each([
  [
    '2 drop',
    'Say which upgrade to drop. You can drop Coil, Scorch, Static, Orchard or Heavy Pods.',
  ],
  ['2 drop thorns', 'You do not hold "thorns". You can drop Coil,'],
  ['2 drop scroch', 'Did you mean "scorch"?'],
  ['1 drop scorch', 'Coil III needs no slot, so nothing is dropped. Type "1" alone.'],
  ['rest drop scorch', 'Rest needs no slot'],
  ['4 drop scorch', '"4" is not on the menu.'],
])('"%s" is refused, and the question comes again', async (answer, refusal) => {
  const printed = answerTo(await transcript(FULL, [answer]), answer);
  expect(printed).toContain(refusal);
  expect(printed).toMatch(/Take which upgrade\?$/);
});

test('with a slot free, nothing can be dropped', async () => {
  const printed = await transcript(atDoors(['coil'], ['rime fight bash']), [
    'drop coil',
    '1 drop coil',
  ]);
  expect(answerTo(printed, 'drop coil')).toContain('No door needs a slot');
  expect(answerTo(printed, '1 drop coil')).toContain('Bash needs no slot');
  expect(printed).toContain('Slots: 4 are free.');
});

test('plain mode tells what is held, and what each door does to it', async () => {
  const printed = await transcript(FULL, ['drop coil']);
  for (const { description } of FULL.upgrades) expect(printed).toContain(description);
  expect(printed).toContain('Mastery takes 3 of a family: Trail 3, Pods 2.');
  expect(rowWith(printed, '  1 Coil III')).toMatch(
    /Raises Coil II; keeps Trail mastery.*\(was \d+\)/,
  );
  expect(rowWith(printed, '  2 Chain')).toMatch(
    /Replaces Orchard; Pods family 2 of 3\..*Next: Horde/,
  );
  expect(rowWith(printed, '  3 Reactor')).toContain(`Price: ${FULL.doors[2].upgrade.price}`);
  expect(printed).toContain('"2 drop NAME"');
  const again = answerTo(printed, 'drop coil');
  expect(rowWith(again, '  2 Chain')).toContain(
    "Replaces Coil II; gains Pods mastery; loses Trail's",
  );
  expect(rowWith(again, '  3 Reactor')).toContain('Energy family 1 of 3; loses Trail mastery');
});

test.each([
  [4, 'rime elite bash', `Elite on Rime`, RIME.twist.description],
  [7, 'rime boss bash', `Boss: ${RIME.boss.name}`, RIME.boss.summary],
])('after battle %i, the door "%s" tells what lies behind it', (battle, door, title, text) => {
  const run = atDoors([], [door], battle);
  expect(doorView(run, run.doors[0]).behind).toMatchObject({
    title,
    text: expect.stringContaining(text),
  });
});

describe('the words of two levels', () => {
  const worded = (...descriptions) =>
    upgrade('Test', descriptions, (description) => ({ description }));

  test.each([
    [
      'Add 20% within 2 steps.',
      'Add 40% within 2 steps.',
      'Add 40% (was 20%) within 2 steps.',
      'Add 20%/40% within 2 steps.',
    ],
    ['Twice a move.', '3 times a move.', '3 times (was twice) a move.', 'Twice/3 times a move.'],
    ['Hit one.', 'Hit all.', 'Hit all. Before: Hit one.', 'Level 1: Hit one. Level 2: Hit all.'],
  ])('"%s" and "%s" are put side by side', (low, high, raised, both) => {
    const first = worded(low, high);
    expect([raisedText(...first.levels), levelsText(first)]).toEqual([raised, both]);
  });

  test('always differ in a way that a door shows', () => {
    const raises = UPGRADES.flatMap(({ levels }) =>
      levels.slice(1).map((higher, index) => raisedText(levels[index], higher)),
    );
    expect(raises.filter((text) => !/\(was |Before: /.test(text))).toEqual([]);
  });
});
