import { newClassic } from '../../modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../modes/classic/settings.ts';
import { PLAIN_ALIEN } from '../controllers/controller.ts';
import type { Question } from '../question.ts';

/** Shows what a setting does. Its seed is its own, so it gives away nothing of the next game. */
export function sampleBoard(settings = DEFAULT_SETTINGS): Question['preview'] {
  const { position } = newClassic(settings, 'sample board').game;
  return { position, ground: 'classic', alien: PLAIN_ALIEN };
}
