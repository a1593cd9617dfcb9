import type { EventSnapshot } from '../../engine/events.ts';
import { outcomeOf } from '../../engine/position.ts';
import { type Action, endsTurn, isAdvance } from '../../modes/actions.ts';
import { isFinished, type Match, modeOf } from '../../modes/modes.ts';
import { writeBoardFile } from '../../storage/board-file/write.ts';
import { MAX_JOURNAL_BYTES } from '../../storage/journal.ts';
import type { Note, Situation, TurnOpening } from '../../storage/replay-file/recording.ts';
import { type EarlierText, ReplayWriter } from '../../storage/replay-file/write.ts';
import { controllerOf } from '../controllers/index.ts';
import { blockLines } from '../text/pages.ts';

/** An action, with the match before and after it. */
export interface Played {
  readonly action: Action;
  readonly before: Match;
  readonly after: Match;
  readonly steps: readonly EventSnapshot[];
}

/** Starts a match's replay. `history` is the earlier recording, or the reason why there is none. */
export function startReplay(match: Match, history: EarlierText | string): ReplayWriter {
  const earlier =
    typeof history === 'string' ? { missing: missingBefore(match, history) } : history;
  const opening = openingOf(match, controllerOf(match).news?.(match, true) ?? []);
  return new ReplayWriter(situationOf(match), opening, earlier);
}

/** Adds an action to a replay and returns it, or starts a new replay if that one is too long. */
export function recorded(earlier: ReplayWriter, played: Played): ReplayWriter {
  const { action, before, after, steps } = played;
  // Asking again for the same hint changes nothing.
  if (after === before) return earlier;
  const replay =
    earlier.bytes > MAX_JOURNAL_BYTES
      ? startReplay(before, `a replay holds up to ${MAX_JOURNAL_BYTES / 2 ** 20} MB`)
      : earlier;
  const opening = endsTurn(action) ? openingOf(after, notesAfter(played)) : undefined;
  replay.add({ action, steps, after: situationOf(after) }, opening);
  return replay;
}

function missingBefore(match: Match, cause: string): string | undefined {
  const battle = modeOf(match).battle?.(match);
  const place = `${battle ? `battle ${battle}, ` : ''}turn ${match.game.position.turnNumber}`;
  return match.tally.moves > 0
    ? `The replay starts at ${place}. The turns before are missing: ${cause}.`
    : undefined;
}

function notesAfter({ action, before, after }: Played): Note[] {
  const controller = controllerOf(after);
  if (outcomeOf(after.game.position)) return [];
  const door = isAdvance(action) && controller.describeAdvance?.(before, action);
  return [
    ...(door ? [{ text: door }] : []),
    ...(controller.news?.(after, isAdvance(action)) ?? []),
  ];
}

function situationOf(match: Match): Situation {
  return { position: match.game.position, captions: controllerOf(match).present(match) };
}

function openingOf(match: Match, notes: readonly Note[]): TurnOpening {
  const mode = modeOf(match);
  const page = outcomeOf(match.game.position) && controllerOf(match).resultPage(match);
  return {
    battle: mode.battle?.(match) ?? 1,
    edition: mode.edition,
    notes,
    result: page && { title: page.title, lines: page.blocks.flatMap(blockLines) },
    save: isFinished(match) ? [] : writeBoardFile(match).trimEnd().split('\n'),
  };
}
