import type { ScreenStore } from '../store.ts';

/** Whether a key could be one notch of the wheel. Such a key must not play a turn by itself. */
export function mayBeWheel(key: string, { sendsWheelAsKeys, view }: ScreenStore): boolean {
  return sendsWheelAsKeys && !view.hasMouse && (key === 'up' || key === 'down');
}
