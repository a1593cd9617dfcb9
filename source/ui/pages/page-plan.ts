import type { Page } from '../../flow/frontend.ts';
import { type Area, clamp } from '../geometry.ts';
import type { Menu } from './menu.ts';

/** The size of the pictures in a page's text, and on its cards. Without a size for cards, they become a list. */
type Sizes = readonly [text: number, cards?: number];

/** How a page shares out its room, before anything has been measured. */
export interface PagePlan {
  readonly layout: 'list' | 'cards' | 'gallery';
  readonly textWidth: number;
  readonly menuWidth: number;
  /** The rows between the choices of a list. */
  readonly gap: number;
  /** The room for a board beside the text and the menu. */
  readonly preview: Area | undefined;
  /** To be tried in this order. */
  readonly sizes: readonly Sizes[];
}

/** When room is short, the pictures shrink and go, then the menu scrolls, then the text is cut. */
const PICTURE_SIZES: readonly Sizes[] = [
  [7, 11],
  [5, 11],
  [5, 7],
  [5, 5],
  [0, 7],
  [0, 5],
  [0, 0],
  [0],
];

/** From here on, a window has room for two things side by side. */
const WIDE = 110;
/** The usual board then has room for its sprites. */
const WIDE_FOR_PREVIEW = 116;
/** From this many rows on, a page can spare some for spacing, and then for its largest pictures. */
const TALL = { spacing: 26, pictures: 38 };
/** Longer lines are hard to read. */
const TEXT_WIDTH = { usual: 76, wide: 96 };
const NARROWEST_TILE = 18;
const WIDEST_GALLERY = 180;
/** The rows that a spaced list leaves to the banner and a few sentences, or to a summary as well. */
const ABOVE_LIST = { sentences: 12, summary: 26 };

export function planPage(page: Page, menu: Menu, room: Area, hasPixels: boolean): PagePlan {
  const inner = room.width - 4;
  const layout = layoutOf(menu, room);
  const preview =
    menu.preview && room.width >= WIDE_FOR_PREVIEW ? previewArea(page, room) : undefined;
  const usual = Math.min(inner, room.width >= WIDE ? TEXT_WIDTH.wide : TEXT_WIDTH.usual);
  const textWidth = preview ? widthBesidePreview(room) : usual;
  const menuWidth = {
    list: textWidth,
    // Frames may stand nearer to the edge than text does.
    cards: (page.banner ? inner : usual) + 2,
    gallery: Math.min(inner, WIDEST_GALLERY),
  }[layout];
  const hasSummary = page.blocks.some(({ type }) => type === 'terms');
  const above = hasSummary ? ABOVE_LIST.summary : ABOVE_LIST.sentences;
  const isSpaced = room.height >= Math.max(TALL.spacing, 2 * menu.major.length + above);
  const mustScroll = layout === 'gallery' || menu.choices.length > room.height;
  return {
    layout,
    textWidth: layout === 'gallery' ? menuWidth : textWidth,
    menuWidth,
    gap: isSpaced ? 1 : 0,
    preview,
    sizes:
      mustScroll || !hasPixels
        ? PICTURE_SIZES.slice(mustScroll ? -1 : -2)
        : sizesFor(page, menu, room),
  };
}

function layoutOf({ layout, major }: Menu, { width, height }: Area): PagePlan['layout'] {
  if (layout === 'doors') return 'list';
  if (layout !== 'tiles') return layout ?? 'list';
  const hasRoom = width >= Math.max(WIDE, major.length * NARROWEST_TILE) && height >= TALL.spacing;
  return hasRoom ? 'cards' : 'list';
}

function sizesFor({ banner }: Page, { layout }: Menu, { height }: Area): readonly Sizes[] {
  const isTall = height >= TALL.pictures;
  // Tiles are many, and the banner above them comes first.
  if (layout === 'tiles') return PICTURE_SIZES.slice(isTall ? 0 : 2);
  return banner && isTall ? [[11, 22], ...PICTURE_SIZES] : PICTURE_SIZES;
}

/** It does not follow the board's size, so that the menu stands still while that is being set. */
function previewArea({ banner }: Page, room: Area): Area {
  const bannerRows = banner ? Math.floor(room.height / 4) + 1 : 2;
  return { width: room.width - 10 - widthBesidePreview(room), height: room.height - bannerRows };
}

function widthBesidePreview({ width }: Area): number {
  return clamp(Math.floor(width * 0.35), 50, 60);
}
