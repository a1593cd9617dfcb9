import type { IllegalReason } from '../../modes/actions.ts';
import { IllegalActionError } from '../../modes/actions.ts';
import { apply } from '../../modes/apply.ts';
import type { History, HistoryEntry } from '../../modes/history.ts';
import { endsStretch, fingerprintOf, MAX_HISTORY_LENGTH } from '../../modes/history.ts';
import type { Match } from '../../modes/modes.ts';
import { modeOf } from '../../modes/modes.ts';
import { SIGNATURE } from '../board-file/document.ts';
import { readBoardLines, splitAtReplay } from '../board-file/index.ts';
import {
  BoardFileError,
  type FileLine,
  linesOf,
  NewerFormatError,
  quote,
} from '../board-file/lines.ts';
import { readAction } from './actions.ts';
import { checkAfter, checkOfStart, REPLAY_VERSION } from './write.ts';

const WHY_NOT: Partial<Record<IllegalReason, string>> = {
  'no-arrow': 'there is no arrow on that cell',
  'no-energy': 'there is no energy for that switch',
  'no-switch': 'there is no switch to take back',
};

/** Plays a replay through, to be sure that it gives the game that was recorded. Throws a `BoardFileError`. */
export function readReplayFile(bytes: Uint8Array): History {
  const [header, ...lines] = splitAtReplay(linesOf(bytes)).replay;
  if (!header)
    throw new BoardFileError(
      `it is not a replay. The first line must be "${SIGNATURE} replay ${REPLAY_VERSION}".`,
    );
  header.skip('replay');
  const version = header.integer('the format version', 1);
  if (version > REPLAY_VERSION)
    throw new NewerFormatError(
      `it has format version ${version}, and this game reads up to ${REPLAY_VERSION}. Update the game.`,
      header.number,
    );

  const first = lines.findIndex(({ keyword }) => keyword === 'actions');
  const opening =
    lines[first] ?? (lines.at(-1) ?? header).fail('it is cut short before its first turn.');
  const startLines = lines.slice(0, first);
  const check = checkOfStart(startLines);
  if (checkOn(opening) !== check) opening.fail('its start has been edited, before the first turn.');
  return playThrough(
    readBoardLines(startLines, { seed: '', isTrusted: true }),
    check,
    lines.slice(first),
  );
}

function playThrough(start: Match, startCheck: string, lines: readonly FileLine[]): History {
  const entries: HistoryEntry[] = [];
  let [match, check] = [start, startCheck];
  const fail = (line: FileLine, cause: string): never =>
    line.fail(`at ${placeOf(match)}, ${cause}.`);
  /** A turn's words are checked before it is played, so that an edit is not blamed on the rules. */
  let unplayed: FileLine[] = [];

  for (const line of lines.slice(1)) {
    const words = line.words.at(-2) === 'check' ? line.words.slice(0, -2) : line.words;
    check = checkAfter(check, words.join(' '));
    unplayed.push(line);
    if (checkOn(line) === undefined) continue;
    if (checkOn(line) !== check)
      fail(
        line,
        line === lines.at(-1) && line.keyword !== 'finish'
          ? 'it is cut short'
          : 'it has been edited',
      );
    for (const each of unplayed.filter(({ keyword }) => keyword !== 'finish')) {
      const entry = entryOn(each) ?? fail(each, `${quote(each.keyword)} is no action`);
      match = after(match, entry, (cause) => fail(each, `it no longer fits the rules: ${cause}`));
      if (entries.push(entry) > MAX_HISTORY_LENGTH)
        fail(each, `it has more than ${MAX_HISTORY_LENGTH} actions`);
    }
    unplayed = [];
    if (line.keyword !== 'finish') continue;
    lines[lines.indexOf(line) + 1]?.fail('nothing may follow the "finish" line.');
    return { start, entries };
  }
  return fail(lines.at(-1) as FileLine, 'it is cut short');
}

function entryOn(line: FileLine): HistoryEntry | undefined {
  const action = readAction(line);
  if (!action || !endsStretch(action)) return action && { action };
  line.skip('gives');
  return { action, fingerprint: line.word('what it gives') };
}

function after(
  match: Match,
  { action, fingerprint }: HistoryEntry,
  misfit: (cause: string) => never,
): Match {
  try {
    const next = apply(match, action).match;
    return fingerprint === undefined || fingerprint === fingerprintOf(next)
      ? next
      : misfit('it would go otherwise than it did');
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    return misfit(WHY_NOT[error.reason] ?? 'that cannot be done there');
  }
}

function checkOn({ words }: FileLine): string | undefined {
  return words.at(-2) === 'check' ? words.at(-1) : undefined;
}

function placeOf(match: Match): string {
  const battle = modeOf(match).battle?.(match);
  return `${battle ? `battle ${battle}, ` : ''}turn ${match.game.position.turnNumber}`;
}
