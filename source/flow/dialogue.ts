import { InputError, normalize, parseYesOrNo, refuse, splitWord } from './answers.ts';
import { type Frontend, QuitRequested, type Tone } from './frontend.ts';
import { CANCEL, type Choice, type Question } from './question.ts';
import { listWithOr, quoted, suggestion } from './text/phrases.ts';

/** The player has backed out of a question. */
export class Cancelled extends Error {}

/** How much of the input an answer takes. */
type AnswerSpan =
  /** One word; what follows answers the next questions. */
  | 'word'
  /** All up to the next `;`. */
  | 'rest'
  /** Like `rest` if typed ahead, but a line of its own is taken whole, as a name may hold a `;`. */
  | 'line';

const MAX_COMMANDS = 10_000;

export const YES_OR_NO: readonly Choice[] = [
  { answer: 'y', label: 'yes' },
  { answer: 'n', label: 'no' },
];

/** Asks each question until the answer is valid. Input that was typed ahead is used first. */
export class Dialogue {
  /** Shows the general help, for a menu that has none of its own. */
  showHelp: (() => Promise<void>) | undefined;
  private readonly frontend: Frontend;

  /** What is left of the current command. */
  private rest = '';
  /** The commands after a `;`. */
  private queued: string[] = [];

  constructor(frontend: Frontend) {
    this.frontend = frontend;
  }

  say(text: string, tone?: Tone): void {
    this.frontend.say({ text, tone });
  }

  /** Reports an error, and drops what was typed ahead, since that assumed success. */
  reportError(text: string): void {
    this.rest = '';
    this.queued = [];
    this.say(text, 'bad');
  }

  /** Takes what is left of the current command. */
  takeRest(): string {
    const { rest } = this;
    this.rest = '';
    return rest;
  }

  /** All that is left of the line, with the commands after each `;`. */
  get restOfLine(): string {
    return [this.rest, ...this.queued].join(';');
  }

  /** Has these commands answer the next questions, in place of what was typed ahead. */
  queue(line: string): void {
    this.rest = '';
    this.queued = line
      .split(';')
      .map((part) => part.trim())
      .filter(Boolean);
  }

  /** The first word after the next `;`, if nothing is left before it. */
  get nextCommand(): string {
    return this.rest === '' ? splitWord(this.queued[0] ?? '')[0] : '';
  }

  /** Answers the next questions as if the player had typed it. */
  typeAhead(text: string): void {
    this.rest = text;
  }

  /** `parse` throws an `InputError` to have the question asked again. */
  async ask<T>(
    question: Question,
    parse: (answer: string) => T,
    span: AnswerSpan = 'rest',
  ): Promise<T> {
    for (;;) {
      const typed = (await this.next(question, span)) || (question.defaultAnswer ?? '');
      const isMenu = question.expects === 'menu';
      const answer = isMenu && typed === '?' ? HELP : typed;
      if (normalize(answer) === CANCEL) {
        this.rest = '';
        throw new Cancelled();
      }
      if (normalize(answer) === question.skippedWord) continue;
      if (isQuit(answer, question)) {
        if (await unlessCancelled(this.confirmQuit())) throw new QuitRequested();
        continue;
      }
      try {
        return parse(answer);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const [word, page] = splitWord(answer);
        if (isMenu && normalize(word) === HELP && this.showHelp) {
          this.rest ||= page;
          await this.showHelp();
        } else this.reportError(error.message);
      }
    }
  }

  confirmQuit(): Promise<boolean> {
    return this.ask(
      { text: 'Quit the game? (y/n)', expects: 'letter', choices: YES_OR_NO, isName: true },
      (answer) => normalize(answer) === QUIT || parseYesOrNo(answer),
    );
  }

  confirm(text: string, span?: AnswerSpan, more: Partial<Question> = {}): Promise<boolean> {
    return this.ask(
      { text: `${text} (y/n)`, expects: 'letter', choices: YES_OR_NO, ...more },
      parseYesOrNo,
      span,
    );
  }

  /** Asks with a menu. An empty answer takes the first choice, unless `more` sets another default. */
  choose<C extends Choice>(
    text: string,
    choices: readonly C[],
    more: Partial<Question> = {},
  ): Promise<C> {
    return this.ask(
      { text, expects: 'menu', choices, defaultAnswer: choices[0]?.answer, ...more },
      (answer) => pickChoice(answer, choices),
      'word',
    );
  }

  private async next(question: Question, span: AnswerSpan): Promise<string> {
    if (this.rest === '') {
      this.rest = this.queued.shift() ?? (await this.readLine(question, span));
    }
    const [word, rest] = span === 'word' ? splitWord(this.rest) : [this.rest, ''];
    this.rest = rest;
    return word;
  }

  private async readLine(question: Question, span: AnswerSpan): Promise<string> {
    const line = (await this.frontend.ask(question)).trim();
    if (span === 'line') return line;
    this.queue(line);
    if (this.queued.length > MAX_COMMANDS) {
      this.reportError(`A line may hold up to ${MAX_COMMANDS} commands.`);
      return this.readLine(question, span);
    }
    return this.queued.shift() ?? '';
  }
}

const QUIT = 'quit';
const HELP = 'help';

/** Quitting works at every question that has no other use for the word. */
function isQuit(answer: string, { expects, isName, choices }: Question): boolean {
  return (
    normalize(answer) === QUIT &&
    expects !== 'command' &&
    !isName &&
    !choices?.some((choice) => choice.answer === QUIT)
  );
}

export function pickChoice<C extends Choice>(typed: string, choices: readonly C[]): C {
  const word = normalize(typed);
  const choice = choices.find(
    ({ answer, label }) => word === answer || word === label.toLowerCase(),
  );
  if (choice?.isLocked) refuse(`${choice.label} is locked. ${choice.description}`);
  const answers = choices.map(({ answer }) => answer);
  return (
    choice ??
    refuse(
      `${quoted(typed)} is not on the menu.${suggestion(typed, answers.filter(isWord))} Choose ${listWithOr(answers)}.`,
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
