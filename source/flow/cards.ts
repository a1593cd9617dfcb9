import type { Direction } from '../engine/grid.ts';
import {
  ACE,
  applyGuess,
  type CardGame,
  cardName,
  newCardGame,
  ROUNDS,
} from '../modes/cards/cards.ts';
import { normalize, refuse } from './answers.ts';
import type { Card, CardScene } from './card-scene.ts';
import type { Context } from './context.ts';
import { type Dialogue, unlessCancelled } from './dialogue.ts';
import type { Message } from './frontend.ts';
import { page, paragraph } from './text/pages.ts';
import { listWithOr, quoted } from './text/phrases.ts';

const FACE_DOWN: CardScene = { type: 'cards', round: 0, rounds: ROUNDS, results: [] };

const RULES =
  "Guess whether the computer's hidden card is higher or lower than yours. The Ace is the highest card.";

const KEYS: Readonly<Record<string, Direction>> = { higher: 'up', lower: 'down' };

/** Plays the card game, and returns its closing words. */
export async function playCards(context: Context, seed: string): Promise<string[]> {
  const { frontend, dialogue } = context;
  frontend.clearLog();
  frontend.show(FACE_DOWN);
  const name = await dialogue.ask(
    { text: 'Hello, what is your name?', expects: 'text', isName: true, cancelsTo: 'leave' },
    (typed) => typed || refuse('Please type a name.'),
    'line',
  );
  dialogue.say(`${name}, welcome to the Card Guessing Game!`);
  if ((await askLetter(dialogue, 'Play game (P) or Quit (Q)?', ['play', 'quit'])) === 'quit') {
    const goodbye = `Goodbye ${name}!`;
    dialogue.say(goodbye, 'accent');
    return [goodbye];
  }
  dialogue.say(
    `You have ${ROUNDS} rounds to guess if the computer's card is higher or lower than yours. Good luck!`,
  );
  for (let deal = seed; ; deal = context.newSeed()) {
    let game = newCardGame(deal);
    while (game.round <= ROUNDS) game = await playRound(context, game);
    const score = game.results.filter(Boolean).length;
    const farewell = [
      `${name}, you guessed right ${score}/${ROUNDS} rounds`,
      `Have a good day ${name}!`,
    ];
    const blocks = farewell.map((line) => paragraph(line));
    const ending = page(`Score ${score}`, blocks, { banner: 'victory', picture: 'star' });
    const isAgain = frontend.showEnding(ending, () => offerAnotherGame(dialogue));
    if (!(await unlessCancelled(isAgain))) return farewell;
  }
}

async function offerAnotherGame(dialogue: Dialogue): Promise<boolean> {
  const choices = [
    { answer: 'again', label: 'Again', description: 'Play once more.' },
    { answer: 'leave', label: 'Leave' },
  ];
  return (await dialogue.choose('What next?', choices, { cancelsTo: 'leave' })) === choices[0];
}

async function playRound({ frontend, dialogue }: Context, game: CardGame): Promise<CardGame> {
  const { round, results, cards } = game;
  const [player, computer] = [cardOf(cards.player), cardOf(cards.computer)];
  frontend.show({ ...FACE_DOWN, round, results, player });
  dialogue.say(`This is round ${round} / ${ROUNDS}`, 'faint');
  frontend.say(cardMessage('Your', player));
  const next = applyGuess(
    game,
    await askLetter(dialogue, "Is the computer's card higher (H) or lower (L)?", [
      'higher',
      'lower',
    ]),
  );
  const right = next.results.at(-1);
  frontend.show({ ...FACE_DOWN, round, results: next.results, player, computer });
  frontend.say(cardMessage("The computer's", computer));
  dialogue.say(
    right ? 'Well done, you guessed right!' : 'Sorry, better luck next time.',
    right ? 'good' : 'bad',
  );
  await frontend.pause();
  return next;
}

/** Asks for the first letter of one of the words, and returns the word. */
function askLetter<Word extends string>(
  dialogue: Dialogue,
  text: string,
  words: readonly Word[],
): Promise<Word> {
  const choices = words.map((word) => ({ answer: word.charAt(0), label: word, key: KEYS[word] }));
  const letters = listWithOr(choices.map(({ answer }) => answer.toUpperCase()));
  const parse = (typed: string): Word => {
    const word = normalize(typed);
    const choice = choices.find(({ answer }) => answer === word);
    if (choice) return choice.label;
    if (word === 'help' || word === '?') refuse(`${RULES} Answer ${letters}.`);
    return refuse(`${word ? quoted(typed) : 'An empty line'} will not do: answer ${letters}.`);
  };
  return dialogue.ask({ text, expects: 'letter', choices, cancelsTo: 'leave' }, parse, 'line');
}

/** The Ace's number would pass for the lowest, so a screen leaves it out. Scripts read it. */
function cardMessage(whose: string, { number, name }: Card): Message {
  return {
    text: `${whose} card is ${number} (${name})`,
    brief: number === ACE ? `${whose} card is the Ace, the highest of all` : undefined,
  };
}

function cardOf(number: number): Card {
  return { number, name: cardName(number) };
}
