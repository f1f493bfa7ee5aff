import { expect, it } from 'vitest';
import { nameKey } from '../../../shared/core/name-key.ts';
import { Scene } from '../../support/scene.ts';

it.each([
  ['İpek', 'ipek', 'IPEK', 'ıpek', 'I\u0307pek', 'i\u0307pek'],
  ['Groß', 'GROSS', 'GROẞ'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ', 'οδυσσεύσ'],
  ['Παΐσιος', 'ΠΑΪ\u0301ΣΙΟΣ'],
  ['Ìna', 'i\u0307\u0300na'],
  ['José', 'Jose\u0301', 'Jose\u200d\u0301', 'ＪＯＳÉ'],
  ['Ann Lee', 'Ann \u200b Lee'],
  ['ǅenan', 'DŽENAN'],
])('%s is one name however it is written', (...spellings) => {
  expect(new Set(spellings.map(nameKey)).size).toBe(1);
});

it.each([
  ['José', 'Jose'],
  ['Ìna', 'Ina'],
  ['Żaneta', 'Zaneta'],
  ['Gül', 'Gul'],
  ['Ann Lee', 'AnnLee'],
  ['राम', 'रमा'],
])('%s and %s are two names', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

it('two seats or two teams cannot differ by a Turkish capital alone', () => {
  const scene = new Scene('jeopardy', { options: { teams: 2 } }).join('İpek');
  expect(() => scene.join('ipek')).toThrow(/already called/);
  scene.host('rename-team', { team: 't1', name: 'İzmir' });
  expect(scene.refusal('host', 'rename-team', { team: 't2', name: 'izmir' })).toBe('name_taken');
});
