import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { codeOf, makeFolder, setAside, tryOrUndefined, writeAtomically } from './files.ts';
import { withLock } from './lock.ts';
import type { StorageWarnings } from './warnings.ts';

export interface JsonFormat<T> {
  /** Raise this with each new field, so that an older game leaves the file alone. */
  readonly version: number;
  /** Reads every version so far: each field has a default, and unknown fields are kept. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Brings up to date what an earlier version wrote, where defaults are not enough. */
  migrate?(value: T, version: number): T;
}

/** A small, versioned JSON file that several games may change at once. */
export class JsonStore<T extends object> {
  private readonly file: string | undefined;
  private readonly format: JsonFormat<T>;
  private readonly warnings: StorageWarnings;
  /** Changes that are not on disk. They still count, and are tried again with the next one. */
  private unwritten: ((value: T) => void)[] = [];

  /** Without a file, it keeps its changes in memory. */
  constructor(file: string | undefined, format: JsonFormat<T>, warnings: StorageWarnings) {
    this.file = file;
    this.format = format;
    this.warnings = warnings;
  }

  read(): T {
    const { file } = this;
    const stored =
      file === undefined ? undefined : this.warnings.guard(file, () => this.load(file));
    // Rewrite an old file with the new version at once, or an older game could drop its fields.
    if (file && stored?.isOutdated) tryOrUndefined(() => this.write(file));
    return this.withUnwritten(stored?.value);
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
    this.warnings.guard(file, () => this.write(file));
    return this.unwritten.length === 0;
  }

  private write(file: string): void {
    makeFolder(path.dirname(file));
    withLock(file, () => {
      const json = { version: this.format.version, ...this.withUnwritten(this.load(file)?.value) };
      writeAtomically(file, `${JSON.stringify(json, undefined, 2)}\n`);
      this.unwritten = [];
    });
  }

  private withUnwritten(value: T = v.parse(this.format.schema, {})): T {
    for (const change of this.unwritten) change(value);
    return value;
  }

  private load(file: string): { value: T; isOutdated: boolean } | undefined {
    let text: string;
    try {
      text = fs.readFileSync(file, 'utf8').trim();
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
    const { version, ...fields } = tryOrUndefined(() => JSON.parse(text)) ?? {};
    if (version > this.format.version) throw new Error('a newer version of the game wrote it');
    const parsed = v.safeParse(this.format.schema, fields);
    if (parsed.success && Number.isInteger(version) && version > 0) {
      const isOutdated = version < this.format.version;
      const migrated = isOutdated ? this.format.migrate?.(parsed.output, version) : undefined;
      return { value: migrated ?? parsed.output, isOutdated };
    }
    this.warnings.reportDamage(setAside(file));
    return undefined;
  }
}
