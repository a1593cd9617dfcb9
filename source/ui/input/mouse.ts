import type { Point } from '../geometry.ts';

export interface MouseEvent extends Point {
  readonly action:
    | 'click'
    | 'right-click'
    | 'drag'
    | 'release'
    | 'hover'
    | 'wheel-up'
    | 'wheel-down'
    | 'wheel-left'
    | 'wheel-right';
}

export function isClick({ action }: MouseEvent): boolean {
  return action === 'click' || action === 'right-click';
}

export function isWheel({ action }: MouseEvent): boolean {
  return action.startsWith('wheel');
}

/** Which way the wheel has turned, as a step on the screen. */
export function wheelStep({ action }: MouseEvent): Point {
  return {
    x: Number(action === 'wheel-right') - Number(action === 'wheel-left'),
    y: Number(action === 'wheel-down') - Number(action === 'wheel-up'),
  };
}

export type MouseListener = (event: MouseEvent) => void;
