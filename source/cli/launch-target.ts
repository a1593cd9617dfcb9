import fs from 'node:fs';
import { ALIEN_KINDS, ZIB } from '../content/aliens.ts';
import { byId, idsOf } from '../content/index.ts';
import { parseNumber, parseWord, refuse } from '../flow/answers.ts';
import type { Environment } from '../flow/context.ts';
import type { MatchSource } from '../flow/keeper.ts';
import type { LaunchTarget } from '../flow/launch.ts';
import { sharedRun } from '../flow/menus/challenge.ts';
import { SETTING_NAMES, withSetting } from '../flow/menus/classic.ts';
import { todaysRun } from '../flow/menus/daily-run.ts';
import { parseModifiers } from '../flow/menus/modifiers.ts';
import { sharedPuzzle } from '../flow/menus/puzzles.ts';
import { howToUnlock } from '../flow/text/feats.ts';
import { quoted } from '../flow/text/phrases.ts';
import { dateOf } from '../flow/text/time.ts';
import { RANKS } from '../modes/campaign/ranks.ts';
import { newRun } from '../modes/campaign/run.ts';
import { newClassic } from '../modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../modes/classic/settings.ts';
import { newDraft } from '../modes/draft/draft.ts';
import type { Match } from '../modes/modes.ts';
import { PACK_SIZE } from '../modes/puzzle/chapters.ts';
import { dailyPuzzle } from '../modes/puzzle/daily.ts';
import { generatePuzzle, PARS } from '../modes/puzzle/generator.ts';
import { MAX_SEED_LENGTH } from '../modes/seeds.ts';
import { packPuzzle } from '../storage/pack.ts';
import { firstUnsolved, highestUnlockedRank, isAlienUnlocked } from '../storage/progress.ts';
import { looksLikePuzzleCode } from '../storage/puzzle-code.ts';
import { loadDraft, loadMatch, loadReplay, resolveName } from '../storage/saves.ts';
import type { Arguments, ValueFlag } from './arguments.ts';

/** Every mode accepts these flags. */
const PREFERENCE_FLAGS = ['speed', 'graphics', 'keys'];

/** The other flags that each mode takes. */
const FLAGS = {
  classic: [...SETTING_NAMES, 'seed'],
  campaign: ['alien', 'rank', 'modifiers', 'daily', 'seed'],
  challenge: ['seed'],
  puzzle: ['par', 'seed'],
  // The daily puzzle ignores the seed, but accepts one so that a script can always pass it.
  daily: ['seed'],
  cards: ['seed'],
  edit: ['seed'],
  replay: ['seed'],
} as const satisfies Record<string, readonly (ValueFlag | 'daily')[]>;

/** The modes that take more words than their name. A shell splits a code that was wrapped. */
const MAX_WORDS: Readonly<Record<string, number>> = {
  puzzle: 2,
  edit: 2,
  replay: 2,
  challenge: Infinity,
};

const MODE_NAMES = Object.keys(FLAGS) as (keyof typeof FLAGS)[];

/** Throws an `InputError` for arguments that make no sense, and a `StorageError` for a bad file. */
export function launchTargetOf(
  { words, values, toggles }: Arguments,
  environment: Environment,
): LaunchTarget {
  const given = [...Object.keys(values), ...(toggles.daily ? ['daily'] : [])].filter(
    (flag) => !PREFERENCE_FLAGS.includes(flag),
  );
  const seed = values.seed ?? environment.newSeed();
  if (seed.length > MAX_SEED_LENGTH) refuse(`--seed may have up to ${MAX_SEED_LENGTH} characters.`);
  const allowOnly = (flags: readonly string[], what: string, maxWords: number): void => {
    const stray = given.find((flag) => !flags.includes(flag));
    if (stray) refuse(`--${stray} does not go with ${what}. See --help.`);
    if (words.length > maxWords) {
      refuse(`${quoted(words[maxWords] ?? '')} does not go with ${what}. See --help.`);
    }
  };

  if (values.load !== undefined) {
    allowOnly(['load', 'seed'], '--load', 0);
    const file = values.load || refuse('--load needs the name of a file.');
    return { at: 'match', match: loadMatch(file, { seed }), file };
  }
  if (words.length === 0 && given.length === 0) return { at: 'title' };
  const mode = parseWord(words[0] ?? 'classic', 'the mode', MODE_NAMES);
  allowOnly(FLAGS[mode], mode, MAX_WORDS[mode] ?? 1);
  if (toggles.daily) {
    // Like the daily puzzle, it ignores a seed.
    allowOnly(['daily', 'seed'], '--daily', 1);
    return { at: 'match', match: todaysRun(environment) };
  }
  if (mode === 'cards') return { at: 'cards', seed };
  if (mode === 'edit') return { at: 'match', ...draftIn(words[1]) };
  if (mode === 'replay')
    return {
      at: 'replay',
      recording: loadReplay(words[1] || refuse('replay needs the name of a file.')),
    };
  const make = {
    classic: () => classicOf(values, seed),
    campaign: () => runOf(values, seed, environment),
    challenge: () =>
      sharedRun(
        words.slice(1).join(' ').trim() ||
          refuse('challenge needs the code that a friend has shared.'),
      ),
    puzzle: () => puzzleOf(words[1], values, seed, environment),
    daily: () => dailyPuzzle(dateOf(environment.now())),
  };
  return { at: 'match', match: make[mode]() };
}

/** As in any editor, a file that is not there yet starts empty. */
function draftIn(file: string | undefined): MatchSource {
  const isThere = file !== undefined && fs.existsSync(resolveName(file));
  return isThere ? { match: loadDraft(file), file } : { match: newDraft(), file, isNewFile: true };
}

function classicOf(values: Arguments['values'], seed: string): Match {
  const settings = SETTING_NAMES.reduce(
    (so, name) => withSetting(so, name, values[name] ?? String(so[name])),
    DEFAULT_SETTINGS,
  );
  return newClassic(settings, seed);
}

function runOf(values: Arguments['values'], seed: string, { profile }: Environment): Match {
  const alienKind = byId(
    ALIEN_KINDS,
    parseWord(values.alien ?? ZIB.id, '--alien', idsOf(ALIEN_KINDS)),
  );
  const rank = parseNumber(values.rank ?? '1', '--rank', 1, RANKS.length);
  if (!isAlienUnlocked(profile, alienKind))
    refuse(
      `${alienKind.name} is locked. ${howToUnlock(alienKind)} Type "feats" in the game to see them.`,
    );
  if (rank > highestUnlockedRank(profile)) {
    refuse(`Rank ${rank} is locked. To unlock: win at rank ${rank - 1}.`);
  }
  const modifiers = values.modifiers === undefined ? [] : parseModifiers(values.modifiers);
  return newRun(alienKind, rank, seed, { modifiers });
}

function puzzleOf(
  number: string | undefined,
  values: Arguments['values'],
  seed: string,
  { profile }: Environment,
): Match {
  if (number !== undefined) {
    if (values.par !== undefined) refuse("Give either a puzzle's number or --par, not both.");
    if (looksLikePuzzleCode(number)) return sharedPuzzle(number);
    return packPuzzle(parseNumber(number, "the puzzle's number", 1, PACK_SIZE));
  }
  if (values.par === undefined && values.seed === undefined) {
    return packPuzzle(firstUnsolved(profile.records.read()));
  }
  return generatePuzzle(
    parseNumber(values.par ?? String(PARS.usual), '--par', PARS.min, PARS.max),
    seed,
  );
}
