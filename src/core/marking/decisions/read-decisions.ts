// decisions.yaml: the teacher's answers to the class's questions, her points and her comments.

import { type Document, isPair, isScalar, visit } from 'yaml';
import { z } from 'zod';
import { type InputAnswer, inputsSchema } from '../../exercise/inputs.js';
import { readYaml, type YamlFile } from '../../exercise/yaml-file.js';
import { type Answer, isAnswerTo } from '../../judge/answers.js';
import { InputError, type Warn } from '../../text/errors.js';
import type { FileSource } from '../../text/file-source.js';
import { quote } from '../../text/words.js';

/** An answer, with the task that it is about if there are several. */
export type InTask<Given> = Given & { readonly task?: string | undefined };

const TASK = z.string().optional();

const REPLY = z
  .strictObject({
    printed: z.string(),
    means: z.string().nullable().optional(),
    not: z.string().optional(),
    task: TASK,
  })
  .transform(({ means, not, ...about }, context): InTask<Answer> => {
    if (means !== undefined && not === undefined) return { ...about, means };
    if (means === undefined && not !== undefined) return { ...about, not };
    const message =
      not === undefined
        ? 'this is missing; add it for a yes, or "not" for a no'
        : 'this answer also has "not"; give each an item of its own';
    context.addIssue({ code: 'custom', path: ['means'], message });
    return z.NEVER;
  });

const ENTRY = z.strictObject({
  /** The school system's id for the pupil. With it, the entry's name is only a label. */
  id: z.string().optional(),
  criteria: z.record(z.string(), z.number()).optional(),
  comment: z.string().optional(),
  /** The checksum of the work that she saw. */
  work: z.string().optional(),
  /** And that of each task in it. */
  tasks: z.record(z.string(), z.string()).optional(),
});

const DECISIONS = z.strictObject({
  version: z.literal('1').optional(),
  replies: z.array(REPLY).optional(),
  inputs: z.array(inputsSchema.element.extend({ task: TASK })).optional(),
  submissions: z.record(z.string(), ENTRY).optional(),
});

/** What she has decided about one pupil. */
export type PupilDecision = z.infer<typeof ENTRY>;
export type Decisions = YamlFile<z.infer<typeof DECISIONS>>;

const NO_DECISIONS: Decisions = { data: {}, placeOf: () => ({}) };

const TEXT_KEYS: readonly unknown[] = ['version', 'task', 'printed', 'means', 'not', 'id', 'comment', 'work'];

/**
 * Names, phrases, typed lines and comments are text as they were written, even `007` or `true`. Only `means: null` is null, and a
 * key with nothing after it is absent.
 */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Pair(_, { key, value }, path) {
      if (value === null || (isScalar(value) && value.value === null && value.source === '')) return visit.REMOVE;
      if (!isScalar(key)) return undefined;
      key.value = key.source ?? key.value;
      const isPoints = path.filter(isPair).length > 2;
      if (isPoints || !isScalar(value) || !TEXT_KEYS.includes(key.value)) return undefined;
      if (key.value !== 'means' || value.value !== null) value.value = value.source ?? value.value;
      return undefined;
    },
    Scalar(key, scalar) {
      if (typeof key === 'number' && scalar.source !== undefined) scalar.value = scalar.source;
    },
  });
}

function refuseContradictions({ data: { replies = [] }, placeOf }: Decisions): void {
  for (const [index, { task, printed, not }] of replies.entries()) {
    if (not === undefined) continue;
    const yes = replies.findIndex(
      (other) => other.task === task && other.not === undefined && isAnswerTo({ printed, means: not }, other),
    );
    if (yes === -1) continue;
    const problem = `line ${placeOf('replies', yes).line} says that ${quote(printed)} does mean ${quote(not)}; remove one of the two`;
    throw new InputError(problem, placeOf('replies', index));
  }
}

/** With no file, nothing has been decided. */
export function readDecisions(source: FileSource, file: string | undefined, warn: Warn): Decisions {
  const decisions = file === undefined ? NO_DECISIONS : readYaml(source, file, DECISIONS, warn, keepTextAsWritten);
  refuseContradictions(decisions);
  return decisions;
}

export function answersOf({ data }: Decisions): InTask<Answer>[] {
  return data.replies ?? [];
}

export function inputsOf({ data }: Decisions): InTask<InputAnswer>[] {
  return data.inputs ?? [];
}

/** The answers about one task, or with `undefined`, those about an exercise that has no tasks. */
export function aboutTask<Given>(task: string | undefined, answers: readonly InTask<Given>[]): InTask<Given>[] {
  return answers.filter((answer) => answer.task === task);
}

/**
 * A key for names that look the same, however their accents and spaces are stored. Reading YAML already turns a
 * no-break space into a plain one.
 */
export function nameKey(name: string): string {
  return name.normalize('NFC').replaceAll('\u00a0', ' ');
}
