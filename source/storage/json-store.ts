import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { codeOf, makeFolder, setAside, tryOrUndefined, writeAtomically } from './files.ts';
import { withLock } from './lock.ts';
import type { StorageWarnings } from './warnings.ts';

const VERSION = 1;

/** A small, versioned JSON file that several games may change at once. */
export class JsonStore<T extends object> {
  private readonly file: string | undefined;
  private readonly schema: v.GenericSchema<unknown, T>;
  private readonly warnings: StorageWarnings;
  /** Changes that are not on disk. They still count, and are tried again with the next one. */
  private unwritten: ((value: T) => void)[] = [];

  /** Without a file, it keeps its changes in memory. Every field of `schema` needs a default. */
  constructor(
    file: string | undefined,
    schema: v.GenericSchema<unknown, T>,
    warnings: StorageWarnings,
  ) {
    this.file = file;
    this.schema = schema;
    this.warnings = warnings;
  }

  read(): T {
    const { file } = this;
    const stored =
      file === undefined ? undefined : this.warnings.guard(file, () => this.load(file));
    return this.withUnwritten(stored ?? v.parse(this.schema, {}));
  }

  /** Applies a change to what the file holds now, so that another game's changes are kept. */
  update(change: (value: T) => void): void {
    this.unwritten.push(change);
    this.flush();
  }

  /** Writes the changes that are not on disk yet, and returns whether that leaves none. */
  flush(): boolean {
    const { file } = this;
    if (file === undefined || this.unwritten.length === 0) return true;
    this.warnings.guard(file, () => {
      makeFolder(path.dirname(file));
      withLock(file, () => {
        const value = this.withUnwritten(this.load(file) ?? v.parse(this.schema, {}));
        writeAtomically(file, `${JSON.stringify({ version: VERSION, ...value }, undefined, 2)}\n`);
        this.unwritten = [];
      });
    });
    return this.unwritten.length === 0;
  }

  private withUnwritten(value: T): T {
    for (const change of this.unwritten) change(value);
    return value;
  }

  private load(file: string): T | undefined {
    let text: string;
    try {
      text = fs.readFileSync(file, 'utf8').trim();
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
    const json: { version?: unknown } | undefined = tryOrUndefined(() => JSON.parse(text));
    if (typeof json?.version === 'number' && json.version > VERSION) {
      throw new Error('a newer version of the game wrote it');
    }
    const parsed = v.safeParse(this.schema, json);
    if (parsed.success && json?.version === VERSION) return parsed.output;
    this.warnings.reportDamage(setAside(file));
    return undefined;
  }
}
