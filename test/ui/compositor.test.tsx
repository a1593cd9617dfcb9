import { setImmediate as tick } from 'node:timers/promises';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Canvas } from '../../source/ui/canvas.ts';
import { Paragraph } from '../../source/ui/components/Paragraph.tsx';
import { Picture } from '../../source/ui/components/Picture.tsx';
import { Text } from '../../source/ui/components/Text.tsx';
import { changesBetween } from '../../source/ui/compositor/changes.ts';
import { Compositor, CompositorContext } from '../../source/ui/compositor/compositor.ts';
import { cellsOfRow } from '../../source/ui/compositor/ink-frame.ts';
import { ThemeContext, themeFor } from '../../source/ui/theme/theme.ts';

const THEME = themeFor({ colors: 256, isAscii: false }, 'pixels');

async function compose(tree) {
  const painted = [];
  const compositor = new Compositor(({ rows }) => painted.push(rows));
  compositor.setSurface({ width: 8, height: 3 }, THEME);
  const app = render(
    <CompositorContext value={compositor}>
      <ThemeContext value={THEME}>{tree}</ThemeContext>
    </CompositorContext>,
  );
  onTestFinished(app.unmount);
  compositor.setText(app.lastFrame());
  await tick();
  return {
    app,
    painted,
    text: () => painted.at(-1).map((row) => row.map(({ text }) => text).join('')),
  };
}

/** A picture whose rows are filled with the letters of `letters()`. */
const filledWith = (letters) => (area) => {
  const canvas = new Canvas(area);
  for (const [y, letter] of [...letters()].entries())
    canvas.write(0, y, { text: letter.repeat(area.width), style: 'good', background: 'panel' });
  return canvas;
};

test('a picture fills the box that Ink gives it, and text lies on its background', async () => {
  const { painted, text } = await compose(
    <Box>
      <Text>界a</Text>
      <Picture draw={filledWith(() => 'xy')} width={4} height={2} paddingLeft={1}>
        <Text>b</Text>
      </Picture>
    </Box>,
  );
  expect(text()).toEqual(['界axbxx ', '   yyyy ', '        ']);
  expect(painted.at(-1)[0][4].pen.background).toBe(THEME.penOf('plain', 'panel').background);
});

test('a picture is cut where its box has scrolled out of view', async () => {
  const { text } = await compose(
    <Box height={1} marginTop={1} flexDirection="column" overflowY="hidden">
      <Picture draw={filledWith(() => 'xyz')} width={2} height={3} marginTop={-1} />
    </Box>,
  );
  expect(text().map((row) => row.trim())).toEqual(['', 'yy', '']);
});

test('a frame of a picture does not pass through Ink', async () => {
  const letters = vi.fn(() => 'x');
  const listeners = [];
  const onFrame = (redraw) => listeners.push(redraw) && (() => {});
  const { app, text } = await compose(
    <Picture draw={filledWith(letters)} onFrame={onFrame} width={1} height={1} />,
  );
  const rendered = app.frames.length;
  letters.mockReturnValue('y');
  listeners[0]();
  await tick();
  expect([text()[0].trim(), app.frames.length]).toEqual(['y', rendered]);
});

test('the changes from any screenful to another leave a terminal as if it had been painted afresh', async () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '▄',
    '界',
    '\x1b[1m',
    '\x1b[22m',
    '\x1b[7m',
    '\x1b[27m',
    '\x1b[31m',
    '\x1b[39m',
    '\x1b[44m',
    '\x1b[49m',
  );
  const row = fc
    .array(piece, { maxLength: 10 })
    .map((pieces) => cellsOfRow(pieces.join('') + ' '.repeat(20)).slice(0, 20));
  const rows = fc.array(row, { minLength: 2, maxLength: 2 });
  const shown = async (codes) => {
    const terminal = new xterm.Terminal({ cols: 21, rows: 2, allowProposedApi: true });
    await new Promise((resolve) => terminal.write(codes, resolve));
    return Array.from({ length: 40 }, (_, index) => {
      const cell = terminal.buffer.active.getLine(index % 2).getCell(index >> 1);
      const isBlank = cell.getChars().trim() === '' && !cell.isInverse();
      return [
        cell.getChars().trim(),
        cell.getBgColor(),
        cell.isInverse(),
        !isBlank && [cell.getFgColor(), cell.isBold()],
      ].join();
    });
  };
  await fc.assert(
    fc.asyncProperty(rows, rows, async (before, after) => {
      const patched = await shown(changesBetween([], before) + changesBetween(before, after));
      expect(patched).toEqual(await shown(changesBetween([], after)));
      expect(changesBetween(after, after)).toBe('');
    }),
    { numRuns: 60 },
  );
});

test('a paragraph keeps its colour and its margin on every line', async () => {
  const { painted, text } = await compose(
    <Box width={4}>
      <Paragraph tone="bad">abcd efg hi</Paragraph>
    </Box>,
  );
  expect(text().map((row) => row.trimEnd())).toEqual(['abcd', 'efg', 'hi']);
  const colors = painted.at(-1).map(([first]) => first.pen.foreground);
  expect(colors).toEqual(Array(3).fill(THEME.penOf('bad', 'background').foreground));
});

test('a character that is three columns wide takes three cells, as it does in Ink', () => {
  const note = '\u{1d158}\u{1d165}\u{1d16e}';
  expect(cellsOfRow(`${note}x`).map(({ text }) => text)).toEqual([note, '', '', 'x']);
});
