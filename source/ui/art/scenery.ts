import { parseSprite, type Sprite } from './sprite.ts';

/** What lies about on each ground in an image, by its id. A slash ends a row. It is drawn faintly. */
const SCENERY: Readonly<Record<string, readonly string[]>> = {
  classic: ['SS/SS', '.S./S.S/.S.', 'S...S/..S..'],
  puzzle: ['.V./VVV/.V.', 'V'],
  moss: ['G.G.G/G.G.G/.GGG.', '..G../G.G../.GG.G/..GG.', '.m./mMm/.M.', 'GG..../...GG.'],
  dune: ['..NNN.../NN...NNN', '.NN..../N..N..N/....NN.', '.nn./nNNN', 'N..../...N.'],
  mire: ['.MMMM./M....M/.MMMM.', 'N..../N..N./M..N./M..M./M..M.', '.m./m.m/.m.', 'MMM.MM'],
  void: ['..v../..v../vvwvv/..v../..v..', 'w', '.v./v.v/.v.', 'v..../...../....w'],
  rime: ['i.i.i/.iii./ii.ii/.iii./i.i.i', '...i./..i../.i..i/i..i.', 'b..../.bb../...b./...bb'],
  cinder: ['.o./oyo/.o.', '.SS./SSSS', 'o..../....o', '..S../.SSS./SSSSS'],
};

export function sceneryOf(ground: string): Sprite[] {
  return (SCENERY[ground] ?? []).map((drawing) => parseSprite(drawing.split('/')));
}
