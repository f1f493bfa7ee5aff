import { expect, it } from 'vitest';
import { judge } from '../../../shared/judge/judge.ts';
import { say } from '../../../shared/messages/message.ts';
import { checkCases } from './cases.ts';

checkCases(
  {
    'spelling by ear': `
      giraffe => jiraf | juraf | its a jeraff ≠ gerbil | graph
      elephant => elifunt | elefent ≠ elegant | element
      knight => nyt | nite ≠ king
      ocean => oshun | oshen ≠ onion
      square => skwair | sqer ≠ squirrel | sphere
      dinosaur => dinasor | dynosore ≠ dinner
      Egypt => eejipt | ejipt ≠ eject
      Australia => ostraleeya | ostralia ≠ Austria | ostria
      caterpillar => katapila ≠ capillary
      polar bear => pola bair ≠ bair | pola
      hexagon => heksagun ≠ heptagon | heptagun | oktagon
      carnivore => karnivor ≠ erbivor | omnivor
      nitrate => nytrayt ≠ nitrite | nytrite
      hypertonic => hipertonik ≠ hipotonik
      stalactite => stalaktyt ≠ stalagmite | stalagmyt
      mRNA => mrna ≠ trna
      Jaipur => jaipoor ≠ Udaipur
      Henry VIII => henree 8 ≠ henree 7`,
  },
  { spelling: 'lenient' },
);

checkCases(
  { Spanish: 'caballo => kabayo | cavayo ≠ cabello\n huevo => uebo ≠ nuevo' },
  { spelling: 'lenient', language: 'es' },
);
checkCases(
  { French: 'éléphant => éléfan ≠ élégant\n bateau => bato ≠ gâteau | gato' },
  { spelling: 'lenient', language: 'fr' },
);
checkCases(
  { German: 'Vogel => Fogel ≠ Vögel | Kegel\n Fuchs => Fux ≠ Luchs' },
  { spelling: 'lenient', language: 'de' },
);

it('is only for those who ask for it, and says so', () => {
  expect(judge({ answer: 'ocean' }, 'oshun').right).toBe(false);
  expect(judge({ answer: 'ocean', spelling: 'lenient', exact: true }, 'oshun').right).toBe(false);
  expect(say(judge({ answer: 'ocean', spelling: 'lenient' }, 'oshun').reason)).toBe('accepted: spelt as it sounds');
});

it('takes neither a decoy nor what sounds more like one', () => {
  const key = { answer: 'Chandigarh', spelling: 'lenient' } as const;
  const verdicts = (decoys: string[]): boolean[] =>
    ['Chundeegur', 'chundigur'].map((response) => judge({ ...key, decoys }, response).right);
  expect([verdicts([]), verdicts(['Chundeegur'])]).toEqual([
    [true, true],
    [false, false],
  ]);
});
