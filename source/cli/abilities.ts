import type { Look } from '../ui/theme.ts';
import type { Call } from './call.ts';

type Environment = NodeJS.ProcessEnv;

/** What the terminal can show, as far as the flags and the environment tell. */
export function lookOf({ toggles }: Call, env: Environment, colourDepth: number): Look {
  const hasColour = toggles.color && !env.NO_COLOR && !/^vt\d/.test(env.TERM ?? '');
  const colours = colourDepth >= 8 && env.TERM !== 'linux' ? 256 : 16;
  return { colours: hasColour ? colours : 0, isAscii: toggles.ascii || !hasUnicode(env) };
}

function hasUnicode(env: Environment): boolean {
  if (/^(linux|vt\d+|dumb|ansi)$/.test(env.TERM ?? '')) return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows and many containers name no locale, and their terminals speak UTF-8.
  return !locale || /utf-?8/i.test(locale);
}

/** The bits of colour that the terminal has. Node would answer 1 wherever `CI` is set. */
export function colourDepthOf(output: NodeJS.WriteStream, { CI: _, ...env }: Environment): number {
  return output.isTTY ? output.getColorDepth(env) : 1;
}
