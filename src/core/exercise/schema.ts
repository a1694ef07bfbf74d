// The form of exercise.yaml. The descriptions are what an editor shows, through the published JSON Schema.

import * as z from 'zod';
import { CHECKERS } from '../judge/checkers/checkers.js';
import { SLIPS } from '../judge/wording.js';
import { BOARDS } from '../languages/boards.js';
import { answerSchema } from './generate/answers.js';
import { inputsSchema } from './inputs.js';
import { sourceRuleSchema } from './source-rule.js';

const MOST_TASKS = 30;

const COMPARISONS = Object.keys(CHECKERS) as (keyof typeof CHECKERS)[];

const caseNames = z.array(
  z.union([z.string().min(1), z.number()], "expected a case's name; write it without its extension"),
);

const criterionSchema = z.strictObject({
  title: z.string().optional().describe('What it asks for, in words for a pupil.'),
  hint: z.string().min(1).optional().describe('Shown to a pupil who fails it.'),
  points: z.number().min(0).max(1_000_000).optional().describe('1 unless given.'),
  cases: caseNames
    .min(1)
    .optional()
    .describe('Met when these cases pass. Names have no extension, and * stands for any text.'),
  generated: z.boolean().optional().describe('Met when the generated tests pass.'),
  source: sourceRuleSchema.optional(),
  teacher: z.boolean().optional().describe('For you to mark: it stays undecided.'),
  least: z.int().min(1).optional().describe('For a story: how many variables, decisions, endings or choices it needs.'),
});

const generateSchema = z
  .strictObject({
    answers: z
      .record(z.string(), answerSchema)
      .optional()
      .describe('For words of each prompt, the answers to draw from. "*" stands for any other prompt.'),
    program: z.string().min(1).optional().describe('A program that reads a seed from its input, and prints one input.'),
    dialogues: z.int().min(1).max(1000).optional().describe('How many to draw. 50 unless given.'),
    beyond: z
      .boolean()
      .optional()
      .describe(
        'With false, nothing unlike the cases and "inputs" is tried, so nothing is asked. For unattended marking.',
      ),
    turns: z.int().min(1).max(1000).optional().describe('The most answers that are drawn for one. 40 unless given.'),
  })
  .refine(({ answers, program }) => answers === undefined || program === undefined, 'give either answers or a program');

export const exerciseSchema = z
  .strictObject({
    version: z
      .literal(1, {
        error: ({ input }) =>
          Number(input) > 1
            ? 'this is for a later questjudge; upgrade, or write 1'
            : 'expected 1; write it without quotes',
      })
      .optional()
      .describe('The version of this format.'),
    title: z.string().min(1).optional().describe("The folder's name unless given."),
    solution: z.string().min(1).optional().describe('Your model answer: a file or a folder.'),
    tasks: z
      .array(z.string().min(1))
      .min(1)
      .max(MOST_TASKS)
      .optional()
      .describe('Folders beside this file, each an exercise. They are handed in and marked together.'),
    file: z
      .string()
      .regex(/^[^/\\]+$/, 'expected the name of a file, without folders')
      .optional()
      .describe("The name under which this task is handed in. The folder's name unless given."),
    outOf: z.number().min(1).max(1_000_000).optional().describe('The total to which scores are scaled.'),
    typoCost: z
      .number()
      .min(0)
      .optional()
      .describe('Marks a program with its slips of typing corrected, less this much for each.'),
    driver: z
      .string()
      .min(1)
      .optional()
      .describe("Your main program, in one file. It is built with a pupil's code, and runs in place of her own."),
    engine: z.enum(['characters', 'feud']).optional().describe('A built-in right answer, in place of a solution.'),
    story: z
      .boolean()
      .optional()
      .describe('Pupils write stories of their own, which are explored rather than compared.'),
    board: z.enum(BOARDS).optional().describe('The only exam board by which pseudocode is read.'),
    compare: z
      .enum(COMPARISONS)
      .default('text')
      .describe("How a pupil's output is compared with the model answer's. text unless given."),
    tolerance: z
      .number()
      .min(0)
      .optional()
      .describe('Numbers may differ by this much, absolutely or relatively. Not with "compare: text".'),
    wording: z
      .array(z.enum(SLIPS))
      .optional()
      .describe('Under text, the slips in replies that cost only the wording criterion. None unless given.'),
    prompts: z
      .array(z.string().min(1))
      .optional()
      .describe('Prompts beyond those in the cases, and any that is printed as a line of its own.'),
    replies: z
      .array(z.string().min(1))
      .optional()
      .describe('Every reply. {typed} stands for a typed line, and a number for any number.'),
    hidden: caseNames.optional().describe("Cases whose text stays off the pupils' pages. * stands for any text."),
    limits: z
      .strictObject({
        seconds: z.number().min(0.1).max(600).optional().describe('2 unless given.'),
        memoryMib: z.number().min(16).max(65_536).optional().describe('512 unless given.'),
        outputMib: z.number().positive().max(256).optional().describe('8 unless given.'),
      })
      .optional()
      .describe('What one run of a program may use.'),
    generate: z
      .union([generateSchema, z.literal(false)], 'expected keys with values, or false')
      .optional()
      .describe(
        'More tests, which the model answer decides. They are searched for from the cases unless this is false.',
      ),
    inputs: inputsSchema
      .optional()
      .describe(
        'Whether the task covers inputs that are unlike the cases. "questjudge verify" asks, and writes them here.',
      ),
    starter: z
      .string()
      .min(1)
      .optional()
      .describe('A file of code that every pupil was given. Sharing it is not taken for copying.'),
    statement: z
      .string()
      .min(1)
      .optional()
      .describe(
        "For the pupils' page and a contest package: a file that describes the task, in Markdown, plain text (.txt) or LaTeX (.tex).",
      ),
    validator: z
      .string()
      .min(1)
      .optional()
      .describe('For a contest package: a program that exits with 42 if its input is valid.'),
    license: z
      .enum(['public domain', 'cc0', 'cc by', 'cc by-sa', 'educational', 'permission'])
      .optional()
      .describe('For a contest package: the terms on which a judge may use the problem.'),
    author: z
      .string()
      .min(1)
      .optional()
      .describe('For a contest package: who wrote the problem, and holds its rights.'),
    criteria: z
      .record(z.string().regex(/^\p{L}[\p{L}\p{N}_ -]*$/u), criterionSchema)
      .optional()
      .describe('The rubric, by id. A case that no criterion names is a criterion of its own.'),
  })
  .refine(
    ({ solution, engine, tasks }) => solution ?? engine ?? tasks,
    'this names no model answer; add "solution: FILE"',
  )
  .refine(({ solution, engine }) => !(solution && engine), 'this names two model answers; remove solution or engine')
  .refine(({ compare, tolerance }) => tolerance === undefined || compare !== 'text', {
    path: ['tolerance'],
    error: 'text is compared exactly; remove this, or write "compare: meaning" or "compare: tokens"',
  })
  .refine(({ license = 'public domain', author }) => license === 'public domain' || author !== undefined, {
    path: ['license'],
    error: 'a licence needs someone to grant it; add "author: NAME"',
  })
  .meta({ title: 'A questjudge exercise' });

export type ExerciseFile = z.infer<typeof exerciseSchema>;
export type CriterionEntry = z.infer<typeof criterionSchema>;
export type Generation = z.infer<typeof generateSchema>;

/** How tests are generated, if any are. With no settings, they are drawn from the cases. */
export function generationOf({ generate = {} }: ExerciseFile): Generation | undefined {
  return generate === false ? undefined : generate;
}

/** The text of docs/exercise.schema.json. Draft 7 is the one that editors know best. */
export function publishedSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(exerciseSchema, { target: 'draft-7', io: 'input' }), undefined, 2)}\n`;
}
