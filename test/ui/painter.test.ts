import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Painter } from '../../source/ui/board/painter.ts';
import { Canvas } from '../../source/ui/canvas.ts';
import { themeFor } from '../../source/ui/theme/theme.ts';

const THEME = themeFor({ colors: 'full', isAscii: false }, 'pixels');

const stroke = fc.record({
  x: fc.nat(20),
  y: fc.nat(5),
  color: fc.constantFrom('red', 'blue'),
  text: fc.constantFrom('', 'a', 'word'),
});

const canvas = fc
  .tuple(fc.constantFrom(16, 21), fc.constantFrom(2, 3), fc.array(stroke, { maxLength: 4 }))
  .map(([width, height, strokes]) => {
    const drawn = new Canvas({ width, height });
    for (const { x, y, color, text } of strokes) {
      if (text) drawn.write(x, y >> 1, text, color);
      else drawn.dot(x, y, color);
    }
    return drawn;
  });

test('a canvas is painted the same whatever was painted before it', () => {
  fc.assert(
    fc.property(fc.array(canvas, { minLength: 2 }), (canvases) => {
      const painter = new Painter(THEME);
      expect(canvases.map((each) => painter.rowsOf(each))).toEqual(
        canvases.map((each) => new Painter(THEME).rowsOf(each)),
      );
    }),
  );
});
