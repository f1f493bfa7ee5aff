import { onDemand } from '../../core/on-demand.ts';

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that change no answer, as long as something follows them. */
export const FILLERS = wordSet('of in on at by to for from during through using its his her their your our');

export const HEDGES = wordSet('or either maybe perhaps possibly probably might could guess think');

export const NEGATIONS = wordSet('not no never neither nor non none isnt wasnt arent except without but');

/** Words that tell similar answers apart, as in North and South Korea. They are needed even if the question has them. */
export const TELLING = wordSet(`north south east west northern southern eastern western upper lower left right new old
  greater lesser major minor inner outer high low junior senior bc`);

/** "Everest" and "Mount Everest" are one answer. */
export const LABELS_BEFORE = wordSet(
  'lake mount river loch planet battle treaty isle island strait county state republic kingdom town village book',
);
export const LABELS_AFTER = wordSet(`river ocean sea desert mountain mountains range island islands city empire dynasty
  canal strait peninsula party fc county falls language tribe tribes company series`);

/** These may be left off a name, but not off an ordinary word: "Krebs" is the Krebs cycle, but "water" is no cycle. */
export const NAME_LABELS =
  wordSet(`effect law theorem theory principle equation constant paradox cycle scale test process
  reaction syndrome disease nerve gland comet telescope apparatus university stadium airport station studio studios
  cathedral palace castle valley plateau reef region zone radiation period era civilization family crew team club inc ltd`);

/** Nouns that only say what kind of thing an answer is, and so may be added to it: "oak tree", "neon gas". */
export const KINDS_OF_THING = wordSet('tree gas color shape structure region area galaxy army');

/** After one of these a capital A is a letter, and not the article of a title. */
export const LETTERED = wordSet('vitamin type group hepatitis influenza plan class grade section series model');

export const TITLES =
  wordSet(`sir dame madame lord mister doctor professor saint king queen prince princess emperor empress
  pope president general captain admiral senator reverend mahatma pandit tsar pharaoh chancellor prime minister
  governor mayor duke duchess sultan maharaja shah colonel`);

/** Nouns by which a question asks for a person, and which may stand before one's name. */
export const PERSON_NOUNS = wordSet(`author writer novelist poet playwright artist painter sculptor composer singer
  musician actor actress director scientist physicist chemist biologist naturalist astronomer mathematician inventor
  explorer pilot astronaut philosopher leader ruler founder player footballer cricketer athlete boxer detective character
  man woman person president king queen emperor minister general nurse`);

export const PERSON_PRONOUNS = wordSet('who whom whose he she');

export const QUESTION_WORDS = wordSet('which what who whom whose where this name he she');

export const EPITHETS = wordSet(
  'former late american british english scottish irish french german italian spanish indian',
);

export const PLACE_NOUNS = wordSet('where city capital town country state county island continent');

export const UNITS =
  wordSet(`% ° $ £ € ₹ celsius fahrenheit kelvin meter kilometer centimeter millimeter mile foot inch yard
  gram kilogram milligram tonne ton ounce liter milliliter second minute hour day week month year century decade volt
  watt amp joule newton hertz ohm mph kph`);

/** Words that a question implies without using them: "What time…?" implies "o'clock". */
export const IMPLIED: [asks: RegExp, words: string][] = [
  [/\b(temperature|angle|angles|celsius|fahrenheit)\b/, '°'],
  [/\b(population|how many)\b/, 'people'],
  [/\b(when|year)\b/, 'year ad'],
  [/\btime\b/, 'oclock'],
  [/\bcomes? from\b/, 'origin'],
];

/** Each line is a word or phrase, and then its other forms. */
export const SYNONYMS = `
  + : plus, positive
  - : minus, negative
  # : sharp
  ♭ : flat
  % : percent, per cent
  ° : degree, degrees, deg
  $ : dollar, dollars, usd
  £ : pound, pounds, gbp, lb, lbs
  € : euro, euros, eur
  ₹ : rupee, rupees, rs, inr
  π : pi
  ° celsius : ° c, degrees c, degree c, deg c
  ° fahrenheit : ° f, degrees f, degree f, deg f
  celsius : centigrade
  united states : usa, us, u s a, u s, united states of america
  united kingdom : uk, u k
  britain : great britain
  united arab emirates : uae
  soviet union : ussr
  united nations : un, u n
  european union : eu, e u
  new zealand : nz
  new york city : nyc
  new york : ny
  world war : ww
  world war i : wwi, first world war, 1st world war
  world war ii : wwii, second world war, 2nd world war
  mount : mt
  mountains : mts
  saint : st
  fort : ft
  doctor : dr
  mister : mr
  professor : prof
  junior : jr, jnr
  senior : sr, snr
  versus : vs
  brothers : bros
  company : co, corp, corporation
  fc : f c, football club
  road : rd
  avenue : ave
  television : tv
  vitamin : vit
  united : utd
  yes : yeah, yep
  no : nope
  deoxyribonucleic acid : dna
  ribonucleic acid : rna
  carbon dioxide : co 2
  ultraviolet : uv
  bc : bce, b c
  ad : ce, a d
  kilometer : km, kms
  centimeter : cm
  millimeter : mm
  kilogram : kg, kgs, kilo, kilos
  milligram : mg
  milliliter : ml
  minute : min, mins
  mile : mi
  hour : hr, hrs
  year : yr, yrs
  hertz : hz
  mph : miles per hour, miles an hour
  kph : km h, kmh, km per hour, kilometers per hour, kilometres per hour
  aluminum : aluminium
  gray : grey
  tire : tyre
  plow : plough
  airplane : aeroplane
  pajamas : pyjamas
  mustache : moustache
  jewelry : jewellery
  check : cheque
  donut : doughnut
  yogurt : yoghurt
  ax : axe
  disk : disc
  mom : mum
  math : maths, mathematics
  whiskey : whisky
  skeptic : sceptic
  license : licence
  practice : practise
  program : programme
  artifact : artefact
  fetus : foetus
  tsar : czar
  meter : metre
  meters : metres
`;

/** Each other form in such lines, and the words that it stands for. */
export function readForms(lines: string): ReadonlyMap<string, string[]> {
  return new Map(
    [...lines.matchAll(/(\S.*) : (.*)/g)].flatMap(([, standard = '', others = '']) =>
      others.split(', ').map((other): [string, string[]] => [other, standard.split(' ')]),
    ),
  );
}

/** These mean a unit only after a number. */
export const shortUnits = onDemand(() => readForms('celsius : c\n fahrenheit : f\n meter : m\n gram : g\n foot : ft'));

export const nicknames = onDemand(() =>
  readForms(`
    abraham : abe
    andrew : andy
    anthony : tony
    catherine : kate
    charles : charlie
    daniel : danny
    david : dave
    edward : ed, eddie, ted
    elizabeth : liz
    james : jim, jimmy
    john : jack, johnny
    joseph : joe
    margaret : maggie
    michael : mike
    nicholas : nick
    patricia : patty
    peter : pete
    richard : dick
    robert : bob, bobby
    stephen : steve
    theodore : teddy
    thomas : tom
    william : bill, billy`),
);

/** Family names that come first. */
export const FAMILY_FIRST = wordSet('mao deng zhou xi chiang');
