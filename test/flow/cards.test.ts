import { expect, test } from 'vitest';
import { transcript } from '../helpers/environment.ts';
import { answerTo, lastLine, rowsWith, rowWith } from '../helpers/text.ts';

const play = (...lines) => transcript({ at: 'cards', seed: 'deal' }, lines);
const TEN = (guess) => Array(10).fill(guess);

test('the dialogue has its exact texts, and counts the right guesses', async () => {
  const printed = await play('Zoë 游戏', 'P', ...TEN('h'));
  const said = printed.split('\n').filter((line) => !line.startsWith('>'));
  const right = said.filter((line) => line === 'Well done, you guessed right!').length;
  expect(said.slice(0, 9)).toEqual([
    'Hello, what is your name?',
    'Zoë 游戏, welcome to the Card Guessing Game!',
    'Play game (P) or Quit (Q)?',
    "You have 10 rounds to guess if the computer's card is higher or lower than yours. Good luck!",
    'This is round 1 / 10',
    expect.stringMatching(/^Your card is \d+ \([A-Z][a-z]+\)$/),
    "Is the computer's card higher (H) or lower (L)?",
    expect.stringMatching(/^The computer's card is \d+ \([A-Z][a-z]+\)$/),
    expect.stringMatching(/^(Well done, you guessed right!|Sorry, better luck next time\.)$/),
  ]);
  expect(said.slice(-3)).toEqual([
    `Zoë 游戏, you guessed right ${right}/10 rounds`,
    'Have a good day Zoë 游戏!',
    '',
  ]);
  expect(await play('Zoë', 'p', ...TEN('L'))).toContain(`right ${10 - right}/10`);
});

test('Q says goodbye', async () => {
  expect(await play('a;b', 'q')).toMatch(/Goodbye a;b!\n$/);
});

test.each(['', 'x', 'hl', 'higher', '1', 'h;h'])(
  '"%s" gets an error and the same question',
  async (wrong) => {
    expect(await play('Al', 'p', wrong)).toMatch(
      /will not do: answer H or L.\nIs the computer's card higher \(H\) or lower \(L\)\?\n$/,
    );
    expect(await play('Al', wrong)).toMatch(/will not do: answer P or Q.\nPlay game/);
  },
);

test('an empty name is asked again, and a name stays text', async () => {
  const printed = await play('  ', '\x1b[31mEve');
  expect(rowsWith(printed, 'what is your name?')).toHaveLength(2);
  expect(rowWith(printed, 'welcome')).toBe('?[31mEve, welcome to the Card Guessing Game!');
});

test('from the title menu it returns there', async () => {
  const answer = answerTo(await transcript('title', ['cards', 'Al', 'q']), 'q');
  expect(answer).toContain('Goodbye Al!');
  expect(lastLine(answer)).toContain('What will it be?');
});
