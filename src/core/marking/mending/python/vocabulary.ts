// The words that Python knows without being told.

function words(list: string): readonly string[] {
  return list.trim().split(/\s+/);
}

export const BLOCK_WORDS = words('if elif else for while def class try except finally with async');
export const LONE_WORDS = words('break continue pass return');
export const CONSTANTS = words('True False None');
export const KEYWORDS = [
  ...BLOCK_WORDS,
  ...LONE_WORDS,
  ...CONSTANTS,
  ...words('and or not in is as import from global nonlocal del raise assert lambda yield await'),
];

/** The built-in functions that a beginner may have meant. */
export const COMMON_FUNCTIONS = words(`
  print input int float str bool list dict set tuple len range round abs min max sum sorted reversed enumerate zip open
  ord chr type isinstance map filter any all pow divmod format exit quit super eval bin hex`);

export const COMMON_ERRORS = words(`
  Exception ValueError TypeError ZeroDivisionError IndexError KeyError NameError EOFError FileNotFoundError
  KeyboardInterrupt`);

const OTHER_BUILT_INS = words(`
  aiter anext ascii breakpoint bytearray bytes callable classmethod compile complex copyright credits delattr dir exec
  frozenset getattr globals hasattr hash help id issubclass iter license locals memoryview next object oct property repr
  setattr slice staticmethod vars Ellipsis NotImplemented BaseException SystemExit StopIteration GeneratorExit`);

const BUILT_INS = new Set([...COMMON_FUNCTIONS, ...COMMON_ERRORS, ...OTHER_BUILT_INS]);

export function isPythonsOwn(name: string): boolean {
  return BUILT_INS.has(name) || /^__\w+__$|^(OS|IO|([A-Z][a-z]+)+)(Error|Warning)$/.test(name);
}

/** The modules whose common functions are among `METHODS`. Another may have a method that only looks like a slip. */
export const KNOWN_MODULES = words('math random time');

/** Those of text, lists, dictionaries, sets, numbers and files, and the functions of `KNOWN_MODULES`. */
export const METHODS = words(`
  capitalize casefold center count encode decode endswith expandtabs find format index isalnum isalpha isascii isdecimal
  isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans partition
  removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase
  title translate upper zfill append clear copy extend insert pop remove reverse sort fromkeys get items keys popitem
  setdefault update values add difference discard intersection isdisjoint issubset issuperset union is_integer
  close flush read readline readlines seek tell truncate write writelines
  sqrt isqrt cbrt floor ceil trunc pow exp exp2 log log2 log10 sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh
  atanh hypot dist radians degrees factorial gcd lcm comb perm prod fabs fmod modf fsum isclose isnan isinf
  random randint randrange choice choices shuffle sample uniform seed sleep time ctime gmtime mktime strftime strptime`);
