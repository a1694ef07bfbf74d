// Short enough that four bytes for each character stay under the 255 that disks allow.
const MAX_CHARACTERS = 56;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

function safeStem(name: string): string {
  const plain = name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N} ._()'-]/gu, '_');
  const stem = [...plain]
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/^[ .-]|[ .]$/g, '_');
  return stem === '' || WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem;
}

/** Gives each name a stem for a file's name that any system accepts, and that differs even where case is ignored. */
export function fileStems(names: readonly string[]): (name: string) => string {
  const stems = new Map<string, string>();
  const taken = new Set<string>();
  const folded = (stem: string): string => stem.normalize('NFKD').toLowerCase().toUpperCase();
  for (const name of names) {
    let stem = safeStem(name);
    for (let copy = 2; taken.has(folded(stem)); copy += 1) stem = `${safeStem(name)}-${copy}`;
    taken.add(folded(stem));
    stems.set(name, stem);
  }
  return (name) => stems.get(name) ?? safeStem(name);
}
