import { type Binding, bind } from '../input/keymap.ts';
import type { ScreenStore } from '../store.ts';

export function replayKeys(store: ScreenStore): Binding[] {
  return [
    bind('playOn', () => store.command('play')),
    bind('step', ({ name }) => store.command(name === 'left' ? 'back' : 'next')),
    bind('jump', ({ name }) => store.command(name === 'up' ? 'earlier' : 'later')),
    bind('setSpeed', ({ name }) => store.command(name === '-' ? 'slower' : 'faster')),
    bind('takeOver', () => store.command('take')),
    bind('help', () => store.command('help')),
    bind('legend', () => store.command('legend'), { caption: '' }),
    bind('threats', () => store.command('threats'), { caption: '' }),
    bind('menu', () => store.command('title'), { caption: 'title' }),
  ];
}
