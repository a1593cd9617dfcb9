import { StorageError } from '../../storage/files.ts';
import { exists } from '../../storage/saves.ts';

/** A terminal quotes the name of a file that is dropped on it, or puts backslashes in it. */
export function unquoted(name: string): string {
  const quoted = /^(['"])(.+)\1$/s.exec(name)?.[2];
  if (quoted !== undefined) return quoted;
  const isLiteral = process.platform === 'win32' || exists(name);
  return isLiteral ? name : name.replaceAll(/\\([^\p{L}\p{N}])/gu, '$1');
}

export function storageErrorMessage(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}
