import type { MapPlanet } from '../../flow/frontend.ts';
import { groundOf } from '../art/grounds.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { clamp } from '../geometry.ts';
import { beside, type Line, span, widthOf } from '../line.ts';
import type { TextLayout } from './blocks.ts';

/** A run from planet to planet: the battles won, the next one, and each boss at its planet's end. */
export function mapLines(planets: readonly MapPlanet[], { width, pictures }: TextLayout): Line[] {
  const isWon = (state: string): boolean => state === 'won' || state === 'elite';
  const each = Math.floor(width / planets.length);
  const room = each - (pictures ? pictures + 2 : 0);
  return beside(
    ...planets.flatMap(({ id, name, battles, boss }): [Line[], number][] => {
      const { highlight } = groundOf(id);
      const isBeaten = battles.every(isWon);
      const link = '─'.repeat(clamp(Math.floor((room - 7) / (battles.length - 1)) - 1, 1, 6));
      const path = battles.flatMap(
        (state, index): Line => [
          {
            won: span('•', 'accent'),
            elite: span('★', 'accent'),
            next: span(' A ', 'good inverse'),
            ahead: span(index === battles.length - 1 ? 'B' : 'o', 'faint'),
          }[state],
          span(index < battles.length - 1 ? link : '', isWon(state) ? 'accent' : 'rule'),
        ],
      );
      const text = [[span(name, `${highlight} bold`)], path];
      if (!pictures) return [[text, each]];
      // The boss stands at the end of its own path.
      const textWidth = boss ? Math.min(room, Math.max(...text.map(widthOf)) + 1) : each;
      return [
        [text, textWidth],
        [spriteLines(spriteOf(boss, pictures), isBeaten ? 'rule' : undefined), each - textWidth],
      ].slice(0, boss ? 2 : 1) as [Line[], number][];
    }),
  );
}
