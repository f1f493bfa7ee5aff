import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge } from '../../../shared/judge/judge.ts';
import { say } from '../../../shared/messages/message.ts';
import { checkCases } from './cases.ts';

const CASES = {
  'case, accents, punctuation and articles': `
    Côte d'Ivoire => COTE DIVOIRE | cote d’ivoire! ≠ Cote
    Who is Ada Lovelace? => ada lovelace | who was Ada Lovelace ≠ who is | ?
    rock 'n' roll => rock and roll | rock n roll | rock & roll ≠ rock
    The Who => who | the who ≠ the
    Vitamin A => vitamin a ≠ vitamin | vitamin B
    A minor => a minor ≠ E minor | A major
    ice cream => icecream | ice-cream | it's ice cream ≠ ice | cream
    CafÃ© => café ≠ cage`,
  numbers: `
    1,250 => 1250 | 1.250 | 1 250 | one thousand two hundred and fifty | twelve hundred and fifty ≠ 125 | 12.50 | 1,251
    1 => one | first | 1.0 ≠ 1,000 | -1 | 11 | 1 2
    3.14 => 3,14 | three point one four ≠ 314 | 3.1 | 3
    3/4 => 0.75 | three quarters | ¾ ≠ 4/3 | 34 | 3
    2.5 million => 2,500,000 | 25 lakh | two and a half million ≠ 2.5 | 2.5 billion
    1984 => nineteen eighty-four | MCMLXXXIV | १९८४ ≠ 1948 | 1980s | 1984 BC | 1983 or 1984 | 1983-1984
    forty => 40 | fourty ≠ fourteen | four
    Louis XIV => louis 14 | Louis the fourteenth ≠ Louis XVI | Louis | XIV
    12345678901234567890 => 12,345,678,901,234,567,890 ≠ 12345678901234567891
    Write 14 in Roman numerals ?? XIV => xiv ≠ 14`,
  'signs, symbols and formulas': `
    O- => O negative | o - ≠ O | O+ | O positive
    F# => F sharp ≠ F | F flat
    25% => 25 percent | twenty-five per cent | 25 ≠ 2.5% | $25
    $5 => 5 dollars | five dollars ≠ £5 | 5%
    H₂O => h2o ≠ H2O2 | HO
    5! => 5 ! ≠ 5
    10² => 10^2 ≠ 102
    E = mc² => e=mc^2 | E=mc2 | e = mc squared ≠ E=mc | E=mc^3
    a - b => a-b ≠ a+b | b-a | ab | b
    x = 7 => 7 | x=7 | seven ≠ x = -7 | y = 7
    $\\frac{1}{2}$ => 1/2 | 0.5 | a half ≠ 2`,
  dates: `
    4 July 1776 => July 4th, 1776 | 7/4/1776 | 04.07.1776 | 1776-07-04 | the fourth of July 1776 ≠ 1776 | 4 June 1776 | July 1776
    1960s => the sixties | the '60s ≠ the seventies | 1860s | 60
    When did it air? ?? 1 December 2018 => 2018 ≠ early 2018
    How many may play? ?? up to 25 players => 25 | 25 players ≠ 24
    1945 => 8 May 1945 | in 1945 ≠ 8 May 1946
    When did Rome fall? ?? 4 September 476 => 476 | September 476 ≠ 475 | October 476 | September
    On what date did Rome fall? ?? 4 September 476 => Sept 4, 476 ≠ 476`,
  'what the question supplies': `
    How many legs has a spider? ?? 8 => eight legs ≠ 8 metres | 6 legs | legs | 6 8
    How many kilometres is it? ?? 42 km => 42 | 42 kilometres ≠ 42 miles | km
    At what temperature does water boil? ?? 100 °C => 100 degrees Celsius | 100 C | 100 Celsius ≠ 100 °F
    Which acid is in vinegar? ?? acetic acid => acetic ≠ acid | citric acid
    Which is larger, Mars or Venus? ?? Venus => venus ≠ Mars Venus | Mars or Venus
    Which Wright brother flew first? ?? Orville Wright => Orville ≠ Wright | Wilbur Wright
    What is the plural of mouse? ?? mice => Mice ≠ mouse`,
  'abbreviations, dialects and plurals': `
    St. Petersburg => Saint Petersburg ≠ Pittsburgh
    United Kingdom => the UK | U.K. ≠ USA | Kingdom
    World Health Organization => WHO | world health organisation ≠ World Trade Organization
    sulphur => sulfur ≠ sulphate
    theatre => theater | theatres ≠ threat
    mitochondrion => mitochondria ≠ chloroplast
    wolf => wolves ≠ wolfram
    Mars => mars ≠ Mar`,
  people: `
    Isaac Newton => Newton | Sir Isaac Newton | I. Newton | Newton, Isaac | isac newton ≠ Isaac | John Newton | J. Newton
    Who painted it? ?? Leonardo da Vinci => da Vinci ≠ Leonardo DiCaprio
    Who wrote Emma? ?? Austen => Jane Austen ≠ Bronte Austen | Dickens Eliot Austen | not Austen
    John F. Kennedy => John Kennedy | JFK | John Fitzgerald Kennedy ≠ Robert F. Kennedy | John Q. Kennedy
    Alexander the Great => alexander the great ≠ Great | the Great
    Lewis and Clark => Clark and Lewis ≠ Lewis | Clark
    Who sailed on the Beagle? ?? Darwin => Darwin, Charles ≠ Darwin and Wallace | Darwin/Wallace
    George W. Bush => George Walker Bush ≠ George H. W. Bush
    Melbourne => melbourne ≠ Sydney Melbourne
    Einstein => Albert Einstein | albert einstein ≠ Newton Bohr Einstein | Albert
    Melbourne => Melbourne, Australia ≠ Sydney Melbourne
    Mao Zedong => Mao ≠ Zedong
    King Charles => king charles ≠ Prince Charles | King
    Carbon Dioxide => carbon dioxide ≠ Dioxide | carbon | carbon monoxide`,
  places: `
    Lyon => Lyon, France | Lyon in France ≠ Lyon, Paris | Lyon/France | France
    Rome => Rome, Italy | Rome Italy ≠ Rome, Spain | Rome, Milan
    Spain => spain ≠ Spain, Portugal | France Spain
    Cairo, Egypt => Cairo ≠ Egypt | Cairo, Sudan
    Pacific Ocean => the Pacific ≠ ocean | Atlantic Ocean
    Lake Geneva => Geneva ≠ lake | Mount Geneva
    Mexico City => mexico city ≠ Mexico | New Mexico
    New Zealand => NZ ≠ Zealand
    sea lion => sealion ≠ lion`,
  'brackets in the key': `
    Mumbai (Bombay) => Mumbai | Bombay ≠ Delhi
    Mercury (planet) => mercury ≠ planet
    (Pablo) Picasso => Picasso | Pablo Picasso ≠ Pablo | Paloma Picasso | Claude Picasso
    a hare (or rabbit) => hare | rabbit ≠ or
    Sweden (not Swedan) => sweden ≠ Swedan | not Swedan`,
  slips: `
    chlorophyll => clorofill | chlorophyl ≠ chloroplast
    Mississippi => misisipi ≠ Missouri
    nitrate => nitrat ≠ nitrite | nitrit | nitride
    glucose => glucoze ≠ glucase
    Slovakia => slovakea ≠ Slovenia
    mRNA => m-RNA ≠ tRNA
    desert => desret ≠ dessert`,
  'hedges and lists': `
    Saturn => saturn? ≠ maybe Saturn | Saturn or Jupiter | Jupiter Saturn | Saturn & Mars | anything but Saturn | Saturn (Jupiter)
    salt and pepper => pepper and salt | salt & pepper ≠ salt | salt or pepper`,
  'a sentence around the answer': `
    ampersand => It’s called an ampersand. | um, I think it's the ampersand | is it ampersand? | ampersand i think | ampersand 😀 ≠ it's not an ampersand | it's a comma or an ampersand | I don't think it's ampersand | it's called
    nocturnal => they're nocturnal | they are nocturnal lol ≠ they aren't nocturnal | they are nocturnal or diurnal
    Your name => my name | name ≠ my age
    What is the capital of Peru? ?? Lima => The capital of Peru is Lima | Lima is the capital | its lima ≠ Lima is not the capital | Lima is in Chile | Quito is the capital | Quito is Lima
    Which is larger, Mars or Venus? ?? Venus => Venus is larger | Venus is larger than Mars | the larger one is Venus ≠ Mars is larger than Venus | Mars is larger
    What happens to a puddle in the sun? ?? Evaporation => it evaporates | evaporating ≠ it condenses | vapour
    Who wrote Hamlet? ?? William Shakespeare => Shakespeare wrote it | it was written by Shakespeare | his name is Shakespeare ≠ Marlowe wrote it | Shakespeare or Marlowe wrote it
    It Follows => it follows ≠ it | they
    What is the past tense of jump? ?? jumped => it is jumped ≠ jumping | jumps | jump
    plantation => plantations ≠ planted`,
  'other names for people and places': `
    Who wrote The Road Not Taken? ?? Frost => Robert Frost | the poet Robert Frost ≠ Whitman Frost | Keats, Frost | maybe Frost
    Who was the first president? ?? Washington => George Washington ≠ Washington DC | Adams Washington
    Who ran 100 m in 9.58 s? ?? Bolt => Usain Bolt ≠ lightning bolt | Gatlin or Bolt
    Who wrote the Brandenburg Concertos? ?? Bach => Johann Sebastian Bach | J. S. Bach ≠ Handel Vivaldi Bach
    Who lost at Waterloo? ?? Napoleon => Napoleon Bonaparte ≠ Napoleon III | Napoleon Wellington
    What is the capital of Nebraska? ?? Lincoln => lincoln ≠ Abraham Lincoln
    John Quincy Adams => John Q. Adams | Quincy Adams ≠ John Adams | Samuel Adams
    John Adams => President John Adams ≠ John Q. Adams | john quincy adams
    Martin Luther => Luther ≠ Martin Luther King
    George Washington Carver => Carver ≠ George Washington
    Who wrote Tom Sawyer? ?? Mark Twain => Samuel Langhorne Clemens ≠ Tom Sawyer
    Which city is home to Bollywood? ?? Mumbai => Bombay | Mumbai (Bombay) ≠ Calcutta | Mumbai (Calcutta)
    What is the modern name of the old capital of the Tsars? ?? St Petersburg => saint petersburg ≠ Leningrad
    England => england ≠ Britain | the UK`,
  'two guesses that look like one name': `
    Who wrote The Hobbit? ?? Tolkien => John Tolkien ≠ Rowling Tolkien | Dickens Tolkien
    Who explained the photoelectric effect? ?? Einstein => albrt einstein | Einstein, Albert ≠ Newton Einstein | Einstein, Max
    Who played Han Solo? ?? Ford => Harrison Ford ≠ Hamill Ford
    Who sang Hello? ?? Adele => Adele Adkins ≠ Adele Rihanna
    Which flower has thorns? ?? Rose => a rose ≠ daisy rose
    What is spoken in Brazil? ?? Portuguese => portuguese ≠ Spanish Portuguese
    Who invented the vacuum flask? ?? James Dewar => Dewar ≠ James Watt James Dewar
    Which airliner was supersonic? ?? Concorde => the Concorde ≠ Concorde, Comet
    Which gas do we need? ?? oxygen => it is carried by oxygen ≠ nitrogen by oxygen
    What erupts? ?? volcano => a volcano ≠ inactive volcano
    Where is Nuuk? ?? Greenland => in Greenland ≠ not in Greenland | maybe in Greenland`,
  'what players type': `
    Which planet has rings? ?? Saturn => gotta be saturn | pretty sure its saturn | saturn does | saturn obvs ❤️ | saturn right? ≠ not sure saturn | saturn does not | cant be saturn
    What measures heat? ?? thermometer => with a thermometer | you use a thermometer ≠ without a thermometer
    Is a whale a fish? ?? No => nope | no it isn't | no, it's not ≠ yeah | no idea | no it is | no it does
    Is a whale a mammal? ?? Yes => yes it is | yes, they are ≠ yes it isn't | yes it cannot
    Which article goes before egg? ?? an => An. ≠ a an | a
    What is the past simple of dance? ?? danced => danced ≠ dancing
    Who wrote Frankenstein? ?? Mary Shelley => mary shelly ≠ shelly | Mark Shelley
    Catherine of Aragon => Katherine of Aragon ≠ Catherine of Braganza
    Who lost at Waterloo? ?? Napoleon Bonaparte => napoleon ≠ Joseph Bonaparte
    Treaty of Versailles => the Versailles treaty ≠ the Paris treaty
    Which city did the Vikings call Jorvik? ?? York => york england ≠ york leeds | new york`,
  'terms of science': `
    ethanoic acid => ethanoik acid ≠ methanoic acid
    homozygous => homozygus ≠ hemizygous
    fluorine => flourine ≠ flouride
    lysosome => lisosome ≠ liposome
    propanol => propannol ≠ propanone | propenol
    chloroethane => cloroethane ≠ chloromethane
    How is speed calculated? ?? distance / time => distance/time ≠ time | distance | time/distance
    What happens to the current? ?? It increases => increases | it increases ≠ decreases | it
    Which element is in soot? ?? carbon => carbon (C) ≠ carbon (CO2) | carbon as well as iron oxide
    Which metal is a liquid? ?? mercury => mercury ≠ mercury (Mg)
    oxygen => oxygen (O2) ≠ oxygen (O3) | oxygen (CO 2)
    Ca2+ => Ca²⁺ | Ca^2+ ≠ Ca2- | Ca+ | Ca2
    SO₄²⁻ => SO4 2- | SO4^2- ≠ SO4 | SO4 2+
    3x - 2y + 1 => 1 + 3x - 2y | -2y+3x+1 ≠ 2y - 3x + 1 | 3y - 2x + 1
    (x+1)(x-2) => (x-2)(x+1) ≠ (x-1)(x+2)
    x^-2 + 1 => 1 + x^-2 ≠ x^1 - 2
    √3 => root 3 | the square root of 3 ≠ cube root of 3 | 3
    What is 10 squared? ?? 100 => a hundred | 10^2 = 100 ≠ 10^2 | 10²
    What is 12 ÷ 3? ?? 4 => 12/3 = 4 ≠ 12/3
    How many metres are in 10 km? ?? 10000 => 10^4 ≠ 10^3`,
  'words that only describe': `
    What do gills take in? ?? oxygen => oxygen from the water | oxygen (O2) | some oxygen ≠ oxygen (CO2) | oxygen with nitrogen | oxygen from water or air
    What colour is a ruby? ?? red => the colour red ≠ red on blue | red (pink)
    Alice => alice ≠ Alice in Wonderland
    Who found radium? ?? Marie Curie => the Polish-born chemist Marie Curie | Poland's Marie Curie ≠ the husband of Marie Curie | not the chemist Marie Curie
    Who led the Salt March? ?? Mahatma Gandhi => Gandhi | Mohandas Gandhi ≠ Indira Gandhi
    Where was Shakespeare born? ?? Stratford in Warwickshire => Stratford ≠ Warwickshire | Stratford in Essex
    Who wrote the Iliad? ?? probably Homer => Homer ≠ probably
    Who was Telemachus? ?? the son of Odysseus => son of Odysseus ≠ Odysseus
    Which country has Lisbon? ?? Portugal => Portuguese ≠ Spanish
    Which country's language is Brazil's? ?? Portugal => portugal ≠ Portuguese
    Which country has fifty stars? ?? United States => America ≠ South America
    What keeps wine? ?? a cellar or vault => vault | a cellar ≠ cellar or attic
    What do children shout at Halloween? ?? trick or treat => Trick or treat! ≠ trick
    When did it open? ?? Spring 1981 => 1981 ≠ autumn 1981 | spring
    5 mW => I think it's 5 mW ≠ I think it's 5 MW`,
  labels: `
    Geiger counter => Geiger ≠ counter
    Venus flytrap => venus fly trap ≠ Venus
    Ice Age => the ice age ≠ ice
    Doppler effect => Doppler | the dopler effect ≠ effect | Coriolis effect | Doppler's law
    Boyle's law => Boyle | boyles law ≠ Charles's law | law
    Krebs => the Krebs cycle ≠ cycle
    Water cycle => the water cycle ≠ water | cycle
    oak => an oak tree ≠ tree | oak apple
    Killer whale => killer whales ≠ whale | killer
    To Kill A Mockingbird => to kill a mockingbird | kill mockingbird ≠ mockingbird
    Vitamin A deficiency => vitamin a deficiency ≠ vitamin deficiency | vitamin D deficiency
    In which season did he leave? ?? season 4 => the fourth season ≠ the fifth season
    Schrödinger => Schroedinger | schrodinger ≠ Schroeder
    abuelo => Abuelo ≠ abuela`,
  'other scripts': `
    いぬ => イヌ | ｲﾇ ≠ いす
    ガラス => がらす ≠ カラス
    доро́га => дорога ≠ дорого
    दिल्ली => दिल्ली। ≠ दिल | दल्ल
    القَاهِرَة => القاهرة ≠ الرياض
    Ирландия => ирландия ≠ Исландия
    北京 => 北京。 ≠ 南京 | 北
    🎸 => 🎸 ≠ 🎻 | ?`,
};

checkCases(CASES);

it('refuses what is as near to a decoy as to the answer', () => {
  const key = { answer: 'Theodore Roosevelt', decoys: ['Franklin Roosevelt'] };
  expect(judge({ answer: key.answer }, 'Roosevelt').right).toBe(true);
  expect(judge(key, 'Roosevelt')).toMatchObject({ right: false, near: true });
  expect(judge({ answer: 'Zorblax', decoys: ['Zorblux'] }, 'Zorblux').right).toBe(false);
});

it('takes a list only when every item of it is accepted', () => {
  const key = { answer: 'red', accept: ['blue'] };
  expect(['red and blue', 'red and green'].map((response) => judge(key, response).right)).toEqual([true, false]);
});

it('forgives only case and spaces in an exact question', () => {
  const verdicts = [' RHY THM', 'rythm', 'rhythm!'].map((response) =>
    judge({ answer: 'rhythm', exact: true }, response),
  );
  expect(verdicts.map(({ right }) => right)).toEqual([true, false, false]);
});

it.each([
  ["it's", 'It’s', undefined, true],
  ["it's", 'its', undefined, false],
  ['Iğdır', 'IĞDIR', 'tr', true],
  ['inci', 'İNCİ', 'Turkish', true],
  ['sinir', 'SINIR', 'tr', false],
  ['I am', 'i am', 'tr', true],
  ['кни́га', 'книга', 'ru', true],
  ['カメラ', 'かめら', 'ja', false],
])('in an exact question whose key is %s, judges %s', (answer, response, language, right) => {
  expect(judge({ answer, language, exact: true }, response).right).toBe(right);
});

it.each([
  ['slovakia', 'accepted', { right: true, near: false, plain: true }],
  ['Slovakea', 'accepted: a slip of spelling', { right: true, near: false, plain: false }],
  ['Slovenia', 'not accepted: close, but another word', { right: false, near: true, plain: false }],
  ['not Slovakia', 'not accepted: a negation', { right: false, near: false, plain: false }],
  ['Peru', 'not the answer', { right: false, near: false, plain: true }],
])('gives its reason for %s, and marks near misses and plain verdicts', (response, words, expected) => {
  const { reason, ...verdict } = judge({ answer: 'Slovakia' }, response);
  expect([say(reason), verdict]).toEqual([words, expected]);
});

describe('whatever is typed', () => {
  const pieces = fc.constantFrom(
    ...'( ) [ ] " / , . - = ^ $ \\frac{ } Â Ã \u00a0 the a of or not and one half point 1 000 May IV x constructor __proto__ é 東'.split(
      ' ',
    ),
    ' ',
    ' ',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces).map((parts) => parts.join('')),
    fc.array(pieces).map((parts) => parts.join(' ')),
  );
  const language = fc.constantFrom(undefined, 'es', 'fr', 'pt-BR', 'German', 'tr', 'ja', 'sw', '?!');
  const spelling = fc.constantFrom('usual', 'lenient');
  const runs = { seed: 5, numRuns: 3000 };

  it('a key accepts itself', () => {
    const accepts = (answer, question, decoy, exact) =>
      judge({ answer, text: question, decoys: [decoy], exact }, answer).right;
    fc.assert(
      fc.property(
        text.filter((answer) => answer.trim() !== ''),
        text,
        text,
        fc.boolean(),
        accepts,
      ),
      runs,
    );
  });

  it('there is a verdict with a reason, and an empty answer is wrong', () => {
    const check = (answer, question, response, language, spelling) => {
      expect(say(judge({ answer, text: question, decoys: [question], language, spelling }, response).reason)).toMatch(
        /accepted|not the answer/,
      );
      expect(judge({ answer, text: question }, ' ').right).toBe(false);
    };
    fc.assert(fc.property(text, text, text, language, spelling, check), runs);
  });
});

it('refuses a decoy that differs from the answer by its capitals alone', () => {
  const key = { answer: 'Bb', decoys: ['BB', 'bb'] };
  expect(['Bb', 'BB', 'bb'].map((response) => judge(key, response).right)).toEqual([true, false, false]);
});
