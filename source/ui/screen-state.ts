import type { EventSnapshot } from '../engine/events.ts';
import type { Message, Page, Scene } from '../flow/frontend.ts';
import type { Help } from '../flow/help/topics.ts';
import type { Question } from '../flow/question.ts';
import type { Graphics, KeyPreset } from '../storage/preferences.ts';
import type { Planning } from './battle/plan.ts';
import type { Brush } from './editor/controls.ts';
import type { Area } from './geometry.ts';

/** All that the screens draw. */
export interface ScreenState {
  readonly scene: Scene | undefined;
  /** A page that lies over the scene until it is closed. */
  readonly reading: Page | Help | undefined;
  readonly question: Question | undefined;
  /** While a turn is being shown: the event that is under way, and the position so far. */
  readonly step: EventSnapshot | undefined;
  readonly isBusy: boolean;
  readonly log: readonly Message[];
  /** What was said since the last answer, for screens without a log. */
  readonly notices: readonly Message[];
  /** Warnings about storage. They stay on every screen until they have been seen. */
  readonly warnings: readonly string[];
  readonly hasMouse: boolean;
  /** Missing if the player has not chosen. */
  readonly graphics: Graphics | undefined;
  readonly keys: KeyPreset;
  /** The plan and the brush are kept here, so that opening help or a menu does not reset them. */
  readonly plan: Planning;
  readonly brush: Brush;
}

/** What every screen is given. */
export interface ScreenProps {
  readonly view: ScreenState;
  readonly screen: Area;
}

export function isWatching({ scene }: ScreenState): boolean {
  return scene?.type === 'battle' && scene.activity === 'watching';
}

export const FIRST_STATE: ScreenState = {
  scene: undefined,
  reading: undefined,
  question: undefined,
  step: undefined,
  isBusy: false,
  log: [],
  notices: [],
  warnings: [],
  hasMouse: false,
  graphics: undefined,
  keys: 'arrows',
  plan: { turn: 0 },
  brush: { cell: { row: 0, column: 0 }, piece: 0 },
};
