import type { Definition, Power } from '../engine/definitions.ts';
import { BLINK, BLOOM, GHOST, HURL, SIGNPOST, STOMP } from './powers.ts';

/** One of the aliens that can be played. */
export interface AlienKind extends Definition {
  readonly life: number;
  /** The energy that each turn brings. */
  readonly energyPerTurn: number;
  readonly power: Power;
}

function alienKind(name: string, power: Power, life: number, energyPerTurn: number): AlienKind {
  const description = `${power.name}: ${power.description}`;
  return { id: name.toLowerCase(), name, description, life, energyPerTurn, power };
}

export const ZIB = alienKind('Zib', SIGNPOST, 160, 3);

/** A challenge's code names an alien by its place here, so a new one goes at the end. */
export const ALIEN_KINDS: readonly AlienKind[] = [
  ZIB,
  alienKind('Brak', HURL, 150, 3),
  alienKind('Nyx', BLINK, 170, 3),
  alienKind('Oda', STOMP, 140, 3),
  alienKind('Ulu', GHOST, 170, 3),
  alienKind('Fen', BLOOM, 160, 3),
];
