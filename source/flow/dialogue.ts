import type { Hue } from '../engine/content.ts';
import type { Troubles } from '../storage/troubles.ts';
import { Refusal, refuse, splitWord, tidy, toYesOrNo } from './answers.ts';
import { CANCEL, type Choice, type Port, type Question } from './port.ts';
import { either, quoted, suggestion } from './words/phrases.ts';

/** The player has backed out of a question. */
export class Cancelled extends Error {}

/** How much of the input an answer takes. */
type Portion =
  /** One word; what follows answers the next questions. */
  | 'word'
  /** All up to the next `;`. */
  | 'rest'
  /** The same if typed ahead, but a line of its own is taken whole: a name may hold a `;`. */
  | 'line';

const YES_OR_NO: readonly Choice[] = [
  { answer: 'y', label: 'yes' },
  { answer: 'n', label: 'no' },
];

/** Asks questions until they are well answered, from what was typed ahead if there is any. */
export class Dialogue {
  private readonly port: Port;
  private readonly troubles: Troubles;
  /** What is left of the current command. */
  private rest = '';
  /** The commands after a `;`. */
  private queued: string[] = [];

  constructor(port: Port, troubles: Troubles) {
    this.port = port;
    this.troubles = troubles;
  }

  say(text: string, hue?: Hue): void {
    this.port.say({ text, hue });
  }

  /** Reports an error, and drops what was typed ahead: it counted on things going well. */
  complain(text: string): void {
    this.rest = '';
    this.queued = [];
    this.say(text, 'red');
  }

  /** Takes what is left of the current command. */
  takeRest(): string {
    const { rest } = this;
    this.rest = '';
    return rest;
  }

  /** The first word after the next `;`, if nothing is left before it. */
  get nextCommand(): string {
    return this.rest === '' ? splitWord(this.queued[0] ?? '')[0] : '';
  }

  /** Answers the next questions as if the player had typed it. */
  typeAhead(text: string): void {
    this.rest = text;
  }

  /** `parse` throws a `Refusal` to have the question asked again. */
  async ask<T>(
    question: Question,
    parse: (answer: string) => T,
    portion: Portion = 'rest',
  ): Promise<T> {
    for (;;) {
      const answer = (await this.next(question, portion)) || (question.usual ?? '');
      if (tidy(answer) === CANCEL) {
        this.rest = '';
        throw new Cancelled();
      }
      try {
        return parse(answer);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.complain(error.message);
      }
    }
  }

  confirm(text: string, portion?: Portion, more: Partial<Question> = {}): Promise<boolean> {
    return this.ask(
      { text: `${text} (y/n)`, wants: 'yes-or-no', choices: YES_OR_NO, ...more },
      (answer) => toYesOrNo(answer) ?? refuse(`${quoted(answer)} will not do: answer y or n.`),
      portion,
    );
  }

  /** A menu. An empty answer takes the first choice, unless `more` names another as usual. */
  choose<C extends Choice>(
    text: string,
    choices: readonly C[],
    more: Partial<Question> = {},
  ): Promise<C> {
    return this.ask(
      { text, wants: 'menu', choices, usual: choices[0]?.answer, ...more },
      (answer) => pickChoice(answer, choices),
      'word',
    );
  }

  private async next(question: Question, portion: Portion): Promise<string> {
    if (this.rest === '') {
      this.rest = this.queued.shift() ?? (await this.readLine(question, portion));
    }
    const [word, rest] = portion === 'word' ? splitWord(this.rest) : [this.rest, ''];
    this.rest = rest;
    return word;
  }

  private async readLine(question: Question, portion: Portion): Promise<string> {
    for (const warning of this.troubles.take()) this.say(warning, 'amber');
    const line = (await this.port.ask(question)).trim();
    if (portion === 'line') return line;
    this.queued = line
      .split(';')
      .map((part) => part.trim())
      .filter(Boolean);
    return this.queued.shift() ?? '';
  }
}

export function pickChoice<C extends Choice>(typed: string, choices: readonly C[]): C {
  const word = tidy(typed);
  const choice = choices.find(
    ({ answer, label }) => word === answer || word === label.toLowerCase(),
  );
  if (choice?.isLocked) refuse(`${choice.label} is locked. ${choice.about}`);
  const answers = choices.map(({ answer }) => answer);
  return (
    choice ??
    refuse(
      `${quoted(typed)} is not on the menu.${suggestion(typed, answers.filter(isWord))} Choose ${either(answers)}.`,
    )
  );
}

function isWord(answer: string): boolean {
  return answer.length > 2;
}

/** Runs a dialogue, and gives nothing if the player backs out of it. */
export async function unlessCancelled<T>(dialogue: Promise<T>): Promise<T | undefined> {
  try {
    return await dialogue;
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    throw error;
  }
}
