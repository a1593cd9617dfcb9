import { expect, onTestFinished, test, vi } from 'vitest';
import { WheelBursts } from '../../source/ui/terminal/wheel-bursts.ts';
import { KEYS } from '../helpers/keys.ts';

const { Up, Down, Right, Enter } = KEYS;
const [WHEEL_UP, WHEEL_DOWN] = ['\x1b[<64;1;1M', '\x1b[<65;1;1M'];

/** What is passed on of some reads, among which a number is a pause. */
function passedOf(inputs) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  let passed = '';
  const bursts = new WheelBursts((input) => {
    passed += input;
  });
  for (const input of [...inputs, 2000]) {
    if (typeof input === 'number') vi.advanceTimersByTime(input);
    else bursts.push(input);
  }
  return passed;
}

test.each([
  ['a notch', [Down.repeat(5)], WHEEL_DOWN.repeat(5)],
  ['a notch in application mode', ['\x1bOA'.repeat(3)], WHEEL_UP.repeat(3)],
  ['a notch in two reads', [Up, 5, Up.repeat(4)], WHEEL_UP.repeat(5)],
  ['a swipe that slows down', [Up, 16, Up, 16, Up, 100, Up, 250, Up], WHEEL_UP.repeat(5)],
  ['a notch and then a key', [Up.repeat(3), 400, Up], WHEEL_UP.repeat(3) + Up],
])('%s is the wheel', (_, inputs, passed) => {
  expect(passedOf(inputs)).toBe(passed);
});

test.each([
  ['one key', [Up]],
  ['two keys in one read', [Down + Down]],
  ['a route in one read', [Down + Down + Down + Right + Enter]],
  ['keys that alternate', [Up, Down, Up]],
  ['a key with Enter close behind', [Down, 5, Enter]],
  ['a held key', [Down, 400, Down, 30, Down, 30, Down, 30, Down, 30, Down]],
])('%s is passed on as typed', (_, inputs) => {
  expect(passedOf(inputs)).toBe(inputs.filter((input) => typeof input === 'string').join(''));
});
