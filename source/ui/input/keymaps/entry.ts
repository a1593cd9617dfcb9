import type { Activity } from '../../../flow/frontend.ts';

/** A named action's keys, and its words for the bottom line and for help. */
export interface KeyEntry {
  readonly keys: readonly string[];
  /** What the keys are called. */
  readonly label: string;
  /** Without one, it is not on the bottom line. */
  readonly caption?: string;
  /** Without one, it is not in help. */
  readonly help?: string;
  /** Where it belongs in help, if not under playing. */
  readonly activity?: Activity;
  /** Most keys do nothing special while a line is half typed. This one still works. */
  readonly worksWhileTyping?: boolean;
  /** It spends a turn or answers a question, so holding its key down must not repeat it. */
  readonly isFinal?: boolean;
}
