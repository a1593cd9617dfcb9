// A replay brings its own objects, zombie kinds and upgrades: their words and marks, without behaviour.

import type { BoardObject, Definition, ZombieKind } from '../../engine/definitions.ts';
import { EMPTY, TRAIL } from '../../engine/objects.ts';
import type { FileLine } from '../board-file/lines.ts';
import {
  DIRECTION,
  type Field,
  flag,
  inOrder,
  optional,
  type Reading,
  TEXT,
  WORD,
  type Writing,
} from './fields.ts';
import type { RecordedZombie } from './positions.ts';

/** A recorded definition has the fields of both types, so that it can stand in for either. */
export type RecordedDefinition = BoardObject & ZombieKind;

/** All of a definition that a screen or a sentence asks for. */
interface Appearance
  extends Pick<Definition, 'name' | 'description'>,
    Partial<Pick<BoardObject, 'glyph' | 'summary' | 'points'>> {
  readonly variant?: string;
  readonly isSolid: boolean;
  readonly isBoss: boolean;
}

const APPEARANCE = inOrder<Appearance>({
  name: TEXT,
  description: TEXT,
  glyph: optional('mark', TEXT),
  summary: optional('summary', TEXT),
  points: optional('points', DIRECTION),
  variant: optional('variant', WORD),
  isSolid: flag('solid'),
  isBoss: flag('boss'),
});

const NAMED: Field<RecordedDefinition> = {
  write: (definition, writing) => writing.nameOf(definition),
  read(line, { definitions }) {
    const name = line.word('a name');
    return definitions.get(name) ?? line.fail(`"${name}" has not been defined.`);
  },
};

export const DEFINITION = NAMED as Field<Definition>;
export const OBJECT = NAMED as Field<BoardObject>;
export const KIND = NAMED as Field<ZombieKind>;

/** Gives each definition its name, and writes its line the first time. */
export class Glossary implements Writing {
  private readonly onDefine: (line: string) => void;
  private readonly names = new WeakMap<Definition, string>();
  /** The versions written for each id. There may be several, as a mastery's text changes. */
  private readonly meanings = new Map<string, string[]>();

  constructor(onDefine: (line: string) => void) {
    this.onDefine = onDefine;
  }

  nameOf(definition: Definition): string {
    const name = this.names.get(definition) ?? this.define(definition);
    this.names.set(definition, name);
    return name;
  }

  private define(definition: Definition & Partial<RecordedDefinition>): string {
    const { id, variant, isSolid = false, isBoss = false } = definition;
    const words = APPEARANCE.write({ ...definition, variant: variant?.id, isSolid, isBoss }, this);
    const known = this.meanings.get(id) ?? [];
    const meanings = known.includes(words) ? known : [...known, words];
    const name = meanings[0] === words ? id : `${id}.${meanings.indexOf(words) + 1}`;
    if (meanings !== known) this.onDefine(`define ${name} ${words}`);
    this.meanings.set(id, meanings);
    return name;
  }
}

export function readDefinition(line: FileLine, reading: Reading): [string, RecordedDefinition] {
  const name = line.word('the name');
  const id = name.replace(/\.\d+$/, '');
  const { variant, glyph = '', summary = '', ...appearance } = APPEARANCE.read(line, reading);
  const definition = {
    ...appearance,
    id,
    glyph,
    summary,
    // No arrow is switched by the rules in a replay, so its other directions are not needed.
    variant: variant === undefined ? undefined : { id: variant, turned: {} as never },
    lifeFloor: ({ lifeFloor }: RecordedZombie) => lifeFloor,
    act: () => undefined,
    threatens: () => false,
  };
  // Screens compare against `EMPTY` and `TRAIL` by identity, so reuse those objects.
  const own = [EMPTY, TRAIL].find((object) => object.id === id);
  return [name, (own as RecordedDefinition | undefined) ?? definition];
}
