import { useState } from 'react';
import type { BuildView } from '../../../flow/build-view.ts';
import type { Question } from '../../../flow/question.ts';
import { type Binding, bind } from '../../input/keymap.ts';
import type { Menu } from '../menu.ts';

/** The slot whose upgrade is explained. Where a door needs a slot, it is also the one to give up. */
export interface SlotCursor {
  readonly index: number | undefined;
  readonly bindings: readonly Binding[];
  moveTo(index: number): void;
}

interface Doors {
  readonly build: BuildView | undefined;
  readonly question: Question | undefined;
  readonly menu: Menu;
}

/** Until it is moved, it follows the selected door. */
export function useSlotCursor(
  { build, question, menu }: Doors,
  answer: (text: string) => void,
): SlotCursor {
  const [read, setRead] = useState<{ build: BuildView; index: number }>();
  const count = build?.slots.length ?? 0;
  const drops = question?.drops;
  const moved = drops ? drops.picked : read?.build === build ? read?.index : undefined;
  const wanted = moved ?? menu.selected?.door?.slot;
  const index = wanted !== undefined && wanted < count ? wanted : undefined;
  // The flow is told of a pick, so that a typed "2" gives up the slot that the screen shows.
  const moveTo = (slot: number): void => {
    if (drops) answer(drops.answers[slot] as string);
    else if (build) setRead({ build, index: slot });
  };
  if (question?.layout !== 'doors') return { index, moveTo, bindings: [] };

  const step = (by: number): void =>
    moveTo(((index ?? Math.max(-1, -by * count)) + by + count) % count);
  const bindings = [
    bind('chooseDoor', ({ name }) => menu.cycle(name === 'up' ? -1 : 1)),
    bind('chooseSlot', ({ name }) => count > 0 && step(name === 'left' ? -1 : 1), {
      caption: count === 0 ? '' : drops ? 'slot to give up' : 'read a slot',
    }),
  ];
  return { index, moveTo, bindings };
}
