// A challenge is a run that a friend has played, and the result to beat.

import { ALIEN_KINDS, ZIB } from '../../content/aliens.ts';
import { ANNOUNCING_KINDS, OBJECTS } from '../../content/index.ts';
import { MODIFIERS } from '../../content/modifiers/index.ts';
import { PLANETS } from '../../content/planets.ts';
import { UPGRADES } from '../../content/upgrades/index.ts';
import type { Definition } from '../../engine/definitions.ts';
import { hash } from '../../engine/random.ts';
import { ENCOUNTERS } from './encounters.ts';
import { seedNumberOf } from './luck.ts';
import { RANKS } from './ranks.ts';
import { isComplete, type RunSummary } from './rival.ts';
import { CAMPAIGN, isAssisted, isEndless, newRun, type Run, scoreOf } from './run.ts';
import { BATTLES } from './schedule.ts';

/** A finished run in numbers, which another version of the game can read too. */
export interface Challenge extends RunSummary {
  /** Stands for the rules that the run was played under. */
  readonly fingerprint: number;
  /** The alien's place in `ALIEN_KINDS`, from 0. */
  readonly alien: number;
  readonly rank: number;
  /** The modifiers' places in `MODIFIERS`, from 0. */
  readonly modifiers: readonly number[];
  readonly seedNumber: number;
}

export const FINGERPRINTS = 256;

/** Follows from the edition, and from the ids and numbers of the content. Rewording changes nothing. */
export function rulesFingerprint(): number {
  const content: readonly Definition[] = [
    ...ALIEN_KINDS,
    ...ANNOUNCING_KINDS,
    ...ENCOUNTERS,
    ...MODIFIERS,
    ...OBJECTS,
    ...PLANETS.map(({ id, twist }) => ({ ...twist, id })),
    ...RANKS,
    ...UPGRADES.flatMap(({ levels }) => levels),
  ];
  const facts = content.map((definition) => [
    definition.id,
    definition.description.match(/\d+/g),
    Object.values(definition).filter((value) => typeof value === 'number'),
  ]);
  return (hash(JSON.stringify([CAMPAIGN.edition, facts])) >>> 0) % FINGERPRINTS;
}

/** How a run has gone. What comes after a win is left out. */
export function summaryOfRun(run: Run): RunSummary {
  const results = run.results.filter(({ battle }) => battle <= BATTLES);
  return {
    score: isEndless(run) ? (results.at(-1)?.score ?? 0) : scoreOf(run),
    // Practice is played with knowledge of what lies ahead.
    isAssisted: isAssisted(run) || run.isPractice === true,
    battles: results.map(({ life, turns }) => ({ life, turns })),
  };
}

/** Whether a finished run knows how each of its battles ended. One from an old save does not. */
export function hasEveryResult(run: Run): boolean {
  const isInOrder = run.results.every(({ battle }, index) => battle === index + 1);
  return isInOrder && isComplete(summaryOfRun(run).battles);
}

/** For a finished run that has every result. */
export function challengeOf(run: Run): Challenge {
  return {
    fingerprint: rulesFingerprint(),
    alien: ALIEN_KINDS.indexOf(run.alienKind),
    rank: run.rank,
    modifiers: run.modifiers.map((modifier) => MODIFIERS.indexOf(modifier)),
    seedNumber: seedNumberOf(run.seed),
    ...summaryOfRun(run),
  };
}

/** The start of the same run, or of the nearest one that this version can give. */
export function runAgainst(challenge: Challenge): Run {
  const { fingerprint, alien, seedNumber, score, battles } = challenge;
  const alienKind = ALIEN_KINDS[alien];
  const rank = Math.min(challenge.rank, RANKS.length);
  const modifiers = challenge.modifiers.flatMap((place) => MODIFIERS[place] ?? []);
  const lacksContent =
    !alienKind || rank < challenge.rank || modifiers.length < challenge.modifiers.length;
  const otherRules = fingerprint === rulesFingerprint() ? undefined : 'other-rules';
  const mismatch = lacksContent ? 'other-content' : otherRules;
  return {
    ...newRun(alienKind ?? ZIB, rank, String(seedNumber), { modifiers }),
    rival: { score, isAssisted: challenge.isAssisted, battles, mismatch },
  };
}
