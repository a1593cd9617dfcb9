import { StorageError } from '../../storage/files.ts';
import { exists } from '../../storage/saves.ts';
import { parseYesOrNo, refuse, splitWord, toYesOrNo } from '../answers.ts';
import { YES_OR_NO } from '../dialogue.ts';
import { QuitRequested } from '../frontend.ts';
import type { Question } from '../question.ts';
import type { Session } from '../session.ts';
import { quoted } from '../text/phrases.ts';
import { findCommand } from './command.ts';

/** A terminal quotes the name of a file that is dropped on it, or puts backslashes in it. */
export function unquoted(name: string): string {
  const inQuotes = /^(['"])(.+)\1$/s.exec(name)?.[2];
  if (inQuotes !== undefined) return inQuotes;
  const isLiteral = process.platform === 'win32' || exists(name);
  return isLiteral ? name : name.replaceAll(/\\([^\p{L}\p{N}])/gu, '$1');
}

export function storageErrorMessage(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}

type Replacing = 'replace' | 'rename' | 'keep both';

/**
 * Asks whether to replace a file. A script may not expect this question, and send its next command in
 * place of an answer. Then both files are kept, and that command is put back to be run.
 */
export async function askToReplace(
  { context: { dialogue }, commands }: Session,
  obstacle: string,
  isOwnFile: boolean,
): Promise<Replacing> {
  const question: Question = {
    text: `${obstacle}. Replace it? (y/n)`,
    expects: 'letter',
    choices: YES_OR_NO,
    isName: true,
  };
  const isLineUnfinished = dialogue.nextCommand !== '';
  let answers = 0;
  const parse = (answer: string): Replacing => {
    const isFromSameLine = answers++ === 0 && isLineUnfinished;
    const goesOn = isOwnFile || findCommand(commands, splitWord(answer)[0]);
    if (toYesOrNo(answer) !== undefined || !goesOn)
      return parseYesOrNo(answer) ? 'replace' : 'rename';
    // The answer may still come on the next line, unless this one ends in "quit", which asks a question too.
    if (isFromSameLine && !isOwnFile && findCommand(commands, answer)?.name !== 'quit')
      refuse(
        `This question needs an answer first, so ${quoted(answer)} and the rest of the line were skipped.`,
      );
    dialogue.typeAhead(answer);
    return 'keep both';
  };
  try {
    return await dialogue.ask(question, parse);
  } catch (error) {
    // The input has ended, which the next question will find too.
    if (error instanceof QuitRequested) return 'keep both';
    throw error;
  }
}
