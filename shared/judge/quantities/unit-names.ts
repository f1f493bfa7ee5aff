// Names of units that have several words, or are in another language. Each is given in a spelling that `unitsCalled`
// knows, or as two with a slash between.
import { remembered } from '../../core/remembered.ts';
import { phraseTable, squashed } from './pieces.ts';

const ENGLISH = `
  °C : ° C, deg C, degree C, degrees C, ° celsius, deg celsius, degree celsius, degrees celsius, degrees centigrade
  °C : degree centigrade, degrees celcius, degree celcius
  °F : ° F, deg F, degree F, degrees F, ° fahrenheit, degree fahrenheit, degrees fahrenheit, degrees farenheit
  K : ° K, degrees K, degree kelvin, degrees kelvin
  % : per cent
  ppm : parts per million
  ly : light year, light years
  AU : astronomical unit, astronomical units
  nmi : nautical mile, nautical miles
  tonne : metric ton, metric tons, metric tonne, metric tonnes
  floz : fl oz, fluid ounce, fluid ounces
  amu : atomic mass unit, atomic mass units
  eV : electron volt, electron volts
  hp : horse power
  bpm : beats per minute, beats a minute, beats/min
  rpm : revolutions per minute
  mmHg : mm Hg, millimetres of mercury, millimeters of mercury
  $ : US dollar, US dollars, US$
  £ : pounds sterling`;

/** What `Intl` has no names for, in the languages that do not use the English ones. */
const TRANSLATED = `
  $ : dólar, dólares, dollari, dollaro, доллар, доллара, долларов, ドル, 美元
  € : евро, ユーロ, 欧元
  ¥ : 円, 元
  ₹ : रुपये, रुपए, रुपया
  % : pour cent, por ciento, por cento, per cento
  °C : grados centígrados, graus centígrados, gradi centigradi
  ly : Lichtjahr, Lichtjahre, año luz, años luz, année-lumière, années-lumière, anos-luz, anni luce, 光年
  tonne : Tonnen, tonelada, toneladas, tonnellate, т, тонн, тонны, トン, 吨
  year : année, années
  km/h : Stundenkilometer
  km : 公里
  kg : 公斤
  N : Н, ньютон, ньютона, ньютонов, ニュートン, 牛, 牛顿
  J : julio, julios, Дж, джоуль, джоуля, джоулей, ジュール, 焦, 焦耳
  W : vatio, vatios, Вт, ватт, ватта, ワット, 瓦
  V : voltio, voltios, вольт, вольта, ボルト, 伏
  A : amperio, amperios, ампер, ампера, アンペア, 安
  ohm : ohmio, ohmios, Ом, オーム
  Hz : hercio, hercios, Гц, герц, ヘルツ
  Pa : pascales, Па, паскаль`;

/** Numbers that between them take every plural form of the languages that `Intl` knows. */
const COUNTS = [1, 2, 5, 11, 1.5];

function namesFromIntl(locale: string): [string, string][] {
  const units = [...Intl.supportedValuesOf('unit'), 'kilometer-per-hour', 'meter-per-second'];
  return units.flatMap((unit) =>
    (['short', 'long'] as const).flatMap((unitDisplay) => {
      const format = new Intl.NumberFormat([locale, 'en'], { style: 'unit', unit, unitDisplay });
      // A name that stands on both sides of its number, as Japanese speeds do, is left out.
      const names = COUNTS.map((count) => format.formatToParts(count).filter(({ type }) => type === 'unit')).flatMap(
        (parts) => (parts.length === 1 ? parts.map(({ value }) => value) : []),
      );
      // A short name in Latin letters is a symbol, whose case matters.
      return [...new Set(names)].flatMap((name): [string, string][] =>
        /^[a-zμ°%/ ]{0,2}$|^[a-z]+\/[a-z]$/i.test(name) ? [] : [[squashed(name), unit.replace('-per-', '/')]],
      );
    }),
  );
}

/** A table for `phraseAt`, by the code of a language. */
export const unitNamesOf = remembered((code): ReadonlyMap<string, string> => {
  const own = code === 'en' ? [] : [...namesFromIntl(code), ...phraseTable(TRANSLATED)];
  return new Map([...own, ...phraseTable(ENGLISH)]);
});
