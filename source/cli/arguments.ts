import meow from 'meow';
import { parseWord, refuse } from '../flow/answers.ts';
import { quoted, suggestion } from '../flow/text/phrases.ts';

const VALUES = [
  'rows',
  'columns',
  'zombies',
  'difficulty',
  'load',
  'par',
  'alien',
  'rank',
  'modifiers',
  'seed',
  'speed',
  'graphics',
  'keys',
] as const;
const TOGGLES = {
  daily: false,
  plain: false,
  ascii: false,
  mouse: true,
  help: false,
  version: false,
};

const COLOR_CHOICES = ['always', 'never', 'auto'] as const;
/** Other ways to write those. */
const COLOR_FLAGS = new Map([
  ['--color', '--color=always'],
  ['--color=true', '--color=always'],
  ['--no-color', '--color=never'],
  ['--color=false', '--color=never'],
]);
const END_OF_FLAGS = '--';

export type ValueFlag = (typeof VALUES)[number];

/** The parsed command line. `launchTargetOf` checks whether its values make sense. */
export interface Arguments {
  readonly words: readonly string[];
  readonly values: Readonly<Partial<Record<ValueFlag, string>>>;
  readonly toggles: Readonly<typeof TOGGLES>;
  readonly color: (typeof COLOR_CHOICES)[number];
}

export function parseArguments(argv: readonly string[]): Arguments {
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'alien-vs-zombie' },
    argv: withValuesAttached(argv),
    autoHelp: false,
    autoVersion: false,
    flags: Object.fromEntries([
      ...VALUES.map((name) => [name, { type: 'string' }]),
      ['color', { type: 'string', isMultiple: true }],
      ...Object.entries(TOGGLES).map(([name, usual]) => [
        name,
        { type: 'boolean', default: usual },
      ]),
    ]),
  });
  const pick = (names: readonly string[]): object =>
    Object.fromEntries(names.flatMap((name) => (name in flags ? [[name, flags[name]]] : [])));
  return {
    words: input.map(String),
    values: pick(VALUES),
    toggles: { ...TOGGLES, ...pick(Object.keys(TOGGLES)) },
    // The last one counts, so that it can overrule an alias.
    color: parseWord((flags.color as string[]).at(-1) ?? 'auto', '--color', COLOR_CHOICES),
  };
}

/**
 * Refuses bad flags, which meow would ignore or report in its own words. It also joins each flag to
 * its value, because a seed may start with a dash.
 */
function withValuesAttached(argv: readonly string[]): string[] {
  const known = [...VALUES, ...Object.keys(TOGGLES), 'color', 'no-color', 'no-mouse'].map(
    (name) => `--${name}`,
  );
  const rest = [...argv];
  const seen = new Set<string>();
  const words: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === END_OF_FLAGS) return [...words, word, ...rest];
    if (word === '-h') word = '--help';
    if (word === '--color' && /^(always|never|auto|true|false)$/.test(rest[0] ?? ''))
      word = `--color=${rest.shift()}`;
    word = COLOR_FLAGS.get(word) ?? word;
    const [flag = word] = word.split('=');
    if (/^-(?!\d)/.test(word) && !known.includes(flag)) {
      refuse(`${quoted(flag)} is not an option.${suggestion(flag, known) || ' See --help.'}`);
    }
    if (VALUES.some((name) => flag === `--${name}`)) {
      if (seen.has(flag)) refuse(`${flag} is given twice.`);
      seen.add(flag);
      if (word === flag) {
        word = `${flag}=${valueFrom(rest, known) ?? refuse(`${flag} needs a value. See --help.`)}`;
      }
    } else if (known.includes(flag) && flag !== '--color' && /=(?!(true|false)$)/.test(word)) {
      // meow would read any other value as false.
      refuse(`${flag} takes no value. See --help.`);
    }
    words.push(word);
  }
  return words;
}

function valueFrom(rest: string[], known: readonly string[]): string | undefined {
  return known.includes(rest[0] ?? '') ? undefined : rest.shift();
}
