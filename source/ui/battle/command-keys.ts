// The keys of the play screen that only give a command, whatever is planned.

import type { BoardScene } from '../../flow/frontend.ts';
import { CANCEL } from '../../flow/question.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { mayBeWheel } from '../input/wheel-keys.ts';
import type { ScreenStore } from '../store.ts';

export function menuKey({ backTo }: BoardScene, store: ScreenStore): Binding {
  return bind('menu', () => store.command(backTo ? 'back' : 'menu'), {
    caption: backTo ?? 'menu',
  });
}

export function hintKeys(scene: BoardScene, store: ScreenStore): Binding[] {
  const accept = (): void => store.command('accept');
  const dismiss = (): void => store.command(CANCEL);
  const accepts = (key: string): boolean =>
    key === scene.hint?.direction && !scene.isSteering && !mayBeWheel(key, store);
  return [
    bind('accept', accept),
    bind('clearAim', dismiss, { caption: 'put it away' }),
    // The board shows the hint's switches, so a plain move would not do what it seems to.
    bind('move', ({ name }) => (accepts(name) ? accept() : dismiss()), { caption: '' }),
  ];
}

export function sharedKeys(scene: BoardScene, store: ScreenStore): Binding[] {
  return [
    bind('help', () => store.command('help')),
    ...(store.view.question?.commands?.includes('nudge')
      ? [bind('nudge', () => store.command('nudge'))]
      : []),
    bind('hint', () => store.command('hint')),
    bind('legend', () => store.command('legend')),
    bind(
      'threats',
      () => store.command('threats'),
      scene.position.rules.zombiesAct ? {} : { caption: '' },
    ),
  ];
}
