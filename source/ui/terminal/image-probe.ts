// Finds out from a terminal's own replies whether it shows images, how, and at what size.

import type { Area } from '../geometry.ts';
import type { Replies } from './replies.ts';

export interface ImageTerminal {
  readonly protocol: 'kitty' | 'sixel';
  /** The size of a character, in pixels. */
  readonly character: Area;
  readonly isTrusted: boolean;
}

const CSI = '\x1b[';
const ST = '\x1b\\';

/** The names of the terminals in which the game has been seen to work. */
const TRUSTED = /^(XTerm|kitty|foot)\(/;
/** They claim sixel on behalf of a terminal that may not have it. */
const MULTIPLEXERS = /^(tmux|screen|zellij)/i;
const LEAST_COLORS = 256;
const SIZES = { least: 4, most: 128 };

const ASK = {
  name: `${CSI}>0q`,
  characterSize: `${CSI}16t`,
  sixelColors: `${CSI}?1;1;0S`,
  sixelSize: `${CSI}?2;1;0S`,
  kitty: `\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${ST}`,
};

export async function probeImages(replies: Replies): Promise<ImageTerminal | undefined> {
  const first = await replies.ask(ASK.name);
  const name = /P>\|(.*?).\\/s.exec(first)?.[1];
  // Konsole's sixel images hide the row of text under them.
  const hasSixel = /\[\?\d+(;\d+)*;4[;c]/.test(first) && !name?.startsWith('Konsole');
  // An old terminal would print kitty's query, or scroll at sixel's. So ask only one that is likely to know it.
  if (!(hasSixel || name) || MULTIPLEXERS.test(name ?? '')) return undefined;
  const second = await replies.ask(hasSixel ? ASK.sixelColors : ASK.kitty);
  const [colors = LEAST_COLORS] = numbersIn(second, /\[\?1;0;(\d+)S/);
  if (hasSixel ? colors < LEAST_COLORS : !second.includes('_Gi=31;OK')) return undefined;
  const protocol = hasSixel ? 'sixel' : 'kitty';
  const character = await measureCharacter(replies, protocol);
  return character && { protocol, character, isTrusted: TRUSTED.test(name ?? '') };
}

export async function measureCharacter(
  replies: Replies,
  protocol: ImageTerminal['protocol'],
): Promise<Area | undefined> {
  const reply = await replies.ask(ASK.characterSize + (protocol === 'sixel' ? ASK.sixelSize : ''));
  const [height = 0, width = 0] = numbersIn(reply, /\[6;(\d+);(\d+)t/);
  if ([width, height].every((size) => size >= SIZES.least && size <= SIZES.most))
    return { width, height };
  const [roomWidth, roomHeight] = numbersIn(reply, /\[\?2;0;(\d+);(\d+)S/);
  return roomWidth && roomHeight
    ? measureByImages(replies, { width: roomWidth, height: roomHeight })
    : undefined;
}

/**
 * xterm does not report the size of a character. So it is sent some images with nothing in them,
 * and asked where each has left the cursor. Only one size fits all the answers.
 */
async function measureByImages(replies: Replies, room: Area): Promise<Area | undefined> {
  const images = Array.from({ length: 12 }, (_, index) => ({
    width: Math.floor(room.width * 0.8) - 3 * index,
    height: Math.floor(room.height * 0.8) - 5 * index,
  }));
  const trials = images.map(
    ({ width, height }) => `${CSI}H\x1bP0;1q"1;1;${width};${height}${ST}${CSI}6n`,
  );
  // In mode 8452 the cursor ends up beside an image's last row, and not under the image.
  const reply = await replies.ask(`\x1b7${CSI}?8452h${trials.join('')}${CSI}?8452l\x1b8`);
  const covered = [...reply.matchAll(/\[(\d+);(\d+)R/g)].map(([, row, column]) => ({
    width: Number(column) - 1,
    height: Number(row),
  }));
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Array.from({ length: SIZES.most }, (_, index) => SIZES.least + index).find((size) =>
      images.every((image, index) => Math.ceil(image[side] / size) === covered[index]?.[side]),
    ),
  );
  return width && height ? { width, height } : undefined;
}

function numbersIn(reply: string, pattern: RegExp): number[] {
  return pattern.exec(reply)?.slice(1).map(Number) ?? [];
}
