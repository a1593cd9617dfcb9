import { ALIEN_KINDS } from '../content/aliens.ts';
import { idsOf } from '../content/index.ts';
import { RANKS } from '../modes/campaign/ranks.ts';
import { PACK_SIZE } from '../modes/puzzle/chapters.ts';
import { PARS } from '../modes/puzzle/generator.ts';

export const USAGE = `Alien vs. Zombie: turn the arrows, lay a route, ram the zombies.

Usage
  alien-vs-zombie                the title menu
  alien-vs-zombie classic        --rows N  --columns N  --zombies N
                                 --difficulty easy|normal|hard
  alien-vs-zombie campaign       --alien ${idsOf(ALIEN_KINDS).join('|')}  --rank 1..${RANKS.length}
                                 --modifiers A,B   for a custom run
                                 --daily           today's run
  alien-vs-zombie challenge CODE a run that a friend has shared
  alien-vs-zombie puzzle [N]     from the pack of ${PACK_SIZE}; or generated, with --par ${PARS.min}..${PARS.max}
  alien-vs-zombie puzzle CODE    a puzzle that someone has shared
  alien-vs-zombie edit [FILE]    the puzzle editor
  alien-vs-zombie daily          today's puzzle
  alien-vs-zombie cards          higher or lower
  alien-vs-zombie replay FILE    watch what "export" has written
  alien-vs-zombie --load FILE    a saved game or a typed board

Options
  --seed TEXT    the same seed and commands give the same game
  --speed S      slow, normal, fast or instant
  --graphics G   images, pixels or letters
  --keys K       arrows, wasd or vi
  --plain        lines of text, for scripts and screen readers
  --ascii        frames in ASCII
  --color WHEN   always, never or auto; --no-color is never
  --no-mouse     leave text selection to the terminal
  --             the end of the options
  --help, --version

Exit status: 0 after quitting, 1 if a file cannot be loaded, 2 for a wrong call.`;
