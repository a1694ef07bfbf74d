// The one way to leave something to the teacher.
import type { Difference } from './difference.js';

const YOUR_TEACHER = 'so your teacher will decide.';

/**
 * Each rule that leaves work to the teacher, and what the pupil is told. With `null` the pupil reads the teacher's reason,
 * such as `It opens "bird.csv" in place of birds.csv.` If that comes from a hidden test, `asHidden` replaces it.
 */
const PUPIL_REASONS = {
  'other-words': `Your program says this in other words, ${YOUR_TEACHER}`,
  'other-form': `Your program writes a value in another way, ${YOUR_TEACHER}`,
  'other-layout': `Your program lays its values out in another way, ${YOUR_TEACHER}`,
  'running-value': `Your program prints its answer before it has finished, ${YOUR_TEACHER}`,
  'unclear-value': `Your program's words may give a value another meaning, ${YOUR_TEACHER}`,
  'extra-line': `Your program prints a line that may change its answer, ${YOUR_TEACHER}`,
  'goes-on': `Your program goes on asking where the task ends, ${YOUR_TEACHER}`,
  'other-keys': `Your program seems to expect other keys than the task types, ${YOUR_TEACHER}`,
  stricter: `Your program refuses some input that no example shows, ${YOUR_TEACHER}`,
  'unlike-examples': `Your program differs on an input that the task may not cover, ${YOUR_TEACHER}`,
  'long-output': `Your program prints too much to be compared, ${YOUR_TEACHER}`,
  'other-turns': `Your program gives its replies at other moments than the task does, ${YOUR_TEACHER}`,
  'other-input': `Your program seems to expect other input than the task gives, ${YOUR_TEACHER}`,
  'other-draws': `Your program uses random numbers or the clock in a way that could not be tested, ${YOUR_TEACHER}`,
  'long-pauses': `Your program pauses for too long to be tested, ${YOUR_TEACHER}`,
  'not-judged': `Your program could not be tested to its end, ${YOUR_TEACHER}`,
  'never-reached': `Another mistake kept this from being tested, ${YOUR_TEACHER}`,
  'fixed-answer': `Your program may hold an answer that it should work out, ${YOUR_TEACHER}`,
  'nothing-to-run': `Your work has no main program that could be run, ${YOUR_TEACHER}`,
  'unclear-task': `It is not clear which of your files is this task, ${YOUR_TEACHER}`,
  'other-name': null,
  'cannot-run': null,
  'cut-short': null,
  'file-name': null,
  'file-unsaved': null,
  'file-unclear': null,
  'no-program': null,
  'unclear-entry': null,
  'unclear-source': null,
  'unclear-story': null,
  'teacher-marks': null,
} as const satisfies Record<string, string | null>;

export type ReviewRule = keyof typeof PUPIL_REASONS;

/** "Does `Pair` mean `Even`?" Each phrase has `#` for whatever varies in it. */
export interface WordsQuestion {
  readonly printed: string;
  readonly means: string;
}

/** Something that only the teacher can decide. It earns no marks and loses none until she has. */
export interface Review {
  readonly kind: 'review';
  readonly rule: ReviewRule;
  /** For the teacher, in whole sentences. */
  readonly reason: string;
  /** `reason` may quote a hidden test, or what the program did in one. */
  readonly hidden?: true;
  readonly pupilReason: string;
  /** Where the run differs from the test, if the review is about one place. */
  readonly at?: Difference;
  /** One answer to this settles it for the whole class. */
  readonly question?: WordsQuestion;
}

/** A review that a question about words will settle. */
export type WordsReview = Review & Required<Pick<Review, 'at' | 'question'>>;

export function review(rule: ReviewRule, reason: string, at?: Difference): Review {
  return { kind: 'review', rule, reason, pupilReason: PUPIL_REASONS[rule] ?? reason, ...(at && { at }) };
}

/** The same review, for a reason that may quote a hidden test. */
export function asHidden(open: Review): Review {
  return {
    ...open,
    hidden: true,
    pupilReason: PUPIL_REASONS[open.rule] ?? `This comes from a hidden test, ${YOUR_TEACHER}`,
  };
}

/** What a pupil was told while the teacher had yet to decide, as it should read afterwards. */
export function onceDecided(pupilReason: string): string {
  const reason = pupilReason.replace(`, ${YOUR_TEACHER}`, '.').replace(/^Not (marked|judged)[:.] ?/, '');
  return reason.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?]$/, '$&.');
}

export function wordsReview(rule: ReviewRule, at: Difference, question: WordsQuestion): WordsReview {
  return { ...review(rule, 'The teacher is asked what its words mean.'), at, question };
}

export function hasQuestion(review: Review): review is WordsReview {
  return review.at !== undefined && review.question !== undefined;
}
