// Reads each failure beside the pupil's source, to say what to change and where. It changes no mark.

import { raisedIn } from '../../judge/calls/wrong-result.js';
import type { Failure } from '../../judge/result.js';
import type { SourceFile, SourcePlace } from '../../languages/submitted-file.js';
import type { FaultDiagnosis, FaultEvidence, SubmissionResult } from '../result.js';
import { isCompiled } from '../scoring.js';
import { errorPlace } from './error-place.js';
import { printingLine } from './printing-line.js';
import { explainPythonError, explainPythonReply } from './python/explain-python.js';

/** `main.c:4:9: error: TEXT`, or `eggs.pseudo:3: TEXT`. */
const PLACED_ERROR = /^[^\s:][^:]*:\d+(?::\d+)?: (?!warning|note)(?:(?:fatal )?error: )?(.+)/;
const NAMED_ERROR = /^(?:Exception in thread "\w+" )?(?:\w+\.)*((\w*(?:Error|Exception)|panic)\b.*)/;
const UNREADABLE = /^(Syntax|Indentation)Error\b/;

/** The time to follow a variable grows with the square of a file's size, so a larger one gets Python's own words. */
const MOST_CHARACTERS = 20_000;

interface ReportedError {
  readonly text: string;
  readonly place: SourcePlace | undefined;
}

function reportedError({ message, errors = [] }: Failure, sources: readonly SourceFile[]): ReportedError | undefined {
  const raised = raisedIn(message);
  const [only, another] = sources;
  // The error of a call has a line, but no file.
  if (raised)
    return { text: raised.text, place: only && !another ? { file: only.path, line: raised.line } : undefined };
  const named = errors.map((line) => NAMED_ERROR.exec(line)?.[1]).findLast(Boolean);
  const placed = errors.find((line) => PLACED_ERROR.test(line));
  if (named) return { text: named, place: errorPlace(errors, sources) };
  return placed ? { text: placed.replace(PLACED_ERROR, '$1'), place: errorPlace([placed], sources) } : undefined;
}

/** What came of an error, to go before its own words. Those of pseudocode are plain already. */
function plainOpening({ text, place }: ReportedError, language: string | undefined): string {
  const here = place ? ' at this line' : '';
  if (language === 'python' && UNREADABLE.test(text)) return `Python can't read the program${here}. It says: `;
  if (NAMED_ERROR.test(text)) return `The program crashed${here}. The error was `;
  return isCompiled(language) ? `The compiler can't read the program${here}. It says: ` : '';
}

/** An error that we have no words for. Its id is its type, or its text without names and numbers. */
function asReported(error: ReportedError, language: string | undefined): FaultDiagnosis {
  const { text, place } = error;
  const type = NAMED_ERROR.exec(text)?.[2];
  const id = type ?? text.replace(/["'‘].*["'’]|\d+/g, '#');
  const message = `${plainOpening(error, language)}${text}`.replace(/^\p{Ll}(?=\p{Ll}* )/u, (first) =>
    first.toUpperCase(),
  );
  return { id, message: message.replace(/[^.?!]$/, '$&.'), places: place ? [place] : [] };
}

/** A fault of a whole file, which has no line: `ann.py: the file is empty`. */
function unusableFile({ errors = [], before }: Failure, sources: readonly SourceFile[]): FaultDiagnosis | undefined {
  const [only = '', another] = errors;
  const source = sources.find(({ path }) => only.startsWith(`${path}: `));
  if (source === undefined || another !== undefined || before.length > 0) return undefined;
  const problem = only.slice(`${source.path}: `.length).replace(/[^.?!]$/, '$&.');
  return { id: 'unusable-file', message: `${source.path} can't be run: ${problem}`, places: [] };
}

export function findingsAbout(
  failure: Failure,
  language: string | undefined,
  sources: readonly SourceFile[],
): FaultEvidence {
  const python = language === 'python' ? sources.filter(({ text }) => text.length <= MOST_CHARACTERS) : [];
  const error = reportedError(failure, sources);
  if (error) {
    const { text, place } = error;
    const source = python.find(({ path }) => path === place?.file);
    return {
      diagnosis:
        (source && place && explainPythonError(source, place.line, text, failure)) ?? asReported(error, language),
    };
  }
  const diagnosis =
    unusableFile(failure, sources) ?? python.map((source) => explainPythonReply(source, failure)).find(Boolean);
  if (diagnosis) return { diagnosis };
  const typed = failure.input?.lines ?? failure.before.flatMap((line) => line.typed ?? []);
  const printedAt = failure.actual === undefined ? undefined : printingLine(failure.actual, typed, sources);
  return printedAt ? { printedAt } : {};
}

/** The same marks, with a `diagnosis` or a `printedAt` for each failure that allows one. */
export function diagnosed(submission: SubmissionResult, sources: readonly SourceFile[]): SubmissionResult {
  const completed = <Evidence extends FaultEvidence>(evidence: Evidence): Evidence =>
    evidence.failure ? { ...evidence, ...findingsAbout(evidence.failure, submission.language, sources) } : evidence;
  return {
    ...submission,
    criteria: submission.criteria.map((criterion) => (criterion.status === 'met' ? criterion : completed(criterion))),
    flags: submission.flags.map((flag) => (flag.fault ? { ...flag, fault: completed(flag.fault) } : flag)),
  };
}
