// Finds a story's endings. An ending is identified by the phrases printed after the last real choice, without those
// that also appear in mid-story. So "You win. Bye" and "You die. Bye" are two endings, but a last fight's "You hit" and
// "You miss" make no more.

import { outputsOf } from '../../dialogue/dialogue.js';
import { groupBy } from '../../text/group-by.js';
import { linesOf, mentionsEnd, narrates, offersToQuit, soundsFinal, surelySaysItIsOver } from '../english/wording.js';
import type { StoryEnding } from '../result.js';
import { always, effectOf } from '../search/answers.js';
import { transitionsOf } from '../search/graph.js';
import { type Sequence, transitionsAlong } from '../search/path.js';
import type { StoryPath, StoryState, Transition } from '../search/states.js';
import type { Analysis } from './analysis.js';
import type { Reproducer } from './reproduce.js';
import { Restarts } from './restarts.js';
import {
  differsOnlyInNames,
  inputOf,
  isComplaint,
  isVariation,
  lastOf,
  leadsInTo,
  leadToOneClose,
  optionalPhrasesIn,
  phrasesOf,
  randomRepeatsIn,
  statementsRunBy,
  wordingOf,
} from './sequences.js';

export interface FoundEnding {
  readonly ending: StoryEnding;
  /** Valid answers reach it, with no need of a doubtful one. */
  readonly isSure: boolean;
  /**
   * False if it is a variation of another ending, may only lead back to the first choice, or only says "Invalid
   * choice".
   */
  readonly isDistinct: boolean;
  /** Each way to it, from the last choice on. */
  readonly sequences: readonly Sequence[];
}

export interface Endings {
  readonly found: readonly FoundEnding[];
  /** How many were seen only with forced rolls, or did not replay. */
  readonly unconfirmed: number;
  /** Why there may be more than were found, even if the search was exhaustive. */
  readonly gap: string | undefined;
}

const MAX_ENDINGS = 60;
/** How many ways through the pauses after one choice are followed. */
const MAX_SEQUENCES = 200;

function finality(line: string): number {
  return Number(soundsFinal(line)) + Number(mentionsEnd(line));
}

export class EndingFinder {
  private final: Sequence[] = [];
  private readonly midway: Sequence[] = [];
  /** The phrases that play no part in identifying an ending. */
  private readonly ignored: Set<string>;
  /** Maps the key of a merged ending to the key that it was merged into. */
  private readonly sameAs = new Map<string, string>();
  private readonly restarts: Restarts;
  private isCutShort = false;

  constructor(
    private readonly analysis: Analysis,
    private readonly reproducer: Reproducer,
  ) {
    this.restarts = new Restarts(analysis);
    for (const state of analysis.neverStarts() ? [] : analysis.possible) {
      if (!this.isChoice(state)) continue;
      for (const transition of analysis.possibleFrom(state)) this.collect(transition);
    }
    // If endings return to a main menu, quitting from that menu is their shared goodbye and no ending of its own.
    if (this.final.some((sequence) => this.returnsToMenu(sequence)))
      this.final = this.final.filter(([{ from }]) => !analysis.isMainMenu(from));
    this.ignored = new Set([...this.midway.flatMap(phrasesOf), ...this.final.flat().flatMap(randomRepeatsIn)]);
    const keys = this.finalKeys().slice(0, MAX_SEQUENCES);
    for (const phrase of optionalPhrasesIn(keys)) this.ignored.add(phrase);
    if (analysis.graph.isRandom) this.mergeRandomNames();
    this.mergeLeadIns();
  }

  async find(): Promise<Endings> {
    const groups = [...groupBy(this.final, (sequence) => this.keyOf(sequence))];
    const found: FoundEnding[] = [];
    for (const [key, sequences] of groups.slice(0, MAX_ENDINGS)) {
      const sure = sequences.filter((one) => this.analysis.sure.has(one[0].from) && one.every(this.analysis.isSure));
      const toTheEnd = (sure.length > 0 ? sure : sequences).map((sequence) => this.withWayOut(sequence));
      const ending = await this.confirm(key, toTheEnd, sure.length > 0);
      const isDistinct = !sequences.every((one) => isComplaint(one) || this.restarts.mayBeDetour(one));
      if (ending) found.push({ ending, isSure: sure.length > 0, isDistinct, sequences });
    }
    for (const [index, one] of found.entries()) {
      const varies = ({ isSure, isDistinct, sequences }: FoundEnding): boolean =>
        isSure && isDistinct && isVariation(one.sequences[0] as Sequence, sequences[0] as Sequence);
      if (found.some((other) => other !== one && varies(other))) found[index] = { ...one, isDistinct: false };
    }
    found.sort((a, b) => a.ending.input.length - b.ending.input.length);
    return { found, unconfirmed: groups.length - found.length, gap: this.gap(found.length) };
  }

  /** Follows a transition through the pauses after it, and adds each resulting sequence to `final` or `midway`. */
  private collect(first: Transition): void {
    const sequences: Sequence[] = [[first]];
    for (const sequence of sequences) {
      const { to } = lastOf(sequence);
      if (this.isOver(sequence)) this.final.push(sequence);
      else if (to === undefined || to.transitions.size === 0 || !this.analysis.isFree(to)) {
        // A state that the search never tried may be only a last pause.
        if (to && to.transitions.size > 0) this.midway.push(sequence);
      } else if (sequences.length > MAX_SEQUENCES) this.isCutShort = true;
      else if (!sequence.some(({ from }) => from === to)) {
        for (const transition of this.analysis.possibleFrom(to)) sequences.push([...sequence, transition]);
      }
    }
  }

  /** Whether an ending can begin here: at the start, or at a question that is no pause and no "play again?". */
  private isChoice(state: StoryState): boolean {
    return state.question === undefined || !(this.analysis.isFree(state) || this.analysis.isPlayAgain(state));
  }

  /** Whether the story then stops, asks "play again?", or starts again. */
  private isOver(sequence: readonly Transition[]): boolean {
    const { to, stop } = lastOf(sequence);
    return stop === 'ended' || (to && this.analysis.isPlayAgain(to)) || this.restarts.followsEnding(sequence);
  }

  private returnsToMenu(sequence: readonly Transition[]): boolean {
    const { to } = lastOf(sequence);
    return to !== undefined && this.analysis.isMainMenu(to) && this.restarts.followsEnding(sequence);
  }

  /** If the same input ends in "The troll eats you" or "The ogre eats you" by chance, that is one ending. */
  private mergeRandomNames(): void {
    for (const [first, ...others] of groupBy(this.final, (one) => `${statementsRunBy(one)} ${inputOf(one)}`).values())
      for (const other of others)
        if (differsOnlyInNames(first, other)) this.merge(this.keyOf(other), this.keyOf(first));
  }

  private merge(key: string, into: string): void {
    const target = this.sameAs.get(into) ?? into;
    if (key === target) return;
    for (const [earlier, same] of this.sameAs) if (same === key) this.sameAs.set(earlier, target);
    this.sameAs.set(key, target);
  }

  /**
   * Merges endings that differ only in the lines before their close. If several end so, the shared lines must be
   * narration: "You drown. Game over" and "You starve. Game over" stay apart.
   */
  private mergeLeadIns(): void {
    const groups = [...groupBy(this.final, (sequence) => this.keyOf(sequence))].slice(0, MAX_SEQUENCES);
    for (const [key, [shorter]] of groups) {
      const longer = groups.filter(([other, [sequence]]) => other !== key && leadsInTo(sequence, shorter));
      if (longer.length > 1 && !phrasesOf(shorter).some(narrates)) continue;
      for (const [other] of longer) this.merge(other, key);
    }
    for (const [key, [sequence]] of groups) {
      const [first = key] = groups.find(([, [other]]) => leadToOneClose(sequence, other)) ?? [];
      this.merge(this.keyOf(sequence), first);
    }
  }

  private keyOf(sequence: readonly Transition[]): string {
    const all = phrasesOf(sequence);
    const own = all.filter((phrase) => !this.ignored.has(phrase));
    // A story may close with a fight that it also has earlier. Only "You die" then tells its endings apart.
    const phrases = own.length > 0 ? own : all.filter(surelySaysItIsOver);
    const key = [...new Set(phrases)].sort().join('\n');
    return this.sameAs.get(key) ?? key;
  }

  /** The phrases that identify each ending. */
  private finalKeys(): string[][] {
    return [...new Set(this.final.map((one) => this.keyOf(one)))].map((key) => key.split('\n'));
  }

  private withWayOut(sequence: Sequence): Sequence {
    const { to } = lastOf(sequence);
    const canLeave = to !== undefined && (this.analysis.isPlayAgain(to) || this.analysis.isMainMenu(to));
    return [...sequence, ...((canLeave && this.analysis.wayOut(to)) || [])];
  }

  /** The part of a path that is its ending: from the last real choice to where the story is over, if it is. */
  private endingSpan(transitions: readonly Transition[]): [start: number, end: number] | undefined {
    const choiceBefore = (end: number): number =>
      transitions.slice(0, end).findLastIndex(({ from }) => this.isChoice(from));
    const last = choiceBefore(transitions.length);
    const earlier = choiceBefore(last);
    if (earlier >= 0 && this.returnsToMenu(transitions.slice(earlier, last))) return [earlier, last];
    const over = transitions.findIndex((_, index) => index >= last && this.isOver(transitions.slice(last, index + 1)));
    return over < 0 ? undefined : [last, over + 1];
  }

  private async confirm(key: string, sequences: Sequence[], isSure: boolean): Promise<StoryEnding | undefined> {
    const isWanted = (path: StoryPath): boolean => {
      const transitions = transitionsAlong(path);
      const [start, end] = this.endingSpan(transitions) ?? [];
      const stopsAlike = sequences.some((sequence) => lastOf(sequence).stop === path.transition.stop);
      if (end === undefined || !stopsAlike || this.keyOf(transitions.slice(start, end)) !== key) return false;
      // A walk may have tried an answer that was turned down and changed nothing.
      const steps = transitions.slice(0, end).filter(({ from, to }) => from !== to);
      return transitions.every(this.analysis.isPossible) && (!isSure || steps.every(this.analysis.isSure));
    };
    const reproduced = await this.reproducer.find({ sequences, isWanted });
    if (reproduced === undefined) return undefined;
    const { play, transitions } = reproduced;
    const outputs = outputsOf(play.dialogue);
    const texts = transitions.map(({ text, output, to }, index) => {
      const printed = outputs[index] ?? '';
      return to ? printed.slice(0, printed.lastIndexOf('\n') + 1) : printed + text.slice(output.length);
    });
    const [start, end] = this.endingSpan(transitions) ?? [];
    const printed = texts.slice(start, end).flatMap(linesOf);
    const isRestart = this.restarts.startsOver(transitions.slice(start, end));
    const lines = isRestart ? this.restarts.withoutOpening(printed) : printed;
    return { text: lines.join('\n'), title: this.titleOf(lines), ...play };
  }

  /** Picks the line that the fewest other endings share. A tie goes to the one that sounds most final. */
  private titleOf(lines: readonly string[]): string {
    const keys = this.finalKeys();
    const share = (line: string): number => {
      const [phrase = ''] = this.analysis.graph.phrases.in(line);
      return (phrase !== '' && keys.filter((key) => key.includes(phrase)).length) || keys.length + 1;
    };
    return lines.toSorted((a, b) => share(a) - share(b) || finality(b) - finality(a))[0] ?? '(nothing is printed)';
  }

  /**
   * Whether `to` acts like "play again?" or a main menu, whatever its words: one answer ends the story, and one
   * restarts it.
   */
  private mayStartOver(from: StoryState, to: StoryState): boolean {
    const { analysis } = this;
    if (from.question === to.question && !analysis.graph.isRandom) return false;
    const meant = transitionsOf(to).filter(analysis.isMeant);
    const ways = new Set(meant.map(({ answer }) => effectOf(to, answer)));
    const [exit] = analysis.wayOut(to) ?? [];
    const isLeftAtWill = exit !== undefined && always(to, exit.answer, (one) => one.to === exit.to);
    return (ways.size <= 2 || offersToQuit(to.text)) && isLeftAtWill && analysis.restarts(to);
  }

  private gap(endingCount: number): string | undefined {
    const { final, midway } = this;
    if (this.isCutShort) return 'there are too many ways through its last pauses';
    const wordings = new Set(final.map(wordingOf));
    if (wordings.size > Math.max(1, endingCount))
      return 'its last lines vary, and a person must judge whether that makes another ending';
    const hidden = midway.filter((sequence) => {
      const [[{ from }], { to, text }] = [sequence, lastOf(sequence)];
      if (from.question === undefined || to === undefined) return false;
      return soundsFinal(text) || this.restarts.mayFollowEnding(sequence) || this.mayStartOver(from, to);
    });
    const texts = new Set([...hidden, ...final].map((sequence) => phrasesOf(sequence).join('\n')));
    const mayHideOne = texts.size > Math.min(1, endingCount) && hidden.length > 0;
    return mayHideOne ? 'the story goes on after text that may be meant as an ending' : undefined;
  }
}
