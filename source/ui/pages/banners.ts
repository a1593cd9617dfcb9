import { useMemo } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { areaOf, enlarged, sideBySide, stacked, tinted } from '../art/collage.ts';
import { LETTERING, lettering } from '../art/font.ts';
import { spriteOf } from '../art/index.ts';
import { parseSprite, SHAFTED_ARROW_SIZE, type Sprite } from '../art/sprite.ts';
import type { Area } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';

const COLORS = {
  menu: LETTERING.ice,
  victory: LETTERING.gold,
  triumph: LETTERING.gold,
  defeat: LETTERING.blood,
  solved: LETTERING.alien,
};

/** The scale of the letters, and the size and scale of the pieces. Without a size there are none. */
type Form = readonly [letters: number, size?: number, scale?: number, arrowSize?: number];

/** From the largest down. */
const FORMS: Readonly<Record<'pixels' | 'letters', readonly Form[]>> = {
  pixels: [[3, 11, 2], [2, 11, 2], [2, 11], [1, 11], [1, 7], [1, 5], [1]],
  letters: [[2, 11, 2], [2, 7, 2], [2], [1, 7, 2], [1]],
};

/** An image has room for the largest sprites, and is scaled to fit. */
const IMAGE_FORM: Form = [1, 11, 1, SHAFTED_ARROW_SIZE];

/** What a `Collage` takes. */
interface Banner {
  readonly sprite: Sprite;
  readonly finer: Sprite | undefined;
}

const VERSUS = parseSprite(['s.s.sss', 's.s.s..', 's.s.sss', 's.s...s', '.s..sss']);
const DASH = parseSprite(['YYY']);
const ROUTE = ['zib', 'arrow-right', 'pod', 'arrow-right', 'zombie'];
const ONLOOKERS = ['spitter', 'broodmother'];

/** The picture over a page, in the largest form that fits. Nothing if none does. */
export function useBanner(page: Page, { width, height }: Area): Banner | undefined {
  const { hasPixels, images } = useTheme();
  return useMemo(() => {
    if (!page.banner || height <= 0) return undefined;
    // Large forms are slow to build, and the title's would hold up the launch.
    const leastWidth = lettering(
      page.banner === 'title' ? 'ALIEN ZOMBIE' : wordOf(page.title),
      [],
    ).width;
    const forms = FORMS[hasPixels ? 'pixels' : 'letters'];
    const kind = page.banner;
    const build = (form: Form, room: number): Sprite =>
      kind === 'title'
        ? titleBanner(form, room, hasPixels)
        : wordBanner(page, COLORS[kind], form, hasPixels);
    for (const form of forms.filter(([letters]) => letters * leastWidth <= width)) {
      const sprite = build(form, width);
      if (sprite.width > width || areaOf(sprite).height > height) continue;
      return { sprite, finer: images && form[1] ? build(IMAGE_FORM, Infinity) : undefined };
    }
    return undefined;
  }, [page, width, height, hasPixels, images]);
}

/** The name, over a route like any in the game. */
function titleBanner(
  [letters, size, scale = 1, arrowSize]: Form,
  width: number,
  hasPixels: boolean,
): Sprite {
  const name = sideBySide(
    [
      enlarged(lettering('ALIEN', LETTERING.alien), letters, hasPixels),
      enlarged(VERSUS, 1, hasPixels),
      enlarged(lettering('ZOMBIE', LETTERING.zombie), letters, hasPixels),
    ],
    letters + 1,
  );
  if (!size) return name;
  const piece = (id: string): Sprite =>
    id.startsWith('arrow') ? tinted(spriteOf(id, arrowSize ?? size), 'route') : spriteOf(id, size);
  const route = sideBySide(ROUTE.flatMap((id) => [DASH, piece(id)]).slice(1), 0);
  const cast = sideBySide([route, ...ONLOOKERS.map(piece)], 3);
  return stacked([name, enlarged(cast.width * scale <= width ? cast : route, scale, hasPixels)], 3);
}

/** A word between two pictures, and a puzzle's stars under it. */
function wordBanner(
  { title, picture = '', stars }: Page,
  colors: readonly Color[],
  [letters, size, scale = 1]: Form,
  hasPixels: boolean,
): Sprite {
  const word = enlarged(lettering(wordOf(title), colors), letters, hasPixels);
  if (!size) return word;
  const piece = enlarged(spriteOf(picture, size), scale, hasPixels);
  const line = sideBySide([piece, word, piece], 3 * letters);
  if (!stars) return line;
  const star = spriteOf('star', size);
  const earned = [1, 2, 3].map((number) => (number <= stars ? star : tinted(star, 'rule')));
  return stacked([line, enlarged(sideBySide(earned, 2), scale, hasPixels)], 1);
}

function wordOf(title: string): string {
  return title.toUpperCase().replace(/[.!]$/, '');
}
