// The entry of the frozen migration. It plays a replay of format 1 as the release did, and records it.
import { outcomeOf } from 'release:engine/position.ts';
import { controllerOf } from 'release:flow/controllers/index.ts';
import { isAdvance } from 'release:modes/actions.ts';
import { apply } from 'release:modes/apply.ts';
import { isFinished, modeOf } from 'release:modes/modes.ts';
import { pageLines } from 'release:plain/lines.ts';
import { BoardFileError } from 'release:storage/board-file/lines.ts';
import { writeBoardFile } from 'release:storage/board-file/write.ts';
import { readReplayFile } from 'release:storage/replay-file/read.ts';
import { ReplayWriter } from '../../source/storage/replay-file/write.ts';

/** An empty profile for the old result pages. What they say of the player is cut out below. */
const NOBODY = {
  profile: { isPersistent: false, records: { read: () => ({ packStars: {}, dailyStars: {} }) } },
  now: () => new Date(0),
};

/** Gives the text of format 2, or else what is wrong with the file. */
export function migrate(bytes) {
  try {
    return record(readReplayFile(bytes));
  } catch (error) {
    if (error instanceof BoardFileError) return { message: error.message, line: error.line };
    throw error;
  }
}

function record({ start, entries }) {
  const missing =
    start.tally.moves > 0
      ? 'The replay starts in the middle of its game. The turns before were not recorded.'
      : undefined;
  const replay = new ReplayWriter(situationOf(start), openingOf(start, newsOf(start, true)), {
    missing,
  });
  let before = start;
  for (const { action, fingerprint } of entries) {
    const { match, steps } = apply(before, action);
    const opening = fingerprint && openingOf(match, notesAfter(action, before, match));
    const named = action.type === 'count-hint' ? { type: 'hint' } : action;
    replay.add({ action: named, steps, after: situationOf(match) }, opening);
    before = match;
  }
  return replay.text;
}

function notesAfter(action, before, match) {
  if (outcomeOf(match.game.position)) return [];
  const door = isAdvance(action) && controllerOf(match).describeAdvance(before, action);
  return [...(door ? [{ text: door }] : []), ...newsOf(match, isAdvance(action))];
}

/** Keeps the messages that tell of the game, and drops those that say what to press. */
function newsOf(match, isOpening) {
  const isNews = match.mode === 'campaign' || (match.mode === 'puzzle' && !isOpening);
  return isNews ? controllerOf(match).turnMessages(match, {}, isOpening) : [];
}

function situationOf(match) {
  return { position: match.game.position, captions: controllerOf(match).present(match) };
}

function openingOf(match, notes) {
  return {
    battle: modeOf(match).battle?.(match) ?? 1,
    edition: 1,
    notes,
    result: outcomeOf(match.game.position) && resultOf(match),
    save: isFinished(match) ? [] : writeBoardFile(match).trimEnd().split('\n'),
  };
}

function resultOf(match) {
  const page = controllerOf(match).resultPage(match, NOBODY);
  const blocks = match.mode === 'classic' ? page.blocks : page.blocks.slice(0, 2);
  const [, title, ...lines] = pageLines({ ...page, blocks });
  return { title, lines };
}
