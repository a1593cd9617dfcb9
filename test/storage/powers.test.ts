// Powers, kept attack, levels and dropped upgrades, in saves and in replays.

import { expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { findCells } from '../../source/engine/board.ts';
import { allowsAim } from '../../source/engine/power.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { drawSave, read } from '../helpers/boards.ts';
import { withFullSlots } from '../helpers/doors.ts';
import { transcript } from '../helpers/environment.ts';
import { readReplay, recordingOf } from '../helpers/replays.ts';

const go = (direction) => ({ type: 'move', direction });
const turn = (row, column) => ({ type: 'switch', cell: { row, column }, direction: 'right' });

function battleAs(id) {
  return drawSave(
    `mode campaign; hero ${id}; upgrade momentum 2; upgrade run-up 3; zombie 1 life 900 attack 1 range 1; _ _ _ _ r; A ^ _ 1 _; _ v _ _ _`,
  );
}

function arming({ game: { position } }) {
  const direction = position.rules.power.takesDirection ? 'right' : undefined;
  const cells = [{ row: 1, column: 2 }, ...findCells(position.board)];
  const cell = cells.find((each) => allowsAim(position, { cell: each, direction }));
  return { type: 'power', cell, direction };
}

/** All that the actions show, and the save after each. */
function courseOf(start, actions) {
  let match = start;
  return actions.map((action) => {
    const played = apply(match, action);
    match = played.match;
    const events = played.steps.map(({ event }) => event);
    return [JSON.stringify(events, (_, value) => value?.id ?? value), writeBoardFile(match)];
  });
}

test.each(ALIEN_KINDS)(
  'a save as $name goes on as the unsaved game would, at any point',
  ({ id }) => {
    const start = battleAs(id);
    const [power, undo] = [arming(start), { type: 'undo' }];
    const actions = [
      turn(1, 1),
      power,
      turn(2, 1),
      undo,
      undo,
      power,
      ...['right', 'left', 'up'].map(go),
    ];
    const course = courseOf(start, actions);
    const saves = course.map(([, save]) => save).join('');
    for (const line of ['power ', 'recharge', 'attack', 'upgrade run-up 3'])
      expect(saves).toContain(`\n${line}`);
    for (const done of actions.keys()) {
      const saved = writeBoardFile(applyAll(start, actions.slice(0, done)));
      expect(courseOf(read(saved), actions.slice(done))).toEqual(course.slice(done));
    }
  },
);

function watching({ replay }) {
  return transcript({ at: 'replay', recording: readReplay(replay.text) }, []);
}

test('a replay holds and shows a power and a boost', async () => {
  const game = recordingOf(battleAs('zib'));
  game.play(turn(1, 1), arming(game.match), go('right'));
  const [, armed, moved] = readReplay(game.replay.text).turns[0].actions;
  expect(armed.after.position.armed).toMatchObject({
    cell: { row: 1, column: 2 },
    direction: 'right',
  });
  expect(moved.steps.map(({ event }) => event.type)).toEqual(
    expect.arrayContaining(['power', 'boost']),
  );
  expect(moved.after.position.alien).toEqual(game.match.game.position.alien);
  expect(await watching(game)).toMatch(/uses Signpost.*Run Up III/s);
});

test.each([
  ['scorch', 'Scorch II'],
  [undefined, 'Orchard'],
])('a replay shows what was dropped for the name %s', async (drop, name) => {
  const game = recordingOf(withFullSlots());
  game.play({ type: 'pick-door', door: 2, drop });
  expect(readReplay(game.replay.text).turns[0].actions[0].action.drop).toBe(drop);
  expect(await watching(game)).toContain(`Takes Reactor and drops ${name}:`);
});
