import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../shared/formats/files/decode.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { importRoster } from '../../../shared/formats/rosters/import.ts';
import { zip } from './zip.ts';

const SHORT = ['Capital of Colombia?;Bogotá\nWho’s there?;Me', '7 × 8 =;56\nPrice of a café?;€5', 'Sœur;sister'];
const RUSSIAN = 'Столица Италии?;Рим\nСамая длинная река?;Нил\nСколько ног у паука?;Восемь';

describe('detecting an encoding', () => {
  it.each([
    ['windows-1252', false],
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', false],
    ['utf-16be', false],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-32le', true],
  ])('reads a short file in %s (byte-order mark: %s)', async (encoding, addBOM) => {
    for (const text of [...SHORT, 'Where do you buy coffee?;A café']) {
      const decoded = await decodeText(iconv.encode(text, encoding, { addBOM }));
      expect([decoded.text, Boolean(decoded.guess)]).toEqual([text, !addBOM && encoding !== 'utf-8']);
    }
  });

  it.each(['windows-1252', 'utf-8'])('reads a long file in %s whose only accent is at its end', async (encoding) => {
    const text = `${'Who barks?,Dog\n'.repeat(30_000)}Who wrote Jane Eyre?,Brontë`;
    expect((await decodeText(iconv.encode(text, encoding))).text.slice(-6)).toBe('Brontë');
  });

  it.each([
    ['windows-1250', 'Najdłuższa rzeka w Polsce?;Wisła\nIle nóg ma pająk?;Osiem'],
    ['windows-1251', RUSSIAN],
    ['windows-1254', 'En uzun ırmak hangisidir?;Kızılırmak\nEn büyük şehir?;İstanbul'],
    ['windows-1256', 'ما عاصمة مصر؟,القاهرة\nما أطول نهر؟,النيل'],
    ['windows-874', 'แมงมุมมีกี่ขา,แปด\nหิมะสีอะไร,ขาว'],
    ['gb18030', '中国的首都是哪里？,北京\n雪是什么颜色？,白色'],
    ['big5', '法國的首都是哪裡？,巴黎\n雪是什麼顏色？,白色'],
    ['shift_jis', '日本の首都はどこですか,東京\n雪は何色ですか,白'],
    ['euc-kr', '한국의 수도는?,서울\n가장 높은 산은?,한라산'],
  ])("knows Excel's %s", async (encoding, text) => {
    expect(await decodeText(iconv.encode(text, encoding))).toMatchObject({ text, encoding });
  });

  it.each(['BMP or PNG?;Größe', '<meta charset="windows-1251">é', '<meta charset="windows-1251">e', 'a\x1b[0m\x07b'])(
    'reads the valid UTF-8 %j as UTF-8',
    async (text) => {
      expect(await decodeText(Buffer.from(text))).toEqual({ text });
    },
  );
});

describe('an encoding in an import', () => {
  it('can be named for a file too short to tell, whose £ the detector takes for a Polish Ł', async () => {
    const file = iconv.encode('Capital of Colombia?;Bogotá\nA pound sign?;£', 'windows-1252');
    expect((await importPack(file)).warnings[0]?.message).toContain('name its encoding');
    expect((await importPack(file, { encoding: 'windows-1252' })).pack.questions[1]?.answer).toBe('£');
  });

  it('is given with a warning if it was guessed, and without if it was named', async () => {
    const guessed = await importPack(iconv.encode(RUSSIAN, 'cp1251'));
    expect(guessed.encoding).toBe('windows-1251');
    expect(guessed.warnings[0]?.message).toContain('read as windows-1251');
    const named = await importPack(iconv.encode(RUSSIAN, 'koi8-r'), { encoding: 'KOI8-R' });
    expect([named.encoding, named.pack.questions[0]?.answer]).toEqual(['koi8-r', 'Рим']);
    expect(JSON.stringify(named.warnings)).not.toContain('UTF-8');
  });

  it('is given with a refusal', async () => {
    const file = iconv.encode('<?xml version="1.0"?><a>Самая длинная река</a>', 'cp1251');
    await expect(importPack(file)).rejects.toMatchObject({ extras: { encoding: 'windows-1251' } });
  });

  it.each(['utf-8', 'utf-16'])('cannot be named against a file that is plainly %s', async (encoding) => {
    expect((await decodeText(iconv.encode(RUSSIAN, encoding), 'windows-1252')).text).toBe(RUSSIAN);
  });

  it.each(['klingon', 'base64', 'h-e-x', 'constructor', '__proto__', '_dbcs'])('cannot be %s', async (encoding) => {
    for (const file of [Buffer.from('a;b'), zip({ a: 'b' })]) {
      const refusal = { code: 'invalid_request', message: expect.stringContaining(encoding) };
      await expect(importPack(file, { encoding })).rejects.toMatchObject(refusal);
    }
  });

  it('serves class lists too', async () => {
    const file = iconv.encode('Иван Петров\nМария Соколова', 'cp1251');
    expect(await importRoster(file)).toMatchObject({
      encoding: 'windows-1251',
      names: ['Иван Петров', 'Мария Соколова'],
    });
    expect(await importRoster(file, 'cp1251')).toMatchObject({ names: ['Иван Петров', 'Мария Соколова'], notes: [] });
  });
});
