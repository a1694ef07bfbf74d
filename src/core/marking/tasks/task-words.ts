// Whether a program's text shows that it is an attempt at a task, when running it does not.

import { outputsOf } from '../../dialogue/dialogue.js';
import { wordsOfName } from './names.js';
import type { TaskScheme } from './task-schemes.js';

const SHORTEST_WORD = 4;
/** How many of the words that only one task prints a program must have. One word of the task's name is enough. */
const WORDS_NEEDED = 2;
/** Words that any program may hold, whatever its task. */
const COMMON =
  /^(print|input|enter|please|number|your|what|that|this|with|from|true|false|none|return|list|while|else|float|range|name|main|task|exercise|question|problem|part|program)$/;

function wordsIn(texts: readonly string[]): Set<string> {
  const words = texts.flatMap((text) => text.match(/\p{L}+/gu) ?? []).flatMap(wordsOfName);
  return new Set(words.filter((word) => word.length >= SHORTEST_WORD && !COMMON.test(word)));
}

function nameWords({ id, exercise }: TaskScheme): Set<string> {
  return wordsIn([id, exercise.title, exercise.data.file?.replace(/\.\w+$/, '') ?? '']);
}

/** What its examples print and call. What they type is left out, as no program holds that. */
function exampleWords({ scheme }: TaskScheme): Set<string> {
  const examples = scheme.cases.filter(({ isGenerated }) => !isGenerated);
  return wordsIn(
    examples.flatMap(({ expected, surroundings }) =>
      surroundings?.calls ? expected.turns.map(({ input }) => input) : outputsOf(expected),
    ),
  );
}

/** Whether the text has words that belong to this task and to none of the others. */
export function mentions(text: string, task: TaskScheme, tasks: readonly TaskScheme[]): boolean {
  const others = tasks.filter((other) => other !== task).flatMap((other) => [nameWords(other), exampleWords(other)]);
  const written = wordsIn([text]);
  const countOf = (words: ReadonlySet<string>): number =>
    [...words].filter((word) => written.has(word) && !others.some((other) => other.has(word))).length;
  return countOf(nameWords(task)) > 0 || countOf(exampleWords(task)) >= WORDS_NEEDED;
}
