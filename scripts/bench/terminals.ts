// The terminals that the benchmark pretends to be.

const ESC = '\x1b';
const ST = `${ESC}\\`;

export interface Terminal {
  /** Its replies, by the start of the question. Both lack their escape. */
  readonly answers: Readonly<Record<string, string>>;
  /** The speed of the link to it, if that is slow. */
  readonly bytesPerSecond?: number;
}

export const PROTOCOLS = ['kitty', 'sixel'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export const WITHOUT_IMAGES: Terminal = { answers: { '[c': '[?1;2c' } };

/** A character is `width` pixels wide, and twice as high. */
export function withImages(protocol: Protocol, width = 10): Terminal {
  const answers = {
    kitty: { '[c': '[?62;c', '[>0q': `P>|kitty(0.26.5)${ST}`, _G: `_Gi=31;OK${ST}` },
    sixel: { '[c': '[?62;4c', '[>0q': `P>|foot(1.13.1)${ST}`, '[?1;1;0S': '[?1;0;256S' },
  }[protocol];
  return { answers: { ...answers, '[16t': `[6;${2 * width};${width}t` } };
}

const QUESTIONS = new RegExp(`${ESC}(?:\\[(?:c|>0q|16t|\\?1;1;0S)|_Gi=31)`, 'g');
const IMAGES = new RegExp(`${ESC}[P_][^${ESC}]*${ESC}\\\\`, 'g');
/** An image or another code that the end of a chunk has cut short. */
const UNFINISHED = new RegExp(`${ESC}(?:[P_][^${ESC}]*${ESC}?|\\[[?>\\d;]*)?$`);

/** Cuts a program's output between whole codes, answers its questions, and leaves out its images. */
export class OutputReader {
  private readonly terminal: Terminal;
  private rest = '';

  constructor(terminal: Terminal) {
    this.terminal = terminal;
  }

  read(chunk: string): { text: string; replies: string } {
    const output = this.rest + chunk;
    const end = UNFINISHED.exec(output)?.index ?? output.length;
    const whole = output.slice(0, end);
    this.rest = output.slice(end);
    const answers = Object.entries(this.terminal.answers);
    const replies = (whole.match(QUESTIONS) ?? []).flatMap((question) =>
      answers.filter(([start]) => question.startsWith(start, 1)).map(([, reply]) => ESC + reply),
    );
    return { text: whole.replaceAll(IMAGES, ''), replies: replies.join('') };
  }
}
