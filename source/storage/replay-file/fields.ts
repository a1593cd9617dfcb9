// A field is the way to write one value and to read it back. A table of fields must have one for
// each property of its type, so a type that gains a property does not compile until it has its field.

import type { Size } from '../../engine/board.ts';
import type { Definition } from '../../engine/definitions.ts';
import { type Cell, DIRECTIONS } from '../../engine/grid.ts';
import type { FileLine } from '../board-file/lines.ts';
import { MAX_SAVED_NUMBER, writeCell, writeNumber } from '../board-file/numbers.ts';
import type { RecordedDefinition } from './definitions.ts';
import { quoteText, unquoteText } from './words.ts';

export interface Field<T> {
  write(value: T, writing: Writing): string;
  read(line: FileLine, reading: Reading): T;
}

export interface Writing {
  /** The word that stands for a definition, which is written out when it is first named. */
  nameOf(definition: Definition): string;
}

export interface Reading {
  readonly size: Size;
  readonly definitions: ReadonlyMap<string, RecordedDefinition>;
}

export type Fields<T> = { readonly [Key in keyof Required<T>]: Field<T[Key]> };

/** For each member of a union, the fields that follow its type. */
export type FieldsByType<Union extends { readonly type: string }> = {
  readonly [Member in Union as Member['type']]: Fields<Omit<Member, 'type'>>;
};

export const NUMBER: Field<number> = {
  write: (value) => (value === Infinity ? 'unlimited' : writeNumber(value)),
  read: (line) =>
    line.skip('unlimited') ? Infinity : line.integer('the number', 0, MAX_SAVED_NUMBER),
};

export const SIGNED_NUMBER: Field<number> = {
  write: String,
  read: (line) => line.integer('the number', -MAX_SAVED_NUMBER, MAX_SAVED_NUMBER),
};

export const WORD: Field<string> = { write: (word) => word, read: (line) => line.word('a word') };

export const TEXT: Field<string> = {
  write: quoteText,
  read: (line) => unquoteText(line.word('the text')) ?? line.fail('the text must be in quotes.'),
};

export const YES_OR_NO: Field<boolean> = {
  write: (value) => (value ? 'yes' : 'no'),
  read: (line) => line.oneOf('the answer', ['yes', 'no']) === 'yes',
};

export const CELL: Field<Cell> = { write: writeCell, read: (line, { size }) => line.cell(size) };

export const DIRECTION = oneOf('the direction', DIRECTIONS);

export function oneOf<T extends string | number>(what: string, options: readonly T[]): Field<T> {
  return { write: String, read: (line) => line.oneOf(what, options) };
}

/** A value after a word that says what it is. */
export function after<T>(word: string, field: Field<T>): Field<T> {
  return {
    write: (value, writing) => `${word} ${field.write(value, writing)}`,
    read: (line, reading) =>
      line.skip(word) ? field.read(line, reading) : line.fail(`"${word}" is missing.`),
  };
}

/** Like `after`, but both the word and the value are left out if there is no value. */
export function optional<T>(word: string, field: Field<T>): Field<T | undefined> {
  return {
    write: (value, writing) =>
      value === undefined ? '' : after(word, field).write(value, writing),
    read: (line, reading) => (line.skip(word) ? field.read(line, reading) : undefined),
  };
}

/** A word that is there or not. */
export function flag(word: string): Field<boolean> {
  return { write: (value) => (value ? word : ''), read: (line) => line.skip(word) };
}

export function orNone<T>(field: Field<T>): Field<T | undefined> {
  return {
    write: (value, writing) => (value === undefined ? 'none' : field.write(value, writing)),
    read: (line, reading) => (line.skip('none') ? undefined : field.read(line, reading)),
  };
}

/** A list takes the rest of the line, and so must be the last field. */
export function listOf<T>(field: Field<T>): Field<readonly T[]> {
  return {
    write: (values, writing) => values.map((value) => field.write(value, writing)).join(' '),
    read(line, reading) {
      const values: T[] = [];
      while (line.hasMore) values.push(field.read(line, reading));
      return values;
    },
  };
}

/** An object as its fields, one after the other. */
export function inOrder<T>(fields: Fields<T>): Field<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    write: (value, writing) => joinWords(keys.map((key) => fields[key].write(value[key], writing))),
    read: (line, reading) =>
      Object.fromEntries(keys.map((key) => [key, fields[key].read(line, reading)])) as T,
  };
}

/** A member of a union as a line that starts with its type. */
export interface TypedLine<Union> {
  write(member: Union, writing: Writing): string;
  /** Gives nothing if the line starts with none of the types. */
  read(line: FileLine, reading: Reading): Union | undefined;
}

export function typedLine<Union extends { readonly type: string }>(
  table: FieldsByType<Union>,
): TypedLine<Union> {
  const byType = new Map(
    Object.entries(table).map(([type, fields]) => [type, inOrder(fields as Fields<Union>)]),
  );
  return {
    write: (member, writing) =>
      joinWords([member.type, (byType.get(member.type) as Field<Union>).write(member, writing)]),
    read(line, reading) {
      const rest = byType.get(line.keyword)?.read(line, reading);
      return rest && { ...rest, type: line.keyword };
    },
  };
}

export function joinWords(parts: readonly string[]): string {
  return parts.filter(Boolean).join(' ').trimEnd();
}
