import type { ModelLine } from '../exercise/mutants/result.js';
import type { MappedStory } from '../explore/result.js';
import type { Failure, Verdict } from '../judge/result.js';
import type { Board } from '../languages/boards.js';
import type { SourcePlace } from '../languages/submitted-file.js';

/** A row of the rubric. */
export interface CriterionSummary {
  readonly id: string;
  /** What it asks for, in words for a pupil. */
  readonly title: string;
  /** The teacher's advice, for a pupil who fails it. */
  readonly hint?: string;
  /** One of kind `teacher` is undecided until she decides it. `wording` with no points is a remark, and always met. */
  readonly kind: 'behaviour' | 'wording' | 'source' | 'teacher';
  readonly points: number;
  /** The task that it belongs to. Its id and its title then start with the task's: `wages/loop`, `Wages: Uses a loop`. */
  readonly task?: string;
}

/** The cause of a failure, found by reading it beside the source. */
export interface FaultDiagnosis {
  /** The same for all who made this mistake, such as `forgotten-int`. */
  readonly id: string;
  /** What is wrong at `places`, for a pupil. An error that is not a common one is quoted, after a plain sentence. */
  readonly message: string;
  /** The lines to change. */
  readonly places: readonly SourcePlace[];
}

/** What shows a fault to a pupil. */
export type FaultEvidence = Pick<
  CriterionResult,
  'rule' | 'note' | 'failure' | 'mistake' | 'diagnosis' | 'printedAt' | 'warnings' | 'places'
>;

/** How one submission did on one criterion. */
export interface CriterionResult {
  readonly id: string;
  readonly status: 'met' | 'failed' | 'undecided';
  /** A failed criterion can have part marks. An undecided one scores 0 of 0. */
  readonly score: number;
  readonly maxScore: number;
  /** The id of the rule that failed it, or that left it to the teacher. */
  readonly rule?: string;
  /**
   * The reason, in a sentence or two. While it is undecided, this is the teacher's reason. A remark on wording has one,
   * and a `failure` that shows the line, if the program's words differ.
   */
  readonly note?: string;
  /** What the pupil is told while it is undecided. */
  readonly pupilNote?: string;
  /** The typed lines of the shortest dialogue that shows the failure. */
  readonly input?: readonly string[];
  readonly failure?: Failure;
  /** The same dialogue as a marked transcript, which `check` can replay. */
  readonly transcript?: string;
  /** `transcript` is in the form of a `.calls` case. */
  readonly isCalls?: true;
  /** The case's arguments, which a replay needs. */
  readonly args?: readonly string[];
  /** The case's own files, which a replay needs: their folder, by its path from the exercise's. */
  readonly filesFolder?: string;
  /** A key, and not a sentence. Two pupils who made the same mistake share it, whatever input shows the mistake. */
  readonly mistake?: string;
  readonly diagnosis?: FaultDiagnosis;
  /** The line of source that printed the failure's `actual`. */
  readonly printedAt?: SourcePlace;
  /** `input`, `failure`, `transcript` and the three above come from a hidden case, and are not for the pupil to see. */
  readonly hidden?: true;
  /** The compiler's warnings that may explain the failure, in sentences. */
  readonly warnings?: readonly string[];
  /** The lines in question. */
  readonly places?: readonly SourcePlace[];
  /** While it is not clear which file is the task: what the one that does most of it would get. */
  readonly bestScore?: number;
  /** Present only if the teacher gave these points. It is what the tool had said. */
  readonly beforeTeacher?: Omit<CriterionResult, 'id' | 'beforeTeacher'>;
}

/** Something that needs the teacher's eye. */
export interface Flag {
  readonly message: string;
  /** A dialogue that shows it. */
  readonly sample?: Failure['before'];
  /** A story's crash or endless loop, which its pupil is told of even if it cost no criterion. */
  readonly fault?: FaultEvidence;
  /** It may quote a hidden case, or what the program did in one. */
  readonly hidden?: true;
  /** One of the teacher's decisions is not applied, and she must look at it again. */
  readonly isAboutDecision?: true;
  /** The task that it is about. The message then starts with the task's title. */
  readonly task?: string;
}

interface ClassQuestion {
  /** What a pupil's program printed, and what the model answer did. Either may be empty, for nothing printed. */
  readonly printed: string;
  readonly expected: string;
  /** The names of those who wait for the answer. */
  readonly submissions: readonly string[];
  /** One of them, on a dialogue that shows it. */
  readonly sample: Failure;
  /** `sample` comes from a hidden case. */
  readonly hidden?: true;
  readonly task?: string;
}

/** "Does `Pair` mean `Even`?" The two phrases have `#` for whatever varies in them. */
export interface PhraseQuestion extends ClassQuestion {
  readonly kind: 'words';
}

/** "Does the task cover an age of 3?" Those who wait differ on that input, or on one further from the examples. */
export interface InputQuestion extends ClassQuestion {
  readonly kind: 'input';
  readonly typed: readonly string[];
}

export type Question = PhraseQuestion | InputQuestion;

/** The school system that the work was downloaded from. Canvas's `upload` is its id for one of the pupil's files. */
export type Origin = { readonly system: 'moodle' } | { readonly system: 'canvas'; readonly upload?: string };

/** What a program would get with a few slips of typing corrected. */
export interface Mended {
  /** On the scale of the submission's own score. */
  readonly score: number;
  readonly maxScore: number;
  readonly file: string;
  /** Each line that was changed, as it then reads. */
  readonly changes: readonly { readonly line: number; readonly text: string }[];
  /** Each correction, in words that can follow "With": `a colon at the end of line 5`. */
  readonly slips: readonly string[];
  readonly criteria: readonly CriterionResult[];
  /** `typoCost` times the number of slips, if it is set. The submission's criteria are then these. */
  readonly cost?: number;
  /** With `cost`: the marks as handed in, of the criteria that the mend changes. */
  readonly unmended?: readonly CriterionResult[];
  /** With `cost`: how much of it is taken off the score. */
  readonly charged?: number;
}

/** How one program did. */
interface ProgramResult {
  readonly language?: string;
  /** What ran the program. Missing for pseudocode, and if nothing did. */
  readonly backend?: 'native' | 'wasm';
  /** The version of Python that ran it. */
  readonly python?: string;
  /** The exam board by which pseudocode was read. Missing if it was no particular one. */
  readonly board?: Board;
  /** The worst verdict of its cases. Only `UD` changes with the teacher's points, once nothing is undecided. */
  readonly verdict: Verdict;
  /** Undecided criteria count in neither. With the verdict `JE` both are 0, until the teacher gives points. */
  readonly score: number;
  readonly maxScore: number;
  readonly mended?: Mended;
  /** For a story that could be explored. */
  readonly storyMap?: MappedStory;
}

/** How one pupil did on one of several tasks. */
export interface TaskResult extends ProgramResult {
  readonly id: string;
  /** The paths of the files that were taken for it. */
  readonly files: readonly string[];
  /** A checksum of the hand-in, without the other tasks' programs. */
  readonly work?: string;
}

/** One pupil's marks. */
export interface SubmissionResult extends ProgramResult {
  /** Unique within the class. */
  readonly name: string;
  /** The school system's id for the pupil, where the download has one. */
  readonly id?: string;
  readonly origin?: Origin;
  /** In the rubric's order, without those that don't apply to its language. */
  readonly criteria: readonly CriterionResult[];
  readonly flags: readonly Flag[];
  /** The teacher's words to the pupil. */
  readonly comment?: string;
  /** With several tasks, each has its own language, back end and mended program, and the submission has none. */
  readonly tasks?: readonly TaskResult[];
}

/** Lines of one of a submission's files, with the first and the last. */
export interface LineRange {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** Two submissions that are unusually alike. It changes no mark. */
export interface SimilarPair {
  readonly submissions: readonly [string, string];
  /** How much of their code is shared, from 0 to 1, apart from the starter and what most of the class has. */
  readonly share: number;
  /** The shared lines of each. Only the first 50 pairs have them. */
  readonly lines?: readonly [readonly LineRange[], readonly LineRange[]];
  readonly task?: string;
}

/** One of several tasks that are handed in together. */
export interface TaskSummary {
  /** Its folder's name. */
  readonly id: string;
  readonly title: string;
  /** Its part of the total. */
  readonly outOf: number;
  readonly story?: true;
}

/** What `mark --format json` prints. */
export interface MarkResult {
  readonly version: 1;
  readonly exercise: string;
  readonly title: string;
  /** The pupils wrote stories of their own, so there is no right output. */
  readonly story?: true;
  readonly seed: number;
  /** False when pupils' programs ran without the sandbox. */
  readonly sandboxed: boolean;
  /** Scores are scaled to this total. Criteria keep their own points. */
  readonly outOf?: number;
  readonly tasks?: readonly TaskSummary[];
  readonly rubric: readonly CriterionSummary[];
  /** What the generated tests were drawn from, or why none were, in sentences for the teacher. */
  readonly drawnFrom: readonly string[];
  /** The lines of the model answer that print a reply, and that no test reaches. Missing if there are none. */
  readonly unreached?: readonly ModelLine[];
  /** Those that the most pupils wait for come first. */
  readonly questions: readonly Question[];
  /** The most alike come first. Results that an earlier version stored lack it. */
  readonly similar?: readonly SimilarPair[];
  /** Sorted by name. */
  readonly submissions: readonly SubmissionResult[];
}
