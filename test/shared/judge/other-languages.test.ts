import { expect, it } from 'vitest';
import { judge } from '../../../shared/judge/judge.ts';
import { say } from '../../../shared/messages/message.ts';
import { checkCases } from './cases.ts';

checkCases(
  {
    Spanish: `
      el perro => perro | un perro | es un perro | creo que es el perro ≠ la perro | el pero | la perra | los perros | no es un perro
      la mano => una mano ≠ el mano | el mono
      mariposa => maripossa | marposa | una mariposa ≠ mariposas | mariposa o polilla
      biblioteca => bivlioteca | vivlioteca ≠ bibliotecas | bibliotecario
      hablamos => ablamos ≠ hablemos | hablábamos
      año => AÑO ≠ ano
      mamá => Mamá ≠ mama
      cantó => Cantó ≠ canto
      oxígeno => oxigeno | oxijeno ≠ oxygen
      triángulo => triangulo ≠ triangle
      México => mexico ≠ mexicano
      elefante => elefnte ≠ elephant | elegante
      a veces => aveces ≠ veces
      mi casa => Mi casa ≠ tu casa | casa
      sal y pimienta => pimienta y sal ≠ sal o pimienta | sal
      río Amazonas => el Amazonas ≠ río | río Nilo
      Nueva York => nueva york ≠ York
      12 de octubre de 1492 => 12/10/1492 | 12 octubre 1492 ≠ 12 de noviembre de 1492
      marzo => en marzo ≠ mar | mayo
      ¿Quién escribió el Quijote? ?? Miguel de Cervantes Saavedra => Cervantes | Miguel de Cervantes ≠ Miguel | Lope de Vega
      ¿Quién pintó el Guernica? ?? Picasso => Pablo Picasso | fue Picaso ≠ Dalí o Picasso | Dalí y Picasso | Dalí Picasso
      ¿Cómo se dice mariposa en inglés? ?? butterfly => buterfly | a butterfly | butterflies ≠ butter | mariposa
      Shakespeare => Shakespear ≠ Shakira
      The Beatles => Beatles | los Beatles ≠ The Beetles`,
  },
  { language: 'es' },
);

checkCases(
  {
    French: `
      l'eau => eau | l’eau | c'est l'eau | de l'eau ≠ le eau | l'air
      oiseau => l'oiseau | un oiseau | oizeau ≠ oiseaux
      la table => une table ≠ le table | la fable
      poisson => poissson ≠ poison | boisson
      élève => eleve ≠ élevé
      le marché => marché ≠ le marche
      Côte d'Ivoire => cote d'ivoire | la Cote d’Ivoire ≠ Ivoire
      cœur => coeur ≠ chœur
      thé vert => the vert | du thé vert ≠ vert
      le centre => centre ≠ le center
      ils parlent => ils parlnet ≠ ils parlaient | il parle
      Qui a écrit Les Misérables ? ?? Victor Hugo => Hugo | c'est Victor Hugo ≠ Victor | pas Hugo
      14 juillet 1789 => le 14 juillet 1789 | 14/07/1789 ≠ 14 juin 1789`,
  },
  { language: 'Français' },
);

checkCases(
  {
    Portuguese: `
      o menino => menino | um menino | é o menino ≠ a menino | a menina | meninos
      coração => coracao | corassão ≠ corações
      avó => a avó ≠ avô
      país => o país ≠ pais
      água => agua ≠ águia
      falamos => falamso ≠ falemos | falávamos`,
  },
  { language: 'pt-BR' },
);

checkCases(
  {
    German: `
      der Hund => Hund | ein Hund | das ist ein Hund ≠ die Hund | den Hund | der Hand | Hunde | Hunds
      die Katze => eine Katze ≠ ein Katze | die Kratze
      schön => schoen | SCHÖN ≠ schon
      Muenchen => München ≠ Mönchen
      Zürich => Zurich | Zuerich ≠ Zug
      Fußgängerübergang => Fussgangerubergang | Fussgaengeruebergang ≠ Fußgänger
      São Paulo => Sao Paulo ≠ Paulo
      Schmetterling => Schmeterling | Schmetetrling ≠ Schmetterlinge
      Kirche => die Kirche ≠ Kirsche
      Lehrerin => lehrerin ≠ Lehrerinn | Lehrern
      an Bord => An Bord ≠ Bord
      Wer schrieb den Faust? ?? Johann Wolfgang von Goethe => Goethe | Göthe | von Goethe ≠ Schiller | Goethe oder Schiller
      Einstein => Einstien | Albert Einstein ≠ Eisenstein
      3. Oktober 1990 => 3.10.1990 | am 3. Oktober 1990 ≠ 3. November 1990`,
  },
  { language: 'de' },
);

checkCases(
  {
    Italian: `la città => citta | una città ≠ il città\n papà => il papà ≠ papa\n cappello => un cappello ≠ capello | cappelli`,
  },
  { language: 'it' },
);
checkCases(
  { Turkish: `sınır => SINIR ≠ sinir\n İstanbul => istanbul | Istanbul | İstanbul'da ≠ İzmir` },
  { language: 'tr' },
);
checkCases({ Greek: 'η θάλασσα => θαλασσα | ΘΑΛΑΣΣΑ ≠ το θάλασσα\n δρόμος => ΔΡΟΜΟΣ ≠ ΔΡΟΜΟΙ' }, { language: 'el' });
checkCases({ Japanese: 'さくら => サクラ | さくらです ≠ さくらんぼ\n 大阪 => 大阪府 ≠ 大阪城' }, { language: 'ja' });
checkCases(
  {
    'German articles': `
      das => Das | es ist das ≠ der die das | die
      die Hand => Hand | eine Hand ≠ the hand
      der Tisch => ein Tisch ≠ einer Tisch
      mit dem Hund => Mit dem Hund. ≠ mit Hund | mit einem Hund
      der Hund und die Katze => Hund und Katze ≠ der Hund und der Katze`,
  },
  { language: 'de' },
);
checkCases({ Polish: 'Łódź => Lodz ≠ Łomża' }, { language: 'pl' });

checkCases(
  {
    Russian: `
      Кто написал «Чайку»? ?? Антон Чехов => Чехов | это Чехов | А. П. Чехов | Антон Павлович Чехов ≠ Антон | Михаил Чехов | не Чехов
      Кто написал «Нос»? ?? Гоголь => Николай Гоголь ≠ Пушкин Гоголь | Пушкин или Гоголь
      Нижний Новгород => нижний новгород ≠ Новгород
      озеро Байкал => Байкал ≠ озеро
      ёлка => елка ≠ ёлки | белка`,
  },
  { language: 'ru' },
);

it.each([
  ['es', 'la luna', 'el luna', 'not accepted: the wrong article'],
  ['es', 'caña', 'cana', 'not accepted: an accent makes it another word'],
  ['sw', 'kitabu', 'vitabu', 'not accepted: close, but another word'],
])('in %s, marks a near miss for %s', (language, answer, response, words) => {
  const { reason, near } = judge({ answer, language }, response);
  expect([say(reason), near]).toEqual([words, true]);
});

it('takes either article where the keys give both', () => {
  expect(judge({ answer: 'el mar', accept: ['la mar'], language: 'es' }, 'una mar').right).toBe(true);
});
