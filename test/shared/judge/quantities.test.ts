import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge } from '../../../shared/judge/judge.ts';
import { readGuess } from '../../../shared/judge/quantities/guess.ts';
import { say } from '../../../shared/messages/message.ts';

// Each line is `[language: ][question ?? ]key[ ± tolerance] => responses that are right ≠ responses that are wrong`.
const CASES = {
  'units by symbol, by name or left off': `
    7.5 m/s => 7.5 | 7.5m/s | 7,5 m/s | 7.5 meters a second | 7.5 m s⁻¹ | 7.5 ms^-1 | 7.5 m/sec | seven and a half metres per second ≠ 7.5 s/m | 7.5 m | 7.5 ms | 7.5 m/s² | 75 m/s | 7.5 mph | m/s
    1.6 m/s² => 1.6 m/s^2 | 1.6 m/s2 | 1.6 ms-2 | 1.6 m/s/s | 1.6 metres per second squared | 1.6 metres per second per second | 1.6 N/kg ≠ 1.6 m/s | 1.6 m²/s
    24 m² => 24 m2 | 24 sq m | 24 square meters | 24 metres squared | 240000 cm² ≠ 24 m | 24 m³ | 24 cm² | 2400 cm²
    250 cm³ => 250 cc | 250 ml | 250 ML | 250 mls | 0.25 dm3 | 250 cubic centimetres | a quarter of a litre ≠ 250 cm | 250 l
    40 N => 40 Newtons | 40n | forty newtons | 0.04 kN | 40 kg m/s² ≠ 40 kg | 40 J | 40 N/m
    15 Nm => 15 N m | 15 N·m | 15 newton-metres | 15 N.m ≠ 15 nm | 15 N/m | 15 N
    30 kg m/s => 30 kgm/s | 30 kgms-1 | 30 Ns | 30 N s ≠ 30 kg | 30 m/s
    4200 J/kg°C => 4200 J/(kg K) | 4200 J/kg/K | 4.2 kJ/kg K | 4200 J kg-1 K-1 | 4.2 J/g°C ≠ 4200 J/kg | 4200 J
    0.2 mol/dm³ => 0.2 M | 0.2 mol/L | 0.2 moldm-3 | 200 mM | 0.2 moles per litre | 0.2 molar ≠ 0.2 mol | 0.2 g/dm3
    44 g/mol => 44 g mol-1 | 44 grams per mole | 44 gmol-1 ≠ 44 g | 44 mol/g
    220 Ω => 220 ohms | 220 Ohm | 0.22 kΩ | 0.22 kohm ≠ 220 V | 220 kΩ
    3 A => 3 amps | 3 amperes | 3a | 3000 mA ≠ 3 V | 3 mA
    8 μm => 8 µm | 8 um | 8 microns | 8 micrometres | 8000 nm ≠ 8 mm | 8 m
    2 kWh => 2 kwh | 2 kilowatt hours | 2 kW h | 7.2 MJ ≠ 2 kW | 2 kW/h
    4.2 light years => 4.2 ly | 4.2 light-years | 4.2 lightyears | 4.2 ≠ 4.2 years
    1.5 Å => 1.5 angstroms | 0.15 nm ≠ 1.5 A
    50 Hz => 50 hz | 50 s-1 | 50 per second ≠ 50 s
    6.67e-11 N m²/kg² => 6.67e-11 Nm2/kg2 ≠ 6.67e-11 N
    72 bpm => 72 beats per minute | 72 ≠ 72 minutes
    16 kilometres => 16 kilometeres | 16 kms | 16km ≠ 16 kilograms
    12 years old => 12 | twelve years | 12 yrs old ≠ 12 months
    46 chromosomes => 46 | forty-six chromosomes ≠ 46 genes | 23 chromosomes | 46 kg`,
  'case in a unit': `
    3 mW => 3 mw | 3 milliwatts | 0.003 W ≠ 3 MW | 3 Mw | 3 megawatts
    3 MW => 3 Megawatts | 3000 kW | 3000 KW ≠ 3 mW | 3 mw
    9 km => 9 KM | 9 Km | 9 KILOMETRES ≠ 9 K
    20 mg => 20 MG ≠ 20 Mg
    90 MHz => 90 mhz | 90 MHZ ≠ 90 kHz
    8 MB => 8 mb | 8 megabytes | 64 Mb ≠ 8 Mb`,
  'temperatures, angles, shares and money': `
    37 °C => 37 | 37° | 37 degrees | 37C | 37 c | 37℃ | 37 degrees centigrade | 37 celcius | 98.6 °F | 310.15 K | 310 K ≠ 37 °F | 37 K | 37 F | -37 °C | 311 K
    −18 °C => minus 18 | negative eighteen degrees | 18 below zero | 18 degrees below zero | -18C ≠ 18 °C | 18
    0 K => -273.15 °C | -273 °C | zero kelvin ≠ 0 °C
    At what temperature does water boil? ?? 100 degrees => 100 °C | 100 ≠ 100 m
    At what temperature does water boil, in Fahrenheit? ?? 212 degrees => 212 °F | 212° ≠ 212 °C | 100 °C
    At what Fahrenheit temperature does water freeze? ?? 32 => 32 degrees | 32 °F ≠ 32 °C | 0 °C
    60° => 60 | 60 degrees | 60 deg | 60º ≠ 60 °C | 60 rad | 60%
    51° N => 51 degrees N ≠ 51° S | 51
    35% => 35 | 35 per cent | 0.35 | 7/20 ≠ 3.5% | 0.35% | $35
    What percentage of 20 is 7? ?? 35% => 35 | 35 percent ≠ 0.35
    What percentage of 20 is 7? ?? 35 => 35% ≠ 0.35
    0.2 => 20% | 1/5 | one fifth ≠ 0.2% | 20
    £2.50 => 2.5 | 2.50 pounds | 250p | 250 pence | GBP 2.50 | 2 pounds 50 pence ≠ $2.50 | 2.50 kg | 250 | £25
    $1.2 billion => $1.2bn | $1.2B | 1,200 million dollars | 1200000000 ≠ $1.2 million | €1.2 billion | $1.2
    -$5 => $-5 | minus five dollars ≠ $5`,
  conversions: `
    1.5 hours => 90 minutes | 1 h 30 min | 1 hour and 30 minutes | an hour and a half | 5400 s ≠ 150 minutes | 1 h 50 min | 91 minutes
    30 minutes => half an hour | 0.5 h ≠ 30 seconds | an hour
    1 mile => 1.6 km | 1609 m | 5280 feet | a mile ≠ 2 km | 1.7 km | 1 km
    365 days => 1 year | a year ≠ 366 days | 2 years
    2 hours => 120 min ≠ 121 minutes | 2 hours 120 minutes
    6 ft 2 in => 6'2" | 74 inches | 188 cm | 6 feet 2 inches ≠ 6 ft | 6.2 ft
    1234 m => 1.234 km ≠ 1.23 km | 1.2 km
    20 m/s => 72 km/h | 72 kph | 72 kmh-1 | 72 kilometres an hour ≠ 20 km/h
    A lap is 400 m. How far is five laps? ?? 2000 m => 2 km ≠ 2000 km
    Change 3 kg into grams. ?? 3000 g => 3000 | 3,000 grams ≠ 3 kg | 3
    Give the speed in m/s. ?? 20 m/s => 20 | 20 metres per second ≠ 72 km/h
    How many seconds are in an hour? ?? 3600 => 3600 s | 3,600 seconds ≠ 60 minutes | 3600 minutes | 1 hour
    How high is Asia's second highest peak? ?? 8611 => 8611 m ≠ 8612 m
    A 2 kg mass speeds up at 3 m/s². What is the force? ?? 6 => 6 N | 6 newtons ≠ 6% | 5 N`,
  'ways to write a number': `
    4.5 × 10⁻³ => 0.0045 | 4.5e-3 | 4.5E-03 | 4.5x10^-3 | 4.5*10**-3 | 4,5·10^(-3) | 45 x 10-4 | 4.5 times 10 to the -3 ≠ 4.5 | 4.5e3 | 4.5 x 10^3
    1.5 x 10^11 m => 150 million km | 1.5e8 km | 150,000,000,000 ≠ 1.5 m | 1.5 x 10^11 km
    1000000 => 10^6 | 10⁶ | 1m | a million | 1 000 000 | 1'000'000 ≠ 106 | 10^5
    1 3/4 => 1.75 | 7/4 | 1¾ | 1 and 3/4 | one and three quarters ≠ 13/4 | 3/4
    -1 1/2 => -1.5 | -3/2 ≠ -0.5 | 1.5
    2/3 => 4/6 | 2 over 3 | 2 out of 3 | two thirds ≠ 3/2 | 0.6 | 23
    1/6 => 0.1666... | 0.16 recurring ≠ 0.16
    +3 => 3 | plus three ≠ -3
    How many million live there? ?? 8 million => 8 | 8m ≠ 9
    2.718 => 2,718 | 2.7180 ≠ 2718 | 2.72
    Write 0.4 as a fraction. ?? 2/5 => 2/5 | two fifths ≠ 0.4 | 0.40 | 40%
    Simplify 6/8. ?? 3/4 => 3 / 4 | three quarters ≠ 6/8 | 9/12
    Write 5200 in standard form. ?? 5.2 × 10³ => 5.2e3 | 5.2 x 10^3 ≠ 5200 | 5,200 | 52 x 10^2
    Write 40 in words. ?? forty => Forty ≠ 40`,
  TeX: String.raw`
    $3\frac{1}{4}$ => 3 1/4 | 3.25 | 13/4 ≠ 31/4 | 7.75 | 0.75
    $-\dfrac{3}{8}$ => -3/8 | -0.375 ≠ 3/8
    $\frac12$ => 0.5 ≠ 12
    $30^\circ$ => 30 | 30 degrees ≠ 30 °C
    $25\,^{\circ}\text{C}$ => 25 °C | 25 ≠ 25 °F
    $9.8\,\text{m/s}^2$ => 9.8 | 9.8 m/s2 ≠ 9.8 m/s
    $1.6 \times 10^{-19}\ \mathrm{C}$ => 1.6e-19 | 1.6e-19 coulombs ≠ 1.6e19 C
    \(47\,\mu\text{F}\) => 47 uF | 47 microfarads ≠ 47 F
    $10\,\Omega$ => 10 ohms ≠ 10 V
    $12\%$ => 12 percent ≠ 1.2%
    $1{,}500$ => 1500 ≠ 1.5
    $10^{3}$ m => 1 km ≠ 103 m
    $\text{H}_2\text{O}$ => H2O | h2o ≠ HO`,
  tolerance: `
    9.8 m/s² ± 0.1 => 9.7 | 9.9 m/s² | 9.81 N/kg | 990 cm/s² ≠ 9.69 | 9.91 | 9.8 m/s | 10
    0.3 ± 0.1 => 0.2 | 0.4 | 1/3 ≠ 0.41 | 0.19
    1.1 ± 10% => 0.99 | 1.21 ≠ 0.989 | 1.211
    -50 ± 2% => -49 | -51 ≠ 50 | -52
    6.02e23 ± 1% => 6 x 10^23 ≠ 6e22
    1.6e-19 C ± 1% => 1.602e-19 ≠ 0 | 1.7e-19
    20 °C ± 1 => 69 °F | 294 K ≠ 21 °F | 72 °F
    How many bones has a baby? ?? 300 ± 30 => 270 bones | about three hundred and ten ≠ 269 | 280 or 310 | 280-310
    500 BC ± 20 => 490 BC ≠ 490 | AD 490
    5 ± 0 => 5.0 ≠ 5.0001`,
  'sentences and lists': `
    How fast is the train? ?? 45 m/s => it is about 45 m/s | The answer is 45 m/s. | v = 45 m/s | ~45 | the train is 45 metres per second ≠ 45 or 50 m/s | 40 45 50 | 45 m/s, 50 m/s | not 45 m/s | more than 45 m/s | maybe 45 m/s | it is 45 s
    100 °C (212 °F) => 100 | 212 F | 373 K ≠ 100 °F
    6 N => F = ma = 6 N | 2 x 3 = 6 ≠ 2 x 3 | F = 5 or F = 6 | 2 + 4 = 7
    about 300 km => 300 | 300,000 m ≠ 300 m
    x = 2.5 => 5/2 | x = 2 1/2 ≠ y = 2.5`,
  substances: `
    Give the symbol for tin. ?? Sn => sn ≠ SN | it is SN
    Give the symbol for iron. ?? Fe => FE | fe ≠ F
    Give the formula of carbon monoxide. ?? CO => co ≠ Co
    CO₂ => co2 | Co2 ≠ CO
    NaCl => nacl | Nacl | NACL ≠ NaC
    CoCl2 => cocl2 ≠ COCl2
    Is helium a metal? ?? No => NO | no ≠ yes
    What is Colorado's postal code? ?? CO => Co | co ≠ CA`,
  points: `
    (4, -1) => (4,-1) | 4, -1 | 4,-1 | (4; −1) | x = 4, y = -1 | (4.0, -1) ≠ (-1, 4) | (4, 1) | 4 | (4, -1, 0) | y = 4, x = -1
    (1, 5) => 1,5 ≠ 1.5 | 15
    de: (1,5 | 2) => (1,5; 2) | (1.5, 2) ≠ (1; 5)`,
  'keys that only hold a number': `
    Apollo 13 => apollo thirteen ≠ 13
    Catch-22 => catch 22 ≠ 22 | -22
    3M => 3m ≠ 3 | 3000 mM
    4K => 4k ≠ 4 | -269 °C
    1980s => the eighties ≠ 1980 | 33 minutes
    Which rapper made In da Club? ?? 50 Cent => fifty cent ≠ 50 | $0.50
    12 Angry Men => twelve angry men ≠ 12
    One Direction => 1 direction ≠ 1
    5 pm => 5pm ≠ 5 am | 0.005 nm
    Simplify 2m + 4m. ?? 6m => 6 m ≠ 6 | 600 cm
    21st => twenty-first | 21 ≠ 294 lb
    When did it open? ?? 1980 => in 1980 ≠ 1980s
    3x => 3 x ≠ 3
    55 BC => 55 BCE | 55 B.C. ≠ 55 | AD 55`,
  'what the question says of the unit': `
    What percentage of the air is argon? ?? 0.9 => 0.9% | 0.9 percent ≠ 90%
    What is the chance, as a decimal or a percentage? ?? 0.25 => 0.250 ≠ 0.25%
    What charge flows? ?? 5 C => 5 coulombs | 5000 mC ≠ 41 F | 278.15 K | 5 degrees
    What is the temperature? ?? 25 C => 25 °C | 77 F | 25 degrees ≠ 25 coulombs
    What is the temperature rise? ?? 20 °C => 20 K | 20 degrees | 36 °F ≠ 293 K | 68 °F
    After a temperature rise of 5 °C, what is the final reading? ?? 20 °C => 293 K ≠ 20 K
    What is 15% of 200? ?? 30 => thirty ≠ 30%
    What is the atomic number of carbon? ?? 6 => six ≠ 6 g`,
  genotypes: `
    Which genotype is a carrier? ?? Bb => bB ≠ BB | bb
    Which pencil is softer than B? ?? BB => bb ≠ HB`,
  'a unit by itself': `
    What is the SI unit of force? ?? newton => N | n | newtons ≠ J | kN
    What is the unit of speed? ?? metres per second => m/s | meters per second | ms^-1 ≠ s/m | km/h
    What is the unit of frequency? ?? hertz => Hz ≠ becquerel
    What is the symbol for a milliwatt? ?? mW => mw ≠ MW | milliwatt
    Which unit is N short for? ?? newton => newtons ≠ N
    What is the symbol for the unit of length? ?? m => M ≠ km`,
  'working that says something else': `
    x = 5 => x = 10/2 = 5 ≠ x² = 5 | x+1 = 5 | x/2 = 5
    56 => 7 x 8 = 56 ≠ 7 x 8 = 54 = 56`,
  'decimal marks': `
    de: 2,718 => 2,7180 ≠ 2718 | 2.718
    de: 12.000 => 12000 | 12 000 | zwölftausend ≠ 12 | 12,000
    de: 7,5 cm => 7.5 cm | 75 mm ≠ 75 cm
    de: 1.234,5 => 1234,5 | 1,234.5 ≠ 1,2345
    fr: 1 500 m => 1,5 km | 1500 ≠ 1,5 m
    pt-BR: 1,250 kg => 1250 g | 1,25 ≠ 1250
    es-MX: 1,250 => 1250 ≠ 1.25
    en_GB: 1,250 => 1250 ≠ 1.250
    ??!: 7.5 => 7,5 ≠ 75`,
  'words in other languages': `
    de: 21 => einundzwanzig | Einundzwanzig | es sind 21 ≠ zwölf | eins zwanzig
    de: 100 m => hundert Meter | einhundert | 0,1 Kilometer ≠ hundert Sekunden
    de: 9 m² => neun Quadratmeter ≠ 9 Kubikmeter | 9 Meter
    de: 50 km/h => 50 Kilometer pro Stunde | 50 Stundenkilometer ≠ 50 Meter pro Sekunde
    de: 83 Millionen => 83 Mio. | 83.000.000 ≠ 83 | 83 Milliarden
    de: -4 °C => minus vier Grad | -4 Grad Celsius ≠ vier Grad
    de: Wie viele Minuten hat ein Tag? ?? 1440 => 1440 Minuten ≠ 24 Stunden
    Spanish: Quince => 15 ≠ cinco | 50
    es: 31 => treinta y uno | treinta y una ≠ trece | treinta o uno
    es: 2,5 kg => dos coma cinco kilos | 2500 gramos ≠ 2,5 litros
    es: 1492 => mil cuatrocientos noventa y dos | en 1492 ≠ 1492 a. C.
    es: Spanish for ninety ?? noventa => Noventa ≠ 90 | ninety | nueve
    es: How do you say 14? ?? catorce => CATORCE ≠ 14 | fourteen | cuarenta
    es: What is "doce" in figures? ?? 12 => 12 ≠ doce
    es: un perro => un perro ≠ 1 | un
    fr: 97 => quatre-vingt-dix-sept | nonante-sept ≠ quatre-vingt-sept
    fr: 12 cm² => douze centimètres carrés ≠ douze centimètres
    fr: 20 % => vingt pour cent ≠ cent
    it: 3000 => tremila ≠ trecento
    pt: 2 horas => duas horas | 120 minutos ≠ dois dias
    ru: 5 км => пять километров | 5000 м | 5 km ≠ 5 кг
    tr: 11 => on bir ≠ on
    hi: 25 => पच्चीस | २५ ≠ पचास
    ar: 9 => تسعة | ٩ ≠ سبعة
    ja: 1868年 => 1868 | 千八百六十八年 | 一八六八年 | １８６８ ≠ 1869年 | 1868円
    ja: 8 => 八 | 八本 | 8つ | はち | 8です ≠ 六 | 八百
    ja: 12000 => 1万2000 | 一万二千 | 1.2万 ≠ 1万
    ja: 3 km => 3キロメートル | 三千メートル ≠ 3メートル
    zh: 206 => 二百零六 | 206个 ≠ 二百六十
    ko: 4 => 사 | 넷 | 4개 ≠ 오`,
};

const LINE = /^(?:([\w?!-]+): )?(?:(.*) \?\? )?(.*?)(?: ± (\S+))? => (.*) ≠ (.*)$/;

describe.each(Object.entries(CASES))('%s', (_, lines) => {
  it.each(lines.trim().split(/\n\s*/))('%s', (line) => {
    const [, language, text, answer, margin, right, wrong] = LINE.exec(line);
    const key = { language, text, answer, tolerance: Number.isNaN(Number(margin)) ? margin : Number(margin) };
    const accepted = `${right} | ${wrong}`.split(' | ').filter((response) => judge(key, response).right);
    expect(accepted).toEqual(right.split(' | '));
  });
});

const verdicts = (key, ...responses) => responses.map((response) => judge(key, response).right);

it('takes each accepted answer as a quantity', () => {
  const key = { answer: '10 m/s²', accept: ['9.8 m/s²', '9.81'] };
  expect(verdicts(key, '9.8 N/kg', '9.810', '9.81 kg', '9.9')).toEqual([true, true, false, false]);
});

it('refuses a decoy, even one that is within the tolerance or has the same value', () => {
  expect(verdicts({ answer: '50 g', tolerance: 5, decoys: ['0.054 kg'] }, '53 g', '54 g')).toEqual([true, false]);
  expect(verdicts({ answer: '1/2', decoys: ['2/4'] }, '0.5', '2/4')).toEqual([true, false]);
});

it('takes no other form in an exact question, and minds the case of a unit there too', () => {
  expect(verdicts({ answer: '3 mW', exact: true }, '3mW', '3 MW', '0.003 W')).toEqual([true, false, false]);
});

it.each([
  ['0.4 W', 'accepted: the same amount in another unit', false],
  ['401 mW', 'accepted: near enough', false],
  ['400 mA', 'not accepted: another unit', false],
  ['400 MW', 'not accepted: capital and small letters change its meaning', true],
  ['300 mW', 'not accepted: another number or symbol', false],
])('gives its reason for %s', (response, words, isNear) => {
  const { reason, near } = judge({ answer: '400 mW', tolerance: 1 }, response);
  expect([say(reason), near]).toEqual([words, isNear]);
});

describe('whatever is typed', () => {
  const piece = fc.constantFrom(
    ...String.raw`0|1|9|999999|1/0|,|.| | |-|e|^|^9|²|x10^|(|)|/|%|$|°|m|K|ms|per|square|one|million|and|mil|万|BC|=|\frac{|}|constructor|__proto__`.split(
      '|',
    ),
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 6 }).map((pieces) => `1${pieces.join('')}`),
    fc.array(piece, { maxLength: 120, size: 'max' }).map((pieces) => pieces.join('').slice(0, 200)),
    fc.string({ unit: 'binary' }),
  );
  const key = fc.record({
    answer: text,
    text,
    tolerance: fc.constantFrom(undefined, 0, 0.5, '5%', 'some'),
    language: fc.constantFrom(undefined, 'de', 'es', 'ja', 'constructor', 'x-'),
  });

  it('there is a verdict with a reason, and a guess is finite or nothing', () => {
    const check = (key, response) => {
      expect(say(judge(key, response).reason)).toMatch(/accepted|not the answer/);
      expect(Number.isFinite(readGuess(key, response) ?? 0)).toBe(true);
    };
    fc.assert(fc.property(key, text, check), { seed: 17, numRuns: 2000 });
  });
});
