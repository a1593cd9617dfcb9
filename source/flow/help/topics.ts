import type { Activity, Block } from '../frontend.ts';

/** The pages of help, in the order of their row. */
export const HELP_TOPICS = [
  'commands',
  'keys',
  'marks',
  'board',
  'rules',
  'codex',
  'mouse',
  'typing',
  'more',
] as const;

export type HelpTopic = (typeof HELP_TOPICS)[number];

/** A piece or a rule to look up. */
export interface GalleryEntry {
  readonly name: string;
  readonly text: string;
  /** Only what can stand on a board has one. */
  readonly glyph?: string;
  /** The id of its art. */
  readonly picture?: string;
}

export interface GalleryGroup {
  readonly title: string;
  readonly note?: string;
  readonly entries: readonly GalleryEntry[];
}

/** What help says on any front end. Each adds the pages about its own keys and marks. */
export interface Help {
  readonly type: 'help';
  readonly activity: Activity;
  /** A screen opens on the first of these, and plain mode prints them all. */
  readonly asked: readonly [HelpTopic, ...HelpTopic[]];
  /** The name of the entry that a gallery opens on. */
  readonly entry?: string;
  /** The commands that can be typed while it is open. */
  readonly commandNames: readonly string[];
  readonly commands: readonly Block[];
  readonly more: readonly Block[];
  readonly rules: readonly Block[];
  readonly board: readonly GalleryGroup[];
  readonly codex: readonly GalleryGroup[];
}
