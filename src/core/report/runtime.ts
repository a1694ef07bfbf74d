import { BOARDS, type Board, boardName } from '../languages/boards.js';
import { together } from '../text/words.js';

/** The fields of a result that say what ran a program. */
interface Ran {
  readonly backend?: string | undefined;
  readonly python?: string | undefined;
  readonly board?: Board | undefined;
  readonly name?: string;
}

/** Says which Python ran some programs, and how. Empty if none of them was in Python. */
export function pythonNote(results: readonly Ran[]): string {
  const sentences = results.flatMap(({ backend, python }) =>
    python === undefined ? [] : `Python ${python} ran ${backend === 'wasm' ? 'in WebAssembly' : 'natively'}.`,
  );
  return [...new Set(sentences)].join(' ');
}

/** The note for a pupil, to whom only the version means anything. */
export function pythonVersionNote(results: readonly Ran[]): string {
  const versions = [...new Set(results.flatMap(({ python }) => python ?? []))];
  return versions.length === 0 ? '' : `Your work ran on Python ${together(versions)}.`;
}

/** The note for a terminal. It mentions only WebAssembly, since the machine's own Python is what users expect. */
export function wasmNotes(results: readonly Ran[]): string[] {
  const note = pythonNote(results.filter(({ backend }) => backend === 'wasm'));
  return note === '' ? [] : [note];
}

/** A sentence for each exam board by which some pseudocode was read. Of several programs, it names those. */
export function boardNotes(results: readonly Ran[]): string[] {
  return BOARDS.flatMap((board) => {
    const names = results.filter((result) => result.board === board).map(({ name = '' }) => name);
    const whose = names.length < results.length ? `: ${names.join(', ')}` : '';
    return names.length > 0 ? `Read as ${boardName(board)} pseudocode${whose}.` : [];
  });
}
