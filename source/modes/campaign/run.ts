import type { AlienKind } from '../../content/aliens.ts';
import { sortedModifiers } from '../../content/modifiers/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { type Outcome, outcomeOf } from '../../engine/position.ts';
import { illegal } from '../actions.ts';
import { battleHint } from '../hint.ts';
import { type BaseMatch, type Mode, playMove } from '../match.ts';
import { EMPTY_TALLY, tallyMove } from '../tally.ts';
import { dealBattle } from './battle.ts';
import { type BattleResult, resultOf } from './battle-results.ts';
import { type Build, maxLifeOf, needsSlot, replacedBy, withUpgrade } from './build.ts';
import { type Door, drawDoors, withGifts } from './doors.ts';
import { FIGHT } from './encounters.ts';
import { luckFor } from './luck.ts';
import { rankOf } from './ranks.ts';
import type { Rival } from './rival.ts';
import type { BattleConditions } from './rules.ts';
import { type RunSetup, runFrom } from './run-setup.ts';
import { actOf, BATTLES, isBossBattle } from './schedule.ts';
import { lifeWithHealth, type Merits, meritsAfter, NO_MERITS, POINTS } from './score.ts';

/** A game of the campaign. */
export interface Run extends BaseMatch, BattleConditions {
  readonly mode: 'campaign';
  /** On offer between two battles. There are none during one, or when the run is over. */
  readonly doors: readonly Door[];
  readonly bestMove?: BestMove;
  readonly merits: Merits;
  /** One for each battle that has been decided. A typed board or an old save lacks the first ones. */
  readonly results: readonly BattleResult[];
  /** Set if this is the daily run of that date. */
  readonly dailyDate?: string;
  /** Set if this is a challenge from a friend. */
  readonly rival?: Rival;
}

/** Only a standard run opens ranks and enters the best runs. The others are recorded apart. */
export type RunKind = 'standard' | 'custom' | 'daily' | 'challenge';

/** The move of a run that dealt the most. */
export type BestMove = Readonly<Record<'battle' | 'damage' | 'arrows' | 'defeats', number>>;

/** A run with more hints than this is assisted. */
export const FREE_HINTS = 3;

/** A rest heals this share of the life limit. */
const REST = 0.4;

export const CAMPAIGN: Mode<Run, RunSetup> = {
  edition: 2,
  move(before, direction) {
    const { match, steps } = playMove(before, direction);
    const move = tallyMove(EMPTY_TALLY, before.game.position, steps);
    const { damage, chain, defeats } = move;
    const isBest = damage > (before.bestMove?.damage ?? 0);
    const bestMove = isBest
      ? { battle: before.path.length, damage, arrows: chain, defeats }
      : before.bestMove;
    const merits = meritsAfter(
      before.merits,
      move,
      before.game.position.turnNumber,
      match.game.position,
    );
    return { match: withDoors(withResult({ ...match, bestMove, merits }, before)), steps };
  },
  hint: battleHint,
  advance(run, action) {
    if (action.type === 'onward') return runOutcome(run) === 'victory' ? onward(run) : undefined;
    if (action.type === 'play-again') return undefined;
    const door = run.doors[action.type === 'rest' ? 0 : action.door];
    if (!door) return undefined;
    if (action.type === 'rest' || !door.upgrade) return nextBattle(run, door, lifeAfterRest(run));
    const next = withUpgrade(run, door.upgrade, droppedFor(run, door.upgrade, action.drop));
    // Life that an upgrade adds to the limit comes at once.
    const gained = Math.max(0, maxLifeOf(next) - maxLifeOf(run));
    return nextBattle(next, door, lifeAfterBattle(run) + gained);
  },
  outcome: runOutcome,
  battle: ({ path }) => path.length,
  boardKey: (run) =>
    run.isPractice || run.isTyped ? undefined : (run.dailyDate ?? challengeKeyOf(run)),
  fromSetup: (setup, seed) => withDoors(runFrom(setup, seed)),
};

export function newRun(
  alienKind: AlienKind,
  rank: number,
  seed: string,
  { upgrades = [], modifiers = [] }: Partial<Omit<Build, 'alienKind'>> = {},
): Run {
  const planet = luckFor(seed, 'planet').pick(actOf(1).planets);
  const build = withGifts({ alienKind, upgrades, modifiers: sortedModifiers(modifiers) }, seed);
  const conditions = { ...build, seed, rank, path: [{ planet, encounter: FIGHT }] };
  return {
    mode: 'campaign',
    ...conditions,
    doors: [],
    merits: NO_MERITS,
    results: [],
    game: dealBattle(conditions, maxLifeOf(conditions)),
    tally: EMPTY_TALLY,
  };
}

/** How the whole run ended, if it has. An endless run can only be lost. */
export function runOutcome(run: Run): Outcome | undefined {
  const outcome = outcomeOf(run.game.position);
  const goesOn = run.path.length < BATTLES || isEndless(run);
  return outcome === 'victory' && goesOn ? undefined : outcome;
}

/** Whether the run has been won, and the player has gone on. */
export function isEndless({ path, doors }: Run): boolean {
  return path.length > BATTLES || (path.length === BATTLES && doors.length > 0);
}

export function runKindOf({ dailyDate, rival, modifiers }: Run): RunKind {
  if (rival) return 'challenge';
  if (dailyDate) return 'daily';
  return modifiers.length > 0 ? 'custom' : 'standard';
}

/** The same for every attempt at one challenge. */
function challengeKeyOf({ rival, seed, alienKind, rank, modifiers }: Run): string | undefined {
  if (!rival) return undefined;
  const battles = rival.battles.flatMap(({ life, turns }) => [life, turns]);
  return [
    seed,
    alienKind.id,
    rank,
    ...modifiers.map(({ id }) => id),
    rival.score,
    ...battles,
  ].join();
}

export function isAssisted({ tally, hasGoneBack = false }: Run): boolean {
  return tally.hints > FREE_HINTS || hasGoneBack;
}

export function lifeAfterBattle({ game: { position }, path, rank }: Run): number {
  const reward = isBossBattle(path.length) ? rankOf(rank).healAfterBoss : 0;
  return Math.min(position.alien.maxLife, lifeWithHealth(position) + reward);
}

export function lifeAfterRest(run: Run): number {
  const { maxLife } = run.game.position.alien;
  return Math.min(maxLife, lifeAfterBattle(run) + Math.round(maxLife * REST));
}

function withResult(run: Run, before: Run): Run {
  if (!outcomeOf(run.game.position)) return run;
  return { ...run, results: [...run.results, resultOf(run, before, scoreOf(run))] };
}

/** The win has been counted under the run's id, so what follows it gets an id of its own. */
function onward(run: Run): Run {
  return { ...run, id: run.id && `${run.id}-onward`, doors: drawDoors(run) };
}

/** Draws the doors for a battle that has just been won, unless it already has them. */
function withDoors(run: Run): Run {
  const isDue = run.doors.length === 0 && outcomeOf(run.game.position) && !runOutcome(run);
  return isDue ? { ...run, doors: drawDoors(run) } : run;
}

/** What gives up its slot: the upgrade with the id that the player has named, or else the usual one. */
function droppedFor(run: Run, upgrade: Upgrade, id: string | undefined): Upgrade | undefined {
  if (id === undefined) return replacedBy(run, upgrade);
  if (!needsSlot(run, upgrade)) illegal('no-need-to-drop');
  return run.upgrades.find((held) => held.id === id) ?? illegal('not-held');
}

function nextBattle(run: Run, { planet, encounter }: Door, life: number): Run {
  const next = { ...run, doors: [], path: [...run.path, { planet, encounter }] };
  return { ...next, game: dealBattle(next, Math.min(life, maxLifeOf(next))) };
}

export function battlesWon(run: Run): number {
  return run.path.length - (outcomeOf(run.game.position) === 'victory' ? 0 : 1);
}

/** The parts of a run's score, before its rank counts. */
export function scorePartsOf(run: Run): Merits & Record<'battles' | 'hints', number> {
  const finish = battlesWon(run) >= BATTLES ? POINTS.run : 0;
  const battles = battlesWon(run) * POINTS.battle + finish;
  return { battles, ...run.merits, hints: run.tally.hints * POINTS.hint };
}

/** Each rank above the first adds a quarter. */
export function scoreOf(run: Run): number {
  const points = Object.values(scorePartsOf(run)).reduce((sum, part) => sum + part);
  return Math.max(0, Math.round(points * (1 + (run.rank - 1) / 4)));
}
