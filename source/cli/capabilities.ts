import type { Capabilities } from '../ui/theme.ts';
import type { Arguments } from './arguments.ts';

type Env = NodeJS.ProcessEnv;

/** What the terminal can show, as far as the flags and the environment tell. */
export function detectCapabilities(
  { toggles }: Arguments,
  env: Env,
  colourDepth: number,
): Capabilities {
  const hasColour = toggles.color && !env.NO_COLOR && !/^vt\d/.test(env.TERM ?? '');
  const colours = colourDepth >= 8 && env.TERM !== 'linux' ? 256 : 16;
  return { colours: hasColour ? colours : 0, isAscii: toggles.ascii || !hasUnicode(env) };
}

function hasUnicode(env: Env): boolean {
  if (/^(linux|vt\d+|dumb|ansi)$/.test(env.TERM ?? '')) return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows and many containers name no locale, and their terminals speak UTF-8.
  return !locale || /utf-?8/i.test(locale);
}

/** The bits of colour that the terminal has. Node would answer 1 wherever `CI` is set. */
export function colourDepthOf(output: NodeJS.WriteStream, { CI: _, ...env }: Env): number {
  return output.isTTY ? output.getColorDepth(env) : 1;
}
