import type { BoardScene } from '../../flow/frontend.ts';
import type { Binding } from '../input/keymap.ts';
import { bind } from '../input/keymap.ts';
import type { Line } from '../line.ts';
import { span } from '../line.ts';
import type { ScreenState, ScreenStore } from '../store.ts';

// What the play screen has otherwise while it shows a replay.

const BAR_WIDTH = 30;

export function replayKeys(store: ScreenStore): Binding[] {
  return [
    bind('playOn', () => store.command('play')),
    bind('step', ({ name }) => store.command(name === 'left' ? 'back' : 'next')),
    bind('jump', ({ name }) => store.command(name === 'up' ? 'earlier' : 'later')),
    bind('setSpeed', ({ name }) => store.command(name === '-' ? 'slower' : 'faster')),
    bind('takeOver', () => store.command('take')),
    bind('help', () => store.command('help')),
    bind('threats', () => store.command('threats'), { caption: '' }),
    bind('menu', () => store.command('title'), { caption: 'title' }),
  ];
}

/** A click on the bar jumps there. */
export function progressLine(
  { done, total, speed }: NonNullable<BoardScene['progress']>,
  store: ScreenStore,
): Line {
  const filled = total === 0 ? BAR_WIDTH : Math.round((done / total) * BAR_WIDTH);
  return [
    ...Array.from({ length: BAR_WIDTH }, (_, x) => {
      const jump = (): void => store.command(`step ${Math.round((x / (BAR_WIDTH - 1)) * total)}`);
      return x < filled ? span('━', 'accent', jump) : span('─', 'rule', jump);
    }),
    span(` step ${done} of ${total}, speed ${speed}`, 'faint'),
  ];
}

export function isWatching({ scene }: ScreenState): boolean {
  return scene?.type === 'battle' && scene.activity === 'watching';
}
