// What a screen may ask about a position. None of it touches a secret or plays a rule of its own.
export { itemAt, sizeOf } from '../engine/board.ts';
export { isAlive, zombieAt } from '../engine/position.ts';
export { switchArrows, switchesLeft } from '../engine/switches.ts';
