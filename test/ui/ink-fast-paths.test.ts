import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import originalUpdate from '../../node_modules/ink/build/line-update.js';
import logUpdate from '../../node_modules/ink/build/log-update.js';

import originalMeasure from '../../node_modules/ink/build/measure-text.js';
import OriginalOutput from '../../node_modules/ink/build/output.js';
import originalSanitize from '../../node_modules/ink/build/sanitize-ansi.js';
import originalWidth from '../../node_modules/string-width/index.js';
import originalWidest from '../../node_modules/widest-line/index.js';
import { Frame } from '../../source/ui/ink-fast-paths/frame.ts';
import lineUpdate from '../../source/ui/ink-fast-paths/line-update.ts';

import measureText from '../../source/ui/ink-fast-paths/measure-text.ts';
import Output from '../../source/ui/ink-fast-paths/output.ts';
import sanitizeAnsi from '../../source/ui/ink-fast-paths/sanitize-ansi.ts';
import stringWidth from '../../source/ui/ink-fast-paths/string-width.ts';
import widestLine from '../../source/ui/ink-fast-paths/widest-line.ts';
import { themeFor } from '../../source/ui/theme/theme.ts';
import { openScreen } from '../helpers/screen.tsx';

const chalk = new Chalk({ level: 2 });
const COLUMNS = 60;

const boxes = fc.integer({ min: 0x2500, max: 0x259f }).map((code) => String.fromCharCode(code));
const simple = fc.oneof(fc.constantFrom(...'ab m[;1  ·•…★☆'), boxes);
const any = fc.oneof({ arbitrary: simple, weight: 30 }, fc.constantFrom('游', 'é', 'e\u0301'));
const pen = fc.constantFrom(
  String,
  chalk.bold,
  chalk.inverse,
  chalk.dim,
  chalk.red,
  (text) => `\x1b[32m${text}`,
  chalk.ansi256(172).inverse,
  ...['good bold', 'faint', 'accent inverse'].map(
    (style) => (text) =>
      themeFor({ colors: 256 }, 'pixels').paint([
        { text, style },
        { text, style: 'bad' },
      ]),
  ),
);
const styled = fc
  .array(fc.tuple(pen, fc.string({ unit: any, maxLength: 3 })), { maxLength: 3 })
  .map((parts) => parts.map(([paint, text]) => paint(text)).join(''));

const block = fc
  .tuple(pen, fc.array(styled, { minLength: 1, maxLength: 2 }))
  .map(([paint, lines]) => paint(lines.join('\n')));

/** Each cell's character and style, as a terminal has them after the text. */
async function cellsAfter(text, cols = COLUMNS) {
  const terminal = new xterm.Terminal({ cols, rows: 4, convertEol: true, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(text, resolve));
  return Array.from({ length: 4 * cols }, (_, index) => {
    const cell = terminal.buffer.active.getLine(Math.floor(index / cols)).getCell(index % cols);
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
    ].join();
  });
}

test('width and sanitising agree with the originals on any text', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        block,
        fc.string({ unit: 'binary' }),
        fc.string({ unit: fc.constantFrom(...'\x1b[;1mJ\t') }),
      ),
      fc.record(
        { ambiguousIsNarrow: fc.boolean(), countAnsiEscapeCodes: fc.boolean() },
        { requiredKeys: [] },
      ),
      (text, options) => {
        expect([
          stringWidth(text, options),
          widestLine(text),
          measureText(text),
          sanitizeAnsi(text),
        ]).toEqual([
          originalWidth(text, options),
          originalWidest(text),
          originalMeasure(text),
          originalSanitize(text),
        ]);
      },
    ),
    { numRuns: 2000 },
  );
});

test('both outputs give the same screen', async () => {
  const writes = fc.array(
    fc.tuple(fc.constantFrom(0, 3, 10, 20), fc.nat(3), fc.oneof(styled, block)),
    {
      maxLength: 6,
    },
  );
  await fc.assert(
    fc.asyncProperty(writes, fc.boolean(), async (pieces, isOrdered) => {
      const screens = [Output, OriginalOutput].map((Kind) => {
        const output = new Kind({ width: COLUMNS, height: 4 });
        for (const [x, y, text] of isOrdered ? pieces.toSorted(([a], [b]) => a - b) : pieces) {
          output.write(x, y, text, { transformers: [] });
        }
        return cellsAfter(`${output.get().output}`);
      });
      expect(await screens[0]).toEqual(await screens[1]);
    }),
    { numRuns: 300 },
  );
});

test('screen tests paint with the fast paths too', async () => {
  const [quickWay, slowWay] = [Output, OriginalOutput].map((Kind) =>
    vi.spyOn(Kind.prototype, 'get'),
  );
  await openScreen('title');
  expect([quickWay.mock.calls.length > 0, slowWay.mock.calls.length]).toEqual([true, 0]);
  vi.restoreAllMocks();
});

test('an accent does not send the whole frame the slow way', () => {
  const slowWay = vi.spyOn(OriginalOutput.prototype, 'get');
  const output = new Output({ width: COLUMNS, height: 1 });
  output.write(0, 0, 'zoé游', { transformers: [] });
  output.write(6, 0, '|', { transformers: [] });
  expect([`${output.get().output}`, slowWay.mock.calls]).toEqual(['zoé游 |', []]);
  slowWay.mockRestore();
});

test('updates leave the row that was asked for, at the right edge too', async () => {
  // Rows that are made of the same few parts share some, in the same columns or in others.
  const rows = fc
    .array(styled, { minLength: 1, maxLength: 4 })
    .chain((parts) =>
      fc.array(fc.array(fc.constantFrom(...parts), { maxLength: 4 }), {
        minLength: 2,
        maxLength: 4,
      }),
    )
    .map((all) => all.map((parts) => parts.map((part) => `${part}\x1b[0m`).join('')));
  await fc.assert(
    fc.asyncProperty(rows, async ([first, ...later]) => {
      const columns = Math.max(2, ...[first, ...later].map((row) => originalWidth(row)));
      const [ours, theirs] = [lineUpdate, originalUpdate].map((update) => {
        const updates = later.map((row, index) => update(later[index - 1] ?? first, row, columns));
        return cellsAfter(first + updates.join(''), columns);
      });
      expect(await ours).toEqual(await theirs);
    }),
    { numRuns: 300 },
  );
});

test('an update writes only the part that has changed', () => {
  const row = (word) => `\x1b[0;31mleft \x1b[0;32m${word}\x1b[0;33m right\x1b[0m`;
  expect(lineUpdate(row('one'), row('two'), COLUMNS)).toBe('\x1b[0m\x1b[6G\x1b[0;32mtwo\x1b[0m');
});

test('Ink writes the same for frames in rows as for strings', () => {
  const frames = fc.array(
    fc.array(fc.array(styled, { maxLength: 2 }), { minLength: 2, maxLength: 3 }),
  );
  const writtenFor = (outputs) => {
    const written = [];
    const stream = { columns: COLUMNS, write: (text) => written.push(text) };
    const log = logUpdate.create(stream, { incremental: true, showCursor: true });
    for (const output of outputs) log(output);
    return written;
  };
  fc.assert(
    fc.property(frames, (all) => {
      const inRows = [];
      for (const pieces of all) {
        const frame = new Frame(pieces, inRows.at(-1));
        // Ink treats a frame of blank rows apart, and no screen is one.
        if (`${frame}`.trim() && !inRows.at(-1)?.equals(frame)) inRows.push(frame);
      }
      expect(writtenFor(inRows)).toEqual(writtenFor(inRows.map(String)));
    }),
  );
});
