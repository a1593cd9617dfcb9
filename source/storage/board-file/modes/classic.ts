import { CLASSIC_OBJECTS } from '../../../content/objects/classic.ts';
import type { ClassicMatch, ClassicSetup } from '../../../modes/classic/classic.ts';
import { DIFFICULTIES } from '../../../modes/classic/settings.ts';
import type { ModeFormat } from './index.ts';

export const CLASSIC_FORMAT: ModeFormat<ClassicMatch, ClassicSetup> = {
  objects: CLASSIC_OBJECTS,
  write: ({ difficulty, isTutorial }) => [
    ...(difficulty ? [`difficulty ${difficulty}`] : []),
    ...(isTutorial ? ['tutorial'] : []),
  ],
  read: (document, base) => ({
    ...base,
    mode: 'classic',
    isTutorial: document.one('tutorial') !== undefined,
    difficulty: document.one('difficulty')?.oneOf('the difficulty', DIFFICULTIES),
  }),
};
