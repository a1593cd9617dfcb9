import { Chance } from '../engine/chance.ts';
import { cardName, deal, isRight, ROUNDS } from '../modes/cards/cards.ts';
import { refuse, tidy } from './answers.ts';
import type { Context } from './context.ts';
import type { Dialogue } from './dialogue.ts';
import type { Card, CardTable } from './port.ts';
import { either, quoted } from './words/phrases.ts';

const FACE_DOWN: CardTable = { is: 'cards', round: 0, rounds: ROUNDS, score: 0 };

/** Returns its closing words. */
export async function playCards(context: Context, seed: string): Promise<string[]> {
  const { port, talk } = context;
  port.clearLog();
  port.show(FACE_DOWN);
  const name = await talk.ask(
    { text: 'Hello, what is your name?', wants: 'text', cancelsTo: 'leave' },
    (typed) => typed || refuse('Please type a name.'),
    'line',
  );
  talk.say(`${name}, welcome to the Card Guessing Game!`);
  if ((await askLetter(talk, 'Play game (P) or Quit (Q)?', ['play', 'quit'])) === 'quit') {
    return sayFarewell(talk, [`Goodbye ${name}!`]);
  }
  talk.say(
    `You have ${ROUNDS} rounds to guess if the computer's card is higher or lower than yours. Good luck!`,
  );
  const chance = Chance.fromSeed(seed);
  let score = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    score = await playRound(context, chance, round, score);
  }
  return sayFarewell(talk, [
    `${name}, you guessed right ${score}/${ROUNDS} rounds`,
    `Have a good day ${name}!`,
  ]);
}

/** Returns the new score. */
async function playRound(
  { port, talk }: Context,
  chance: Chance,
  round: number,
  score: number,
): Promise<number> {
  const cards = deal(chance);
  const [player, computer] = [cardOf(cards.player), cardOf(cards.computer)];
  port.show({ ...FACE_DOWN, round, score, player });
  talk.say(`This is round ${round} / ${ROUNDS}`, 'faint');
  talk.say(`Your card is ${player.number} (${player.name})`);
  const right = isRight(
    cards,
    await askLetter(talk, "Is the computer's card higher (H) or lower (L)?", ['higher', 'lower']),
  );
  const newScore = right ? score + 1 : score;
  port.show({ ...FACE_DOWN, round, score: newScore, player, computer, isRight: right });
  talk.say(`The computer's card is ${computer.number} (${computer.name})`);
  talk.say(
    right ? 'Well done, you guessed right!' : 'Sorry, better luck next time.',
    right ? 'green' : 'red',
  );
  await port.pause();
  return newScore;
}

/** Asks for the first letter of one of the words, and returns the word. */
function askLetter<Word extends string>(
  talk: Dialogue,
  text: string,
  words: readonly Word[],
): Promise<Word> {
  const choices = words.map((word) => ({ answer: word.charAt(0), label: word }));
  const letters = either(choices.map(({ answer }) => answer.toUpperCase()));
  const parse = (typed: string): Word =>
    choices.find(({ answer }) => answer === tidy(typed))?.label ??
    refuse(`${quoted(typed)} will not do: answer ${letters}.`);
  return talk.ask({ text, wants: 'letter', choices, cancelsTo: 'leave' }, parse, 'line');
}

function sayFarewell(talk: Dialogue, lines: string[]): string[] {
  for (const line of lines) talk.say(line, 'amber');
  return lines;
}

function cardOf(number: number): Card {
  return { number, name: cardName(number) };
}
