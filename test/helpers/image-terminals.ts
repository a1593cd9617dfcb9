import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';

const ESC = '\x1b';
const ST = `${ESC}\\`;

/** Every question that the game may put to a terminal. */
export const QUESTIONS = new RegExp(
  `${ESC}(?:\\[(?:c|>0q|16t|6n|\\?[12];1;0S)|_Gi=31[^${ESC}]*${ESC}\\\\)`,
  'g',
);

const SIZE = { '[16t': '[6;20;10t' };
const SIXEL = { '[c': '[?62;4;22c', '[?1;1;0S': '[?1;0;256S' };
const named = (name) => ({ '[>0q': `P>|${name}${ST}` });

/** What terminals answer, by the start of the question. Both lack their escape. */
export const ANSWERS = {
  kitty: { '[c': '[?62;c', ...named('kitty(0.26.5)'), _G: `_Gi=31;OK${ST}`, ...SIZE },
  foot: { ...SIXEL, ...named('foot(1.13.1)'), ...SIZE },
  nameless: { ...SIXEL, ...SIZE },
  konsole: { ...SIXEL, ...named('Konsole 22.12.3'), _G: `_Gi=31;OK${ST}`, ...SIZE },
  plainXterm: { '[c': '[?64;1;2;6;22c', ...named('XTerm(379)') },
  sixteenColors: { ...SIXEL, ...named('XTerm(379)'), '[?1;1;0S': '[?1;0;16S', ...SIZE },
  tmux: { ...SIXEL, ...named('tmux 3.4'), ...SIZE },
  vt100: { '[c': '[?1;2c' },
};

export function replyFrom(answers) {
  return (question) => {
    const [, answer] =
      Object.entries(answers).find(([start]) => question.startsWith(start, 1)) ?? [];
    return answer && ESC + answer;
  };
}

const CODES = new RegExp(
  `${ESC}\\[(?<csi>[?>]?[\\d;]*[@-~])|${ESC}P[\\d;]*q(?<sixel>[^${ESC}]*)${ESC}\\\\|${ESC}_G(?<keys>[^;]*);(?<data>[^${ESC}]*)${ESC}\\\\|.`,
  'gsu',
);

/** The images on a terminal that speaks both protocols, worked out from the codes alone. */
export class ImageScreen {
  /** kitty's images, by id. */
  stored = new Map();
  cursor = { x: 0, y: 0 };

  constructor({ width, height }, character) {
    this.character = character;
    this.width = width * character.width;
    this.sixels = new Uint32Array(this.width * height * character.height);
  }

  write(codes) {
    for (const { groups } of codes.matchAll(CODES)) {
      const { csi, sixel, keys, data } = groups;
      const { width, height } = this.character;
      const corner = { x: this.cursor.x * width, y: this.cursor.y * height };
      if (csi?.endsWith('H')) {
        const [row, column] = csi.slice(0, -1).split(';');
        this.cursor = { x: (column || 1) - 1, y: (row || 1) - 1 };
      } else if (csi === '2J') this.sixels.fill(0);
      else if (sixel) {
        const image = decode(sixel, { fillColor: 0 });
        this.lay(this.sixels, { ...image, pixels: image.data32, ...corner });
      } else if (keys) this.kitty(keys, data, corner);
      else if (!csi) {
        // Text replaces a sixel image.
        for (let y = corner.y; y < corner.y + height; y++)
          this.sixels.fill(0, y * this.width + corner.x, y * this.width + corner.x + width);
        this.cursor.x += 1;
      }
    }
  }

  kitty(text, data, corner) {
    const keys = Object.fromEntries(text.split(',').map((pair) => pair.split('=')));
    if (data.length > 4096) throw new Error('A chunk is too long.');
    if (keys.a === 'q') return;
    if (keys.a === 'd') return void this.stored.delete(keys.i);
    if (keys.a === 'T') this.coming = { keys, data: '' };
    this.coming.data += data;
    if (keys.m === '1') return;
    const { i, s, v } = this.coming.keys;
    const bytes = new Uint8Array(inflateSync(Buffer.from(this.coming.data, 'base64')));
    // kitty goes on counting the memory of an image that is overwritten, and then drops others.
    if (this.stored.has(i)) throw new Error(`Image ${i} was overwritten.`);
    this.stored.set(i, { ...corner, width: +s, height: +v, pixels: new Uint32Array(bytes.buffer) });
  }

  lay(screen, { x, y, width, pixels }) {
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at])
        screen[(y + Math.floor(at / width)) * this.width + x + (at % width)] = pixels[at];
  }

  /** A pixel with no image on it is 0. */
  pixels() {
    const screen = this.sixels.slice();
    for (const image of this.stored.values()) this.lay(screen, image);
    return screen;
  }
}
