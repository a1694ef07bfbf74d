const LONGEST_QUOTE = 40;

/** The text with control and zero-width characters spelt out, so that it is safe to print and nothing hides in it. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u00ad\u200b\u2028-\u202e\u2060-\u2069\ufeff]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    if (character === '\t') return '\\t';
    return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u${code}`;
  });
}

/** The text cut to a number of characters, never inside one. */
export function clip(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** The user's text as a message shows it: short, visible and in quotes. */
export function quote(text: string, length: number = LONGEST_QUOTE): string {
  return `"${visible(clip(text, length))}"`;
}

/** Lower case, with single plain spaces between words and none round them. */
export function plainWords(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** `a, b or c` */
export function alternatives(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** `a, b and c` */
export function together(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

/** A typed line, as a sentence names it. */
export function typedLine(line: string, length?: number): string {
  return line === '' ? 'an empty line' : quote(line, length);
}

/** `1 action`, `2 actions` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function isBlank(line: string): boolean {
  return line.trim() === '';
}

/** An order for names that is the same in every locale, with `case2` before `case10`. */
export function naturalOrder(a: string, b: string): number {
  const key = (name: string): string => `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
  return key(a) < key(b) ? -1 : Number(a !== b);
}

/** Gives each name as it is the first time, and after that with a number: `Ann`, `Ann (2)`, `Ann (3)`. */
export function distinctNames(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(name); copy += 1) name = `${wanted} (${copy})`;
    taken.add(name);
    return name;
  };
}
