// Compares the last steps of two plays, to tell two endings from variations of one.

import { NONSENSE } from '../../dialogue/story.js';
import { complains, linesOf, narrates, soundsFinal } from '../english/wording.js';
import { effectOf } from '../search/answers.js';
import { type Sequence, transitionsAlong } from '../search/path.js';
import type { Transition } from '../search/states.js';

export function lastOf(sequence: readonly Transition[]): Transition {
  return sequence.at(-1) as Transition;
}

export function phrasesOf(sequence: readonly Transition[]): string[] {
  return sequence.flatMap(({ phrases }) => phrases);
}

/** The words printed, without numbers and echoes of what was typed. */
export function wordingOf(sequence: Sequence): string {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+|[^\s\d-]/gu) ?? [];
  const typed = new Set(sequence.flatMap(({ from }) => [...from.transitions.keys()].flatMap(wordsIn)));
  return sequence.flatMap(({ text }) => wordsIn(text).filter((word) => !typed.has(word))).join(' ');
}

export function statementsRunBy(sequence: Sequence): string {
  return [...new Set(sequence.flatMap(({ counts }) => [...counts.keys()]))].sort().join();
}

export function isComplaint([{ from, answer, output }]: Sequence): boolean {
  return complains(output) && !soundsFinal(output) && effectOf(from, answer) === effectOf(from, NONSENSE);
}

/** The phrases that the first prints and the other does not. */
function extraIn(sequence: Sequence, other: Sequence): string[] {
  const theirs = new Set(phrasesOf(other));
  return phrasesOf(sequence).filter((phrase) => !theirs.has(phrase));
}

/** The phrases with which both end. */
function sharedClose(sequence: Sequence, other: Sequence): string[] {
  const [ours, theirs] = [phrasesOf(sequence), phrasesOf(other)];
  return ours.slice(ours.findLastIndex((phrase, index) => phrase !== theirs.at(index - ours.length)) + 1);
}

/**
 * Whether both end in the same narration, such as "You walk home at last". A shared "Thanks for playing" is not enough.
 */
function converge(sequence: Sequence, other: Sequence): boolean {
  return sharedClose(sequence, other).some(narrates);
}

/** Whether both are lead-ins to one ending, as "You walk" and "You ride" are to "You feast with the king. THE END". */
export function leadToOneClose(sequence: Sequence, other: Sequence): boolean {
  const leadIns = [...extraIn(sequence, other), ...extraIn(other, sequence)];
  return converge(sequence, other) && sharedClose(sequence, other).some(soundsFinal) && !leadIns.some(soundsFinal);
}

/** The phrases repeated within one random transition, such as the blows of a fight that asks nothing. */
export function randomRepeatsIn({ from, answer, phrases }: Transition): string[] {
  if (from.transitions.get(answer)?.length === 1) return [];
  return phrases.filter((phrase, index) => phrases.indexOf(phrase) < index && !soundsFinal(phrase));
}

/** Whether the same statements print both, and all that differs is a name inside a line, such as that of a monster. */
export function differsOnlyInNames(sequence: Sequence, other: Sequence): boolean {
  const addsOnlyNames = (one: Sequence, two: Sequence): boolean => {
    const lines = one.flatMap(({ text }) => linesOf(text));
    const isName = (phrase: string): boolean =>
      /[\p{L}\p{N}]$/u.test(phrase) && !lines.includes(phrase) && !soundsFinal(phrase);
    return phrasesOf(one).every((phrase) => isName(phrase) || two.some(({ text }) => text.includes(phrase)));
  };
  return (
    statementsRunBy(sequence) === statementsRunBy(other) &&
    addsOnlyNames(sequence, other) &&
    addsOnlyNames(other, sequence)
  );
}

/** All that is typed on the best known way to the end of a sequence. */
export function inputOf(sequence: Sequence): string {
  const { path } = lastOf(sequence);
  return (path ? transitionsAlong(path) : sequence).map(({ answer }) => answer).join('\n');
}

/**
 * Whether the first ending is only a variation of the other. It is if it only lacks a line, or reaches the same closing
 * narration by another reply, or comes from the same statements with another name or a random remark.
 */
export function isVariation(sequence: Sequence, other: Sequence): boolean {
  if (differsOnlyInNames(sequence, other)) return true;
  const [ours, theirs] = [extraIn(sequence, other), extraIn(other, sequence)];
  if ([...ours, ...theirs].some(soundsFinal)) return false;
  if (ours.length === 0 || (theirs.length > 0 && converge(sequence, other))) return true;
  if (theirs.length === 0 || statementsRunBy(sequence) !== statementsRunBy(other)) return false;
  const [{ from, answer }] = sequence;
  return from === other[0].from && answer === other[0].answer;
}

/** Whether `longer` is `shorter` with other lines before it, as "The bridge breaks. You die." is for "You die.". */
export function leadsInTo(longer: Sequence, shorter: Sequence): boolean {
  const [ours, theirs] = [phrasesOf(longer), phrasesOf(shorter)];
  const leadIn = ours.slice(0, -theirs.length);
  const isSameClose = ours.slice(leadIn.length).join('\n') === theirs.join('\n');
  return leadIn.length > 0 && isSameClose && theirs.some(soundsFinal) && !leadIn.some(soundsFinal);
}

/**
 * Phrases that make no difference to which ending it is, such as "- a rope" in a closing list of belongings. Each is
 * found in two endings or more that also occur without it.
 */
export function optionalPhrasesIn(keys: readonly (readonly string[])[]): Set<string> {
  const known = new Set(keys.map((key) => key.join('\n')));
  const isOptionalIn = (key: readonly string[], phrase: string): boolean =>
    key.length > 1 && key.includes(phrase) && known.has(key.filter((other) => other !== phrase).join('\n'));
  const isOptional = (phrase: string): boolean =>
    !soundsFinal(phrase) && keys.filter((key) => isOptionalIn(key, phrase)).length > 1;
  return new Set([...new Set(keys.flat())].filter(isOptional));
}
