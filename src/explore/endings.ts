// Finds a story's endings. One is known by what is printed after the last real choice and never in mid-story, so that a
// shared goodbye doesn't merge two, and the blows of a last fight don't split one.
import { type Move, movesAlong, movesOf, type Trail } from './graph.js';
import type { Ending } from './result.js';
import { groupedBy, type Survey } from './survey.js';
import type { Goal, Witnesses } from './witness.js';
import { linesOf, soundsFinal } from './wording.js';

export interface FoundEnding {
  readonly ending: Ending;
  /** Valid answers reach it, with no need of a doubtful one. */
  readonly isSure: boolean;
  /** From the last choice on. */
  readonly stretches: readonly Goal[];
}

export interface Endings {
  readonly found: readonly FoundEnding[];
  /** How many were seen only with forced rolls, or did not replay. */
  readonly unconfirmed: number;
  /** Why there may be more than were found, even if the search was exhaustive. */
  readonly doubt: string | undefined;
}

const MAX_ENDINGS = 60;
/** From one choice, through pauses. */
const MAX_STRETCHES = 200;

function lastOf(stretch: Goal): Move {
  return stretch.at(-1) as Move;
}

function phrasesOf(stretch: readonly Move[]): string[] {
  return stretch.flatMap(({ phrases }) => phrases);
}

class EndingFinder {
  private readonly final: Goal[] = [];
  private readonly midway: Goal[] = [];
  private readonly midwayPhrases: ReadonlySet<string>;
  private isCutShort = false;

  constructor(private readonly survey: Survey) {
    for (const scene of survey.possible) {
      if (scene !== survey.graph.start && (survey.isFree(scene) || survey.isPlayAgain(scene))) continue;
      for (const move of movesOf(scene)) if (survey.isPossible(move)) this.sortStretches(move);
    }
    this.midwayPhrases = new Set(this.midway.flatMap(phrasesOf));
  }

  async find(witnesses: Witnesses): Promise<Endings> {
    const groups = [...groupedBy(this.final, (stretch) => this.keyOf(stretch))];
    const found: FoundEnding[] = [];
    for (const [key, stretches] of groups.slice(0, MAX_ENDINGS)) {
      const sure = stretches.filter((one) => this.survey.sure.has(one[0].from) && this.isSure(one));
      const goals = (sure.length > 0 ? sure : stretches).map((stretch) => this.withWayOut(stretch));
      const ending = await this.confirm(key, goals, sure.length > 0, witnesses);
      if (ending) found.push({ ending, isSure: sure.length > 0, stretches });
    }
    found.sort((a, b) => a.ending.input.length - b.ending.input.length);
    return { found, unconfirmed: groups.length - found.length, doubt: this.doubt() };
  }

  /** Follows a move through every pause, and files each way by whether the story is then over. */
  private sortStretches(first: Move): void {
    const stretches: Goal[] = [[first]];
    for (const stretch of stretches) {
      const { to, stop } = lastOf(stretch);
      if (stop === 'ended' || (to && this.survey.isPlayAgain(to))) this.final.push(stretch);
      else if (to === undefined || to.moves.size === 0 || !this.survey.isFree(to)) {
        // A scene that the search never tried may be only a last pause.
        if (to && to.moves.size > 0) this.midway.push(stretch);
      } else if (stretches.length > MAX_STRETCHES) this.isCutShort = true;
      else if (!stretch.some(({ from }) => from === to)) {
        for (const move of movesOf(to)) if (this.survey.isPossible(move)) stretches.push([...stretch, move]);
      }
    }
  }

  private keyOf(stretch: readonly Move[]): string {
    const phrases = phrasesOf(stretch).filter((phrase) => !this.midwayPhrases.has(phrase));
    return [...new Set(phrases)].sort().join('\n');
  }

  private isSure(moves: readonly Move[]): boolean {
    return moves.every((move) => this.survey.isSure(move));
  }

  private withWayOut(stretch: Goal): Goal {
    const { to } = lastOf(stretch);
    return [...stretch, ...((to && this.survey.wayOut(to)) ?? [])];
  }

  /** The moves of a whole play from its last real choice, up to any "play again?". */
  private stretchIn(moves: readonly Move[]): Move[] {
    const { survey } = this;
    const isAsked = (move: Move): boolean => move.from === survey.graph.start || !survey.isFree(move.from);
    const last = moves.findLastIndex(isAsked);
    const isAgain = survey.isPlayAgain((moves[last] as Move).from);
    const told = isAgain ? moves.slice(0, last) : moves;
    return told.slice(told.findLastIndex(isAsked));
  }

  private async confirm(
    key: string,
    goals: Goal[],
    isSure: boolean,
    witnesses: Witnesses,
  ): Promise<Ending | undefined> {
    const stretches = new Map<string, Move[]>();
    const isWanted = (trail: Trail): boolean => {
      const moves = movesAlong(trail);
      const isValid = isSure ? this.isSure(moves) : moves.every((move) => this.survey.isPossible(move));
      const stretch = this.stretchIn(moves);
      stretches.set([trail.seed, ...moves.slice(1).map(({ answer }) => answer)].join('\n'), stretch);
      return trail.move.stop === 'ended' && isValid && this.keyOf(stretch) === key;
    };
    const play = await witnesses.find(goals, isWanted);
    if (play === undefined) return undefined;
    const stretch = stretches.get([play.seed, ...play.input].join('\n')) ?? [];
    const lines = stretch.flatMap(({ text, to }) => linesOf(to ? text.slice(0, text.lastIndexOf('\n') + 1) : text));
    return { text: lines.join('\n'), title: this.titleOf(lines), ...play };
  }

  /** The first line that the fewest other endings have. */
  private titleOf(lines: readonly string[]): string {
    const keys = [...new Set(this.final.map((stretch) => this.keyOf(stretch)))].map((key) => key.split('\n'));
    const share = (line: string): number => {
      const [phrase = ''] = this.survey.graph.phrases.in(line);
      return (phrase !== '' && keys.filter((key) => key.includes(phrase)).length) || keys.length + 1;
    };
    return lines.toSorted((a, b) => share(a) - share(b))[0] ?? '(nothing is printed)';
  }

  private doubt(): string | undefined {
    const { survey, final, midway } = this;
    if (this.isCutShort) return 'there are too many ways through its last pauses';
    const wordings = new Set(final.map((stretch) => phrasesOf(stretch).join('\n')));
    if (wordings.size > 1) return 'its last lines vary, and a person must judge whether that makes another ending';
    const hidden = midway.filter((stretch) => {
      const { to, text } = lastOf(stretch);
      return stretch[0].from.question && (soundsFinal(text) || (to && survey.wayOut(to) && survey.restarts(to)));
    });
    const texts = new Set([...hidden, ...final].map((stretch) => phrasesOf(stretch).join('\n')));
    return texts.size > 1 && hidden.length > 0
      ? 'the story goes on after text that may be meant as an ending'
      : undefined;
  }
}

export function findEndings(survey: Survey, witnesses: Witnesses): Promise<Endings> {
  return new EndingFinder(survey).find(witnesses);
}
