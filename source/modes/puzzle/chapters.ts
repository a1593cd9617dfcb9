/** A group of consecutive puzzles in the pack. */
export interface Chapter {
  readonly name: string;
  /** The numbers of its puzzles. */
  readonly numbers: readonly number[];
  /** The id of the piece that it is about. */
  readonly picture: string;
  /** What is said when all of it is solved. */
  readonly ending: string;
}

/** The pack opens with this many puzzles of tutorial. */
export const TUTORIAL_LENGTH = 7;

/** A battle follows those puzzles. */
export const TUTORIAL_LESSONS = TUTORIAL_LENGTH + 1;

const CONTENTS = [
  [
    'Tutorial',
    TUTORIAL_LENGTH,
    'zib',
    'One lesson is left: a real battle, in which the zombie moves and hits back.',
  ],
  [
    'Arrows',
    33,
    'arrow-right',
    'No arrow can lead you astray now. Something is glinting up ahead.',
  ],
  [
    'Mirrors',
    10,
    'mirror-rising',
    'The last mirror shows only you, and a door that was not there before.',
  ],
  [
    'Portals',
    10,
    'portal',
    'The portals close behind you. On this side, the air smells of powder.',
  ],
  ['Fireworks', 10, 'bomb', 'When the smoke clears, a row of shields is still standing.'],
  [
    'Wardens',
    10,
    'warden',
    'Every shield had a back. Beyond the gate, the zombies are twice the size.',
  ],
  [
    'Doublers',
    10,
    'doubler',
    'Everything in its order. But all that noise has woken the sleepers.',
  ],
  ['Two Moves', 10, 'shambler', 'They told you what they would do, and you were already there.'],
  [
    'Decoys',
    10,
    'arrow-left',
    'You have learned to walk past an arrow. The next bait shines brighter.',
  ],
  ['Temptations', 10, 'doubler', 'The treasure lies where you left it, and so do the zombies.'],
] as const;

export const CHAPTERS = CONTENTS.reduce<Chapter[]>((chapters, [name, length, picture, ending]) => {
  const first = (chapters.at(-1)?.numbers.at(-1) ?? 0) + 1;
  const numbers = Array.from({ length }, (_, index) => first + index);
  return chapters.concat({ name, numbers, picture, ending });
}, []);

export const PACK_NUMBERS = CHAPTERS.flatMap(({ numbers }) => numbers);
export const PACK_SIZE = PACK_NUMBERS.length;

export function chapterOf(number: number): Chapter {
  return CHAPTERS.find(({ numbers }) => numbers.includes(number)) as Chapter;
}
