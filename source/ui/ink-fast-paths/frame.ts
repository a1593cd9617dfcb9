/**
 * A screenful, kept in rows. Ink would join them into one large string only to split it again.
 * This has only the members of a string that Ink uses on a frame, and becomes one when concatenated.
 */
export class Frame {
  readonly length: number;
  private readonly pieces: readonly (readonly string[])[];
  private readonly rows: readonly string[];

  /** A row with the same pieces as in the `last` frame is not joined again. */
  constructor(pieces: readonly (readonly string[])[], last?: Frame) {
    this.pieces = pieces;
    this.rows = pieces.map(
      (row, y) => (areSame(row, last?.pieces[y]) && last?.rows[y]) || row.join('').trimEnd(),
    );
    this.length = this.rows.reduce((length, row) => length + row.length + 1, -1);
  }

  equals(other: Frame): boolean {
    return areSame(this.rows, other.rows);
  }

  split(_lineBreak: '\n'): readonly string[] {
    return this.rows;
  }

  endsWith(_lineBreak: '\n'): boolean {
    return this.rows.length > 1 && this.rows.at(-1) === '';
  }

  toString(): string {
    return this.rows.join('\n');
  }
}

function areSame(texts: readonly string[], others: readonly string[] | undefined): boolean {
  return texts.length === others?.length && texts.every((text, index) => text === others[index]);
}
